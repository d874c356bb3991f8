/* What follows from a position about one empire. On a view's position, the answers are right for
 * its own player. */
#pragma once

#include "quadrant/model/position.h"

const QuadCard *quad_card(const QuadPosition *position, const QuadEmpire *empire);
/* Its card's, plus its technologies'. */
int32_t quad_trait(const QuadPosition *position, const QuadEmpire *empire, QuadTrait trait);
int32_t quad_speed(const QuadPosition *position, const QuadShip *ship);
int32_t quad_measure(const QuadPosition *position, const QuadEmpire *empire, QuadMeasure measure);

int32_t quad_technology_count(const QuadEmpire *empire);
bool quad_has_research_left(const QuadPosition *position, const QuadEmpire *empire);
/* How much of its card's measure the next research needs. */
int32_t quad_research_need(const QuadPosition *position, const QuadEmpire *empire);

/* Its planets in a segment, home included. */
int32_t quad_planets_in(const QuadPosition *position, const QuadEmpire *empire,
                        QuadSegment segment);
/* Its planet with that building in a segment, or NULL. */
const QuadPlanet *quad_building_in(const QuadPosition *position, const QuadEmpire *empire,
                                   QuadBuilding building, QuadSegment segment);
int32_t quad_building_count(const QuadPosition *position, const QuadEmpire *empire,
                            QuadBuilding building);
/* Segments where it has its home, a building or a planet of level 3. */
int32_t quad_influenced_segments(const QuadPosition *position, const QuadEmpire *empire);
/* Whether trade runs start and end there: its home, or its megapolis in the home's segment. */
bool quad_is_depot(const QuadPosition *position, const QuadEmpire *empire, QuadCell cell);

bool quad_is_home(const QuadPosition *position, const QuadPlanet *planet);
/* What a planet scores for its present owner, without and then for its buildings. */
int32_t quad_planet_points(const QuadPosition *position, const QuadPlanet *planet);
int32_t quad_building_points(const QuadPosition *position, const QuadPlanet *planet);
/* The points that one side of a deal moves: its sum, and what its planet scores. */
int32_t quad_goods_worth(const QuadPosition *position, const QuadGoods *goods);
/* Ships that an attempt on a planet takes: to colonise it if it is free, else to capture it. */
int32_t quad_ships_needed(const QuadPosition *position, const QuadPlanet *planet);

bool quad_sees(const QuadPosition *position, const QuadEmpire *empire, QuadCell cell);
bool quad_sees_planet_of(const QuadPosition *position, const QuadEmpire *empire,
                         QuadEmpireId other);

bool quad_is_immune(const QuadPosition *position, const QuadEmpire *empire);
bool quad_leads_alone(const QuadPosition *position, const QuadEmpire *empire);
/* Whether its protest forbids the other to attack it now. */
bool quad_bans(const QuadPosition *position, const QuadEmpire *empire, QuadEmpireId other);
