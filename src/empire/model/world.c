#include "empire/model/world.h"

#include <string.h>

#include "base/array.h"
#include "empire/model/grid.h"
#include "empire/model/index.h"

enum { TEXT_BLOCK_BYTES = 4096 };

static Domain blank_domain(const Rules *rules)
{
    Domain domain = {
        .home = NONE,
        .rank.imperial_since = NEVER,
        .suzerain = NONE,
        .alliance = NONE,
        .relations = ARRAY_OF(Relation),
        .fleets = ARRAY_OF(Fleet),
        .squadrons = ARRAY_OF(Squadron),
        .chart = ARRAY_OF(Sighting),
        .ship_sightings = ARRAY_OF(ShipSighting),
        .dealings = ARRAY_OF(Dealings),
        .tenures = ARRAY_OF(Tenure),
    };
    memcpy(domain.treasury.budgets, rules->budgets, sizeof rules->budgets);
    for (Field field = 0; field < FIELD_COUNT; field++)
        domain.treasury.research[field] = BASE_EFFICIENCY;
    return domain;
}

World *world_new(const Setup *setup, const Rules *rules)
{
    World *world = g_new(World, 1);
    *world = (World){
        .setup = setup,
        .rules = *rules,
        .winner = NONE,
        .domains = g_new(Domain, (size_t)setup->seat_count),
        .domain_count = setup->seat_count,
        .detachments = ARRAY_OF(Detachment),
        .events = ARRAY_OF(Event),
        .combatants = ARRAY_OF(Combatant),
        .volleys = ARRAY_OF(Volley),
        .only = EVERY_SEAT,
        .texts = g_string_chunk_new(TEXT_BLOCK_BYTES),
    };
    EACH_IN (Domain, domain, world->domains, world->domain_count)
        *domain = blank_domain(rules);
    return world;
}

void world_lay_out(World *world, int32_t sectors, int32_t constellations, int32_t stars)
{
    world->sectors = g_new0(Sector, (size_t)sectors);
    world->constellations = g_new0(Constellation, (size_t)constellations);
    world->stars = g_new(Star, (size_t)stars);
    world->sector_count = sectors;
    world->constellation_count = constellations;
    world->star_count = stars;
    EACH_IN (Star, star, world->stars, stars)
        *star = (Star){.owner = NONE};
}

void world_free(World *world)
{
    if (!world)
        return;
    EACH_IN (Domain, domain, world->domains, world->domain_count) {
        g_array_unref(domain->relations);
        g_array_unref(domain->fleets);
        g_array_unref(domain->squadrons);
        g_array_unref(domain->chart);
        g_array_unref(domain->ship_sightings);
        g_array_unref(domain->dealings);
        g_array_unref(domain->tenures);
    }
    g_free(world->domains);
    g_free(world->sectors);
    g_free(world->constellations);
    g_free(world->stars);
    g_array_unref(world->detachments);
    g_array_unref(world->events);
    g_array_unref(world->combatants);
    g_array_unref(world->volleys);
    g_string_chunk_free(world->texts);
    grid_free(world->grid);
    world_index_free(world->index);
    g_free(world);
}

bool world_has_whole(const World *world, DomainId domain)
{
    return world->only == EVERY_SEAT || world->only == domain;
}

/* A domain's lists are all sorted by their items' first member, an id. */
static void *find(const GArray *list, size_t item_size, int32_t id)
{
    return array_find(list->data, list->len, item_size, id);
}

static inline void *find_or_add(GArray *list, size_t item_size, const void *blank)
{
    int32_t id = *(const int32_t *)blank;
    size_t rank = array_rank(list->data, list->len, item_size, id);
    if (rank == list->len || G_STRUCT_MEMBER(int32_t, list->data, rank * item_size) != id)
        g_array_insert_vals(list, (guint)rank, blank, 1);
    return list->data + rank * item_size;
}

/* Only the ids that the list lacks can move a domain away from the index of its own id, so the
 * search is short where nearly all have met. */
Relation *domain_relation(const Domain *domain, DomainId other)
{
    Relation *relations = ITEMS(Relation, domain->relations);
    int32_t end = (int32_t)domain->relations->len - 1;
    if (end < 0 || other < 0)
        return NULL;
    int32_t lacking = MAX(relations[end].other, end) - end;
    int32_t first = MAX(other - lacking, 0);
    int32_t last = MIN(other, end);
    return first > last
               ? NULL
               : array_find(relations + first, (size_t)(last - first) + 1, sizeof(Relation), other);
}

Fleet *domain_fleet(const Domain *domain, SectorId sector)
{
    return find(domain->fleets, sizeof(Fleet), sector);
}

Squadron *domain_squadron(const Domain *domain, ConstellationId constellation)
{
    return find(domain->squadrons, sizeof(Squadron), constellation);
}

Sighting *domain_sighting(const Domain *domain, StarId star)
{
    return find(domain->chart, sizeof(Sighting), star);
}

static const Dealings no_dealings = {
    .other = NONE,
    .since = NEVER,
    .peace_signed = NEVER,
    .declared_war = NEVER,
    .broke_peace = NEVER,
    .attacked = NEVER,
    .took_star = NEVER,
    .efficiency_seen = NEVER,
};

const Dealings *domain_dealings(const Domain *domain, DomainId other)
{
    const Dealings *found = find(domain->dealings, sizeof(Dealings), other);
    return found ? found : &no_dealings;
}

Dealings *domain_add_dealings(Domain *domain, DomainId other)
{
    Dealings blank = no_dealings;
    blank.other = other;
    return find_or_add(domain->dealings, sizeof(Dealings), &blank);
}

Tenure *domain_add_tenure(Domain *domain, StarId star)
{
    return find_or_add(domain->tenures, sizeof(Tenure), &(Tenure){star, NEVER, NEVER});
}

Fleet *domain_add_fleet(Domain *domain, SectorId sector)
{
    return find_or_add(domain->fleets, sizeof(Fleet), &(Fleet){.sector = sector});
}

Sighting *domain_add_sighting(Domain *domain, StarId star)
{
    Sighting blank = {.star = star, .seen = NEVER, .surveyed = NEVER, .owner = NONE};
    return find_or_add(domain->chart, sizeof(Sighting), &blank);
}

bool world_introduce_at(World *world, DomainId one, DomainId other, StarId star)
{
    if (domain_relation(&world->domains[one], other))
        return false;
    Relation relation = {.other = other, .met = star == NONE ? NEVER : world->turn, .met_at = star};
    find_or_add(world->domains[one].relations, sizeof relation, &relation);
    relation.other = one;
    find_or_add(world->domains[other].relations, sizeof relation, &relation);
    return true;
}

bool world_introduce(World *world, DomainId one, DomainId other)
{
    return world_introduce_at(world, one, other, NONE);
}

Squadron *world_muster(World *world, DomainId domain, ConstellationId constellation)
{
    Domain *owner = &world->domains[domain];
    domain_add_fleet(owner, world->constellations[constellation].sector);
    Squadron blank = {.constellation = constellation, .standing_target = NONE};
    return find_or_add(owner->squadrons, sizeof(Squadron), &blank);
}

char *world_star_name(const World *world, StarId star)
{
    const Star *named = &world->stars[star];
    const char suffix[] = {' ', (char)('a' + named->letter), '\0'};
    return g_strconcat(world->constellations[named->constellation].name, suffix, NULL);
}
