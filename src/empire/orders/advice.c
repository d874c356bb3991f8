#include "empire/orders/advice.h"

#include "base/array.h"
#include "base/digits.h"
#include "catalogs/advice.h"
#include "empire/model/formulas.h"
#include "empire/model/names.h"
#include "empire/orders/objections.h"

typedef struct {
    GString *out;
    const Judge *judge;
    const View *view;
    const Order *order;
    bool tells_departure;
} Adviser;

static void tell(const Adviser *adviser, const Phrase *phrase)
{
    if (adviser->out->len > 0)
        g_string_append_c(adviser->out, ' ');
    phrase_append(adviser->out, adviser->view->language, phrase);
}

static char *ships_text(Language language, const Ships *ships)
{
    GString *text = g_string_new(NULL);
    for (ShipClass kind = 0; kind < SHIP_CLASS_COUNT; kind++) {
        if (ships->count[kind] == 0)
            continue;
        digits_append_quantity(g_string_append(text, text->len > 0 ? ", " : ""), language,
                               ships->count[kind], 0);
        g_string_append(g_string_append_c(text, ' '), ship_class_names[kind]);
    }
    return g_string_free(text, FALSE);
}

static void advise_on_departure(const Adviser *adviser, const Sortie *sortie)
{
    const Order *order = adviser->order;
    if (!adviser->tells_departure)
        return;
    g_autofree char *ships = ships_text(adviser->view->language, &sortie->ships);
    if (order->kind != ORDER_DETACHMENT)
        tell(adviser, PHRASE(sortie->by_lot ? &ADVICE_DEPARTURE_BY_LOT : &ADVICE_DEPARTURE_FOR,
                             ships, sortie->target->name, sortie->arrives));
    else if (order->target == order->star)
        tell(adviser, PHRASE(&ADVICE_ON_THE_SPOT, ships));
    else
        tell(adviser, PHRASE(&ADVICE_DEPARTURE, ships, sortie->arrives));
}

static void advise_on_conquest(const Adviser *adviser, const Sortie *sortie)
{
    const View *view = adviser->view;
    const KnownStar *target = sortie->target;
    if (target->owner == view->self) {
        tell(adviser, PHRASE(&ADVICE_OWN_STAR, target->name));
        return;
    }
    if (target->owner != NONE && !judge_at_war(adviser->judge, target->owner))
        tell(adviser, PHRASE(&ADVICE_NO_WAR, target->name, view->domains[target->owner].id,
                             target->surveyed));
    if (!ships_can_assault(view->rules, &sortie->ships, target->works.defense))
        tell(adviser, PHRASE(&ADVICE_NO_SIEGE_SHIPS, target->name, target->works.defense));
}

static void advise_on_detachment(const Adviser *adviser)
{
    const Order *order = adviser->order;
    if (order->mission == MISSION_STANDARD)
        return;
    Sortie sortie = judge_sortie(adviser->judge, order);
    advise_on_departure(adviser, &sortie);
    if (order->mission == MISSION_CONQUER)
        advise_on_conquest(adviser, &sortie);
}

static void advise_on_squadron_move(const Adviser *adviser)
{
    OrderKind kind = adviser->order->kind;
    Sortie sortie = judge_sortie(adviser->judge, adviser->order);
    bool leaves = ships_total(&sortie.ships) > 0;
    if (leaves)
        advise_on_departure(adviser, &sortie);
    else
        tell(adviser,
             PHRASE(kind == ORDER_STANDING_SET ? &ADVICE_NOTHING_YET : &ADVICE_NOTHING_LEFT));

    if (sortie.out_of_range > 0)
        tell(adviser, PHRASE(&ADVICE_STAY_OUT_OF_RANGE, sortie.out_of_range));
    if (sortie.too_tired > 0)
        tell(adviser, PHRASE(&ADVICE_STAY_TIRED, sortie.too_tired));
    if (leaves && !sortie.by_lot && kind == ORDER_SQUADRON_ATTACK)
        advise_on_conquest(adviser, &sortie);
}

/* A division to come, or a campaign in flight: an order to the squadron may end either. */
static bool has_operation(const View *view, const KnownConstellation *constellation)
{
    EACH_IN (const Detachment, unit, view->detachments, view->detachment_count)
        if (unit->operation != OPERATION_NONE &&
            view_star(view, unit->star)->constellation == constellation)
            return true;
    return false;
}

static void advise_on_mode(const Adviser *adviser)
{
    const Order *order = adviser->order;
    const KnownConstellation *origin = view_constellation(adviser->view, order->constellation);
    if (is_campaigning(origin))
        tell(adviser, PHRASE(&ADVICE_CAMPAIGN_ENDS, origin->name));
    else if (origin->squadron->mode == order->posture && !has_operation(adviser->view, origin))
        tell(adviser, PHRASE(&ADVICE_MODE_UNCHANGED));
    if (order->posture == POSTURE_DEFEND && origin->squadron->standing_target != NONE)
        tell(adviser, PHRASE(&ADVICE_STANDING_SUSPENDED, origin->name));
}

static void advise_on_directive(const Adviser *adviser)
{
    Posture directive = adviser->order->posture;
    const KnownSector *sector = view_sector(adviser->view, adviser->order->sector);
    EACH_IN (const KnownConstellation, known, sector->constellations, sector->constellation_count)
        if (known->squadron &&
            ((directive == POSTURE_ATTACK && known->squadron->mode == POSTURE_DEFEND) ||
             (directive == POSTURE_DEFEND && is_campaigning(known))))
            tell(adviser, PHRASE(&ADVICE_MODE_RESET, known->name));
}

static void advise_on_budget(const Adviser *adviser)
{
    const View *view = adviser->view;
    if (adviser->order->budget_kind != BUDGET_PLANETARY || adviser->order->sector != NONE)
        return;
    int32_t apart = 0;
    EACH_IN (const KnownSector, sector, view->sectors, view->sector_count)
        if (sector->fleet && sector->fleet->has_budget)
            apart++;
    if (apart > 0)
        tell(adviser, PHRASE(&ADVICE_SECTORS_APART, apart));
}

static const Message *diplomatic_advice(const Adviser *adviser, const Contact *contact)
{
    switch (adviser->order->kind) {
    case ORDER_WAR:
        if (contact->we_offer_peace)
            return &ADVICE_PEACE_WITHDRAWN;
        return contact->at_war ? &ADVICE_ALREADY_AT_WAR : NULL;
    case ORDER_PEACE:
        return contact->they_offer_peace ? &ADVICE_PEACE_AT_HAND : &ADVICE_PEACE_AWAITED;
    case ORDER_ALLEGIANCE:
        return &ADVICE_ALLEGIANCE_BINDS;
    case ORDER_ALLIANCE_ACCEPT:
        return judge_at_war(adviser->judge, contact->domain) ? &ADVICE_PEACE_FIRST : NULL;
    case ORDER_ALLIANCE_PROPOSE:
        return judge_at_war(adviser->judge, contact->domain) ? &ADVICE_PEACE_FIRST
                                                             : &ADVICE_ANSWER_AWAITED;
    default:
        return NULL;
    }
}

static void advise_on_diplomacy(const Adviser *adviser)
{
    const View *view = adviser->view;
    DomainId other = adviser->order->other;
    const Message *advice = diplomatic_advice(adviser, view_contact(view, other));
    if (advice)
        tell(adviser, PHRASE(advice, view->domains[other].id));
}

static void advise(const Adviser *adviser)
{
    static void (*const advisers[ORDER_KINDS])(const Adviser *) = {
        [ORDER_WAR] = advise_on_diplomacy,
        [ORDER_PEACE] = advise_on_diplomacy,
        [ORDER_ALLEGIANCE] = advise_on_diplomacy,
        [ORDER_ALLIANCE_ACCEPT] = advise_on_diplomacy,
        [ORDER_DIRECTIVE] = advise_on_directive,
        [ORDER_SQUADRON_MODE] = advise_on_mode,
        [ORDER_SQUADRON_REDEPLOY] = advise_on_squadron_move,
        [ORDER_SQUADRON_ATTACK] = advise_on_squadron_move,
        [ORDER_STANDING_SET] = advise_on_squadron_move,
        [ORDER_DETACHMENT] = advise_on_detachment,
        [ORDER_BUDGET] = advise_on_budget,
        [ORDER_ALLIANCE_PROPOSE] = advise_on_diplomacy,
    };
    if (advisers[adviser->order->kind])
        advisers[adviser->order->kind](adviser);
}

void order_advise(GString *out, const Judge *judge, const Order *order)
{
    advise(&(Adviser){out, judge, judge->view, order, true});
}

void order_caution(GString *out, const Judge *judge, const Order *order)
{
    advise(&(Adviser){out, judge, judge->view, order, false});
}
