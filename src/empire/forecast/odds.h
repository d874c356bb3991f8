/* Many runs of one fight, through the turn's own combat code. */
#pragma once

#include "empire/forecast/question.h"

enum { ODDS_RUNS = 10000 };

/* One side's outcomes, summed over the runs. */
typedef struct {
    int32_t wins, retreats, destructions;
    Troops lost;
} Record;

typedef struct {
    Record sides[CONTENDERS];
} Odds;

/* Ships fight first. If the second side has defences, the first wins only by taking the star, as
 * it could in one turn. All three efficiencies must be set. */
Odds odds_estimate(const Rules *rules, const Question *question);
