/* Finds the charted constellations near one, without looking at the others. */
#pragma once

#include "empire/view/view.h"

typedef struct Vicinity Vicinity;

Vicinity *vicinity_new(const View *view);
void vicinity_free(Vicinity *vicinity);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Vicinity, vicinity_free)

/* At least those with a star within `range` of one of its stars, itself included, in the view's
 * order: KnownConstellation, which last until the next call. */
const GPtrArray *vicinity_of(Vicinity *vicinity, const KnownConstellation *constellation,
                             int32_t range);
