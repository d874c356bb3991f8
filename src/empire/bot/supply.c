/* Standing redeployments, which carry the ships of the interior to the front for one order each. */
#include "empire/bot/plans.h"

typedef enum { SUPPLY_FINE, SUPPLY_START, SUPPLY_STOP, SUPPLY_RECALL } Supply;

static Supply supply_needed(const Mind *mind, const Region *region)
{
    const Squadron *squadron = region->constellation->squadron;
    if (!squadron || region->ordered || region->campaigning || squadron->mode == POSTURE_DEFEND)
        return SUPPLY_FINE;
    const Region *target =
        squadron->standing_target == NONE ? NULL : mind_region(mind, squadron->standing_target);
    if (!region->toward)
        return target && region->depth == 0 ? SUPPLY_STOP : SUPPLY_FINE;
    if (target && target->primary && target->depth < region->depth)
        return SUPPLY_FINE;
    return region->primary ? SUPPLY_START : SUPPLY_RECALL;
}

static Region *most_in_need(const Mind *mind)
{
    Region *best = NULL;
    EACH_IN (Region, region, mind->regions, mind->region_count) {
        if (region->strength.attack > (best ? best->strength.attack : 0) &&
            supply_needed(mind, region) != SUPPLY_FINE)
            best = region;
    }
    return best;
}

static Order supply_order(const Region *region, Supply supply)
{
    Order order = {.kind = ORDER_STANDING_CANCEL, .constellation = region->constellation->id};
    if (supply != SUPPLY_STOP) {
        order.kind = supply == SUPPLY_START ? ORDER_STANDING_SET : ORDER_SQUADRON_REDEPLOY;
        order.destination = region->toward->constellation->id;
        order.percent = PERCENT;
    }
    return order;
}

void plan_supply(Mind *mind, int32_t orders)
{
    for (; orders > 0; orders--) {
        Region *region = most_in_need(mind);
        if (!region)
            return;
        Order order = supply_order(region, supply_needed(mind, region));
        /* An absent player would come back to standing orders that cost his quota to undo. */
        if (mind->character->temper == TEMPER_CARETAKER && order.kind == ORDER_STANDING_SET)
            order.kind = ORDER_SQUADRON_REDEPLOY;
        mind_order(mind, &order);
        region->ordered = true;
    }
}
