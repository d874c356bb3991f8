/* The chance of one fight, quick enough to ask for every unit and target of a report. */
#pragma once

#include "empire/turn/fight.h"

/* Holds what it has had to work out, for one set of rules. */
typedef struct Estimator Estimator;

Estimator *estimator_new(const Rules *rules);
void estimator_free(Estimator *estimator);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Estimator, estimator_free)

/* The percent chance that `attacker` drives `fleet` away and, unless `ground` is NULL, takes the
 * star in the same turn. It is 0 or 100 only where no dice are rolled, and else 1, 99 or a multiple
 * of 5. Crews are taken to be fit, and to have a star to retreat to. */
int32_t estimate_chance(Estimator *estimator, const Fighter *attacker, const Fighter *fleet,
                        const Fighter *ground);

/* As precise as an estimate can claim to be, and never certain. */
int32_t chance_rounded(int32_t percent);
