#include "quadrant/model/record_fields.h"

#define EMPIRE(name, member, ...) QUAD_FIELD(#name, QuadEmpire, member, __VA_ARGS__),
#define PLANET(name, member, ...) QUAD_FIELD(#name, QuadPlanet, member, __VA_ARGS__),
#define MEMORY(name, member, ...) QUAD_FIELD(#name, QuadMemory, member, __VA_ARGS__),
#define SHIP(name, member, ...) QUAD_FIELD(#name, QuadShip, member, __VA_ARGS__),
#define RELATION(name, member, ...) QUAD_FIELD(#name, QuadRelation, member, __VA_ARGS__),
#define OFFER(name, member, ...) QUAD_FIELD(#name, QuadOffer, member, __VA_ARGS__),

const QuadField quad_empire_fields[] = {QUAD_EMPIRE_RECORD(EMPIRE){0}};
const QuadField quad_planet_fields[] = {QUAD_PLANET_RECORD(PLANET){0}};
const QuadField quad_memory_fields[] = {QUAD_MEMORY_RECORD(MEMORY){0}};
const QuadField quad_ship_fields[] = {QUAD_SHIP_RECORD(SHIP){0}};
const QuadField quad_relation_fields[] = {QUAD_RELATION_RECORD(RELATION){0}};
const QuadField quad_offer_fields[] = {QUAD_OFFER_RECORD(OFFER){0}};
