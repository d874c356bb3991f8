/* Detachment orders that conquest did not need: lifting sieges, scouting and regrouping. */
#include "empire/bot/neighbours.h"
#include "empire/bot/plans.h"
#include "empire/bot/sites.h"
#include "empire/model/formulas.h"

enum {
    SCOUT_TURNS = 10,    /* before a star is worth another visit */
    WAR_SCOUT_TURNS = 8, /* if it is an enemy's */
    LARGE_STRAY = 150,   /* in percent of the domain's garrison: it matters more than scouting */
    SMALL_STRAY = 20,    /* it is worth no order */
};

static void dispatch(Mind *mind, Site *from, const Site *to, Mission mission, int32_t percent)
{
    Order order = site_dispatch(mind, from, to, mission, percent);
    mind_order(mind, &order);
}

/* Ships count as idle at a siege that is too weak to end. Calling it off lets them rest. */
static void lift_sieges(Mind *mind)
{
    EACH_IN (Site, site, mind->sites, mind->site_count) {
        if (site->strength.attack > 0 && !site->claimed && !site->region->ordered &&
            site->star->detachment->mission == MISSION_CONQUER)
            dispatch(mind, site, site, MISSION_STANDARD, PERCENT);
    }
}

/* Explorers chart what lies behind the stars that cannot be taken, find who owns them, and show
 * where an enemy is weak. */
static void scout(Mind *mind, const Site *site)
{
    const Strength one_ship = {.attack = 1};
    int32_t turns = site->stance == STANCE_ENEMY ? WAR_SCOUT_TURNS : SCOUT_TURNS;
    if (site->stance == STANCE_OWN || site->claimed ||
        mind_recalls(mind, site->star->surveyed, turns))
        return;
    Site *source = site_find_source(mind, site, MISSION_EXPLORE, one_ship);
    if (!source || source->region->ordered)
        return;
    int32_t percent = site_percent(mind, source, one_ship);
    if (percent < PERCENT || ships_total(&source->star->detachment->ships) == 1)
        dispatch(mind, source, site, MISSION_EXPLORE, percent);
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

static bool is_astray(const Mind *mind, const Site *site)
{
    const Region *region = site->region;
    if (site->strength.attack == 0 || region->ordered)
        return false;
    return site->stance == STANCE_CLOSED || (region->toward && !site_is_supplied(mind, site));
}

/* Brings the strongest of the detachments that are left behind back toward the front. */
static void regroup(Mind *mind, int32_t least_percent)
{
    for (int32_t tries = mind_detachment_orders(mind); tries > 0; tries--) {
        Site *stray = NULL;
        EACH_IN (Site, site, mind->sites, mind->site_count) {
            if (is_astray(mind, site) && (!stray || site->strength.attack > stray->strength.attack))
                stray = site;
        }
        if (!stray || stray->strength.attack * PERCENT < mind->garrison * least_percent)
            return;
        const Site *rally = find_rally(mind, stray);
        /* With nowhere better to go, the judge refuses the move and the ships stay. */
        dispatch(mind, stray, rally ? rally : stray, MISSION_REDEPLOY, PERCENT);
    }
}

int32_t count_large_strays(const Mind *mind)
{
    int32_t count = 0;
    EACH_IN (const Site, site, mind->sites, mind->site_count)
        count += is_astray(mind, site) &&
                 site->strength.attack * PERCENT >= mind->garrison * LARGE_STRAY;
    return count;
}

/* Until it has met someone, it looks as far out as it can. After that, each star has its turn. */
static const Site *site_to_scout(const Mind *mind, const Region *region)
{
    const Site *chosen = &region->sites[mind->view->turn % region->site_count];
    int64_t furthest = 0;
    EACH_IN (const Site, site, region->sites, mind->neighbour_count == 0 ? region->site_count : 0) {
        int64_t distance = distance_squared(site->star->at, (Point){0, 0});
        if (distance > furthest && site->star->surveyed == NEVER && !site->claimed) {
            chosen = site;
            furthest = distance;
        }
    }
    return chosen;
}

static void scout_regions(Mind *mind, bool contested)
{
    for (int32_t i = 0; i < mind->region_count && mind_detachment_orders(mind) > 0; i++) {
        /* The turn's number moves the start, so that no region is always served last. */
        const Region *region =
            &mind->regions[(i + (int64_t)mind->view->turn * mind->view->turn) % mind->region_count];
        if (region->in_reach && region->contested == contested)
            scout(mind, site_to_scout(mind, region));
    }
}

void plan_chores(Mind *mind)
{
    lift_sieges(mind);
    regroup(mind, LARGE_STRAY);
    scout_regions(mind, true);
    scout_regions(mind, false);
    regroup(mind, SMALL_STRAY);
}
