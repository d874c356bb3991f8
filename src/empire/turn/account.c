/* Ships and money are conserved: what a turn began with, plus what it made, less what it used. */
#include "empire/turn/steps.h"
#include "empire/turn/turn.h"

static Wide ships_afloat(const World *world, ShipClass class)
{
    Wide total = 0;
    EACH (const Detachment, unit, world->detachments)
        total += unit->ships.count[class];
    return total;
}

static Wide money_pooled(const World *world)
{
    Wide total = 0;
    EACH_IN (const Domain, domain, world->domains, world->domain_count)
        total += domain->treasury.imperial_pool + domain->treasury.research_pool;
    return total;
}

void account_open(World *world)
{
    world->account = (Account){.kept = true, .opening_pools = money_pooled(world)};
    for (ShipClass class = 0; class < SHIP_CLASS_COUNT; class ++)
        world->account.opening[class] = ships_afloat(world, class);
}

void account_lose_ships(World *world, const Ships *lost)
{
    for (ShipClass class = 0; class < SHIP_CLASS_COUNT; class ++)
        world->account.lost[class] += lost->count[class];
}

const char *turn_account_fault(const World *world)
{
    const Account *account = &world->account;
    if (!account->kept)
        return NULL;
    for (ShipClass class = 0; class < SHIP_CLASS_COUNT; class ++)
        if (account->opening[class] + account->built[class] - account->lost[class] !=
            ships_afloat(world, class))
            return "ships";
    Wide used = account->invested + account->spent + account->wasted;
    if (account->opening_pools + account->produced - used != money_pooled(world))
        return "money";
    return NULL;
}
