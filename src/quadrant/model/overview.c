#include "quadrant/model/overview.h"

#include "quadrant/model/queries.h"

Standing quad_standing(const QuadState *state, QuadEmpireId id)
{
    const QuadEmpire *empire = &state->position.empires[id];
    int32_t planets =
        quad_measure(&state->position, empire, QUAD_COLONIES) + (empire->home != QUAD_NOWHERE);
    int32_t ships = 0;
    for (QuadShipKind kind = 0; kind < QUAD_SHIP_KINDS; kind++)
        ships += quad_ship_count(empire, kind);
    return (Standing){.rank = state->scores[id],
                      .measures = {empire->score, planets, ships, quad_technology_count(empire)}};
}

/* The site's y runs upward, and the board's rows downward. */
static int32_t height(QuadCell cell)
{
    return -quad_row(cell);
}

json_t *quad_atlas(const QuadState *state)
{
    json_t *places = json_array();
    QUAD_EACH_PLANET (const QuadPlanet, planet, &state->position)
        json_array_append_new(places, json_pack("[oiiii]", quad_cell_json(planet->cell),
                                                quad_column(planet->cell), height(planet->cell),
                                                planet->owner - 1, planet->level));
    json_t *forces = json_array();
    QUAD_EACH_EMPIRE (const QuadEmpire, empire, &state->position)
        QUAD_EACH_SHIP (const QuadShip, ship, empire)
            if (ship->cell != QUAD_NOWHERE)
                json_array_append_new(forces, json_pack("[iiii]", quad_column(ship->cell),
                                                        height(ship->cell), empire->id - 1, 1));
    json_t *fights = json_array();
    EACH (const QuadEvent, event, state->events)
        if (event->tone == QUAD_ALARM && event->cell != QUAD_NOWHERE && event->other != QUAD_NOBODY)
            json_array_append_new(fights,
                                  json_pack("[ii]", quad_column(event->cell), height(event->cell)));
    return json_pack("{so, so, so}", "places", places, "forces", forces, "fights", fights);
}
