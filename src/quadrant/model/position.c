#include "quadrant/model/position.h"

#include <string.h>

void quad_position_init(QuadPosition *position, const QuadRules *rules, int32_t empire_count)
{
    memset(position, 0, sizeof *position);
    position->rules = rules;
    position->empire_count = empire_count;
    for (QuadEmpireId id = 1; id <= empire_count; id++)
        position->empires[id].id = id;
    for (int32_t index = 0; index < rules->board.planet_count; index++) {
        const QuadSite *site = &rules->board.planets[index];
        position->planets[index] = (QuadPlanet){.cell = site->cell, .level = site->level};
        QUAD_EACH_EMPIRE (QuadEmpire, empire, position)
            empire->chart[index].planet = position->planets[index];
    }
}

int32_t quad_round(const QuadPosition *position)
{
    return position->turn - QUAD_SET_UP_TURN;
}

int32_t quad_planet_index(const QuadPosition *position, QuadCell cell)
{
    const QuadBoard *board = &position->rules->board;
    return (int32_t)(quad_site(board, cell) - board->planets);
}

const QuadPlanet *quad_planet_at(const QuadPosition *position, QuadCell cell)
{
    const QuadBoard *board = &position->rules->board;
    const QuadSite *site = quad_site(board, cell);
    return site ? &position->planets[site - board->planets] : NULL;
}

const QuadShip *quad_empire_ship_at(const QuadEmpire *empire, QuadCell cell)
{
    EACH_IN (const QuadShip, ship, empire->ships, QUAD_MAX_SHIPS)
        if (ship->cell == cell)
            return ship;
    return NULL;
}

const QuadShip *quad_ship_at(const QuadPosition *position, QuadCell cell)
{
    const QuadShip *ship = NULL;
    for (QuadEmpireId id = 1; !ship && id <= position->empire_count; id++)
        ship = quad_empire_ship_at(&position->empires[id], cell);
    return ship;
}

bool quad_is_warship(QuadShipKind kind)
{
    return kind == QUAD_ZEUS || kind == QUAD_ACHILLES;
}

bool quad_in_orbit(const QuadShip *ship, QuadCell hub)
{
    return ship->cell != QUAD_NOWHERE && quad_range(ship->cell, hub) == 1;
}

bool quad_has_ship_in_orbit(const QuadEmpire *empire, QuadCell hub)
{
    QUAD_EACH_SHIP (const QuadShip, ship, empire)
        if (quad_in_orbit(ship, hub))
            return true;
    return false;
}

QuadShip *quad_add_ship(QuadEmpire *empire, QuadShipKind kind)
{
    for (QuadShipNumber number = 1; number <= QUAD_MAX_SHIPS; number++) {
        QuadShip *ship = &empire->ships[number - 1];
        if (ship->owner == QUAD_NOBODY) {
            *ship = (QuadShip){.owner = empire->id, .number = number, .kind = kind};
            return ship;
        }
    }
    return NULL;
}

int32_t quad_ship_count(const QuadEmpire *empire, QuadShipKind kind)
{
    int32_t count = 0;
    QUAD_EACH_SHIP (const QuadShip, ship, empire)
        count += ship->kind == kind;
    return count;
}

int32_t quad_segments_passed(const QuadShip *trader)
{
    int32_t passed = 0;
    EACH_IN (const int32_t, mark, trader->marks, QUAD_SEGMENTS)
        passed += *mark > 0;
    return passed;
}

int32_t quad_cargo(const QuadShip *trader)
{
    int32_t cargo = 0;
    EACH_IN (const int32_t, mark, trader->marks, QUAD_SEGMENTS)
        cargo += *mark;
    return cargo;
}

void quad_learn(QuadPosition *position, QuadEmpire *empire, QuadTechnologyId id)
{
    position->holders[id] += !empire->technologies[id];
    empire->technologies[id] = true;
}

static bool any_promise(const bool promises[QUAD_TREATY_KINDS])
{
    return promises[QUAD_PACT] || promises[QUAD_PEACE] || promises[QUAD_ALLIANCE];
}

bool quad_goods_are_empty(const QuadGoods *goods)
{
    return goods->points == 0 && goods->planet == QUAD_NOWHERE &&
           goods->technology == QUAD_NO_TECHNOLOGY && !any_promise(goods->promises);
}

bool quad_has_promised(const QuadEmpire *empire, QuadEmpireId other)
{
    return any_promise(empire->relations[other].promises);
}

bool quad_is_provoked(const QuadEmpire *empire, const QuadEmpire *other)
{
    return empire->relations[other->id].licensed ||
           other->relations[empire->id].strike != QUAD_NO_STRIKE;
}

bool quad_was_aggressor(const QuadEmpire *empire)
{
    EACH_IN (const QuadRelation, relation, empire->relations, QUAD_EMPIRE_SLOTS)
        if (relation->strike == QUAD_UNPROVOKED)
            return true;
    return false;
}

int32_t quad_net_given(const QuadEmpire *empire, const QuadEmpire *other)
{
    return empire->relations[other->id].given - other->relations[empire->id].given;
}
