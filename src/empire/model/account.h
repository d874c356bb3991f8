/* Where a turn's ships and money went, so that nothing can appear or vanish unnoticed. */
#pragma once

#include "empire/model/types.h"

/* For all domains together. It is not stored: a world that has run no turn has an empty one. */
typedef struct {
    /* Ships, by class. The lost include any that a detachment could not hold (MAX_SHIPS). */
    Wide opening[SHIP_CLASS_COUNT], built[SHIP_CLASS_COUNT], lost[SHIP_CLASS_COUNT];
    bool kept;
    Wide opening_pools, produced, invested, spent, wasted; /* in hundredths of a pc */
} Account;
