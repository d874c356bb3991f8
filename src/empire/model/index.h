/* What world_settle works out once, so that a view costs only what its domain knows. During a turn
 * it still describes the turn before, and its events and battles must not be read. */
#pragma once

#include "empire/model/world.h"

/* One domain's part of the world. */
typedef struct {
    StarId *stars;           /* those that it owns, rising */
    Detachment *detachments; /* copies of its own, in flight too, by star and arrival */
    const Event *events;     /* as they happened */
    Battle *battles;         /* those that it fought or that were at its star, by star and kind */
    int32_t star_count, detachment_count, event_count, battle_count;
    int32_t constellations, constellations_with_vassals; /* controlled */
    bool makes_offers; /* of peace or alliance, to anyone: few do, which spares views a search */
} Holdings;

struct WorldIndex {
    Holdings *holdings;    /* by DomainId */
    PublicDomain *domains; /* by DomainId */
    const Event *news;
    int32_t news_count;

    /* What the holdings point into, and where each star's detachments start in the world's. */
    StarId *stars;
    Detachment *detachments;
    Battle *battles;
    int32_t *first_detachment;
};

/* The world's detachments and record must be sorted. */
WorldIndex *world_index_new(const World *world);
void world_index_free(WorldIndex *index);

/* Every domain's detachments in orbit at a star, by owner: `count` of them, or NULL. */
const Detachment *world_detachments_at(const World *world, StarId star, int32_t *count);
