/* The vocabulary that the world and the players' views share. Here and in all of Empire,
 * docs/empire/rulings.md explains each "ruling N", and each "§" of R. Danard's rules. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/fixed.h"

/* Indexes into the world, never shown to a player. A domain's id is its seat. A sector's
 * constellations have consecutive ids, and so have a constellation's stars, by rising letter. */
typedef int32_t StarId;
typedef int32_t ConstellationId;
typedef int32_t SectorId;
typedef int32_t DomainId;

enum { NONE = -1, NEVER = -1 };

enum {
    MAX_STARS = 100000,
    MAX_DOMAINS = 1000,
    MAX_COORDINATE = 1000000,
    MAX_CONSTELLATION_STARS = 26,
    MAX_PLACE_NAME_WIDTH = 16, /* of a constellation: one word */
    MAX_SECTOR_NAME_WIDTH = 20,
    MAX_LEVEL = 100,
    MAX_WORKS = 1000000, /* of industry, environment or defence, whatever the rules */
    MAX_POPULATION = 100000000,
    MAX_TURN = 1000000,
    MAX_STARS_TAKEN = 1000000000, /* where the count in Dealings stops */
    BASE_EFFICIENCY = 100,
    MAX_EFFICIENCY = 10000,
    MAX_STABILITY = 100,
    MAX_FATIGUE = 100,
};
/* Of one class in one detachment. */
#define MAX_SHIPS INT64_C(1000000000000)

typedef struct {
    int32_t x, y;
} Point;

typedef enum { SHIP_TO, SHIP_ES, SHIP_CR, SHIP_CU, SHIP_BA, SHIP_CLASS_COUNT } ShipClass;

typedef struct {
    int64_t count[SHIP_CLASS_COUNT];
} Ships;

/* A detachment's order, by rising aggression (§6.5.2). */
typedef enum {
    MISSION_STANDARD,
    MISSION_REDEPLOY,
    MISSION_EXPLORE,
    MISSION_MOVE,
    MISSION_CONQUER,
    MISSION_COUNT
} Mission;

/* The squadron order that a detachment is carrying out in its star's constellation. */
typedef enum {
    OPERATION_NONE,
    OPERATION_SPREAD,   /* gathers at the primary star, then is divided (§6.3.1) */
    OPERATION_CAMPAIGN, /* conquers star by star (§6.3.3) */
    OPERATION_COUNT
} Operation;

/* A fleet's directive or a squadron's mode. */
typedef enum { POSTURE_STANDARD, POSTURE_ATTACK, POSTURE_DEFEND, POSTURE_COUNT } Posture;

/* The real titles in rising order, then those that only vassals give. Compare by title_rank. */
typedef enum {
    TITLE_NONE,
    TITLE_BARON,
    TITLE_VISCOUNT,
    TITLE_COUNT,
    TITLE_MARQUIS,
    TITLE_DUKE,
    TITLE_PRINCE,
    TITLE_KING,
    TITLE_EMPEROR,
    TITLE_PRINCE_KING,
    TITLE_PRINCE_EMPEROR,
    TITLE_KING_EMPEROR,
    TITLE_KINDS
} Title;

enum { REAL_TITLES = TITLE_EMPEROR };

typedef enum {
    VICTORY_NONE,
    VICTORY_EMPEROR,
    VICTORY_KING_EMPEROR,
    VICTORY_PRINCE_EMPEROR,
    VICTORY_LAST_DOMAIN,
    VICTORY_LAST_TURN,
    VICTORY_KINDS
} Victory;

typedef enum {
    PLANETARY_INDUSTRY,
    PLANETARY_ENVIRONMENT,
    PLANETARY_DEFENSE,
    PLANETARY_SHIPS,
    PLANETARY_IMPERIAL,
    PLANETARY_LINES
} PlanetaryLine;

typedef enum {
    IMPERIAL_ESPIONAGE,
    IMPERIAL_STABILITY,
    IMPERIAL_RESEARCH,
    IMPERIAL_LINES
} ImperialLine;

typedef enum {
    FIELD_SHIPS,
    FIELD_DEFENSES,
    FIELD_INDUSTRY,
    FIELD_ENVIRONMENT,
    FIELD_ESPIONAGE,
    FIELD_PROPULSION,
    FIELD_COUNT
} Field;

typedef enum { BUDGET_PLANETARY, BUDGET_IMPERIAL, BUDGET_RESEARCH, BUDGET_KINDS } BudgetKind;

/* Percentages that total 100, indexed by PlanetaryLine, ImperialLine or Field. */
typedef struct {
    int32_t share[FIELD_COUNT];
} Budget;

/* In percent. */
typedef struct {
    int32_t industry, environment, defense;
} Efficiency;

/* What stands on a star (§2.2). */
typedef struct {
    int32_t industry_level, environment_level;
    int32_t industry, environment, population, defense, stability;
    Efficiency efficiency;
} Works;

typedef struct {
    DomainId owner;
    StarId star;     /* where it is or, in flight, where it is going */
    StarId origin;   /* where its flight began, or NONE */
    int32_t arrives; /* the turn that ends its flight; 0 at a star */
    Mission mission;
    Operation operation;
    int32_t fatigue;
    Ships ships;
} Detachment;

/* A domain's presence in a sector. It is never removed, so its number is never reused. */
typedef struct {
    SectorId sector;
    int32_t number;
    Posture directive;
    bool has_budget; /* else the domain's planetary budget applies */
    Budget budget;
} Fleet;

/* A domain's presence in a constellation, likewise. */
typedef struct {
    ConstellationId constellation;
    int32_t number; /* within its fleet */
    Posture mode;
    ConstellationId standing_target; /* or NONE */
    int32_t standing_percent;
    int32_t passed_over; /* a bit for each letter that a campaign here cannot attack */
} Squadron;

/* One side of a contact. */
typedef struct {
    DomainId other;
    bool at_war;
    bool offers_peace;    /* this side has ordered PAIX */
    bool offers_alliance; /* this side proposed it in the last turn */
    int32_t met;          /* the turn of their first contact, or NEVER if it was not at a star */
    StarId met_at;        /* that star, or NONE */
} Relation;

/* What a domain's own books say. */
typedef struct {
    Budget budgets[BUDGET_KINDS];
    int32_t research[FIELD_COUNT];         /* in percent */
    Hundredths research_paid[FIELD_COUNT]; /* toward the next point */
    Hundredths imperial_pool;              /* what the last step 19 brought */
    Hundredths research_pool;              /* what the last step 18 brought */
} Treasury;

/* What is public of a domain. */
typedef struct {
    Title title, title_with_vassals;
    int32_t imperial_since; /* the turn since which it alone has an imperial title, or NEVER */
    bool out;
} Rank;

/* What everyone knows of a domain. */
typedef struct {
    const char *id;
    const char *name;
    Rank rank;
} PublicDomain;

/* How well a domain sees a star between two turns. */
typedef enum {
    SIGHT_NONE,
    SIGHT_DETECTED,
    SIGHT_PRESENT, /* it owns the star or has ships there */
} Sight;

/* What a domain remembers of a star. */
typedef struct {
    StarId star;
    Sight sight;  /* worked out by world_settle */
    int32_t seen; /* the last turn in which it was in sight, by any means */
    int32_t defense;
    int32_t surveyed; /* the last turn that the domain owned it or had ships there, or NEVER */
    DomainId owner;   /* this and the rest are as of `surveyed` */
    int32_t industry, environment, population, stability;
} Sighting;

/* How a domain learnt of foreign ships. These numbers are stored. */
typedef enum { SEEN_BY_PRESENCE, SEEN_BY_BATTLE, SEEN_BY_SPIES, SIGHTING_SOURCES } SightingSource;

/* One foreign domain's ships at a star, as they were last seen there (ruling 6). */
typedef struct {
    StarId star;
    DomainId owner;
    int32_t seen; /* the turn */
    SightingSource source;
    Ships ships;
} ShipSighting;

/* What a domain remembers of one contact. A date is a turn, or NEVER. */
typedef struct {
    DomainId other;
    int32_t since;        /* the present war or peace began; NEVER if neither has ever changed */
    int32_t peace_signed; /* both last ordered PAIX, which binds them (ruling 43) */
    int32_t declared_war; /* the other last declared war on this domain */
    int32_t broke_peace;  /* the other last did so after signing a peace with it */
    int32_t attacked;     /* the other last fought it away from his own stars, or took a star */
    int32_t took_star;    /* the other last took one of its stars */
    int32_t stars_taken;  /* how many, in all */
    int32_t efficiency_seen, ship_efficiency; /* the other's, as a battle showed it; else 0 */
} Dealings;

/* When a domain last won a star and last lost it, by arms or by rebellion; or NEVER. */
typedef struct {
    StarId star;
    int32_t won, lost;
} Tenure;
