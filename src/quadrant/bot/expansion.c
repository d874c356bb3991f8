/* Expeditions to planets. */
#include "quadrant/bot/mind.h"

enum { SCALE = 1000, SETTING_OUT = 1 /* moves */ };

typedef struct {
    const QuadPlanet *planet;
    const QuadShip *ships[QUAD_MAX_LEVEL + 1];
    int32_t count;
    int32_t merit;
} Expedition;

/* What the leader loses counts as its own gain. */
static int32_t worth_of(const QuadMind *mind, const QuadPlanet *planet)
{
    const QuadPosition *position = mind->position;
    int32_t worth = quad_planet_worth(mind, planet);
    if (planet->owner != QUAD_NOBODY && !mind->own->chart[planet - position->planets].plundered)
        worth += quad_trait(position, mind->own, QUAD_CAPTURE_POINTS);
    if (mind->hostility[planet->owner] == QUAD_AGAINST_LEADER)
        worth +=
            2 * (quad_planet_points(position, planet) + quad_building_points(position, planet));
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

/* The moves that the nearest idle ship needs, or -1 if none is left. */
static int32_t enrol(const QuadMind *mind, Expedition *expedition, int32_t needed)
{
    const QuadShip *nearest = NULL;
    int32_t least = INT32_MAX;
    QUAD_EACH_SHIP (const QuadShip, ship, mind->own) {
        if (!quad_is_idle(mind, ship) || (ship->kind == QUAD_ZEUS && needed == 1) ||
            is_enrolled(expedition, ship))
            continue;
        int32_t journey = quad_journey(mind, ship, expedition->planet->cell);
        if (journey < least) {
            nearest = ship;
            least = journey;
        }
    }
    expedition->ships[expedition->count++] = nearest;
    if (!nearest)
        return -1;
    int32_t speed = quad_speed(mind->position, nearest);
    return (least + speed - 1) / speed;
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

/* A foe's ship in the planet's orbit, or NULL. */
static const QuadShip *obstructor(const QuadMind *mind, const QuadPlanet *planet)
{
    QUAD_EACH_EMPIRE (const QuadEmpire, rival, mind->position) {
        bool matters = planet->owner == QUAD_NOBODY ? !rival->relations[mind->own->id].allows
                                                    : planet->owner == rival->id;
        QUAD_EACH_SHIP (const QuadShip, ship, rival)
            if (matters && quad_is_foe(mind, rival->id) && quad_in_orbit(ship, planet->cell))
                return ship;
    }
    return NULL;
}

static void set_out(QuadMind *mind, const Expedition *expedition)
{
    const QuadPlanet *planet = expedition->planet;
    const QuadShip *foe = obstructor(mind, planet);
    for (int32_t index = 0; index < expedition->count; index++)
        if (!foe || !quad_strike(mind, expedition->ships[index], foe))
            quad_travel(mind, expedition->ships[index], planet->cell);
    mind->is_settling |= planet->owner == QUAD_NOBODY;
    QUAD_TRY(mind, planet->owner == QUAD_NOBODY ? QUAD_DO_COLONIZE : QUAD_DO_CAPTURE,
             QUAD_CELL(planet->cell), .other = planet->owner);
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
