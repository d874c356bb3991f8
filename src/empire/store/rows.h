/* The rows that are not just one of the world's own structures. */
#pragma once

#include "empire/store/store.h"

typedef struct {
    int32_t turn;
    Victory victory;
    DomainId winner;
} ProgressRow;

typedef struct {
    int32_t id; /* its place in rule_keys */
    int32_t value, places;
    const char *name;
} RuleRow;

typedef struct {
    SectorId id;
    const char *name;
} SectorRow;

typedef struct {
    ConstellationId id;
    SectorId sector;
    const char *name;
} ConstellationRow;

/* What never changes of a star. */
typedef struct {
    StarId id;
    ConstellationId constellation;
    int32_t letter;
    Point at;
    int32_t industry_level, environment_level;
} StarRow;

/* The rest. An owned star changes at nearly every turn and an independent one seldom does, so each
 * kind has the table that suits it. */
typedef struct {
    StarId star;
    DomainId owner; /* no column for an independent star */
    Works works;    /* no columns for its levels */
} WorksRow;

typedef struct {
    DomainId id;
    StarId home;
    Rank rank;
    Treasury treasury;
    DomainId suzerain;
    int32_t alliance;
} DomainRow;

/* An item of one of a domain's lists. */
#define LIST_ROW(Item)   \
    struct {             \
        DomainId domain; \
        Item item;       \
    }

typedef LIST_ROW(Relation) RelationRow;
typedef LIST_ROW(Fleet) FleetRow;
typedef LIST_ROW(Squadron) SquadronRow;
typedef LIST_ROW(Sighting) SightingRow;
typedef LIST_ROW(ShipSighting) ShipSightingRow;
typedef LIST_ROW(Dealings) DealingsRow;
typedef LIST_ROW(Tenure) TenureRow;

/* A table of such rows, whose second column is the item's first member. */
typedef struct {
    Stored table;
    size_t offset; /* of the list in a Domain */
} StoredList;

enum { STORED_LISTS = 7 };
extern const StoredList stored_lists[STORED_LISTS];

/* A stored sighting's `seen` while detectors show its star, so that the row need not change. */
enum { STILL_IN_SIGHT = -1 };
