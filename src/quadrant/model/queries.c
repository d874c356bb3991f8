#include "quadrant/model/queries.h"

const QuadCard *quad_card(const QuadPosition *position, const QuadEmpire *empire)
{
    return &position->rules->cards[empire->card];
}

int32_t quad_trait(const QuadPosition *position, const QuadEmpire *empire, QuadTrait trait)
{
    int32_t value = quad_card(position, empire)->entry.traits[trait];
    for (QuadTechnologyId id = QUAD_FIRST_TECHNOLOGY; id < QUAD_TECHNOLOGY_SLOTS; id++)
        if (empire->technologies[id])
            value += position->rules->technologies[id].traits[trait];
    bool is_signed = trait == QUAD_ATTACK || trait == QUAD_DEFENSE || trait == QUAD_SPEED;
    return is_signed ? value : MAX(value, 0);
}

int32_t quad_speed(const QuadPosition *position, const QuadShip *ship)
{
    int32_t bonus = quad_trait(position, &position->empires[ship->owner], QUAD_SPEED);
    return MAX(position->rules->ships[ship->kind].speed + bonus, 1);
}

static int32_t buildings_on(const QuadPlanet *planet)
{
    return planet->buildings[QUAD_BASE] + planet->buildings[QUAD_MEGAPOLIS];
}

static int32_t colony_measure(const QuadPlanet *colony, QuadMeasure measure)
{
    switch (measure) {
    case QUAD_LEVELS:
        return colony->level;
    case QUAD_LARGE_PLANETS:
        return colony->level == QUAD_MAX_LEVEL;
    case QUAD_BUILDINGS:
        return buildings_on(colony);
    default:
        return 1;
    }
}

int32_t quad_measure(const QuadPosition *position, const QuadEmpire *empire, QuadMeasure measure)
{
    if (measure < QUAD_DEED_KINDS)
        return empire->deeds[measure];
    int32_t total = 0;
    if (measure == QUAD_SEGMENTS_HELD) {
        for (QuadSegment segment = 0; segment < QUAD_SEGMENTS; segment++)
            total += quad_planets_in(position, empire, segment) > 0;
        return total;
    }
    QUAD_EACH_PLANET (const QuadPlanet, planet, position)
        if (planet->owner == empire->id && planet->cell != empire->home)
            total += colony_measure(planet, measure);
    return total;
}

int32_t quad_technology_count(const QuadEmpire *empire)
{
    int32_t count = 0;
    EACH_IN (const bool, known, empire->technologies, QUAD_TECHNOLOGY_SLOTS)
        count += *known;
    return count;
}

bool quad_has_research_left(const QuadPosition *position, const QuadEmpire *empire)
{
    return empire->developed < quad_card(position, empire)->research.limit &&
           quad_technology_count(empire) < position->rules->limits.technologies;
}

int32_t quad_research_need(const QuadPosition *position, const QuadEmpire *empire)
{
    const QuadCard *card = quad_card(position, empire);
    return card->research.first + card->research.step * MAX(empire->developed - 1, 0);
}

static bool is_held_in(const QuadPosition *position, const QuadPlanet *planet,
                       const QuadEmpire *empire, QuadSegment segment)
{
    return planet->owner == empire->id &&
           quad_segment(&position->rules->board, planet->cell) == segment;
}

int32_t quad_planets_in(const QuadPosition *position, const QuadEmpire *empire, QuadSegment segment)
{
    int32_t count = 0;
    QUAD_EACH_PLANET (const QuadPlanet, planet, position)
        count += is_held_in(position, planet, empire, segment);
    return count;
}

const QuadPlanet *quad_building_in(const QuadPosition *position, const QuadEmpire *empire,
                                   QuadBuilding building, QuadSegment segment)
{
    QUAD_EACH_PLANET (const QuadPlanet, planet, position)
        if (planet->buildings[building] && is_held_in(position, planet, empire, segment))
            return planet;
    return NULL;
}

int32_t quad_building_count(const QuadPosition *position, const QuadEmpire *empire,
                            QuadBuilding building)
{
    int32_t count = 0;
    QUAD_EACH_PLANET (const QuadPlanet, planet, position)
        count += planet->owner == empire->id && planet->buildings[building];
    return count;
}

int32_t quad_influenced_segments(const QuadPosition *position, const QuadEmpire *empire)
{
    unsigned segments = 0;
    QUAD_EACH_PLANET (const QuadPlanet, planet, position) {
        bool is_special = planet->cell == empire->home || buildings_on(planet) > 0;
        if (planet->owner == empire->id && (is_special || planet->level == QUAD_MAX_LEVEL))
            segments |= 1U << quad_segment(&position->rules->board, planet->cell);
    }
    return __builtin_popcount(segments);
}

bool quad_is_depot(const QuadPosition *position, const QuadEmpire *empire, QuadCell cell)
{
    if (empire->home == QUAD_NOWHERE)
        return false;
    const QuadPlanet *megapolis = quad_building_in(
        position, empire, QUAD_MEGAPOLIS, quad_segment(&position->rules->board, empire->home));
    return cell == empire->home || (megapolis && megapolis->cell == cell);
}

bool quad_is_home(const QuadPosition *position, const QuadPlanet *planet)
{
    return position->empires[planet->owner].home == planet->cell;
}

int32_t quad_planet_points(const QuadPosition *position, const QuadPlanet *planet)
{
    return quad_is_home(position, planet) ? 0 : position->rules->points.planet[planet->level];
}

int32_t quad_building_points(const QuadPosition *position, const QuadPlanet *planet)
{
    return buildings_on(planet) * position->rules->points.building;
}

int32_t quad_goods_worth(const QuadPosition *position, const QuadGoods *goods)
{
    const QuadPlanet *planet = quad_planet_at(position, goods->planet);
    return goods->points + (planet ? position->rules->points.planet[planet->level] : 0);
}

int32_t quad_ships_needed(const QuadPosition *position, const QuadPlanet *planet)
{
    if (planet->owner == QUAD_NOBODY)
        return planet->level;
    return (quad_is_home(position, planet) ? QUAD_MAX_LEVEL : planet->level) + 1;
}

bool quad_sees(const QuadPosition *position, const QuadEmpire *empire, QuadCell cell)
{
    int32_t sight = quad_trait(position, empire, QUAD_SIGHT);
    QUAD_EACH_SHIP (const QuadShip, ship, empire)
        if (ship->cell != QUAD_NOWHERE && quad_range(ship->cell, cell) <= sight)
            return true;
    QUAD_EACH_PLANET (const QuadPlanet, planet, position)
        if (planet->owner == empire->id && quad_range(planet->cell, cell) <= sight)
            return true;
    return false;
}

bool quad_sees_planet_of(const QuadPosition *position, const QuadEmpire *empire, QuadEmpireId other)
{
    QUAD_EACH_PLANET (const QuadPlanet, planet, position)
        if (planet->owner == other && quad_sees(position, empire, planet->cell))
            return true;
    return false;
}

bool quad_is_immune(const QuadPosition *position, const QuadEmpire *empire)
{
    return empire->score >= position->rules->victory.points;
}

bool quad_leads_alone(const QuadPosition *position, const QuadEmpire *empire)
{
    QUAD_EACH_EMPIRE (const QuadEmpire, rival, position)
        if (rival != empire && rival->score >= empire->score)
            return false;
    return true;
}

bool quad_bans(const QuadPosition *position, const QuadEmpire *empire, QuadEmpireId other)
{
    return empire->relations[other].bans && !quad_leads_alone(position, empire);
}
