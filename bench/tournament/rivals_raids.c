#include "empire/bot/plans.h"
#include "empire/bot/sites.h"
#include "empire/model/formulas.h"
#include "rivals.h"

static Site *nearest_prey(const Mind *mind, const KnownStar *from)
{
    Site *prey = NULL;
    int64_t shortest = INT64_MAX;
    EACH_IN (Site, site, mind->sites, mind->site_count) {
        const KnownStar *star = site->star;
        int64_t distance = distance_squared(from->at, star->at);
        if (distance < shortest && star->owner != mind->view->self && !site->claimed &&
            ships_can_assault(mind->view->rules, &from->detachment->ships, star->works.defense)) {
            prey = site;
            shortest = distance;
        }
    }
    return prey;
}

static int by_falling_cost(const void *one, const void *other, void *rules)
{
    const KnownStar *a = *(const KnownStar *const *)one;
    const KnownStar *b = *(const KnownStar *const *)other;
    return COMPARE(ships_cost(rules, &b->detachment->ships),
                   ships_cost(rules, &a->detachment->ships));
}

void play_grabber(Mind *mind)
{
    const View *view = mind->view;
    mind_inquire(mind);
    declare_war_on_all(mind);
    g_autoptr(GPtrArray) bases = g_ptr_array_new();
    EACH_IN (const KnownStar, star, view->stars, view->star_count) {
        if (star->detachment)
            g_ptr_array_add(bases, (void *)star);
    }
    g_ptr_array_sort_with_data(bases, by_falling_cost, (void *)view->rules);
    for (guint i = 0; i < bases->len && judge_detachment_orders_left(mind->judge) > 0; i++) {
        const KnownStar *base = bases->pdata[i];
        Site *prey = nearest_prey(mind, base);
        if (prey)
            prey->claimed = mind_order(mind, &(Order){.kind = ORDER_DETACHMENT,
                                                      .star = base->id,
                                                      .target = prey->star->id,
                                                      .mission = MISSION_CONQUER,
                                                      .percent = PERCENT});
    }
}

/* First at the stars with no defences. */
static void raid(Mind *mind, bool defended)
{
    EACH_IN (Site, site, mind->sites, mind->site_count) {
        if (!site_is_prize(site) || site->claimed || (site->star->works.defense > 0) != defended)
            continue;
        Strength need = {.attack = 1, .siege = site_need(mind, site).siege};
        Site *source = site_find_source(mind, site, MISSION_CONQUER, need);
        if (!source || judge_detachment_orders_left(mind->judge) == 0)
            continue;
        Order order =
            site_dispatch(mind, source, site, MISSION_CONQUER, site_percent(mind, source, need));
        site->claimed = mind_order(mind, &order);
    }
}

void play_raider(Mind *mind)
{
    mind_inquire(mind);
    declare_war_on_all(mind);
    mind_assess(mind);
    plan_directives(mind);
    raid(mind, false);
    raid(mind, true);
    plan_ships(mind);
    plan_budgets(mind);
}
