#include "empire/bot/neighbours.h"
#include "empire/bot/plans.h"
#include "empire/bot/sites.h"
#include "rivals.h"

enum { PARKING_ORDERS = 7 };

/* Ships that stand at a star when war is declared take it before its owner can answer. */
static void park_at_neutral_stars(Mind *mind)
{
    int32_t orders = PARKING_ORDERS;
    EACH_IN (Site, site, mind->sites, mind->site_count) {
        const Neighbour *owner = mind_neighbour(mind, site->owner);
        if (!owner || !view_peace_binds(mind->view, owner->contact) || site->claimed ||
            site->star->detachment)
            continue;
        Strength need = {.attack = 2 * owner->garrison + 1, .siege = site_need(mind, site).siege};
        Site *source = site_find_source(mind, site, MISSION_MOVE, need);
        if (!source || source->stance != STANCE_OWN)
            continue;
        Order order =
            site_dispatch(mind, source, site, MISSION_MOVE, site_percent(mind, source, need));
        if (mind_order(mind, &order) && --orders == 0)
            return;
    }
}

void play_yo_yo(Mind *mind)
{
    mind_inquire(mind);
    bool has_room = mind->free_stars > mind_appetite(mind);
    EACH_IN (Neighbour, neighbour, mind->neighbours, mind->neighbour_count) {
        if (neighbour->enemy && !neighbour->contact->we_offer_peace)
            mind_order_toward(mind, ORDER_PEACE, neighbour);
        else if (neighbour_is_neutral(neighbour) && neighbour->border > 0 && !has_room)
            mind_declare_war(mind, neighbour);
    }
    mind_assess(mind);
    EACH_IN (Site, site, mind->sites, mind->site_count) {
        if (site->stance == STANCE_CLOSED)
            site->strength = (Strength){0}; /* or the planner would call them home */
    }
    plan_directives(mind);
    if (mind->declared == NONE)
        park_at_neutral_stars(mind);
    plan_ships(mind);
    plan_budgets(mind);
}

void play_vassal_collector(Mind *mind)
{
    mind_inquire(mind);
    bool has_room = mind->free_stars > mind_appetite(mind);
    Neighbour *smallest = NULL;
    EACH_IN (Neighbour, neighbour, mind->neighbours, mind->neighbour_count) {
        if (neighbour->border > 0 && (neighbour->enemy || neighbour_is_neutral(neighbour)) &&
            (!smallest || neighbour_beats(neighbour, -neighbour->size, smallest, -smallest->size)))
            smallest = neighbour;
    }
    if (smallest && !smallest->enemy && !has_room)
        mind_declare_war(mind, smallest);
    mind_assess(mind);
    plan_directives(mind);
    plan_ships(mind);
    plan_budgets(mind);
}

void play_turtle(Mind *mind)
{
    static const Character turtle = {
        .name = "turtle",
        .temper = TEMPER_RESERVED,
        .effort = 100,
        .peace_works = 60,
        .war_works = 40,
        .peace_ships = 60,
        .war_ships = 75,
        .defense = 30,
        .unrest = 40,
        .schooling = 130,
        .research = {{30, 20, 20, 30}},
    };
    mind->character = &turtle;
    mind_inquire(mind);
    EACH_IN (const Neighbour, neighbour, mind->neighbours, mind->neighbour_count) {
        if (neighbour->enemy && !neighbour->contact->we_offer_peace)
            mind_order_toward(mind, ORDER_PEACE, neighbour);
    }
    mind_assess(mind);
    plan_directives(mind);
    plan_ships(mind);
    plan_budgets(mind);
}
