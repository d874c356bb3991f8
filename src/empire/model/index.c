#include "empire/model/index.h"

#include "base/array.h"
#include "empire/model/formulas.h"
#include "empire/model/witnesses.h"

static void index_stars(const World *world, WorldIndex *index)
{
    EACH_IN (const Star, star, world->stars, world->star_count)
        if (star->owner != NONE)
            index->holdings[star->owner].star_count++;
    StarId *room = index->stars = g_new(StarId, (size_t)world->star_count);
    EACH_IN (Holdings, holdings, index->holdings, world->domain_count) {
        holdings->stars = room;
        room += holdings->star_count;
        holdings->star_count = 0;
    }
    for (StarId star = 0; star < world->star_count; star++) {
        if (world->stars[star].owner == NONE)
            continue;
        Holdings *holdings = &index->holdings[world->stars[star].owner];
        /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): every owner was given room above */
        holdings->stars[holdings->star_count++] = star;
    }
}

static void index_detachments(const World *world, WorldIndex *index)
{
    index->first_detachment = g_new0(int32_t, (size_t)world->star_count + 1);
    if (world->detachments->len == 0)
        return;
    EACH (const Detachment, detachment, world->detachments) {
        index->holdings[detachment->owner].detachment_count++;
        index->first_detachment[detachment->star + 1]++;
    }
    for (StarId star = 0; star < world->star_count; star++)
        index->first_detachment[star + 1] += index->first_detachment[star];

    Detachment *room = index->detachments = g_new(Detachment, world->detachments->len);
    EACH_IN (Holdings, holdings, index->holdings, world->domain_count) {
        holdings->detachments = room;
        room += holdings->detachment_count;
        holdings->detachment_count = 0;
    }
    EACH (const Detachment, detachment, world->detachments) {
        Holdings *holdings = &index->holdings[detachment->owner];
        holdings->detachments[holdings->detachment_count++] = *detachment;
    }
}

static int32_t count_controlled(const World *world, const Holdings *holdings)
{
    int32_t controlled = 0;
    for (int32_t next = 0; next < holdings->star_count;) {
        const Star *star = &world->stars[holdings->stars[next]];
        const Constellation *place = &world->constellations[star->constellation];
        int32_t first = next;
        while (next < holdings->star_count && holdings->stars[next] < place->first + place->count)
            next++;
        controlled += is_majority(next - first, place->count);
    }
    return controlled;
}

static void index_domains(const World *world, WorldIndex *index)
{
    index->domains = g_new(PublicDomain, (size_t)world->domain_count);
    for (DomainId id = 0; id < world->domain_count; id++) {
        const Domain *domain = &world->domains[id];
        const Seat *seat = &world->setup->seats[id];
        index->domains[id] = (PublicDomain){seat->id, seat->name, domain->rank};

        Holdings *holdings = &index->holdings[id];
        EACH (const Relation, relation, domain->relations)
            holdings->makes_offers |= relation->offers_peace || relation->offers_alliance;
        holdings->constellations = count_controlled(world, holdings);
        holdings->constellations_with_vassals += holdings->constellations;
        if (domain->suzerain != NONE)
            index->holdings[domain->suzerain].constellations_with_vassals +=
                holdings->constellations;
    }
}

static void index_events(const World *world, WorldIndex *index)
{
    EACH (const Event, event, world->events) {
        if (event->domain == NONE) {
            if (index->news_count++ == 0)
                index->news = event;
        } else if (index->holdings[event->domain].event_count++ == 0) {
            index->holdings[event->domain].events = event;
        }
    }
}

WorldIndex *world_index_new(const World *world)
{
    WorldIndex *index = g_new0(WorldIndex, 1);
    index->holdings = g_new0(Holdings, (size_t)world->domain_count);
    index_stars(world, index);
    index_detachments(world, index);
    index_domains(world, index);
    index_events(world, index);
    index_battles(world, index);
    return index;
}

void world_index_free(WorldIndex *index)
{
    if (!index)
        return;
    g_free(index->holdings);
    g_free(index->domains);
    g_free(index->stars);
    g_free(index->detachments);
    g_free(index->battles);
    g_free(index->first_detachment);
    g_free(index);
}

const Detachment *world_detachments_at(const World *world, StarId star, int32_t *count)
{
    const int32_t *first = &world->index->first_detachment[star];
    const Detachment *all = ITEMS(const Detachment, world->detachments);
    int32_t end = first[0];
    while (end < first[1] && !all[end].arrives)
        end++;
    *count = end - first[0];
    return *count ? &all[first[0]] : NULL;
}
