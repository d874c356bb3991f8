/* Suzerains and vassals (§7.5, ruling 44). */
#include "empire/turn/steps.h"

typedef struct {
    DomainId vassal, suzerain;
    int32_t line;
    bool circular;
} Oath;

static GArray *oaths_ordered(const Turn *turn)
{
    GArray *oaths = ARRAY_OF(Oath);
    for (DomainId domain = 0; domain < turn->world->domain_count; domain++) {
        if (!turn->orders[domain])
            continue;
        EACH (const Order, order, turn->orders[domain]->items)
            if (order->kind == ORDER_ALLEGIANCE)
                g_array_append_vals(oaths, &(Oath){domain, order->other, order->line, false}, 1);
    }
    return oaths;
}

static bool is_own_overlord(const World *world, DomainId domain)
{
    /* The chain may run into a cycle that the domain is no part of, hence the count. */
    DomainId above = world->domains[domain].suzerain;
    for (int32_t steps = 0; steps < world->domain_count && above != NONE; steps++) {
        if (above == domain)
            return true;
        above = world->domains[above].suzerain;
    }
    return false;
}

static void conclude_oath(Turn *turn, const Oath *oath)
{
    if (oath->circular) {
        turn->world->domains[oath->vassal].suzerain = NONE;
        turn_fail(turn, oath->vassal, oath->line, SETBACK_ALLEGIANCE_FAILED, NONE, oath->suzerain);
        return;
    }
    turn_notify(turn, oath->vassal, EVENT_ALLEGIANCE_SWORN, NONE, oath->suzerain);
    turn_notify(turn, oath->suzerain, EVENT_VASSAL_GAINED, NONE, oath->vassal);
    war_end(turn, oath->vassal, oath->suzerain);
}

void step_swear_allegiances(Turn *turn)
{
    g_autoptr(GArray) oaths = oaths_ordered(turn);
    EACH (const Oath, oath, oaths)
        turn->world->domains[oath->vassal].suzerain = oath->suzerain;
    EACH (Oath, oath, oaths)
        oath->circular = is_own_overlord(turn->world, oath->vassal);
    EACH (const Oath, oath, oaths)
        conclude_oath(turn, oath);
}

static bool allegiance_ends(const Turn *turn, DomainId vassal, const int32_t *realms)
{
    const Domain *below = &turn->world->domains[vassal];
    const Domain *above = &turn->world->domains[below->suzerain];
    if (below->rank.out || above->rank.out)
        return true;
    int32_t without =
        realms[below->suzerain] - (int32_t)turn->domain_turns[vassal].constellations->len;
    return below->rank.title >=
           title_rank(title_with_vassals_for(turn->rules, above->rank.title, without));
}

void step_check_allegiances(Turn *turn)
{
    /* Counted once, so that no vassal's leaving sets off another's in the same turn. */
    g_autofree int32_t *realms = realm_sizes(turn);
    for (DomainId vassal = 0; vassal < turn->world->domain_count; vassal++) {
        DomainId suzerain = turn->world->domains[vassal].suzerain;
        if (suzerain == NONE || !allegiance_ends(turn, vassal, realms))
            continue;
        turn->world->domains[vassal].suzerain = NONE;
        turn_notify(turn, vassal, EVENT_ALLEGIANCE_ENDED, NONE, suzerain);
        turn_notify(turn, suzerain, EVENT_ALLEGIANCE_ENDED, NONE, vassal);
    }
}
