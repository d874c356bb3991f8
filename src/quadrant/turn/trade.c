/* A trader's run round the four segments. */
#include "quadrant/turn/steps.h"

void quad_start_run(QuadGo *go, QuadShip *trader)
{
    trader->origin = quad_segment(&go->rules->board, go->empire->home);
    quad_trader_passes(go, trader, trader->cell);
}

/* The segment that it last marked or the next one clockwise, which after the fourth is the first.
 */
static bool may_mark(const QuadShip *trader, QuadSegment segment)
{
    int32_t leg = (segment - trader->origin + QUAD_SEGMENTS) % QUAD_SEGMENTS;
    int32_t passed = quad_segments_passed(trader);
    return leg == passed - 1 || leg == passed % QUAD_SEGMENTS;
}

void quad_trader_passes(QuadGo *go, QuadShip *trader, QuadCell cell)
{
    const QuadPlanet *planet = quad_planet_at(go->position, go->rules->board.hubs[cell]);
    if (!planet || planet->owner != go->empire->id)
        return;
    QuadSegment segment = quad_segment(&go->rules->board, planet->cell);
    if (!may_mark(trader, segment) || planet->level <= trader->marks[segment])
        return;
    trader->marks[segment] = planet->level;
    TELL(go, &QUAD_EVENT_MARKED, .ship = trader->number, .cell = planet->cell,
         .numbers = {planet->level});
}

void quad_trader_stops(QuadGo *go, QuadShip *trader)
{
    QuadCell hub = go->rules->board.hubs[trader->cell];
    if (quad_segments_passed(trader) < QUAD_SEGMENTS ||
        !quad_is_depot(go->position, go->empire, hub))
        return;
    int32_t cargo = quad_cargo(trader);
    int32_t deduction = go->rules->points.cargo_deduction;
    TELL(go, &QUAD_EVENT_RUN_ENDED, .ship = trader->number, .cell = hub,
         .numbers = {cargo, deduction});
    quad_score(go->round, go->empire, QUAD_FOR_CARGO, MAX(cargo - deduction, 0), hub);
    go->empire->deeds[QUAD_RUNS]++;
    go->progress[trader->number] = QUAD_SPENT;
    *trader = (QuadShip){.owner = trader->owner, .number = trader->number, .kind = QUAD_TRADER};
}
