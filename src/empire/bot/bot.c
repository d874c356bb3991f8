#include "empire/bot/bot.h"

#include "empire/bot/plans.h"

enum { SUPPLY_PART = 3 /* one squadron order in so many is kept for supply */ };

static void plan_squadrons(Mind *mind)
{
    int32_t quota = judge_squadron_orders_left(mind->judge);
    /* The turn's number rounds the share, so that a quota of one serves supply at times too. */
    plan_supply(mind, (quota + mind->view->turn % SUPPLY_PART) / SUPPLY_PART);
    plan_campaigns(mind, judge_squadron_orders_left(mind->judge));
    plan_supply(mind, judge_squadron_orders_left(mind->judge));
    plan_modes(mind);
}

void bot_think(const View *view, const char *character, GString *out)
{
    if (view->domains[view->self].rank.out)
        return;
    g_autoptr(Mind) mind = mind_new(view, character_named(character), out);
    mind_inquire(mind);
    if (mind->character->temper != TEMPER_CARETAKER) {
        plan_wars(mind);
        plan_allegiance(mind);
        plan_alliances(mind);
    }
    mind_assess(mind);
    plan_directives(mind);

    /* Detachments are served before squadrons, but judged after them. */
    g_autoptr(GArray) sorties = plan_sorties(mind);
    plan_squadrons(mind);
    EACH (const Order, order, sorties)
        mind_order(mind, order);
    plan_chores(mind);

    plan_budgets(mind);
    plan_overtures(mind);
}
