/* Where the domain's ships are wanted, and the way there from each region. */
#include "empire/bot/neighbours.h"
#include "empire/bot/plans.h"
#include "empire/model/formulas.h"

enum {
    FRONT_REACH = 8,   /* between centres: it takes in the four constellations next to one */
    RELAY_WORTH = 200, /* in percent */
};

/* Whether a region that the domain does not control calls for ships next to it. */
typedef bool Calls(const Mind *mind, const Region *region);

static bool has_prizes(const Mind *mind, const Region *region)
{
    (void)mind;
    return region->prizes > 0 || region->contested;
}

static bool has_neutrals(const Mind *mind, const Region *region)
{
    EACH_IN (const Site, site, region->sites, region->site_count) {
        const Neighbour *owner = mind_neighbour(mind, site->owner);
        if (owner && neighbour_is_neutral(owner))
            return true;
    }
    return false;
}

static bool is_front(const Mind *mind, const Region *region, Calls *calls)
{
    int64_t reach = MAX(FRONT_REACH, mind->range);
    EACH_IN (const Link, link, region->links, region->link_count) {
        if (link->distance <= reach * reach && region_missing(link->region) > 0 &&
            calls(mind, link->region))
            return true;
    }
    return false;
}

static void list_fronts(const Mind *mind, Calls *calls, GPtrArray *fronts)
{
    EACH_IN (Region, region, mind->regions, mind->region_count) {
        if (region->primary && is_front(mind, region, calls)) {
            region->depth = 0;
            g_ptr_array_add(fronts, region);
        }
    }
}

/* What a redeployment would carry, now and from the shipyards: ships out of range stay behind. */
static int64_t cargo(const Mind *mind, const Region *from, const Region *to)
{
    int64_t total = 0;
    EACH_IN (const Site, site, from->sites, from->site_count) {
        if (within(site->star->at, to->primary->star->at, mind->range))
            total += site->capacity + site->strength.attack;
    }
    /* What comes from further back gathers at the primary star, and goes straight on if it can. */
    bool relays =
        from->primary && within(from->primary->star->at, to->primary->star->at, mind->range);
    return relays ? total * RELAY_WORTH / PERCENT : total;
}

/* A breadth-first search from the front, through the regions where the domain owns a star. */
void find_fronts(Mind *mind)
{
    g_autoptr(GPtrArray) queue = g_ptr_array_sized_new((guint)mind->region_count);
    list_fronts(mind, has_prizes, queue);
    if (queue->len == 0)
        list_fronts(mind, has_neutrals, queue);
    for (guint i = 0; i < queue->len; i++) {
        Region *region = queue->pdata[i];
        EACH_IN (const Link, link, region->links, region->link_count) {
            Region *behind = link->region;
            if (behind->depth <= region->depth)
                continue;
            int64_t carried = cargo(mind, behind, region);
            if (carried <= (behind->toward ? cargo(mind, behind, behind->toward) : 0))
                continue;
            if (behind->primary && !behind->toward)
                g_ptr_array_add(queue, behind);
            behind->depth = region->depth + 1;
            behind->toward = region;
        }
    }
}
