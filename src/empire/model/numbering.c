#include "empire/model/numbering.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "empire/model/index.h"

/* A unit that waits for its number. */
typedef struct {
    int32_t *number;
    const char *place;
    bool at_home;
} Newcomer;

static int compare_newcomers(const void *one, const void *other)
{
    const Newcomer *a = one;
    const Newcomer *b = other;
    if (a->at_home != b->at_home)
        return COMPARE(b->at_home, a->at_home);
    g_autofree char *a_name = text_fold(a->place);
    g_autofree char *b_name = text_fold(b->place);
    return strcmp(a_name, b_name);
}

static void enlist(GArray *newcomers, int32_t *highest, Newcomer unit)
{
    *highest = MAX(*highest, *unit.number);
    if (*unit.number == 0)
        g_array_append_val(newcomers, unit);
}

/* Home first, then by name. Leaves `newcomers` empty. */
static void hand_out(GArray *newcomers, int32_t highest)
{
    if (newcomers->len == 0)
        return;
    g_array_sort(newcomers, compare_newcomers);
    EACH (Newcomer, unit, newcomers)
        *unit->number = ++highest;
    g_array_set_size(newcomers, 0);
}

static void number_fleets(const World *world, Domain *domain, GArray *newcomers)
{
    SectorId home = world->constellations[world->stars[domain->home].constellation].sector;
    int32_t highest = 0;
    EACH (Fleet, fleet, domain->fleets)
        enlist(
            newcomers, &highest,
            (Newcomer){&fleet->number, world->sectors[fleet->sector].name, fleet->sector == home});
    hand_out(newcomers, highest);
}

static void number_squadrons(const World *world, Domain *domain, GArray *newcomers)
{
    ConstellationId home = world->stars[domain->home].constellation;
    SectorId sector = NONE;
    int32_t highest = 0;
    EACH (Squadron, squadron, domain->squadrons) {
        const Constellation *place = &world->constellations[squadron->constellation];
        if (place->sector != sector) {
            hand_out(newcomers, highest);
            sector = place->sector;
            highest = 0;
        }
        enlist(newcomers, &highest,
               (Newcomer){&squadron->number, place->name, squadron->constellation == home});
    }
    hand_out(newcomers, highest);
}

/* Stars come in rising order, so most are in the constellation of the `last` one. */
static void muster_at(World *world, DomainId domain, StarId star, ConstellationId *last)
{
    if (world->stars[star].constellation == *last)
        return;
    *last = world->stars[star].constellation;
    world_muster(world, domain, *last);
}

static void muster_all(World *world, DomainId domain)
{
    const Holdings *holdings = &world->index->holdings[domain];
    ConstellationId last = NONE;
    muster_at(world, domain, world->domains[domain].home, &last);
    EACH_IN (const StarId, star, holdings->stars, holdings->star_count)
        muster_at(world, domain, *star, &last);
    EACH_IN (const Detachment, detachment, holdings->detachments, holdings->detachment_count)
        if (!detachment->arrives)
            muster_at(world, domain, detachment->star, &last);
}

void units_number(World *world)
{
    g_autoptr(GArray) newcomers = ARRAY_OF(Newcomer);
    for (DomainId domain = 0; domain < world->domain_count; domain++) {
        muster_all(world, domain);
        number_fleets(world, &world->domains[domain], newcomers);
        number_squadrons(world, &world->domains[domain], newcomers);
    }
}
