/* Redeployments, which carry the ships of the interior to the front. A standing one does so every
 * turn for one order; single ones fetch the ships that are out of its range. */
#include "empire/bot/plans.h"
#include "empire/bot/sites.h"

enum { SIDESTEP_WORTH = 50 /* in percent: a move that gets no nearer, but leads on from there */ };

/* An order for a region's squadron, and the attack that it would put to use. */
typedef struct {
    Region *from;
    const Region *to;
    OrderKind kind;
    int64_t worth;
} Supply;

/* `stranded` leaves out the ships that the standing redeployment takes. */
static int64_t attack_in_range(const Mind *mind, const Region *from, const Region *to,
                               bool stranded)
{
    int64_t attack = 0;
    EACH_IN (const Site, site, from->sites, from->site_count) {
        if (site_can_sail(mind, site, MISSION_REDEPLOY, to->primary->star->at) &&
            !(stranded && site_is_supplied(mind, site)))
            attack += site->strength.attack;
    }
    return attack;
}

static Supply single_redeployment(const Mind *mind, Region *from)
{
    Supply best = {.from = from, .kind = ORDER_SQUADRON_REDEPLOY};
    EACH_IN (const Link, link, from->links, from->link_count) {
        const Region *to = link->region;
        if (to == from || !to->primary || to->depth > from->depth)
            continue;
        int64_t worth = attack_in_range(mind, from, to, true);
        if (to->depth == from->depth)
            worth =
                worth * SIDESTEP_WORTH / PERCENT - attack_in_range(mind, from, to, false) + worth;
        if (worth > best.worth) {
            best.to = to;
            best.worth = worth;
        }
    }
    return best;
}

static Supply supply_of(const Mind *mind, Region *region)
{
    const Squadron *squadron = region->constellation->squadron;
    if (!squadron || region->ordered || region->campaigning || squadron->mode == POSTURE_DEFEND)
        return (Supply){0};
    const Region *target =
        squadron->standing_target == NONE ? NULL : mind_region(mind, squadron->standing_target);
    if (!region->toward) {
        bool drains_the_front = target && region->depth == 0;
        return (Supply){region, NULL, ORDER_STANDING_CANCEL,
                        drains_the_front ? region->strength.attack : 0};
    }
    /* An absent player would come back to standing orders that cost his quota to undo. */
    if ((target && target->primary && target->depth < region->depth) || !region->primary ||
        mind->character->temper == TEMPER_CARETAKER)
        return single_redeployment(mind, region);
    return (Supply){region, region->toward, ORDER_STANDING_SET, region->strength.attack};
}

static int by_falling_worth(const void *one, const void *other)
{
    return COMPARE(((const Supply *)other)->worth, ((const Supply *)one)->worth);
}

void plan_supply(Mind *mind, int32_t orders)
{
    g_autoptr(GArray) supplies = ARRAY_OF(Supply);
    EACH_IN (Region, region, mind->regions, orders > 0 ? mind->region_count : 0) {
        Supply supply = supply_of(mind, region);
        if (supply.worth > 0)
            g_array_append_val(supplies, supply);
    }
    g_array_sort(supplies, by_falling_worth);
    EACH (const Supply, supply, supplies) {
        Order order = {.kind = supply->kind, .constellation = supply->from->constellation->id};
        if (supply->to) {
            order.destination = supply->to->constellation->id;
            order.percent = PERCENT;
        }
        supply->from->ordered = mind_order(mind, &order);
        if (supply->from->ordered && --orders == 0)
            return;
    }
}
