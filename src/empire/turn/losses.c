#include "empire/turn/losses.h"

#include "base/array.h"

/* Up to this many ships are drawn one by one. */
enum { SINGLE_DRAWS = 32 };

typedef struct {
    const Stack *stacks;
    int32_t stack_count;
    Wide owed; /* the weight still to lose, times PERCENT */
    Dice *dice;
} Draw;

static Wide scaled_weight(const Stack *stack)
{
    return (Wide)stack->weight * PERCENT;
}

/* Whether losing one brings the total nearer; a half rounds up. */
static bool is_at_risk(const Stack *stack, Wide owed)
{
    return *stack->count > 0 && scaled_weight(stack) <= 2 * owed;
}

static void destroy(Draw *draw, const Stack *stack, int64_t count)
{
    *stack->count -= count;
    draw->owed -= count * scaled_weight(stack);
}

static void draw_one(Draw *draw, int64_t at_risk)
{
    int64_t pick = dice_below(draw->dice, at_risk);
    EACH_IN (const Stack, stack, draw->stacks, draw->stack_count) {
        if (!is_at_risk(stack, draw->owed))
            continue;
        if (pick < *stack->count) {
            destroy(draw, stack, 1);
            return;
        }
        pick -= *stack->count;
    }
}

/* Each stack loses its part of the batch, a fraction of a ship being its chance to lose one more:
 * a lone BattleStar among a billion torpedo boats runs the same risk as each of them. */
static void draw_batch(Draw *draw, int64_t at_risk, int64_t batch)
{
    Wide owed = draw->owed;
    EACH_IN (const Stack, stack, draw->stacks, draw->stack_count) {
        if (!is_at_risk(stack, owed) || draw->owed <= 0)
            continue;
        Wide part = ((Wide)*stack->count * batch + dice_below(draw->dice, at_risk)) / at_risk;
        Wide most = (2 * draw->owed + scaled_weight(stack)) / (2 * scaled_weight(stack));
        destroy(draw, stack, (int64_t)MIN(part, most));
    }
}

/* False once no ship is at risk. */
static bool draw_some(Draw *draw)
{
    int64_t at_risk = 0;
    Wide weight = 0;
    EACH_IN (const Stack, stack, draw->stacks, draw->stack_count) {
        if (!is_at_risk(stack, draw->owed))
            continue;
        at_risk += *stack->count;
        weight += *stack->count * scaled_weight(stack);
    }
    if (at_risk == 0)
        return false;
    Wide expected = MIN(draw->owed / (weight / at_risk), at_risk);
    if (expected <= SINGLE_DRAWS)
        draw_one(draw, at_risk);
    else
        draw_batch(draw, at_risk, (int64_t)(expected - expected / 4));
    return true;
}

void losses_inflict(const Stack *stacks, int32_t stack_count, int32_t percent, Dice *dice)
{
    Draw draw = {.stacks = stacks, .stack_count = stack_count, .dice = dice};
    EACH_IN (const Stack, stack, stacks, stack_count)
        draw.owed += (Wide)*stack->count * stack->weight * MIN(percent, PERCENT);
    while (draw_some(&draw))
        continue;
}
