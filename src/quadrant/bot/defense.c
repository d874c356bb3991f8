/* One ship in its orbit keeps a planet from capture. */
#include "quadrant/bot/mind.h"

enum { THREAT_RANGE = 3, WORTH_A_GUARD = 5 };

/* Whether one who is free to attack it has the ships at hand to take the planet. */
static bool is_threatened(const QuadMind *mind, const QuadPlanet *planet)
{
    QUAD_EACH_EMPIRE (const QuadEmpire, rival, mind->position) {
        bool is_hostile = quad_is_foe(mind, rival->id) ||
                          rival->relations[mind->own->id].strike != QUAD_NO_STRIKE;
        if (is_hostile && !quad_bans(mind->position, mind->own, rival->id) &&
            quad_ships_near(rival, planet->cell, THREAT_RANGE) >=
                quad_ships_needed(mind->position, planet))
            return true;
    }
    return false;
}

static void guard(QuadMind *mind, const QuadPlanet *planet)
{
    const QuadShip *nearest = NULL;
    int32_t least = INT32_MAX;
    QUAD_EACH_SHIP (const QuadShip, ship, mind->own) {
        int32_t journey =
            quad_is_idle(mind, ship) ? quad_journey(mind, ship, planet->cell) : INT32_MAX;
        if (journey < least && journey <= quad_speed(mind->position, ship)) {
            nearest = ship;
            least = journey;
        }
    }
    if (nearest)
        quad_travel(mind, nearest, planet->cell);
}

void quad_plan_defense(QuadMind *mind)
{
    QUAD_EACH_PLANET (const QuadPlanet, planet, mind->position)
        if (planet->owner == mind->own->id && is_threatened(mind, planet) &&
            quad_planet_worth(mind, planet) + quad_building_points(mind->position, planet) >=
                WORTH_A_GUARD)
            guard(mind, planet);
}
