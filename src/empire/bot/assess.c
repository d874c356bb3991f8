/* Reads the military situation off the view. */
#include "empire/bot/plans.h"
#include "empire/bot/sites.h"
#include "empire/model/formulas.h"

static bool is_enemy(const Mind *mind, DomainId domain)
{
    const Neighbour *neighbour = mind_neighbour(mind, domain);
    return neighbour && neighbour->enemy;
}

static Stance stance_of(const Mind *mind, const Site *site)
{
    if (site->owner == mind->view->self)
        return STANCE_OWN;
    if (is_enemy(mind, site->owner)) {
        bool spared = !character_invades(mind->character) && !site->region->primary;
        return spared ? STANCE_CLOSED : STANCE_ENEMY;
    }
    return mind_neighbour(mind, site->owner) ? STANCE_CLOSED : STANCE_FREE;
}

static bool is_busy(const Detachment *detachment)
{
    return detachment->mission == MISSION_CONQUER || detachment->mission == MISSION_MOVE ||
           detachment->operation == OPERATION_CAMPAIGN;
}

static void assess_site(const Mind *mind, Site *site)
{
    const Rules *rules = mind->view->rules;
    const KnownStar *star = site->star;
    site->stance = stance_of(mind, site);
    if (site->stance == STANCE_OWN)
        site->capacity = production_capacity(rules, &star->works);
    if (!star->detachment)
        return;
    Strength strength = strength_of(rules, &star->detachment->ships);
    /* A siege that is too weak to end is given up, which frees the star for a stronger one. */
    bool stuck = site_is_prize(site) && strength.siege < site_need(mind, site).siege / 2;
    if (is_busy(star->detachment) && !stuck) {
        site->claimed = star->detachment->mission != MISSION_STANDARD;
        site->region->campaigning |= star->detachment->operation == OPERATION_CAMPAIGN;
        return;
    }
    site->idle = star->detachment->ships;
    site->strength = strength;
}

static void assess_flights(Mind *mind)
{
    const View *view = mind->view;
    EACH_IN (const Detachment, detachment, view->detachments, view->detachment_count) {
        Site *site = detachment->arrives ? mind_site(mind, detachment->star) : NULL;
        if (!site)
            continue;
        site->claimed |= detachment->mission >= MISSION_EXPLORE;
        site->region->campaigning |= detachment->operation == OPERATION_CAMPAIGN;
    }
}

static void assess_region(Region *region)
{
    EACH_IN (const Site, site, region->sites, region->site_count) {
        region->strength = strength_sum(region->strength, site->strength);
        region->prizes += site_is_prize(site);
        region->claims += site_is_prize(site) && site->claimed;
    }
}

void mind_assess(Mind *mind)
{
    EACH_IN (Site, site, mind->sites, mind->site_count)
        assess_site(mind, site);
    assess_flights(mind);
    EACH_IN (Region, region, mind->regions, mind->region_count)
        assess_region(region);
    assess_threats(mind);
    find_fronts(mind);
}
