#include "quadrant/turn/steps.h"

/* A verb that a switch leaves out must stop every build. */
#pragma GCC diagnostic error "-Wswitch"

typedef struct {
    QuadAction *action, *in_set_up;
    QuadPhase phase; /* that it commits the go to, if any */
    bool is_hostile, is_standing;
} Play;

static void do_nothing(G_GNUC_UNUSED QuadGo *go, G_GNUC_UNUSED const QuadOrder *order)
{
}

static Play play_of(QuadVerb verb)
{
    switch (verb) {
    case QUAD_DO_HOME:
        return (Play){quad_rebuild_home, quad_wish_home, .phase = QUAD_SKIPPING};
    case QUAD_DO_COLONIES:
        return (Play){.in_set_up = quad_wish_colonies, .phase = QUAD_SKIPPING};
    case QUAD_DO_LAUNCH:
        return (Play){quad_launch, .phase = QUAD_FLYING};
    case QUAD_DO_MOVE:
        return (Play){quad_move, .phase = QUAD_FLYING};
    case QUAD_DO_JUMP:
        return (Play){quad_jump, .phase = QUAD_FLYING};
    case QUAD_DO_COLONIZE:
        return (Play){quad_colonize, .phase = QUAD_FLYING};
    case QUAD_DO_CAPTURE:
        return (Play){quad_capture, .phase = QUAD_FLYING, .is_hostile = true};
    case QUAD_DO_ATTACK:
        return (Play){quad_attack, .phase = QUAD_FLYING, .is_hostile = true};
    case QUAD_DO_CRYPTO:
        return (Play){quad_crypto_attack, .phase = QUAD_FLYING, .is_hostile = true};
    case QUAD_DO_BOARD:
        return (Play){quad_board, .phase = QUAD_FLYING, .is_hostile = true};
    case QUAD_DO_SKIP:
        return (Play){do_nothing, do_nothing, .phase = QUAD_SKIPPING};
    case QUAD_DO_BUILD:
        return (Play){quad_build_ships, .phase = QUAD_SKIPPING};
    case QUAD_DO_RESEARCH:
        return (Play){quad_research, .phase = QUAD_SKIPPING};
    case QUAD_DO_BASE:
    case QUAD_DO_MEGAPOLIS:
        return (Play){quad_place_buildings, .phase = QUAD_SKIPPING};
    case QUAD_DO_ABANDON:
        return (Play){quad_abandon, .phase = QUAD_SKIPPING};
    case QUAD_DO_OFFER:
        return (Play){.action = quad_offer};
    case QUAD_DO_ACCEPT:
        return (Play){.action = quad_accept};
    case QUAD_DO_ALLOW:
    case QUAD_DO_DENY:
    case QUAD_DO_PROTEST:
    case QUAD_DO_TOLERATE:
        return (Play){quad_set_stance, quad_set_stance, .is_standing = true};
    case QUAD_DO_SPY:
        return (Play){quad_set_spies, quad_set_spies, .is_standing = true};
    case QUAD_DO_MESSAGE:
        return (Play){quad_send_message, quad_send_message, .is_standing = true};
    case QUAD_VERBS:
        break;
    }
    g_assert_not_reached();
}

QuadGo quad_go(QuadRound *round, QuadEmpireId empire)
{
    return (QuadGo){.round = round,
                    .position = round->position,
                    .rules = round->position->rules,
                    .empire = &round->position->empires[empire]};
}

bool quad_is_hostile(QuadVerb verb)
{
    return play_of(verb).is_hostile;
}

bool quad_is_standing(QuadVerb verb)
{
    return play_of(verb).is_standing;
}

static bool enter_phase(QuadGo *go, QuadPhase phase)
{
    if (phase == QUAD_UNDECIDED || phase == go->phase)
        return true;
    if (go->phase != QUAD_UNDECIDED)
        return FAULT(go, phase == QUAD_FLYING ? &QUAD_EVENT_SKIPPING : &QUAD_EVENT_FLYING,
                     .numbers = {go->phase_line});
    go->phase = phase;
    go->phase_line = go->line;
    return true;
}

void quad_act(QuadGo *go, const QuadOrder *order)
{
    const Play play = play_of(order->verb);
    bool in_set_up = go->position->turn == QUAD_SET_UP_TURN;
    QuadAction *action = in_set_up ? play.in_set_up : play.action;
    go->line = order->line;
    if (!action)
        FAULT(go, in_set_up ? &QUAD_EVENT_NOT_IN_SET_UP : &QUAD_EVENT_ONLY_IN_SET_UP);
    else if (enter_phase(go, play.phase))
        action(go, order);
}

Dice quad_dice(const QuadRound *round, QuadRoll roll, QuadEmpireId empire, int32_t place)
{
    return dice_for(round->seed, round->position->turn, (int32_t)roll,
                    (int64_t)place * QUAD_EMPIRE_SLOTS + empire);
}

int32_t quad_d6(Dice *dice)
{
    return dice_between(dice, 1, QUAD_DIE);
}

bool quad_is_rehearsal(const QuadGo *go)
{
    return go->round->seed == NULL;
}

bool quad_is_check(const QuadGo *go)
{
    return quad_is_rehearsal(go) && !go->round->is_forecast;
}

void quad_tell(QuadRound *round, QuadEmpireId told, QuadEvent event)
{
    event.told = told;
    g_array_append_val(round->events, event);
}

void quad_alarm(QuadRound *round, QuadEmpireId told, QuadEvent event)
{
    event.tone = QUAD_ALARM;
    quad_tell(round, told, event);
}

bool quad_fail(QuadGo *go, QuadTone tone, QuadEvent event)
{
    event.tone = tone;
    event.line = go->line;
    quad_tell(go->round, go->empire->id, event);
    return false;
}

QuadShip *quad_own_ship(QuadGo *go, QuadShipNumber number)
{
    if (number >= 1 && number <= QUAD_MAX_SHIPS &&
        go->empire->ships[number - 1].owner != QUAD_NOBODY)
        return &go->empire->ships[number - 1];
    /* An order that gets past the rehearsal named a ship that was there. */
    FAULT(go, quad_is_rehearsal(go) ? &QUAD_EVENT_NO_SUCH_SHIP : &QUAD_EVENT_SHIP_GONE,
          .ship = number);
    return NULL;
}

static QuadShip *flying_ship(QuadGo *go, QuadShipNumber number)
{
    QuadShip *ship = quad_own_ship(go, number);
    if (!ship || ship->cell != QUAD_NOWHERE)
        return ship;
    FAULT(go, &QUAD_EVENT_IN_RESERVE, .ship = number);
    return NULL;
}

QuadShip *quad_armed_ship(QuadGo *go, QuadShipNumber number)
{
    QuadShip *ship = flying_ship(go, number);
    if (!ship || go->progress[number] < QUAD_JUMPED)
        return ship;
    FAULT(go, go->progress[number] == QUAD_JUMPED ? &QUAD_EVENT_HAS_JUMPED : &QUAD_EVENT_HAS_ACTED,
          .ship = number);
    return NULL;
}

QuadPlanet *quad_planet_named(QuadGo *go, QuadCell cell)
{
    if (quad_planet_at(go->position, cell))
        return &go->position->planets[quad_planet_index(go->position, cell)];
    FAULT(go, &QUAD_EVENT_NO_PLANET, .cell = cell);
    return NULL;
}

QuadPlanet *quad_own_planet(QuadGo *go, QuadCell cell)
{
    QuadPlanet *planet = quad_planet_named(go, cell);
    if (!planet || planet->owner == go->empire->id)
        return planet;
    FAULT(go, &QUAD_EVENT_NOT_YOURS, .cell = cell);
    return NULL;
}
