/* The first call on the few detachment orders of a turn: conquest and relief. */
#include "empire/bot/plans.h"
#include "empire/bot/sites.h"

enum {
    RELIEF_WORTH = 500,
    TRIES_PER_ORDER = 4,
    WAR_SHARE = 50, /* the least percentage sent near an enemy, whose ships are unseen */
};

/* A star to send ships to. */
typedef struct {
    Site *site;
    int32_t turns;
} Errand;

static Mission mission_to(const Site *site)
{
    return site->stance == STANCE_OWN ? MISSION_MOVE : MISSION_CONQUER;
}

static bool is_besieged(const Site *site)
{
    return site->stance == STANCE_OWN && site->hostile > site->strength.attack / 2;
}

static GArray *list_errands(const Mind *mind)
{
    GArray *errands = ARRAY_OF(Errand);
    EACH_IN (Site, site, mind->sites, mind->site_count) {
        if (site->claimed || !(site_is_prize(site) || is_besieged(site)))
            continue;
        const Site *source = site_find_source(mind, site, mission_to(site), site_need(mind, site));
        if (source) {
            Errand errand = {site, site_turns(mind, source, site)};
            g_array_append_val(errands, errand);
        }
    }
    return errands;
}

/* Worth changes as stars are claimed, so the best is sought anew each time. */
static Site *take_best_errand(GArray *errands)
{
    guint best = 0;
    int32_t best_score = -1;
    for (guint i = 0; i < errands->len; i++) {
        const Errand *errand = &ITEMS(Errand, errands)[i];
        int32_t worth = is_besieged(errand->site) ? RELIEF_WORTH : site_worth(errand->site);
        int32_t score = worth * PERCENT / (errand->turns + 1);
        if (score > best_score) {
            best = i;
            best_score = score;
        }
    }
    Site *site = ITEMS(Errand, errands)[best].site;
    g_array_remove_index_fast(errands, best);
    return site;
}

static void run_errand(const Mind *mind, Site *target, GArray *orders)
{
    Strength need = site_need(mind, target);
    Site *source = site_find_source(mind, target, mission_to(target), need);
    if (!source)
        return;
    int32_t percent = site_percent(mind, source, need);
    if (target->stance != STANCE_FREE || target->region->exposed)
        percent = MAX(percent, WAR_SHARE);
    Order order = site_dispatch(mind, source, target, mission_to(target), percent);
    g_array_append_val(orders, order);
    target->claimed = true;
    target->region->claims += site_is_prize(target);
}

GArray *plan_sorties(Mind *mind)
{
    GArray *orders = ARRAY_OF(Order);
    g_autoptr(GArray) errands = list_errands(mind);
    guint quota = (guint)judge_detachment_orders_left(mind->judge);
    guint tries = quota * TRIES_PER_ORDER;
    while (orders->len < quota && errands->len > 0 && tries-- > 0)
        run_errand(mind, take_best_errand(errands), orders);
    return orders;
}
