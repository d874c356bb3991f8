/* The figures of a series of games. Each function prints some, and says whether they meet their
 * goals. */
#pragma once

#include "match.h"

/* All take an array of Outcome. */
bool judge_endings(const GArray *outcomes, int32_t first_turn, int32_t last_turn, int32_t percent);
/* Ships, BattleStars, conquests that are held, first contacts and the cost of thinking. */
bool judge_scale(const GArray *outcomes, int32_t seat_count);
bool judge_seats(const GArray *outcomes, int32_t seat_count);
/* No seat builds one before that turn. */
bool judge_battlestars(const GArray *outcomes, int32_t earliest);
