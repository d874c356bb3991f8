/* What domains send one another: proposals of alliance, their answers, and messages (§7.4). */
#include "empire/turn/steps.h"

static void withdraw_proposal(Turn *turn, DomainId proposer, DomainId invited)
{
    domain_relation(&turn->world->domains[proposer], invited)->offers_alliance = false;
}

static void accept_proposal(Turn *turn, DomainId domain, const Order *order)
{
    withdraw_proposal(turn, order->other, domain);
    turn->accepted[domain] = order;
}

static void refuse_proposal(Turn *turn, DomainId domain, const Order *order)
{
    withdraw_proposal(turn, order->other, domain);
    turn_notify(turn, order->other, EVENT_ALLIANCE_REFUSED, NONE, domain);
}

void step_answer_proposals(Turn *turn)
{
    turn_obey(turn, ORDER_ALLIANCE_ACCEPT, accept_proposal);
    turn_obey(turn, ORDER_ALLIANCE_REFUSE, refuse_proposal);
    for (DomainId domain = 0; domain < turn->world->domain_count; domain++) {
        const Order *answer = turn->accepted[domain];
        EACH (Relation, relation, turn->world->domains[domain].relations) {
            bool crossed = answer && answer->other == relation->other;
            if (relation->offers_alliance && !crossed)
                turn_notify(turn, domain, EVENT_ALLIANCE_LAPSED, NONE, relation->other);
            relation->offers_alliance = false;
        }
    }
}

static void propose_alliance(Turn *turn, DomainId domain, const Order *order)
{
    if (domains_are_allied(turn->world, domain, order->other))
        return;
    domain_relation(&turn->world->domains[domain], order->other)->offers_alliance = true;
    turn_notify(turn, order->other, EVENT_ALLIANCE_PROPOSED, NONE, domain);
}

static void send_message(Turn *turn, DomainId domain, const Order *order)
{
    TELL(turn, order->other, EVENT_MESSAGE, NONE, domain,
         .text = g_string_chunk_insert(turn->world->texts, order->text));
}

void step_send_proposals(Turn *turn)
{
    turn_obey(turn, ORDER_ALLIANCE_PROPOSE, propose_alliance);
    turn_obey(turn, ORDER_MESSAGE, send_message);
}
