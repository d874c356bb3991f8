/* The game's small vocabulary. Empires, ships and technologies are numbered so that 0 is none. */
#pragma once

#include <stdint.h>

typedef int32_t QuadEmpireId;     /* its seat + 1 */
typedef int32_t QuadShipNumber;   /* within its empire, from 1 */
typedef int32_t QuadTechnologyId; /* its result of 2d6 */

enum {
    QUAD_NOBODY = 0,
    QUAD_MIN_EMPIRES = 2,
    QUAD_MAX_EMPIRES = 8,
    QUAD_EMPIRE_SLOTS = QUAD_MAX_EMPIRES + 1,
    QUAD_MAX_SHIPS = 24,
    QUAD_DIE = 6,
    QUAD_NO_TECHNOLOGY = 0,
    QUAD_FIRST_TECHNOLOGY = 2,
    QUAD_TECHNOLOGY_SLOTS = 2 * QUAD_DIE + 1,
    QUAD_MAX_CARDS = 32,
    QUAD_SET_UP_TURN = 1, /* round 0 */
    QUAD_MAX_TURN = 100000,
    QUAD_MAX_POINTS = 10000000,
};

typedef enum { QUAD_BASIC, QUAD_TRADER, QUAD_ZEUS, QUAD_ACHILLES, QUAD_SHIP_KINDS } QuadShipKind;

typedef enum { QUAD_BASE, QUAD_MEGAPOLIS, QUAD_BUILDING_KINDS } QuadBuilding;

typedef enum { QUAD_PACT, QUAD_PEACE, QUAD_ALLIANCE, QUAD_TREATY_KINDS } QuadTreaty;

/* Why one empire first attacked another. */
typedef enum { QUAD_NO_STRIKE, QUAD_PROVOKED, QUAD_UNPROVOKED, QUAD_STRIKE_KINDS } QuadStrike;

/* What one empire has learnt of another from their deals. These numbers are stored. */
typedef enum {
    QUAD_NO_TRUST,
    QUAD_PARTNER,  /* they have closed a deal, and not fought since */
    QUAD_BETRAYED, /* the other broke a treaty, or attacked after a deal: this is for good */
    QUAD_TRUST_KINDS
} QuadTrust;

/* What a card's research and achievement count: deeds since the start, or present holdings. */
typedef enum {
    QUAD_KILLS,
    QUAD_CAPTURES,
    QUAD_BOARDINGS,
    QUAD_RUNS,
    QUAD_INTELLIGENCE,
    QUAD_JUMPS,
    QUAD_DEED_KINDS,
    QUAD_COLONIES = QUAD_DEED_KINDS,
    QUAD_LEVELS,
    QUAD_LARGE_PLANETS,
    QUAD_SEGMENTS_HELD,
    QUAD_BUILDINGS,
    QUAD_MEASURE_KINDS
} QuadMeasure;

/* The lines of the ledger. These numbers are stored: add at the end. */
typedef enum {
    QUAD_FOR_PLANETS,
    QUAD_FOR_BUILDINGS,
    QUAD_FOR_SCIENCE,
    QUAD_FOR_PEACEMAKER,
    QUAD_FOR_INFLUENCE,
    QUAD_FOR_KILLS,
    QUAD_FOR_HEROISM,
    QUAD_FOR_CAPTURES,
    QUAD_FOR_HOME_LOST,
    QUAD_FOR_SUPERIORITY,
    QUAD_FOR_DEALS,
    QUAD_FOR_FINES,
    QUAD_FOR_ACHIEVEMENT,
    QUAD_FOR_CARGO,
    QUAD_FOR_PIRACY,
    QUAD_FOR_ESPIONAGE,
    QUAD_FOR_AWARDS,
    QUAD_SOURCE_KINDS
} QuadSource;

/* Each kind's word in YAML and JSON. */
extern const char *const quad_ship_keys[QUAD_SHIP_KINDS];
extern const char *const quad_building_keys[QUAD_BUILDING_KINDS];
extern const char *const quad_treaty_keys[QUAD_TREATY_KINDS];
extern const char *const quad_strike_keys[QUAD_STRIKE_KINDS];
extern const char *const quad_trust_keys[QUAD_TRUST_KINDS];
extern const char *const quad_measure_keys[QUAD_MEASURE_KINDS];
extern const char *const quad_source_keys[QUAD_SOURCE_KINDS];
