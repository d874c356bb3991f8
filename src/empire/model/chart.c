#include "empire/model/chart.h"

#include "base/array.h"
#include "empire/model/formulas.h"
#include "empire/model/grid.h"
#include "empire/model/index.h"

static void record(const World *world, Sighting *sighting, Sight sight)
{
    const Star *star = &world->stars[sighting->star];
    sighting->seen = world->turn;
    sighting->defense = star->works.defense;
    if (sight != SIGHT_PRESENT)
        return;
    sighting->surveyed = world->turn;
    sighting->owner = star->owner;
    sighting->industry = star->works.industry;
    sighting->environment = star->works.environment;
    sighting->population = star->works.population;
    sighting->stability = star->works.stability;
}

static int32_t radius_of(const World *world, DomainId domain)
{
    return detector_radius_of(&world->rules, world->domains[domain].treasury.research);
}

void world_survey(World *world, DomainId domain, StarId star)
{
    record(world, domain_add_sighting(&world->domains[domain], star), SIGHT_PRESENT);
}

void world_scan(World *world, DomainId domain, StarId around)
{
    g_autoptr(GArray) near = ARRAY_OF(StarId);
    grid_within(world->grid, world->stars[around].at, radius_of(world, domain), near);
    EACH (const StarId, star, near)
        record(world, domain_add_sighting(&world->domains[domain], *star), SIGHT_DETECTED);
}

void chart_mention(World *world, DomainId domain, StarId star)
{
    Sighting *sighting = domain_add_sighting(&world->domains[domain], star);
    if (sighting->seen == NEVER)
        record(world, sighting, SIGHT_DETECTED);
}

bool sighting_is_derived(const Sighting *sighting)
{
    return sighting->sight == SIGHT_PRESENT ||
           (sighting->sight == SIGHT_DETECTED && sighting->surveyed == NEVER);
}

/* What one domain sees now. It serves each domain in turn, and is blank between two. */
typedef struct {
    uint8_t *sights; /* a Sight for each star */
    StarId *stars;   /* those that have one */
    int32_t count;
    GArray *near;
} Horizon;

static void notice(Horizon *horizon, StarId star, Sight sight)
{
    if (horizon->sights[star] == SIGHT_NONE)
        horizon->stars[horizon->count++] = star;
    horizon->sights[star] = MAX(horizon->sights[star], (uint8_t)sight);
}

static void look_around(const World *world, DomainId domain, Horizon *horizon)
{
    const Holdings *holdings = &world->index->holdings[domain];
    int32_t radius = radius_of(world, domain);
    EACH_IN (const StarId, owned, holdings->stars, holdings->star_count) {
        notice(horizon, *owned, SIGHT_PRESENT);
        if (horizon->count == world->star_count)
            continue;
        grid_within(world->grid, world->stars[*owned].at, radius, horizon->near);
        EACH (const StarId, star, horizon->near)
            notice(horizon, *star, SIGHT_DETECTED);
    }
    EACH_IN (const Detachment, detachment, holdings->detachments, holdings->detachment_count)
        if (!detachment->arrives)
            notice(horizon, detachment->star, SIGHT_PRESENT);
}

static void take_sight(const World *world, Sighting *sighting, Horizon *horizon)
{
    sighting->sight = horizon->sights[sighting->star];
    horizon->sights[sighting->star] = SIGHT_NONE;
    if (sighting->sight != SIGHT_NONE)
        record(world, sighting, sighting->sight);
}

static int compare_ids(const void *one, const void *other)
{
    return COMPARE(*(const StarId *)one, *(const StarId *)other);
}

/* Merges in, from the end, the stars in sight that the chart did not have. */
static void add_discoveries(const World *world, GArray *chart, Horizon *horizon)
{
    guint fresh = 0;
    EACH_IN (const StarId, star, horizon->stars, horizon->count)
        if (horizon->sights[*star] != SIGHT_NONE)
            horizon->stars[fresh++] = *star;
    horizon->count = 0;
    if (fresh == 0)
        return;
    qsort(horizon->stars, fresh, sizeof(StarId), compare_ids);

    guint old = chart->len;
    Sighting *sightings = ITEMS(Sighting, g_array_set_size(chart, old + fresh));
    for (; fresh > 0; fresh--) {
        StarId star = horizon->stars[fresh - 1];
        for (; old > 0 && sightings[old - 1].star > star; old--)
            sightings[old + fresh - 1] = sightings[old - 1];
        sightings[old + fresh - 1] = (Sighting){.star = star, .surveyed = NEVER, .owner = NONE};
        take_sight(world, &sightings[old + fresh - 1], horizon);
    }
}

void charts_update(World *world)
{
    g_autofree uint8_t *sights = g_new0(uint8_t, (size_t)world->star_count);
    g_autofree StarId *stars = g_new(StarId, (size_t)world->star_count);
    g_autoptr(GArray) near = ARRAY_OF(StarId);
    Horizon horizon = {.sights = sights, .stars = stars, .near = near};
    for (DomainId id = 0; id < world->domain_count; id++) {
        if (!world_has_whole(world, id))
            continue;
        Domain *domain = &world->domains[id];
        chart_mention(world, id, domain->home);
        look_around(world, id, &horizon);
        EACH (Sighting, sighting, domain->chart)
            take_sight(world, sighting, &horizon);
        add_discoveries(world, domain->chart, &horizon);
    }
}
