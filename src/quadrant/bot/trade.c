/* Traders' runs. */
#include "quadrant/bot/mind.h"

enum { STEPS_A_LEVEL = 5 }; /* how far a trader goes for a planet one level higher */

/* The planet of a segment that best repays the way to it, if any is above `mark`. */
static QuadCell port_in(const QuadMind *mind, QuadCell from, QuadSegment segment, int32_t mark)
{
    QuadCell port = QUAD_NOWHERE;
    int32_t best = mark == 0 ? INT32_MIN : 0;
    QUAD_EACH_PLANET (const QuadPlanet, planet, mind->position) {
        int32_t profit = (planet->level - mark) * STEPS_A_LEVEL - quad_steps(from, planet->cell);
        if (planet->owner == mind->own->id && quad_segment(mind->board, planet->cell) == segment &&
            profit > best) {
            port = planet->cell;
            best = profit;
        }
    }
    return port;
}

static QuadCell next_port(const QuadMind *mind, const QuadShip *trader)
{
    QuadSegment home = quad_segment(mind->board, mind->own->home);
    if (trader->cell == QUAD_NOWHERE)
        return port_in(mind, mind->own->home, (home + 1) % QUAD_SEGMENTS, 0);
    int32_t passed = quad_segments_passed(trader);
    QuadSegment current = (trader->origin + passed + QUAD_SEGMENTS - 1) % QUAD_SEGMENTS;
    QuadCell better =
        passed > 0 ? port_in(mind, trader->cell, current, trader->marks[current]) : QUAD_NOWHERE;
    if (better != QUAD_NOWHERE)
        return better;
    if (passed < QUAD_SEGMENTS)
        return port_in(mind, trader->cell, (current + 1) % QUAD_SEGMENTS, 0);
    const QuadPlanet *megapolis = quad_building_in(mind->position, mind->own, QUAD_MEGAPOLIS, home);
    return megapolis ? megapolis->cell : mind->own->home;
}

void quad_plan_trade(QuadMind *mind)
{
    if (mind->own->home == QUAD_NOWHERE ||
        quad_measure(mind->position, mind->own, QUAD_SEGMENTS_HELD) < QUAD_SEGMENTS)
        return;
    QUAD_EACH_SHIP (const QuadShip, ship, mind->own)
        if (ship->kind == QUAD_TRADER)
            quad_travel(mind, ship, next_port(mind, ship));
}
