/* Which ships a hit destroys (§6.6.1, ruling 36). */
#pragma once

#include "base/dice.h"
#include "base/fixed.h"

/* Ships that are alike, or a star's defence points. */
typedef struct {
    int64_t *count;
    int64_t weight; /* the defence force of one, in any unit; above 0 */
} Stack;

/* Destroys ships at random until no other's loss would bring the weight lost nearer to `percent`
 * of the whole. The work grows with the logarithm of their number. */
void losses_inflict(const Stack *stacks, int32_t stack_count, int32_t percent, Dice *dice);
