/* The first call on the few detachment orders of a turn: conquest and relief. */
#include "empire/bot/plans.h"
#include "empire/bot/sites.h"

enum {
    MAX_BASES = 4,      /* of one strike */
    LONGEST_STRIKE = 2, /* in turns, for one from several bases */
    RELIEF_WORTH = 350,
    TRIES_PER_ORDER = 4,
    WAR_SHARE = 90, /* of the spare ships: the least that is sent near a rival */
    OVERKILL = 400, /* in percent of what the star needs: the rest can strike elsewhere */
    /* What each turn of flight and each order add to a strike's cost of 100. */
    TURN_COST = 100,
    ORDER_COST = 70,
};

/* Detachments that reach a star on the same turn, and together are a match for it. */
typedef struct {
    Site *target;
    Site *bases[MAX_BASES]; /* the strongest first */
    int32_t base_count;     /* 0 if there are none such */
    int32_t turns;
} Strike;

static Mission mission_to(const Site *site)
{
    return site->stance == STANCE_OWN ? MISSION_MOVE : MISSION_CONQUER;
}

static bool is_besieged(const Site *site)
{
    return site->stance == STANCE_OWN && site->hostile > site->strength.attack / 2;
}

static void keep_if_among_strongest(Strike *strike, Site *base)
{
    int32_t place = strike->base_count;
    for (; place > 0 && site_spare(strike->bases[place - 1]).attack < site_spare(base).attack;
         place--) {
        if (place < MAX_BASES)
            strike->bases[place] = strike->bases[place - 1];
    }
    if (place < MAX_BASES)
        strike->bases[place] = base;
    strike->base_count = MIN(strike->base_count + 1, MAX_BASES);
}

static Strike joint_strike(const Mind *mind, Site *target, Strength need, int32_t turns)
{
    Strike strike = {.target = target, .turns = turns};
    EACH_IN (const Link, link, target->region->links, target->region->link_count) {
        EACH_IN (Site, site, link->region->sites,
                 link->region->strength.attack > 0 ? link->region->site_count : 0) {
            if (site->strength.attack > site->guard &&
                site_can_sail(mind, site, mission_to(target), target->star->at) &&
                site_turns(mind, site, target) == turns)
                keep_if_among_strongest(&strike, site);
        }
    }
    Strength force = {0, 0};
    int32_t count = 0;
    while (count < strike.base_count && !strength_covers(force, need))
        force = strength_sum(force, site_spare(strike.bases[count++]));
    strike.base_count = strength_covers(force, need) ? count : 0;
    return strike;
}

static Strike strike_at(const Mind *mind, Site *target)
{
    Strength need = site_need(mind, target);
    Site *base = site_find_source(mind, target, mission_to(target), need);
    if (base)
        return (Strike){target, {base}, 1, site_turns(mind, base, target)};
    Strike strike = {0};
    for (int32_t turns = 1; turns <= LONGEST_STRIKE && strike.base_count == 0; turns++)
        strike = joint_strike(mind, target, need, turns);
    return strike;
}

static GArray *list_strikes(const Mind *mind)
{
    GArray *strikes = ARRAY_OF(Strike);
    EACH_IN (Site, site, mind->sites, mind->site_count) {
        if (site->claimed || !site->region->in_reach || !(site_is_prize(site) || is_besieged(site)))
            continue;
        Strike strike = strike_at(mind, site);
        if (strike.base_count > 0)
            g_array_append_val(strikes, strike);
    }
    return strikes;
}

/* Worth changes as stars are claimed, so the best is sought anew each time. */
static Site *take_best_target(const Mind *mind, GArray *strikes)
{
    guint best = 0;
    int32_t best_score = -1;
    for (guint i = 0; i < strikes->len; i++) {
        const Strike *strike = &ITEMS(Strike, strikes)[i];
        int32_t worth =
            is_besieged(strike->target) ? RELIEF_WORTH : site_worth(mind, strike->target);
        int32_t cost = PERCENT + strike->turns * TURN_COST + (strike->base_count - 1) * ORDER_COST;
        int32_t score = worth * PERCENT * PERCENT / cost;
        if (score > best_score) {
            best = i;
            best_score = score;
        }
    }
    Site *site = ITEMS(Strike, strikes)[best].target;
    g_array_remove_index_fast(strikes, best);
    return site;
}

static void launch(const Mind *mind, const Strike *strike, GArray *orders)
{
    Site *target = strike->target;
    EACH_IN (Site *const, base, strike->bases, strike->base_count) {
        Strength sent = site_spare(*base);
        if (strike->base_count == 1) {
            int64_t plenty = target->region->exposed ? sent.attack * WAR_SHARE / PERCENT : 0;
            sent = site_need(mind, target);
            sent.attack = MAX(sent.attack, MIN(plenty, sent.attack * OVERKILL / PERCENT));
        }
        Order order =
            site_dispatch(mind, *base, target, mission_to(target), site_percent(mind, *base, sent));
        g_array_append_val(orders, order);
    }
    target->claimed = true;
    target->region->claims += site_is_prize(target);
}

GArray *plan_sorties(Mind *mind, int32_t left)
{
    GArray *orders = ARRAY_OF(Order);
    g_autoptr(GArray) strikes = list_strikes(mind);
    for (int32_t tries = left * TRIES_PER_ORDER; tries > 0 && left > 0 && strikes->len > 0;
         tries--) {
        /* Earlier strikes may have taken its ships. */
        Strike strike = strike_at(mind, take_best_target(mind, strikes));
        if (strike.base_count > 0 && strike.base_count <= left) {
            launch(mind, &strike, orders);
            left -= strike.base_count;
        }
    }
    return orders;
}
