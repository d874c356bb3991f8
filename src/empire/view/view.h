/* All that one player may know, and the only door to him. Positions are relative to his home. */
#pragma once

#include <glib.h>

#include "base/language.h"
#include "empire/model/event.h"
#include "empire/model/rules.h"

typedef struct KnownSector KnownSector;
typedef struct KnownConstellation KnownConstellation;

typedef struct {
    StarId id;
    const char *name;
    int32_t letter; /* 0 is "a" */
    const KnownConstellation *constellation;
    Point at;
    int32_t seen, surveyed; /* as in Sighting; the view's turn means now */
    DomainId owner;         /* as of `surveyed`; NONE if independent or never surveyed */
    Works works;            /* levels and defence as of `seen`, the rest as of `surveyed` or 0;
                               efficiencies only where it is surveyed now */
    const Detachment *detachment; /* the player's own here, or NULL */
    /* Others' ships, by owner: those here now if he is present, else those last seen here. None
     * means that `surveyed` showed none, or that spies have since found that they are gone. */
    const ShipSighting *sighted;
    int32_t sighted_count;
    int32_t won, lost; /* as in Tenure */
} KnownStar;

/* One with a charted star. Its sector and its size are known from then on. */
struct KnownConstellation {
    ConstellationId id;
    const char *name;
    const KnownSector *sector;
    int32_t size; /* charted or not */
    int32_t owned;
    const KnownStar *stars;
    int32_t star_count;
    const Squadron *squadron; /* NULL if the player was never there */
};

struct KnownSector {
    SectorId id;
    const char *name;
    const KnownConstellation *constellations;
    int32_t constellation_count;
    const Fleet *fleet; /* NULL if the player was never there */
};

typedef struct {
    DomainId domain;
    bool at_war, ally, vassal, suzerain;
    bool we_offer_peace, they_offer_peace;
    bool we_offer_alliance, they_offer_alliance;
    const Dealings *past; /* never NULL */
} Contact;

/* Each array is in rising order of id, and comes with its count. */
typedef struct {
    const Rules *rules;
    int32_t turn;
    Victory victory;
    DomainId winner;

    DomainId self;
    Language language;
    StarId home;
    Treasury treasury;
    DomainId suzerain;
    int32_t stars_owned, constellations_controlled;
    int32_t constellations_with_vassals;

    const PublicDomain *domains; /* every seat, indexed by DomainId and shared between views */
    int32_t domain_count;
    const Contact *contacts; /* allies are always contacts */
    int32_t contact_count;
    const int32_t *contact_ranks; /* by DomainId: its place among the contacts from 1, or 0 */

    const KnownSector *sectors;
    const KnownConstellation *constellations;
    const KnownStar *stars;
    int32_t sector_count, constellation_count, star_count;

    const Detachment *detachments; /* his own, in flight too, by star and arrival */
    int32_t detachment_count;

    const Event *events, *news; /* his own, first contacts first, and the public ones */
    int32_t event_count, news_count;
    const Battle *battles; /* those that he fought, or that took place at his star */
    int32_t battle_count;
} View;

void view_free(View *view);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(View, view_free)

/* NULL for what the player does not know. */
const KnownStar *view_star(const View *view, StarId star);
const KnownConstellation *view_constellation(const View *view, ConstellationId constellation);
const KnownSector *view_sector(const View *view, SectorId sector);
const Contact *view_contact(const View *view, DomainId domain);

int32_t view_speed(const View *view);
int32_t view_range(const View *view);
bool view_has_allies(const View *view);
/* Whether a peace forbids either side to declare war in the coming turn (ruling 43). */
bool view_peace_binds(const View *view, const Contact *contact);
/* The budget that applies in a sector: its own, or else the domain's. */
const Budget *view_planetary_budget(const View *view, const KnownSector *sector);

bool constellation_is_controlled(const KnownConstellation *constellation);
/* The player's star of lowest letter there (§2.1), or NULL. */
const KnownStar *constellation_primary(const View *view, const KnownConstellation *constellation);
/* NULL if that letter is not charted. */
const KnownStar *constellation_star(const KnownConstellation *constellation, int32_t letter);

/* A unit's address, such as "FL_I", "ES_I_1" or "DE_I_1_a". The player must have been there. */
typedef struct {
    char text[48];
} UnitId;

UnitId fleet_id(const KnownSector *sector);
UnitId squadron_id(const KnownConstellation *constellation);
UnitId detachment_id(const KnownStar *star);

/* The number that a folded Roman numeral stands for, as fleets are numbered; 0 if it is none. */
int32_t fleet_number_parse(const char *folded);
