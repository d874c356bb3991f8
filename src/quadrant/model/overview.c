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
