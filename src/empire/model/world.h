/* The whole truth. Orders, reports and computer players may not include this: they get a view. */
#pragma once

#include <glib.h>

#include "empire/model/account.h"
#include "empire/model/event.h"
#include "empire/model/rules.h"
#include "stellaire/game.h"

typedef struct {
    const char *name;
    ConstellationId first;
    int32_t count;
} Sector;

typedef struct {
    const char *name;
    SectorId sector;
    StarId first;
    int32_t count;
} Constellation;

typedef struct {
    ConstellationId constellation;
    int32_t letter; /* 0 is "a" */
    Point at;
    DomainId owner; /* or NONE */
    Works works;
} Star;

typedef struct {
    StarId home;
    Rank rank;
    Treasury treasury;
    DomainId suzerain; /* or NONE */
    int32_t alliance;  /* its lowest member's id, or NONE */
    GArray *relations; /* Relation, by rising `other`: one for each contact */
    GArray *fleets;    /* Fleet, by rising sector */
    GArray *squadrons; /* Squadron, by rising constellation */
    GArray *chart;     /* Sighting, by rising star */

    GArray *ship_sightings; /* ShipSighting, by rising star and owner */
    GArray *dealings;       /* Dealings, by rising `other` */
    GArray *tenures;        /* Tenure, by rising star */
} Domain;

typedef struct Grid Grid;
typedef struct WorldIndex WorldIndex;

typedef struct {
    const Setup *setup;
    Rules rules;
    int32_t turn;
    Victory victory; /* VICTORY_NONE while the game runs */
    DomainId winner; /* or NONE */

    Sector *sectors;
    Constellation *constellations;
    Star *stars;
    Domain *domains;
    int32_t sector_count, constellation_count, star_count, domain_count;
    GArray *detachments; /* Detachment; between turns, by star, arrival, owner, then the rest */

    /* The last turn's record. */
    GArray *events;     /* Event; between turns, by domain and then as they happened */
    GArray *combatants; /* Combatant, by star, kind and camp */
    GArray *volleys;    /* Volley, by star, kind, phase and camp */
    Account account;
    int64_t excess; /* world_excess when it was read or restored: no turn may add to it */

    /* EVERY_SEAT, or the only domain whose private lists were restored: such a world serves for
     * that domain's view, and nothing else. */
    DomainId only;

    GStringChunk *texts; /* names and events' texts; never cleared */
    Grid *grid;          /* see grid.h */
    WorldIndex *index;   /* see index.h */
} World;

/* A world at turn 0 with a blank domain for each seat, and no star yet. */
World *world_new(const Setup *setup, const Rules *rules);
/* Allocates its places, zeroed but for having no owner. Fill them before the first world_settle. */
void world_lay_out(World *world, int32_t sectors, int32_t constellations, int32_t stars);
void world_free(World *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(World, world_free)

/* Ends a turn or the making of a world, after world->turn is set: sorts the detachments and the
 * record, numbers new fleets and squadrons, charts what detectors and ships see now, and indexes
 * the world for views. It changes nothing in a world that is already settled. */
void world_settle(World *world);

/* False for the domains that `only` leaves out. */
bool world_has_whole(const World *world, DomainId domain);

/* NULL where there is none. The pointers last until their array grows. */
Relation *domain_relation(const Domain *domain, DomainId other);
Fleet *domain_fleet(const Domain *domain, SectorId sector);
Squadron *domain_squadron(const Domain *domain, ConstellationId constellation);
Sighting *domain_sighting(const Domain *domain, StarId star);

/* Never NULL: where there is nothing to remember, every date is NEVER. */
const Dealings *domain_dealings(const Domain *domain, DomainId other);

/* These add what is missing: a fleet with no number yet, a star never seen, a blank past. */
Fleet *domain_add_fleet(Domain *domain, SectorId sector);
Sighting *domain_add_sighting(Domain *domain, StarId star);
Dealings *domain_add_dealings(Domain *domain, DomainId other);
Tenure *domain_add_tenure(Domain *domain, StarId star);

/* Makes a mutual contact; false if they had one. */
bool world_introduce(World *world, DomainId one, DomainId other);
/* The same for a meeting at a star in this turn, which their next views tell them of. */
bool world_introduce_at(World *world, DomainId one, DomainId other, StarId star);

/* The domain's squadron there. A new one, and its fleet, get their numbers at world_settle. */
Squadron *world_muster(World *world, DomainId domain, ConstellationId constellation);

/* For what is seen in the middle of a turn: all of one star, or what detectors there would show.
 * Both date it world->turn, which the turn raises before its first step. */
void world_survey(World *world, DomainId domain, StarId star);
void world_scan(World *world, DomainId domain, StarId around);

/* A new text, such as "Orion a". */
char *world_star_name(const World *world, StarId star);
