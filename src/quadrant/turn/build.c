/* Ships and buildings, made during a skip. */
#include "quadrant/turn/steps.h"

static bool may_build(QuadGo *go, QuadShipKind kind, int32_t count)
{
    int32_t ceiling = quad_card(go->position, go->empire)->fleet[kind];
    int32_t built = quad_ship_count(go->empire, kind);
    int32_t pace = quad_trait(go->position, go->empire, QUAD_BUILDS);
    if (built + count > ceiling)
        return FAULT(go, &QUAD_EVENT_FLEET_FULL, QUAD_ABOUT(SHIP_KIND, kind),
                     .numbers = {ceiling, built});
    if (go->warship_built || (quad_is_warship(kind) && go->ships_built + count > 1))
        return FAULT(go, &QUAD_EVENT_WARSHIP_ALONE);
    if (go->ships_built + count > pace)
        return FAULT(go, &QUAD_EVENT_YARDS_FULL, .numbers = {pace});
    return true;
}

void quad_build_ships(QuadGo *go, const QuadOrder *order)
{
    if (!may_build(go, order->kind, order->count))
        return;
    go->ships_built += order->count;
    go->warship_built = quad_is_warship(order->kind);
    for (int32_t made = 0; made < order->count; made++)
        TELL(go, &QUAD_EVENT_SHIP_BUILT, .ship = quad_add_ship(go->empire, order->kind)->number,
             QUAD_ABOUT(SHIP_KIND, order->kind));
}

static bool suits_megapolis(QuadGo *go, const QuadPlanet *site)
{
    int32_t needed = quad_trait(go->position, go->empire, QUAD_MEGAPOLIS_PLANETS);
    int32_t held =
        quad_planets_in(go->position, go->empire, quad_segment(&go->rules->board, site->cell));
    if (site->level == 1)
        return FAULT(go, &QUAD_EVENT_PLANET_TOO_SMALL, .cell = site->cell);
    if (held < needed)
        return FAULT(go, &QUAD_EVENT_TOO_FEW_PLANETS, .cell = site->cell,
                     .numbers = {needed, held});
    return true;
}

/* `from` is the planet that the building leaves, or NULL for a new one (rulings 7 and 8). */
static bool may_erect(QuadGo *go, QuadBuilding building, const QuadPlanet *from,
                      const QuadPlanet *site)
{
    const QuadPlanet *rival = quad_building_in(go->position, go->empire, building,
                                               quad_segment(&go->rules->board, site->cell));
    int32_t limit = go->rules->limits.buildings;
    if (site->cell == go->empire->home)
        return FAULT(go, &QUAD_EVENT_IS_HOME, .cell = site->cell);
    if (!from && go->buildings[building == QUAD_BASE ? QUAD_MEGAPOLIS : QUAD_BASE])
        return FAULT(go, &QUAD_EVENT_ONE_KIND_OF_BUILDING);
    if (from && !from->buildings[building])
        return FAULT(go, &QUAD_EVENT_NO_BUILDING, .cell = from->cell,
                     QUAD_ABOUT(BUILDING, building));
    if (rival && (rival != from || rival == site))
        return FAULT(go, &QUAD_EVENT_SEGMENT_BUILT, .cell = rival->cell,
                     QUAD_ABOUT(BUILDING, building));
    if (!from && quad_building_count(go->position, go->empire, building) >= limit)
        return FAULT(go, &QUAD_EVENT_TOO_MANY_BUILDINGS, QUAD_ABOUT(BUILDING, building),
                     .numbers = {limit});
    return building != QUAD_MEGAPOLIS || suits_megapolis(go, site);
}

void quad_place_buildings(QuadGo *go, const QuadOrder *order)
{
    QuadBuilding building = order->verb == QUAD_DO_BASE ? QUAD_BASE : QUAD_MEGAPOLIS;
    bool moves = order->cell_count > 1;
    QuadPlanet *from = moves ? quad_own_planet(go, order->cells[1]) : NULL;
    QuadPlanet *site = quad_own_planet(go, order->cells[0]);
    if (!site || (moves && !from) || !may_erect(go, building, from, site))
        return;
    go->buildings[building] |= !from;
    site->buildings[building] = true;
    TELL(go, from ? &QUAD_EVENT_BUILDING_MOVED : &QUAD_EVENT_BUILDING_ERECTED, .cell = site->cell,
         QUAD_ABOUT(BUILDING, building));
    if (from)
        from->buildings[building] = false;
    else
        quad_score(go->round, go->empire, QUAD_FOR_BUILDINGS, go->rules->points.building,
                   site->cell);
}
