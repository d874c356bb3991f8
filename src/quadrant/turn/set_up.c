/* Round 0: homes by initiative, then everyone's starting colonies at once. */
#include "quadrant/turn/steps.h"

void quad_wish_home(QuadGo *go, const QuadOrder *order)
{
    EACH_IN (const QuadCell, cell, order->cells, order->cell_count) {
        const QuadSite *site = quad_site(&go->rules->board, *cell);
        if (!site || !site->for_home)
            FAULT(go, &QUAD_EVENT_NO_HOME_SITE, .cell = *cell);
    }
}

/* Three planets of level 1, two of level 2 or one of level 3, in one segment. */
void quad_wish_colonies(QuadGo *go, const QuadOrder *order)
{
    const QuadBoard *board = &go->rules->board;
    EACH_IN (const QuadCell, cell, order->cells, order->cell_count) {
        const QuadPlanet *planet = quad_planet_named(go, *cell);
        if (planet && (planet->level != QUAD_MAX_LEVEL + 1 - order->cell_count ||
                       quad_segment(board, *cell) != quad_segment(board, order->cells[0])))
            FAULT(go, &QUAD_EVENT_NO_PACKAGE);
    }
}

static QuadPlanet *planet_on(QuadRound *round, QuadCell cell)
{
    return &round->position->planets[quad_planet_index(round->position, cell)];
}

static QuadPlanet *wished_home(QuadRound *round, const GArray *orders)
{
    EACH (const QuadOrder, order, orders)
        for (int32_t rank = 0; order->verb == QUAD_DO_HOME && rank < order->cell_count; rank++)
            if (planet_on(round, order->cells[rank])->owner == QUAD_NOBODY)
                return planet_on(round, order->cells[rank]);
    return NULL;
}

/* Any free site in a segment with the fewest homes. */
static QuadPlanet *allotted_home(QuadRound *round, QuadEmpireId id)
{
    const QuadBoard *board = &round->position->rules->board;
    int32_t homes[QUAD_SEGMENTS] = {0};
    QUAD_EACH_EMPIRE (const QuadEmpire, empire, round->position)
        homes[quad_segment(board, empire->home)] += empire->home != QUAD_NOWHERE;
    Dice dice = quad_dice(round, QUAD_ROLL_HOME, id, 0);
    QuadPlanet *best = NULL;
    int32_t best_rank = INT32_MAX;
    EACH_IN (const QuadSite, site, board->planets, board->planet_count) {
        int32_t rank = homes[quad_segment(board, site->cell)] * QUAD_MAX_POINTS +
                       dice_between(&dice, 1, QUAD_MAX_POINTS);
        QuadPlanet *planet = planet_on(round, site->cell);
        if (site->for_home && planet->owner == QUAD_NOBODY && rank < best_rank) {
            best = planet;
            best_rank = rank;
        }
    }
    return best;
}

static void settle_home(QuadRound *round, QuadEmpireId id, QuadPlanet *home)
{
    if (!home)
        return;
    round->position->empires[id].home = home->cell;
    home->owner = id;
    quad_tell(round, QUAD_NOBODY,
              QUAD_EVENT(&QUAD_EVENT_HOME_CHOSEN, .other = id, .cell = home->cell));
}

const QuadOrder *quad_wished_colonies(const QuadBoard *board, QuadCell home, const GArray *orders)
{
    EACH (const QuadOrder, order, orders)
        if (order->verb == QUAD_DO_COLONIES &&
            quad_segment(board, order->cells[0]) == quad_segment(board, home))
            return order;
    return NULL;
}

static void grant(QuadRound *round, QuadEmpireId id, QuadPlanet *planet, const Message *news)
{
    quad_tell(round, id, QUAD_EVENT(news, .cell = planet->cell));
    quad_hand_over(round, planet, id);
}

/* The nearest planet of level 1 in the home's segment, else of level 2, that nobody has asked for.
 */
static void console(QuadRound *round, const QuadEmpire *empire, const int32_t *claims)
{
    const QuadBoard *board = &round->position->rules->board;
    QuadPlanet *best = NULL;
    int32_t best_rank = QUAD_MAX_LEVEL * QUAD_CELLS;
    QUAD_EACH_PLANET (QuadPlanet, planet, round->position) {
        int32_t rank = planet->level * QUAD_CELLS + quad_steps(planet->cell, empire->home);
        if (planet->owner == QUAD_NOBODY && claims[planet - round->position->planets] == 0 &&
            quad_segment(board, planet->cell) == quad_segment(board, empire->home) &&
            rank < best_rank) {
            best = planet;
            best_rank = rank;
        }
    }
    if (best)
        grant(round, empire->id, best, &QUAD_EVENT_COLONY_ALLOTTED);
}

static void grant_wish(QuadRound *round, QuadEmpireId id, const QuadOrder *wish,
                       const int32_t *claims)
{
    for (int32_t index = 0; wish && index < wish->cell_count; index++) {
        QuadPlanet *planet = planet_on(round, wish->cells[index]);
        if (planet->owner == QUAD_NOBODY && claims[planet - round->position->planets] == 1)
            grant(round, id, planet, &QUAD_EVENT_COLONY_GRANTED);
        else
            quad_alarm(round, id, QUAD_EVENT(&QUAD_EVENT_COLONY_CONTESTED, .cell = planet->cell));
    }
}

static void settle_colonies(QuadRound *round, const GArray *const *orders,
                            const QuadEmpireId *sequence)
{
    QuadPosition *position = round->position;
    const QuadOrder *wishes[QUAD_EMPIRE_SLOTS] = {0};
    int32_t claims[QUAD_MAX_PLANETS] = {0};
    QUAD_EACH_EMPIRE (const QuadEmpire, empire, position) {
        const QuadOrder *wish =
            quad_wished_colonies(&position->rules->board, empire->home, orders[empire->id]);
        for (int32_t index = 0; wish && index < wish->cell_count; index++)
            claims[quad_planet_index(position, wish->cells[index])]++;
        wishes[empire->id] = wish;
    }
    QUAD_EACH_EMPIRE (const QuadEmpire, empire, position)
        grant_wish(round, empire->id, wishes[empire->id], claims);
    EACH_IN (const QuadEmpireId, id, sequence, position->empire_count)
        if (quad_measure(position, &position->empires[*id], QUAD_COLONIES) == 0)
            console(round, &position->empires[*id], claims);
}

void quad_set_up(QuadRound *round, const GArray *const *orders, const QuadEmpireId *sequence)
{
    EACH_IN (const QuadEmpireId, id, sequence, round->position->empire_count)
        settle_home(round, *id, wished_home(round, orders[*id]));
    EACH_IN (const QuadEmpireId, id, sequence, round->position->empire_count)
        if (round->position->empires[*id].home == QUAD_NOWHERE)
            settle_home(round, *id, allotted_home(round, *id));
    settle_colonies(round, orders, sequence);
}
