/* Allegiance, alliances and letters. */
#include "base/order_block.h"
#include "catalogs/envoy.h"
#include "empire/bot/neighbours.h"
#include "empire/bot/plans.h"

enum {
    COURTSHIP_TURNS = 5, /* between two proposals of alliance */
    WORTHY_FOE = 25,     /* percent of the domain's size: against less, it needs no ally */
    RUINOUS_LOSSES = 9,  /* see Mind.losses */
};

/* An oath gives up the game, so only a domain that is being taken apart swears one: to the
 * mightiest at its border, who can then never attack it. One who is about to win gets none. */
void plan_allegiance(Mind *mind)
{
    if (mind->losses < RUINOUS_LOSSES)
        return;
    Neighbour *lord = NULL;
    EACH_IN (Neighbour, neighbour, mind->neighbours, mind->neighbour_count) {
        if (neighbour->border > 0 && !neighbour_is_pretender(neighbour) &&
            neighbour->contact->domain != mind->declared &&
            (!lord || neighbour_beats(neighbour, neighbour->might, lord, lord->might)))
            lord = neighbour;
    }
    int32_t own = mind->view->constellations_controlled + 1;
    if (lord && lord->might * PERCENT >= own * mind->character->pride &&
        mind_order_toward(mind, ORDER_ALLEGIANCE, lord))
        lord->enemy = false;
}

/* An alliance is worth having against a third party, and never with the next emperor nor
 * with one who is distrusted. */
static bool wants_ally(const Mind *mind, const Neighbour *ally)
{
    if (mind->character->temper == TEMPER_HOSTILE || neighbour_is_pretender(ally) ||
        neighbour_is_rival(mind, ally))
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
