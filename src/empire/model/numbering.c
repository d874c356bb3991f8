#include "empire/model/numbering.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "empire/model/index.h"

/* A fleet or a squadron, among those that share a series of numbers. */
typedef struct {
    int32_t *number; /* 0 until it has one */
    const char *place;
    bool at_home;
} Unit;

/* Those that have a number, by number; then the others, home first and then by name. */
static int compare_units(const void *one, const void *other)
{
    const Unit *a = one;
    const Unit *b = other;
    if (*a->number || *b->number)
        return COMPARE(*a->number ? *a->number : INT32_MAX, *b->number ? *b->number : INT32_MAX);
    if (a->at_home != b->at_home)
        return COMPARE(b->at_home, a->at_home);
    g_autofree char *a_name = text_fold(a->place);
    g_autofree char *b_name = text_fold(b->place);
    return strcmp(a_name, b_name);
}

/* Newcomers take the lowest free numbers: the next ones, unless a scenario left gaps. */
static void hand_out(Unit *units, size_t count)
{
    size_t numbered = 0;
    EACH_IN (const Unit, unit, units, count)
        numbered += *unit->number != 0;
    if (numbered == count)
        return;
    qsort(units, count, sizeof *units, compare_units);
    const Unit *taken = units;
    int32_t next = 1;
    EACH_IN (Unit, newcomer, units + numbered, count - numbered) {
        for (; taken < units + numbered && *taken->number <= next; taken++)
            next = *taken->number + 1;
        *newcomer->number = next++;
    }
}

static void number_fleets(const World *world, Domain *domain, Unit *units)
{
    SectorId home = world->constellations[world->stars[domain->home].constellation].sector;
    size_t count = 0;
    EACH (Fleet, fleet, domain->fleets)
        units[count++] =
            (Unit){&fleet->number, world->sectors[fleet->sector].name, fleet->sector == home};
    hand_out(units, count);
}

static void number_squadrons(const World *world, Domain *domain, Unit *units)
{
    ConstellationId home = world->stars[domain->home].constellation;
    SectorId sector = NONE;
    size_t count = 0;
    EACH (Squadron, squadron, domain->squadrons) {
        const Constellation *place = &world->constellations[squadron->constellation];
        if (place->sector != sector) {
            hand_out(units, count);
            sector = place->sector;
            count = 0;
        }
        units[count++] = (Unit){&squadron->number, place->name, squadron->constellation == home};
    }
    hand_out(units, count);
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
    g_autofree Unit *units = g_new(Unit, (size_t)world->constellation_count);
    for (DomainId domain = 0; domain < world->domain_count; domain++) {
        if (!world_has_whole(world, domain))
            continue;
        muster_all(world, domain);
        number_fleets(world, &world->domains[domain], units);
        number_squadrons(world, &world->domains[domain], units);
    }
}
