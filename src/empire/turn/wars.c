/* War and peace (§7.3, rulings 41 and 43). From step 1 to step 20, a new war is one-sided. */
#include "empire/turn/steps.h"

static Relation *relation_of(const Turn *turn, DomainId domain, DomainId other)
{
    return domain_relation(&turn->world->domains[domain], other);
}

static void lay_down_arms(Turn *turn, DomainId domain, DomainId other)
{
    Relation *relation = relation_of(turn, domain, other);
    if (relation->at_war)
        turn_notify(turn, domain, EVENT_PEACE_MADE, NONE, other);
    relation->at_war = false;
    relation->offers_peace = false;
}

void war_end(Turn *turn, DomainId one, DomainId other)
{
    lay_down_arms(turn, one, other);
    lay_down_arms(turn, other, one);
}

static void declare_war(Turn *turn, DomainId domain, const Order *order)
{
    Relation *relation = relation_of(turn, domain, order->other);
    relation->offers_peace = false;
    if (relation->at_war)
        return;
    relation->at_war = true;
    g_array_append_vals(turn->declarations, &(Declaration){domain, order->other}, 1);
    turn_notify(turn, domain, EVENT_WAR_DECLARED, NONE, order->other);
}

static void offer_peace(Turn *turn, DomainId domain, const Order *order)
{
    Relation *relation = relation_of(turn, domain, order->other);
    relation->offers_peace = relation->at_war;
}

static void make_peace(Turn *turn, DomainId domain, const Order *order)
{
    if (!relation_of(turn, domain, order->other)->offers_peace)
        return;
    if (!relation_of(turn, order->other, domain)->offers_peace) {
        turn_notify(turn, order->other, EVENT_PEACE_OFFERED, NONE, domain);
        return;
    }
    World *world = turn->world;
    war_end(turn, domain, order->other);
    domain_add_dealings(&world->domains[domain], order->other)->peace_signed = world->turn;
    domain_add_dealings(&world->domains[order->other], domain)->peace_signed = world->turn;
}

void step_declare_wars(Turn *turn)
{
    turn_obey(turn, ORDER_WAR, declare_war);
    turn_obey(turn, ORDER_PEACE, offer_peace);
    turn_obey(turn, ORDER_PEACE, make_peace);
}

void step_suffer_wars(Turn *turn)
{
    EACH (const Declaration, war, turn->declarations) {
        bool ended_by_allegiance = !domain_wages_war(turn->world, war->declarer, war->victim);
        if (ended_by_allegiance)
            continue;
        relation_of(turn, war->victim, war->declarer)->at_war = true;
        turn_notify(turn, war->victim, EVENT_WAR_SUFFERED, NONE, war->declarer);
    }
}
