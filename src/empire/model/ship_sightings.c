#include "empire/model/ship_sightings.h"

#include "base/array.h"

/* The position of the first one at that star or at a later one. */
static guint first_from(const GArray *list, StarId star)
{
    return (guint)array_rank(list->data, list->len, sizeof(ShipSighting), star);
}

void ship_sightings_add(Domain *domain, const ShipSighting *sighting)
{
    GArray *list = domain->ship_sightings;
    ShipSighting *items = ITEMS(ShipSighting, list);
    guint after = first_from(list, sighting->star + 1);
    for (; after > 0 && items[after - 1].star == sighting->star; after--) {
        if (items[after - 1].owner < sighting->owner)
            break;
        if (items[after - 1].owner == sighting->owner) {
            items[after - 1] = *sighting;
            return;
        }
    }
    g_array_insert_vals(list, after, sighting, 1);
}

void ship_sightings_forget(Domain *domain, StarId star)
{
    GArray *list = domain->ship_sightings;
    guint first = first_from(list, star);
    guint count = first_from(list, star + 1) - first;
    if (count > 0)
        g_array_remove_range(list, first, count);
}

void ship_sightings_update(World *world)
{
    EACH_IN (Domain, domain, world->domains, world->domain_count) {
        guint kept = 0;
        EACH (const ShipSighting, ships, domain->ship_sightings) {
            const Sighting *star = domain_sighting(domain, ships->star);
            if (!(star && star->sight == SIGHT_PRESENT) && !world->domains[ships->owner].rank.out)
                ITEMS(ShipSighting, domain->ship_sightings)[kept++] = *ships;
        }
        g_array_set_size(domain->ship_sightings, kept);
    }
}
