/* The fights within reach: what the strong detachments could attack, and what could be attacked. */
#pragma once

#include "empire/forecast/opposition.h"

/* An attack that could be ordered for the next turn, by the player or by an enemy. */
typedef struct {
    const KnownStar *from, *to;
    int32_t arrives;
    int32_t chance; /* in percent: to take the star or, if it is the attacker's, to win its orbit */
    const Opposition *enemy; /* at `to` for a target, at `from` for a threat */
} Prospect;

typedef struct {
    GArray *targets; /* Prospect: by detachment, the strongest first, then the most promising */
    GArray *threats; /* Prospect: the worst for each star in danger, the most productive first */
    GPtrArray *oppositions; /* by charted star; the prospects borrow them */
} Front;

Front *front_new(const View *view);
void front_free(Front *front);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Front, front_free)
