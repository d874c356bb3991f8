#include "quadrant/turn/turn.h"

#include <stdlib.h>

#include "base/error.h"
#include "quadrant/turn/steps.h"

enum { INITIATIVE_DIE = 100, MAX_AWARD = 1000 };

typedef struct {
    QuadEmpireId id;
    int32_t roll;
    uint64_t tie_break;
} Initiative;

static int compare_initiatives(const void *one, const void *other)
{
    const Initiative *first = one;
    const Initiative *second = other;
    return first->roll != second->roll ? COMPARE(second->roll, first->roll)
                                       : COMPARE(first->tie_break, second->tie_break);
}

static void roll_initiative(QuadRound *round, QuadEmpireId *sequence)
{
    Initiative rolls[QUAD_MAX_EMPIRES];
    int32_t count = round->position->empire_count;
    for (QuadEmpireId id = 1; id <= count; id++) {
        Dice dice = quad_dice(round, QUAD_ROLL_INITIATIVE, id, 0);
        int32_t roll = dice_between(&dice, 1, INITIATIVE_DIE);
        rolls[id - 1] = (Initiative){id, roll, dice_bits(&dice)};
    }
    qsort(rolls, (size_t)count, sizeof *rolls, compare_initiatives);
    EACH_IN (const Initiative, each, rolls, count) {
        *sequence++ = each->id;
        quad_tell(round, QUAD_NOBODY,
                  QUAD_EVENT(&QUAD_EVENT_INITIATIVE, .other = each->id, .numbers = {each->roll}));
    }
}

static void play_orders(QuadGo *go, const GArray *orders, bool standing)
{
    EACH (const QuadOrder, order, orders)
        if (quad_is_standing(order->verb) == standing)
            quad_act(go, order);
}

static void open_round(QuadRound *round, const GArray *const *orders, const QuadEmpireId *sequence)
{
    QuadPosition *position = round->position;
    QUAD_EACH_EMPIRE (QuadEmpire, empire, position) {
        QuadGo go = quad_go(round, empire->id);
        play_orders(&go, orders[empire->id], true);
    }
    EACH_IN (const QuadEmpireId, id, sequence, position->empire_count)
        QUAD_EACH_EMPIRE (QuadEmpire, attacker, position)
            quad_apply_protest(round, &position->empires[*id], attacker);
}

static void take_go(QuadRound *round, QuadEmpireId id, const GArray *orders)
{
    QuadGo go = quad_go(round, id);
    play_orders(&go, orders, false);
    quad_send_spies(&go);
    QUAD_EACH_EMPIRE (QuadEmpire, empire, round->position)
        quad_count_achievement(round, empire);
}

/* Of equal scores, the one with the initiative wins. */
static void declare_winner(QuadRound *round, const QuadEmpireId *sequence)
{
    QuadPosition *position = round->position;
    const QuadEmpire *leader = &position->empires[sequence[0]];
    EACH_IN (const QuadEmpireId, id, sequence, position->empire_count)
        if (position->empires[*id].score > leader->score)
            leader = &position->empires[*id];
    int32_t last_round = position->rules->victory.last_round;
    if (!quad_is_immune(position, leader) && (last_round == 0 || quad_round(position) < last_round))
        return;
    position->winner = leader->id;
    quad_alarm(round, QUAD_NOBODY,
               QUAD_EVENT(&QUAD_EVENT_VICTORY, .other = leader->id, .numbers = {leader->score}));
}

static void close_round(QuadRound *round, const QuadEmpireId *sequence)
{
    QuadPosition *position = round->position;
    EACH_IN (const QuadEmpireId, id, sequence, position->empire_count)
        quad_fine_idle_ally(round, &position->empires[*id]);
    QUAD_EACH_EMPIRE (QuadEmpire, empire, position) {
        quad_count_bonuses(round, empire);
        quad_renew_offers(round, empire);
    }
    declare_winner(round, sequence);
}

void quad_run_turn(QuadState *state, const GArray *const *orders)
{
    QuadPosition *position = &state->position;
    QuadRound round = {.position = position,
                       .seed = &state->setup->seed,
                       .events = state->events,
                       .texts = state->texts};
    const GArray none = {0};
    const GArray *by_empire[QUAD_EMPIRE_SLOTS] = {&none};
    for (int32_t seat = 0; seat < position->empire_count; seat++)
        by_empire[seat + 1] = orders[seat] ? orders[seat] : &none;
    QuadEmpireId sequence[QUAD_MAX_EMPIRES] = {0};

    position->turn++;
    g_array_set_size(state->events, 0);
    roll_initiative(&round, sequence);
    open_round(&round, by_empire, sequence);
    if (position->turn == QUAD_SET_UP_TURN)
        quad_set_up(&round, by_empire, sequence);
    else
        EACH_IN (const QuadEmpireId, id, sequence, position->empire_count)
            take_go(&round, *id, by_empire[*id]);
    close_round(&round, sequence);
    quad_state_settle(state);
}

bool quad_award(QuadState *state, QuadEmpireId id, int32_t points, GError **error)
{
    QuadEmpire *empire = &state->position.empires[id];
    if (points == 0 || points < -MAX_AWARD || points > MAX_AWARD)
        return fail(error, "an award is from %d to %d points, and not 0", -MAX_AWARD, MAX_AWARD);
    if (state->position.winner != QUAD_NOBODY)
        return fail(error, "the game is over, and its scores are final");
    if (points < 0 && quad_is_immune(&state->position, empire))
        return fail(error, "%s has reached %d points and can lose none", state->names.empires[id],
                    state->rules->victory.points);
    QuadRound round = {.position = &state->position, .events = state->events};
    quad_score(&round, empire, QUAD_FOR_AWARDS, points, QUAD_NOWHERE);
    quad_state_settle(state);
    return true;
}
