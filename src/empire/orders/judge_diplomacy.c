/* What §7 forbids, as far as the player can know it. */
#include "base/array.h"
#include "catalogs/objection.h"
#include "empire/model/formulas.h"
#include "empire/orders/objections.h"

const Order *judge_admitted(const Judge *judge, OrderKind kind, DomainId other)
{
    EACH (const Order, order, judge->admitted)
        if (order->kind == kind && (other == NONE || order->other == other))
            return order;
    return NULL;
}

bool judge_at_war(const Judge *judge, DomainId other)
{
    const Contact *contact = view_contact(judge->view, other);
    if (!contact || judge_admitted(judge, ORDER_ALLEGIANCE, other))
        return false;
    if (judge_admitted(judge, ORDER_PEACE, other))
        return !contact->they_offer_peace;
    return contact->at_war || judge_admitted(judge, ORDER_WAR, other);
}

static const Phrase *object_about(Judge *judge, const Message *message, DomainId other)
{
    return judge_object(judge, PHRASE(message, judge->view->domains[other].id));
}

/* Toward one domain, each step takes one order: war or peace, acceptance or refusal. */
static const Phrase *repeat_objection(Judge *judge, const Order *order)
{
    EACH (const Order, earlier, judge->admitted) {
        if (order_form(earlier->kind).step != order_form(order->kind).step ||
            earlier->other != order->other)
            continue;
        const Message *message =
            earlier->kind == order->kind ? &OBJECTION_REPEATED : &OBJECTION_CONTRADICTS;
        return judge_object(judge, PHRASE(message, earlier->line));
    }
    return NULL;
}

static const Phrase *war_objection(Judge *judge, const Contact *contact)
{
    if (contact->ally)
        return object_about(judge, &OBJECTION_WAR_ON_ALLY, contact->domain);
    if (contact->suzerain)
        return object_about(judge, &OBJECTION_WAR_ON_SUZERAIN, contact->domain);
    if (contact->vassal)
        return object_about(judge, &OBJECTION_WAR_ON_VASSAL, contact->domain);
    const View *view = judge->view;
    if (view_peace_binds(view, contact))
        return judge_object(judge, PHRASE(&OBJECTION_PEACE_BINDS, view->domains[contact->domain].id,
                                          contact->past->peace_signed,
                                          war_allowed_from(view->rules, contact->past)));
    return NULL;
}

static const Phrase *allegiance_objection(Judge *judge, const Contact *contact)
{
    const View *view = judge->view;
    if (view->suzerain != NONE)
        return object_about(judge, &OBJECTION_HAS_SUZERAIN, view->suzerain);
    const Order *earlier = judge_admitted(judge, ORDER_ALLEGIANCE, NONE);
    if (earlier)
        return judge_object(judge, PHRASE(&OBJECTION_SECOND_ALLEGIANCE, earlier->line));
    if (contact->vassal)
        return object_about(judge, &OBJECTION_ALLEGIANCE_TO_VASSAL, contact->domain);

    Title theirs = title_rank(view->domains[contact->domain].rank.title_with_vassals);
    if (view->domains[view->self].rank.title >= theirs)
        return object_about(judge, &OBJECTION_TITLE_NOT_HIGHER, contact->domain);
    return NULL;
}

/* An offer of peace may end the war at step 1, in time for the acceptance. */
static bool war_is_certain(const Judge *judge, const Contact *contact)
{
    bool offers_peace =
        judge_admitted(judge, ORDER_PEACE, contact->domain) ||
        (contact->we_offer_peace && !judge_admitted(judge, ORDER_WAR, contact->domain));
    return judge_at_war(judge, contact->domain) && !offers_peace;
}

static const Phrase *answer_objection(Judge *judge, const Contact *contact, bool accepts)
{
    if (!contact->they_offer_alliance)
        return object_about(judge, &OBJECTION_NO_PROPOSAL, contact->domain);
    if (!accepts)
        return NULL;
    if (view_has_allies(judge->view))
        return judge_object(judge, PHRASE(&OBJECTION_ALREADY_IN_ALLIANCE));
    const Order *earlier = judge_admitted(judge, ORDER_ALLIANCE_ACCEPT, NONE);
    if (earlier)
        return judge_object(judge, PHRASE(&OBJECTION_SECOND_ALLIANCE, earlier->line));
    if (war_is_certain(judge, contact))
        return object_about(judge, &OBJECTION_ALLIANCE_AT_WAR, contact->domain);
    return NULL;
}

static const Phrase *leave_objection(Judge *judge)
{
    if (!view_has_allies(judge->view))
        return judge_object(judge, PHRASE(&OBJECTION_NO_ALLIANCE));
    const Order *earlier = judge_admitted(judge, ORDER_ALLIANCE_LEAVE, NONE);
    return earlier ? judge_object(judge, PHRASE(&OBJECTION_REPEATED, earlier->line)) : NULL;
}

static const Phrase *contact_objection(Judge *judge, const Order *order, const Contact *contact)
{
    switch (order->kind) {
    case ORDER_WAR:
        return war_objection(judge, contact);
    case ORDER_PEACE:
        return contact->at_war ? NULL : object_about(judge, &OBJECTION_NOT_AT_WAR, order->other);
    case ORDER_ALLEGIANCE:
        return allegiance_objection(judge, contact);
    case ORDER_ALLIANCE_ACCEPT:
    case ORDER_ALLIANCE_REFUSE:
        return answer_objection(judge, contact, order->kind == ORDER_ALLIANCE_ACCEPT);
    case ORDER_ALLIANCE_PROPOSE:
        if (contact->ally && !judge_admitted(judge, ORDER_ALLIANCE_LEAVE, NONE))
            return object_about(judge, &OBJECTION_ALREADY_ALLY, order->other);
        return NULL;
    default:
        return NULL;
    }
}

const Phrase *diplomacy_objection(Judge *judge, const Order *order)
{
    const View *view = judge->view;
    if (order->kind == ORDER_ALLIANCE_LEAVE)
        return leave_objection(judge);
    if (order->other == view->self)
        return judge_object(judge, PHRASE(&OBJECTION_ONESELF));
    if (view->domains[order->other].rank.out)
        return object_about(judge, &OBJECTION_DOMAIN_OUT, order->other);
    const Contact *contact = view_contact(view, order->other);
    if (!contact)
        return object_about(judge, &OBJECTION_NO_CONTACT, order->other);

    const Phrase *repeat = repeat_objection(judge, order);
    return repeat ? repeat : contact_objection(judge, order, contact);
}
