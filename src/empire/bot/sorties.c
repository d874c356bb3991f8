/* The few detachment orders of a turn: relief, conquest, then scouting and regrouping. */
#include "empire/bot/plans.h"
#include "empire/model/formulas.h"

enum {
    RELIEF_WORTH = 500,
    TRIES_PER_ORDER = 4,
    WAR_SHARE = 50,   /* the least percentage sent against an enemy, whose ships are unseen */
    SCOUT_TURNS = 10, /* before a neighbour's star is worth another visit */
};

typedef struct {
    Mind *mind;
    GArray *orders; /* Order */
    int32_t left;
} Sorties;

/* A star to send ships to. */
typedef struct {
    Site *site;
    int32_t turns;
} Errand;

static void dispatch(Sorties *sorties, Site *from, Site *to, Mission mission, int32_t percent)
{
    Ships ships = ships_share(&from->star->detachment->ships, percent, &from->idle);
    site_commit(sorties->mind, from, ships);
    Order order = {.kind = ORDER_DETACHMENT,
                   .star = from->star->id,
                   .target = to->star->id,
                   .mission = mission,
                   .percent = percent};
    g_array_append_val(sorties->orders, order);
    sorties->left--;
}

static int32_t turns_between(const Mind *mind, const Site *from, const Site *to)
{
    if (within(from->star->at, to->star->at, mind->speed))
        return 1;
    return trip_turns(from->star->at, to->star->at, mind->speed);
}

/* The quickest detachment that is strong enough; of those, the strongest against an enemy, and
 * otherwise the weakest, which spares the others for harder work. */
static Site *find_source(const Mind *mind, const Site *target, Mission mission, Force need)
{
    Site *best = NULL;
    int32_t best_turns = INT32_MAX;
    int64_t sign = target->stance == STANCE_FREE ? -1 : 1;
    EACH_IN (const Link, link, target->region->links, target->region->link_count) {
        if (!force_covers(link->region->strength, need))
            continue;
        EACH_IN (Site, site, link->region->sites, link->region->site_count) {
            if (!force_covers(site->strength, need) ||
                !site_can_sail(mind, site, mission, target->star->at))
                continue;
            int32_t turns = turns_between(mind, site, target);
            if (!best || turns < best_turns ||
                (turns == best_turns &&
                 sign * (site->strength.attack - best->strength.attack) > 0)) {
                best = site;
                best_turns = turns;
            }
        }
    }
    return best;
}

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
        const Site *source = find_source(mind, site, mission_to(site), site_need(mind, site));
        if (source) {
            Errand errand = {site, turns_between(mind, source, site)};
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

static void run_errand(Sorties *sorties, Site *target)
{
    const Mind *mind = sorties->mind;
    Force need = site_need(mind, target);
    Site *source = find_source(mind, target, mission_to(target), need);
    if (!source)
        return;
    int32_t percent =
        force_percent(mind->view->rules, &source->star->detachment->ships, &source->idle, need);
    if (target->stance != STANCE_FREE || target->region->exposed)
        percent = MAX(percent, WAR_SHARE);
    dispatch(sorties, source, target, mission_to(target), percent);
    target->claimed = true;
    target->region->claims += site_is_prize(target);
}

static void conquer(Sorties *sorties)
{
    g_autoptr(GArray) errands = list_errands(sorties->mind);
    int32_t tries = sorties->left * TRIES_PER_ORDER;
    while (sorties->left > 0 && errands->len > 0 && tries-- > 0)
        run_errand(sorties, take_best_errand(errands));
}

/* Calls off a siege that cannot end, so that its ships rest. */
static void lift_sieges(Sorties *sorties)
{
    EACH_IN (Site, site, sorties->mind->sites, sorties->mind->site_count) {
        const Detachment *detachment = site->star->detachment;
        if (sorties->left == 0 || site->strength.attack == 0 || site->claimed ||
            detachment->mission != MISSION_CONQUER ||
            ships_total(&site->idle) != ships_total(&detachment->ships))
            continue;
        dispatch(sorties, site, site, MISSION_STANDARD, PERCENT);
    }
}

/* Explorers chart what lies behind the stars that cannot be taken, and find who owns them. */
static void scout(Sorties *sorties)
{
    const Mind *mind = sorties->mind;
    const Force one_ship = {.attack = 1};
    EACH_IN (Region, region, mind->regions, mind->region_count) {
        Site *site = &region->sites[mind->view->turn % region->site_count];
        bool fresh =
            site->star->surveyed != NEVER && mind->view->turn - site->star->surveyed < SCOUT_TURNS;
        if (sorties->left == 0 || fresh || site->claimed || site->stance == STANCE_ENEMY)
            continue;
        Site *source = find_source(mind, site, MISSION_EXPLORE, one_ship);
        if (!source)
            continue;
        const Ships *ships = &source->star->detachment->ships;
        int32_t percent = force_percent(mind->view->rules, ships, &source->idle, one_ship);
        if (percent < PERCENT || ships_total(ships) == 1)
            dispatch(sorties, source, site, MISSION_EXPLORE, percent);
    }
}

/* The owned star in range that is nearest the front and, of those, has the most ships. */
static Site *find_rally(const Mind *mind, const Site *from)
{
    Site *best = NULL;
    EACH_IN (const Link, link, from->region->links, from->region->link_count) {
        EACH_IN (Site, site, link->region->sites, link->region->site_count) {
            if (site->stance != STANCE_OWN || !within(site->star->at, from->star->at, mind->range))
                continue;
            if (!best || site->region->depth < best->region->depth ||
                (site->region->depth == best->region->depth &&
                 site->strength.attack > best->strength.attack))
                best = site;
        }
    }
    return best;
}

static bool is_astray(const Site *site)
{
    const Squadron *squadron = site->region->constellation->squadron;
    if (site->strength.attack == 0)
        return false;
    return site->stance == STANCE_CLOSED ||
           (site->region->toward && squadron->standing_target == NONE);
}

/* Brings the strongest of the detachments that are left behind back toward the front. */
static void regroup(Sorties *sorties)
{
    for (int32_t tries = sorties->left; tries > 0; tries--) {
        Site *stray = NULL;
        EACH_IN (Site, site, sorties->mind->sites, sorties->mind->site_count) {
            if (is_astray(site) && (!stray || site->strength.attack > stray->strength.attack))
                stray = site;
        }
        if (!stray)
            return;
        Site *rally = find_rally(sorties->mind, stray);
        if (rally && rally != stray)
            dispatch(sorties, stray, rally, MISSION_REDEPLOY, PERCENT);
        else
            site_commit(sorties->mind, stray, stray->idle);
    }
}

GArray *plan_sorties(Mind *mind)
{
    Sorties sorties = {mind, ARRAY_OF(Order), judge_detachment_orders_left(mind->judge)};
    conquer(&sorties);
    lift_sieges(&sorties);
    scout(&sorties);
    regroup(&sorties);
    return sorties.orders;
}
