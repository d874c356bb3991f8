/* Reads the military situation off the view. */
#include "empire/bot/plans.h"
#include "empire/bot/sites.h"
#include "empire/model/formulas.h"

enum { SURROUNDINGS = 12 /* the distance that takes in the eight constellations around one */ };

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
        /* A caretaker only wins back ground where the domain still stands. */
        bool abroad = mind->character->temper == TEMPER_CARETAKER && !site->region->primary;
        return abroad ? STANCE_CLOSED : STANCE_ENEMY;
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
    EACH_IN (const Detachment, foreign, star->foreign, star->foreign_count) {
        if (is_enemy(mind, foreign->owner))
            site->hostile += strength_of(rules, &foreign->ships).attack;
    }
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
    int64_t attack = 0;
    EACH_IN (const Detachment, detachment, view->detachments, view->detachment_count) {
        attack += strength_of(view->rules, &detachment->ships).attack;
        Site *site = detachment->arrives ? mind_site(mind, detachment->star) : NULL;
        if (!site)
            continue;
        site->claimed |= detachment->mission >= MISSION_EXPLORE;
        site->region->campaigning |= detachment->operation == OPERATION_CAMPAIGN;
    }
    /* Half the domain's own mean, since most ships gather at a few stars. */
    mind->garrison = attack / MAX(view->stars_owned, 1) / 2;
}

static void note_enemy(const Mind *mind, StarId star, DomainId domain, const Ships *ships)
{
    Site *site = star == NONE ? NULL : mind_site(mind, star);
    if (!site || site->star->detachment || site->stance == STANCE_OWN || !is_enemy(mind, domain))
        return;
    int64_t attack = strength_of(mind->view->rules, ships).attack;
    site->hostile = MAX(site->hostile, attack);
}

/* Spies, and the survivors of lost battles, tell of ships that are out of sight. */
static void assess_intelligence(const Mind *mind)
{
    const View *view = mind->view;
    EACH_IN (const Event, event, view->events, view->event_count) {
        if (event->kind == EVENT_SPIED_FORCE)
            note_enemy(mind, event->star, event->other, &event->ships);
    }
    EACH_IN (const Battle, battle, view->battles, view->battle_count) {
        EACH_IN (const Combatant, side, battle->combatants, battle->combatant_count) {
            if (side->fate == FATE_HELD)
                note_enemy(mind, battle->star, side->domain, &side->ships);
        }
    }
}

static int32_t hold_around(const Region *region)
{
    int32_t owned = 0;
    int32_t all = 0;
    EACH_IN (const Link, link, region->links, region->link_count) {
        if (link->distance <= (int64_t)SURROUNDINGS * SURROUNDINGS) {
            owned += link->region->constellation->owned;
            all += link->region->constellation->size;
        }
    }
    return owned * PERCENT / MAX(all, 1);
}

static void assess_region(Region *region)
{
    EACH_IN (const Site, site, region->sites, region->site_count) {
        region->strength = strength_sum(region->strength, site->strength);
        region->prizes += site_is_prize(site);
        region->claims += site_is_prize(site) && site->claimed;
        region->contested |= site->stance == STANCE_ENEMY || site->hostile > 0;
    }
    region->hold = region->prizes > 0 ? hold_around(region) : 0;
    if (!region->contested)
        return;
    EACH_IN (const Link, link, region->links, region->link_count)
        link->region->exposed = true;
}

/* Whether most ships of one region can fly to the other. */
static bool is_hop(const Mind *mind, const Link *link)
{
    return link->distance <= (int64_t)mind->range * mind->range;
}

static bool is_front(const Mind *mind, const Region *region)
{
    EACH_IN (const Link, link, region->links, region->link_count) {
        const Region *goal = link->region;
        if (is_hop(mind, link) && goal->prizes > 0 && region_missing(goal) > 0)
            return true;
    }
    return false;
}

/* A breadth-first search from the front, through the regions where the domain owns a star. */
static void measure_depths(const Mind *mind)
{
    g_autoptr(GPtrArray) queue = g_ptr_array_sized_new((guint)mind->view->constellation_count);
    EACH_IN (Region, region, mind->regions, mind->region_count) {
        if (region->primary && is_front(mind, region)) {
            region->depth = 0;
            g_ptr_array_add(queue, region);
        }
    }
    for (guint i = 0; i < queue->len; i++) {
        Region *region = queue->pdata[i];
        EACH_IN (const Link, link, region->links, region->link_count) {
            Region *behind = link->region;
            if (behind->depth != UNREACHED ||
                !within(behind->centre, region->primary->star->at, mind->range))
                continue;
            behind->depth = region->depth + 1;
            behind->toward = region;
            if (behind->primary)
                g_ptr_array_add(queue, behind);
        }
    }
}

void mind_assess(Mind *mind)
{
    EACH_IN (Site, site, mind->sites, mind->site_count)
        assess_site(mind, site);
    assess_flights(mind);
    assess_intelligence(mind);
    EACH_IN (Region, region, mind->regions, mind->region_count)
        assess_region(region);
    measure_depths(mind);
}
