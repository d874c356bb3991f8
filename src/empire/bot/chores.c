/* Detachment orders that conquest did not need: lifting sieges, scouting and regrouping. */
#include "empire/bot/plans.h"
#include "empire/bot/sites.h"
#include "empire/model/formulas.h"

enum { SCOUT_TURNS = 10 /* before a star is worth another visit */ };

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

/* Explorers chart what lies behind the stars that cannot be taken, and find who owns them. */
static void scout(Mind *mind, const Site *site)
{
    const Strength one_ship = {.attack = 1};
    int32_t surveyed = site->star->surveyed;
    bool fresh = surveyed != NEVER && mind->view->turn - surveyed < SCOUT_TURNS;
    if (fresh || site->claimed || site->stance == STANCE_ENEMY)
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

static bool is_astray(const Site *site)
{
    const Region *region = site->region;
    if (site->strength.attack == 0 || region->ordered)
        return false;
    return site->stance == STANCE_CLOSED ||
           (region->toward && region->constellation->squadron->standing_target == NONE);
}

/* Brings the strongest of the detachments that are left behind back toward the front. */
static void regroup(Mind *mind)
{
    for (int32_t tries = judge_detachment_orders_left(mind->judge); tries > 0; tries--) {
        Site *stray = NULL;
        EACH_IN (Site, site, mind->sites, mind->site_count) {
            if (is_astray(site) && (!stray || site->strength.attack > stray->strength.attack))
                stray = site;
        }
        if (!stray)
            return;
        const Site *rally = find_rally(mind, stray);
        /* With nowhere better to go, the judge refuses the move and the ships stay. */
        dispatch(mind, stray, rally ? rally : stray, MISSION_REDEPLOY, PERCENT);
    }
}

void plan_chores(Mind *mind)
{
    lift_sieges(mind);
    EACH_IN (const Region, region, mind->regions, mind->region_count) {
        if (judge_detachment_orders_left(mind->judge) > 0)
            scout(mind, &region->sites[mind->view->turn % region->site_count]);
    }
    regroup(mind);
}
