/* The set-up, and what a skip can build. */
#include "quadrant/bot/mind.h"

enum { CORE_FLEET = 4, REFIT_PERIOD = 7, URGENT = 5, HANDY = 1 };

/* Names the sites of a segment that are of one sort, from the middle outwards. Level 0 stands for
 * home sites. */
static void wish(QuadMind *mind, QuadVerb verb, QuadSegment segment, int32_t level, int32_t count)
{
    QuadCell middle = quad_middle(mind->board, mind->board->portals[segment]);
    QuadOrder order = {.verb = verb};
    for (int32_t steps = 0; steps < mind->board->side; steps++)
        EACH_IN (const QuadSite, site, mind->board->planets, mind->board->planet_count)
            if (quad_steps(site->cell, middle) == steps && order.cell_count < count &&
                (site->for_home ? 0 : site->level) == level &&
                quad_segment(mind->board, site->cell) == segment)
                order.cells[order.cell_count++] = site->cell;
    if (order.cell_count > 0)
        quad_propose(mind, &order, QUAD_SETBACK);
}

/* Seats ask for different segments, so that they spread out. */
void quad_plan_set_up(QuadMind *mind)
{
    int32_t level = mind->character->package;
    wish(mind, QUAD_DO_HOME, (mind->own->id - 1) * QUAD_SEGMENTS / mind->position->empire_count, 0,
         QUAD_ORDER_ITEMS);
    for (QuadSegment segment = 0; segment < QUAD_SEGMENTS; segment++)
        wish(mind, QUAD_DO_COLONIES, segment, level, QUAD_MAX_LEVEL + 1 - level);
}

static int32_t usefulness(const QuadMind *mind, const QuadEntry *technology)
{
    static const int32_t weights[QUAD_TRAIT_KINDS] = {
        [QUAD_ATTACK] = 4,       [QUAD_DEFENSE] = 3,     [QUAD_COLONIZE] = -3, [QUAD_LOSS] = -1,
        [QUAD_PORTAL_LOSS] = -2, [QUAD_LOGISTICS] = 6,   [QUAD_SPEED] = 7,     [QUAD_SIGHT] = 1,
        [QUAD_REACH] = 4,        [QUAD_BUILDS] = 1,      [QUAD_SPY] = -1,      [QUAD_BOARD] = -1,
        [QUAD_WRATH] = 1,        [QUAD_KILL_POINTS] = 3,
    };
    int32_t total = mind->character->ruthless ? 4 * technology->traits[QUAD_KILL_POINTS] : 0;
    for (QuadTrait trait = 0; trait < QUAD_TRAIT_KINDS; trait++)
        total += weights[trait] * technology->traits[trait];
    return total;
}

static void research(QuadMind *mind)
{
    const QuadRules *rules = mind->position->rules;
    QuadTechnologyId best = QUAD_NO_TECHNOLOGY;
    for (QuadTechnologyId id = QUAD_FIRST_TECHNOLOGY; id < QUAD_TECHNOLOGY_SLOTS; id++)
        if (!mind->own->technologies[id] && mind->position->holders[id] < rules->limits.holders &&
            (best == QUAD_NO_TECHNOLOGY || usefulness(mind, &rules->technologies[id]) >
                                               usefulness(mind, &rules->technologies[best])))
            best = id;
    if (best != QUAD_NO_TECHNOLOGY)
        QUAD_TRY(mind, QUAD_DO_RESEARCH, .technology = best);
}

/* On the colony nearest the middle, where trade runs are short and every segment is close. Bases
 * keep out of the home's segment, so that they spread influence. */
static void erect(QuadMind *mind, QuadVerb verb, QuadSegment segment)
{
    QuadCell middle = quad_middle(mind->board, mind->board->portals[segment]);
    QuadCell best = QUAD_NOWHERE;
    if (verb == QUAD_DO_BASE && mind->own->home != QUAD_NOWHERE &&
        segment == quad_segment(mind->board, mind->own->home))
        return;
    QUAD_EACH_PLANET (const QuadPlanet, planet, mind->position)
        if (planet->owner == mind->own->id && quad_segment(mind->board, planet->cell) == segment &&
            (verb == QUAD_DO_BASE || planet->level > 1) &&
            (best == QUAD_NOWHERE || quad_steps(planet->cell, middle) < quad_steps(best, middle)))
            best = planet->cell;
    if (best != QUAD_NOWHERE)
        QUAD_TRY(mind, verb, QUAD_CELL(best));
}

/* At the ceiling, gives up a bare colony of level 1 so that a better one can be won. */
static bool make_room(QuadMind *mind)
{
    const QuadPosition *position = mind->position;
    bool better_exists = false;
    QUAD_EACH_PLANET (const QuadPlanet, planet, position)
        better_exists |=
            planet->level > 1 && (planet->owner == QUAD_NOBODY || quad_is_foe(mind, planet->owner));
    if (!better_exists ||
        quad_measure(position, mind->own, QUAD_COLONIES) < position->rules->limits.colonies)
        return false;
    QUAD_EACH_PLANET (const QuadPlanet, planet, position)
        if (planet->owner == mind->own->id && planet->level == 1 && !planet->buildings[QUAD_BASE] &&
            quad_best_level(mind, quad_segment(mind->board, planet->cell), NULL) > 1 &&
            QUAD_TRY(mind, QUAD_DO_ABANDON, QUAD_CELL(planet->cell)))
            return true;
    return false;
}

static bool rebuild_home(QuadMind *mind)
{
    if (mind->own->home != QUAD_NOWHERE)
        return false;
    for (int32_t pass = 0; pass < 2; pass++)
        QUAD_EACH_PLANET (const QuadPlanet, planet, mind->position)
            if (planet->level == 1 && planet->owner == (pass == 0 ? mind->own->id : QUAD_NOBODY) &&
                QUAD_TRY(mind, QUAD_DO_HOME, QUAD_CELL(planet->cell)))
                return true;
    return false;
}

static bool build(QuadMind *mind, QuadShipKind kind)
{
    for (int32_t count = quad_trait(mind->position, mind->own, QUAD_BUILDS); count > 0; count--)
        if (QUAD_TRY(mind, QUAD_DO_BUILD, .kind = kind, .count = count))
            return true;
    return false;
}

static bool has_foe(const QuadMind *mind)
{
    for (QuadEmpireId other = 1; other <= mind->position->empire_count; other++)
        if (quad_is_foe(mind, other))
            return true;
    return false;
}

static int32_t build_ships(QuadMind *mind)
{
    int32_t basics = quad_ship_count(mind->own, QUAD_BASIC);
    bool trades = quad_measure(mind->position, mind->own, QUAD_SEGMENTS_HELD) == QUAD_SEGMENTS;
    int32_t routine = quad_round(mind->position) % REFIT_PERIOD == 0 ? URGENT : HANDY;
    if (basics < CORE_FLEET && build(mind, QUAD_BASIC))
        return URGENT;
    if (trades && build(mind, QUAD_TRADER)) {
        build(mind, QUAD_BASIC);
        return URGENT;
    }
    if (basics > CORE_FLEET && has_foe(mind) &&
        (build(mind, QUAD_ZEUS) || build(mind, QUAD_ACHILLES)))
        return routine;
    return build(mind, QUAD_BASIC) ? routine : 0;
}

int32_t quad_plan_skip(QuadMind *mind)
{
    int32_t worth = rebuild_home(mind) || make_room(mind) ? URGENT : 0;
    int32_t score = mind->own->score;
    QuadSegment home = quad_segment(mind->board, mind->own->home);
    for (int32_t leg = 0; leg < QUAD_SEGMENTS; leg++)
        erect(mind, QUAD_DO_MEGAPOLIS, (home + leg) % QUAD_SEGMENTS);
    for (QuadSegment segment = 0; segment < QUAD_SEGMENTS; segment++)
        erect(mind, QUAD_DO_BASE, segment);
    research(mind);
    worth += mind->own->score - score;
    return worth + build_ships(mind);
}
