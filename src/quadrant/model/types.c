#include "quadrant/model/types.h"

const char *const quad_ship_keys[QUAD_SHIP_KINDS] = {"basic", "trader", "zeus", "achilles"};

const char *const quad_building_keys[QUAD_BUILDING_KINDS] = {"base", "megapolis"};

const char *const quad_treaty_keys[QUAD_TREATY_KINDS] = {"pact", "peace", "alliance"};

const char *const quad_strike_keys[QUAD_STRIKE_KINDS] = {"none", "provoked", "unprovoked"};

const char *const quad_trust_keys[QUAD_TRUST_KINDS] = {"none", "partner", "betrayed"};

const char *const quad_measure_keys[QUAD_MEASURE_KINDS] = {
    "kills",    "captures", "boardings",     "runs",     "intelligence", "jumps",
    "colonies", "levels",   "large_planets", "segments", "buildings",
};

const char *const quad_source_keys[QUAD_SOURCE_KINDS] = {
    "planets",     "buildings", "science",   "peacemaker",  "influence", "kills",
    "heroism",     "captures",  "home_lost", "superiority", "deals",     "fines",
    "achievement", "cargo",     "piracy",    "espionage",   "awards",
};
