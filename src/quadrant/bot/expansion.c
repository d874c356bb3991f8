/* Expeditions to planets, and traders' runs. */
#include "quadrant/bot/mind.h"

enum { FOOTHOLD = 9, ROOM_FOR_MEGAPOLIS = 4, TRADE_GAIN = 2, SCALE = 1000, SETTING_OUT = 6 };
enum { STEPS_A_LEVEL = 5 }; /* how far a trader goes for a planet one level higher */

typedef struct {
    const QuadPlanet *planet;
    const QuadShip *ships[QUAD_MAX_LEVEL + 1];
    int32_t count;
    int32_t merit;
} Expedition;

static int32_t worth_of(const QuadMind *mind, const QuadPlanet *planet)
{
    const QuadPosition *position = mind->position;
    QuadSegment segment = quad_segment(mind->board, planet->cell);
    int32_t best = quad_best_level(mind, segment);
    int32_t worth = position->rules->points.planet[planet->level] +
                    TRADE_GAIN * MAX(planet->level - best, 0) + (best == 0 ? FOOTHOLD : 0);
    if (MAX(best, planet->level) > 1 && quad_planets_in(position, mind->own, segment) + 1 ==
                                            quad_trait(position, mind->own, QUAD_MEGAPOLIS_PLANETS))
        worth += ROOM_FOR_MEGAPOLIS;
    if (quad_is_home(position, planet))
        worth += position->rules->points.home_lost;
    if (planet->owner != QUAD_NOBODY && !mind->own->chart[planet - position->planets].plundered)
        worth += quad_trait(position, mind->own, QUAD_CAPTURE_POINTS);
    return worth;
}

/* Whether a ship that it will not attack stands in the way. */
static bool is_blocked(const QuadMind *mind, const QuadPlanet *planet)
{
    QUAD_EACH_EMPIRE (const QuadEmpire, rival, mind->position) {
        if (rival == mind->own || quad_is_foe(mind, rival->id) ||
            rival->relations[mind->own->id].allows || planet->owner != QUAD_NOBODY)
            continue;
        if (quad_has_ship_in_orbit(rival, planet->cell))
            return true;
    }
    return false;
}

static bool is_enrolled(const Expedition *expedition, const QuadShip *ship)
{
    for (int32_t index = 0; index < expedition->count; index++)
        if (expedition->ships[index] == ship)
            return true;
    return false;
}

/* The steps that the nearest idle ship needs, or -1 if none is left. */
static int32_t enrol(const QuadMind *mind, Expedition *expedition, int32_t needed)
{
    const QuadShip *nearest = NULL;
    int32_t least = INT32_MAX;
    QUAD_EACH_SHIP (const QuadShip, ship, mind->own) {
        if (mind->busy[ship->number] || ship->kind == QUAD_TRADER ||
            (ship->kind == QUAD_ZEUS && needed == 1) || is_enrolled(expedition, ship))
            continue;
        int32_t journey = quad_journey(mind, ship, expedition->planet->cell);
        if (journey < least) {
            nearest = ship;
            least = journey;
        }
    }
    expedition->ships[expedition->count++] = nearest;
    return nearest ? least : -1;
}

static Expedition prepare(const QuadMind *mind, const QuadPlanet *planet)
{
    Expedition expedition = {.planet = planet};
    int32_t needed = quad_ships_needed(mind->position, planet);
    int32_t effort = SETTING_OUT;
    int32_t journey = 0;
    while (expedition.count < needed) {
        journey = enrol(mind, &expedition, needed);
        if (journey < 0)
            return expedition;
        effort += journey;
    }
    expedition.merit = worth_of(mind, planet) * SCALE / (effort + journey);
    if (is_blocked(mind, planet))
        expedition.merit /= 4;
    return expedition;
}

static void set_out(QuadMind *mind, const Expedition *expedition)
{
    for (int32_t index = 0; index < expedition->count; index++)
        quad_travel(mind, expedition->ships[index], expedition->planet->cell);
    QUAD_TRY(mind, expedition->planet->owner == QUAD_NOBODY ? QUAD_DO_COLONIZE : QUAD_DO_CAPTURE,
             QUAD_CELL(expedition->planet->cell), .other = expedition->planet->owner);
}

void quad_plan_expansion(QuadMind *mind)
{
    const QuadPosition *position = mind->position;
    bool chosen[QUAD_MAX_PLANETS] = {false};
    int32_t room =
        position->rules->limits.colonies - quad_measure(position, mind->own, QUAD_COLONIES);
    for (; room > 0; room--) {
        Expedition best = {0};
        QUAD_EACH_PLANET (const QuadPlanet, planet, position) {
            if (chosen[planet - position->planets] ||
                (planet->owner != QUAD_NOBODY && !quad_is_foe(mind, planet->owner)))
                continue;
            Expedition expedition = prepare(mind, planet);
            if (expedition.merit > best.merit)
                best = expedition;
        }
        if (!best.planet)
            return;
        chosen[best.planet - position->planets] = true;
        set_out(mind, &best);
    }
}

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
