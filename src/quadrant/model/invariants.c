/* What no order, scenario or stored row may bring about. */
#include "base/error.h"
#include "quadrant/model/queries.h"
#include "quadrant/model/state.h"

/* These give what is wrong, to follow the empire's id, or NULL. */
static const char *fleet_flaw(const QuadPosition *position, const QuadEmpire *empire)
{
    for (QuadShipKind kind = 0; kind < QUAD_SHIP_KINDS; kind++)
        if (quad_ship_count(empire, kind) > quad_card(position, empire)->fleet[kind])
            return "has more ships of one kind than its card allows";
    QUAD_EACH_SHIP (const QuadShip, ship, empire) {
        if (ship->cell != QUAD_NOWHERE && quad_ship_at(position, ship->cell) != ship)
            return "has a ship on another ship's cell";
        if (quad_cargo(ship) > 0 && (ship->kind != QUAD_TRADER || ship->cell == QUAD_NOWHERE))
            return "has marks on a ship that is on no trade run";
        for (int32_t leg = 0; leg < quad_segments_passed(ship); leg++)
            if (ship->marks[(ship->origin + leg) % QUAD_SEGMENTS] == 0)
                return "has a trader whose marks do not go clockwise from its origin";
    }
    return NULL;
}

static const char *building_flaw(const QuadPosition *position, const QuadEmpire *empire)
{
    for (QuadBuilding building = 0; building < QUAD_BUILDING_KINDS; building++) {
        int32_t segments = 0;
        for (QuadSegment segment = 0; segment < QUAD_SEGMENTS; segment++)
            segments += quad_building_in(position, empire, building, segment) != NULL;
        if (quad_building_count(position, empire, building) > segments)
            return "has two buildings of one kind in a segment";
        if (segments > position->rules->limits.buildings)
            return "has too many buildings of one kind";
    }
    QUAD_EACH_PLANET (const QuadPlanet, planet, position)
        if (planet->owner == empire->id && planet->buildings[QUAD_MEGAPOLIS] && planet->level == 1)
            return "has a megapolis on a planet of level 1";
    return NULL;
}

static const char *holding_flaw(const QuadPosition *position, const QuadEmpire *empire)
{
    const QuadPlanet *home = quad_planet_at(position, empire->home);
    if (home && (home->owner != empire->id || home->level != 1 ||
                 !quad_near_edge(&position->rules->board, home->cell)))
        return "needs for its home a planet of its own, of level 1, within one cell of the edge";
    int32_t colonies = quad_measure(position, empire, QUAD_COLONIES);
    if (colonies > position->rules->limits.colonies)
        return "has too many colonies";
    if (position->turn < QUAD_SET_UP_TURN && (home || colonies > 0))
        return "has planets before the set-up: set `turn` to 1 or more";
    QUAD_EACH_PLANET (const QuadPlanet, planet, position)
        if (empire->chart[planet - position->planets].planet.owner == empire->id &&
            planet->owner != empire->id)
            return "has a chart that gives it a planet that it does not hold";
    return NULL;
}

static const char *science_flaw(const QuadPosition *position, const QuadEmpire *empire)
{
    if (quad_technology_count(empire) > position->rules->limits.technologies)
        return "has too many technologies";
    for (QuadTechnologyId id = 0; id < QUAD_TECHNOLOGY_SLOTS; id++)
        if (empire->technologies[id] && position->holders[id] > position->rules->limits.holders)
            return "has a technology that too many empires hold";
    return NULL;
}

static const char *dealing_flaw(const QuadPosition *position, const QuadEmpire *empire)
{
    if (empire->spies_on == empire->id)
        return "spies on itself";
    QUAD_EACH_EMPIRE (const QuadEmpire, other, position) {
        const QuadOffer *offer = &empire->offers[other->id];
        if (quad_goods_are_empty(&offer->give) != quad_goods_are_empty(&offer->take))
            return "has an offer that gives nothing one way";
        if (empire->relations[other->id].duty_against == empire->id)
            return "has a duty to attack itself";
    }
    return NULL;
}

bool quad_state_check(const QuadState *state, GError **error)
{
    static const char *(*const checks[])(const QuadPosition *, const QuadEmpire *) = {
        fleet_flaw, building_flaw, holding_flaw, science_flaw, dealing_flaw,
    };
    const QuadPosition *position = &state->position;
    QUAD_EACH_EMPIRE (const QuadEmpire, empire, position) {
        for (size_t index = 0; index < G_N_ELEMENTS(checks); index++) {
            const char *flaw = checks[index](position, empire);
            if (flaw)
                return fail(error, "%s %s", state->names.empires[empire->id], flaw);
        }
    }
    int32_t sites = quad_home_sites(&state->rules->board);
    if (position->turn < QUAD_SET_UP_TURN && sites < position->empire_count)
        return fail(error, "the board has %d home sites for %d empires", sites,
                    position->empire_count);
    return true;
}
