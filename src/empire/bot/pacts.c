/* Allegiance, alliances and letters. */
#include "base/order_block.h"
#include "catalogs/envoy.h"
#include "empire/bot/neighbours.h"
#include "empire/bot/plans.h"
#include "empire/model/formulas.h"

enum {
    COURTSHIP_TURNS = 5, /* between two proposals of alliance */
    GRUDGE_TURNS = 100,  /* in which a diplomat kneels to no enemy */
    WORN_PRIDE = 110,
    WORTHY_FOE = 25, /* percent of the domain's size: against less, it needs no ally */
    /* Pride lasts so many turns, and one more for so many constellations that an emperor needs. */
    WEARING_TURNS = 90,
    WEARING_CONSTELLATIONS = 3,
};

static bool is_foremost(const Mind *mind, const Neighbour *neighbour)
{
    Title title = title_rank(neighbour->rank.title_with_vassals);
    EACH_IN (const PublicDomain, domain, mind->view->domains, mind->view->domain_count) {
        if (!domain->rank.out && title_rank(domain->rank.title_with_vassals) > title)
            return false;
    }
    return true;
}

static int32_t wearing_span(const Rules *rules)
{
    return WEARING_TURNS + rules->titles[REAL_TITLES - 1] / WEARING_CONSTELLATIONS;
}

/* Pride wears away over a long game, but only before the galaxy's highest title. That ends the
 * wars between equals, which the quotas of orders would let last for ever. */
static int32_t pride_before(const Mind *mind, const Neighbour *lord)
{
    int32_t pride = mind->character->pride;
    if (!is_foremost(mind, lord))
        return 2 * pride;
    int32_t span = wearing_span(mind->view->rules);
    return pride - (pride - WORN_PRIDE) * MIN(mind->view->turn, span) / span;
}

/* It takes a stronger enemy at the border, or a worn pride, to look for a lord. */
void plan_allegiance(Mind *mind)
{
    int32_t own = mind->view->constellations_with_vassals;
    bool weary = mind->view->turn >= wearing_span(mind->view->rules);
    bool shuns_enemies =
        mind->character->temper == TEMPER_SOCIABLE && mind->view->turn < GRUDGE_TURNS;
    bool threatened = false;
    Neighbour *lord = NULL;
    EACH_IN (Neighbour, neighbour, mind->neighbours, mind->neighbour_count) {
        if (neighbour->rank.out || neighbour->might <= own ||
            neighbour->contact->domain == mind->declared)
            continue;
        threatened |= neighbour->contact->at_war && neighbour->border > 0;
        if (shuns_enemies && neighbour->enemy)
            continue;
        if (!lord || neighbour_beats(neighbour, neighbour->might, lord, lord->might))
            lord = neighbour;
    }
    if (!lord || !(threatened || weary))
        return;
    if (lord->might * PERCENT / (own + 1) >= pride_before(mind, lord) &&
        mind_order_toward(mind, ORDER_ALLEGIANCE, lord))
        lord->enemy = false;
}

/* An alliance is worth having against a third party, and never with the next emperor. */
static bool wants_ally(const Mind *mind, const Neighbour *ally)
{
    if (mind->character->temper == TEMPER_HOSTILE || neighbour_is_pretender(ally))
        return false;
    EACH_IN (const Neighbour, other, mind->neighbours, mind->neighbour_count) {
        if (other != ally && other->border > 0 && neighbour_scale(mind, other) >= WORTHY_FOE &&
            (other->enemy || neighbour_is_neutral(other)))
            return true;
    }
    return mind->free_stars > mind_appetite(mind);
}

void plan_alliances(Mind *mind)
{
    EACH_IN (const Neighbour, neighbour, mind->neighbours, mind->neighbour_count) {
        if (!neighbour->contact->they_offer_alliance)
            continue;
        if (neighbour->enemy || !wants_ally(mind, neighbour) ||
            !mind_order_toward(mind, ORDER_ALLIANCE_ACCEPT, neighbour))
            mind_order_toward(mind, ORDER_ALLIANCE_REFUSE, neighbour);
    }
    EACH_IN (const Neighbour, neighbour, mind->neighbours, mind->neighbour_count) {
        if (neighbour->contact->ally && !wants_ally(mind, neighbour)) {
            mind_order(mind, &(Order){.kind = ORDER_ALLIANCE_LEAVE});
            return;
        }
    }
}

static void send_envoy(Mind *mind, DomainId to, const Message *message)
{
    Language language = mind->view->language;
    g_autofree char *text = said(language, message);
    if (mind_order(mind, &(Order){.kind = ORDER_MESSAGE, .other = to, .text = text}))
        g_string_append_printf(mind->out, "%s\n%s\n", text,
                               keyword_text(KEYWORD_END_MESSAGE, language));
}

/* Contacts are courted in turn, since a refusal is not remembered. */
static void court(Mind *mind)
{
    int32_t turn = mind->view->turn;
    if (turn % COURTSHIP_TURNS != 0 || mind->neighbour_count == 0 || view_has_allies(mind->view))
        return;
    int64_t round = (int64_t)lot_toward(mind->view, mind->view->self) + turn / COURTSHIP_TURNS;
    const Neighbour *neighbour = &mind->neighbours[round % mind->neighbour_count];
    if (neighbour_is_neutral(neighbour) && wants_ally(mind, neighbour) &&
        mind_order_toward(mind, ORDER_ALLIANCE_PROPOSE, neighbour))
        send_envoy(mind, neighbour->contact->domain, &ENVOY_ALLIANCE);
}

void plan_overtures(Mind *mind)
{
    if (mind->character->temper == TEMPER_SOCIABLE)
        court(mind);
    if (mind->declared != NONE)
        send_envoy(mind, mind->declared,
                   mind->character->temper == TEMPER_HOSTILE ? &ENVOY_CONQUEST : &ENVOY_WAR);
}
