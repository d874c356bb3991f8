#include "empire/bot/bot.h"

#include "empire/bot/plans.h"

enum {
    SUPPLY_PART = 3,  /* one squadron order in so many is kept for supply */
    STRAY_SHARE = 10, /* the percentage of detachment orders that may be kept to fetch strays */
};

static void plan_squadrons(Mind *mind)
{
    /* The turn's number rounds the share, so that a quota of one serves supply at times too. */
    plan_supply(mind, (mind_squadron_orders(mind) + mind->view->turn % SUPPLY_PART) / SUPPLY_PART);
    plan_campaigns(mind, mind_squadron_orders(mind));
    plan_supply(mind, mind_squadron_orders(mind));
    plan_modes(mind);
}

void plan_diplomacy(Mind *mind)
{
    if (mind->character->temper == TEMPER_CARETAKER)
        return;
    plan_wars(mind);
    plan_allegiance(mind);
    plan_alliances(mind);
}

void plan_ships(Mind *mind)
{
    int32_t orders = mind_detachment_orders(mind);
    int32_t strays = count_large_strays(mind);
    int32_t kept = MIN(strays, orders * STRAY_SHARE / PERCENT);
    /* Detachments are served before squadrons, but judged after them. */
    g_autoptr(GArray) sorties = plan_sorties(mind, orders - kept);
    plan_squadrons(mind);
    EACH (const Order, order, sorties)
        mind_order(mind, order);
    plan_chores(mind);
}

void plan_turn(Mind *mind)
{
    mind_inquire(mind);
    plan_diplomacy(mind);
    mind_assess(mind);
    plan_directives(mind);
    plan_ships(mind);
    plan_budgets(mind);
    plan_overtures(mind);
}

void bot_think(const View *view, const char *character, GString *out)
{
    if (view->domains[view->self].rank.out)
        return;
    g_autoptr(Mind) mind = mind_new(view, character_named(character), out);
    plan_turn(mind);
}
