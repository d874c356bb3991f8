/* War, peace, alliances and allegiance. People and computers are treated alike. */
#include "base/block.h"
#include "catalogs/envoy.h"
#include "empire/bot/plans.h"
#include "empire/model/formulas.h"

enum {
    COURTSHIP_TURNS = 5, /* between two proposals of alliance */
    RANK_WEIGHT = 8,     /* in border stars, for each title by which a foe is lower */
};

static const Rank *rank_of(const Mind *mind, const Neighbour *neighbour)
{
    return &mind->view->domains[neighbour->contact->domain].rank;
}

/* By how many titles he is above the domain. */
static int32_t lead_of(const Mind *mind, const Neighbour *neighbour)
{
    const Rank *own = &mind->view->domains[mind->view->self].rank;
    return (int32_t)title_rank(rank_of(mind, neighbour)->title_with_vassals) -
           (int32_t)title_rank(own->title_with_vassals);
}

static bool is_pretender(const Mind *mind, const Neighbour *neighbour)
{
    return title_rank(rank_of(mind, neighbour)->title_with_vassals) == TITLE_EMPEROR;
}

static bool is_neutral(const Mind *mind, const Neighbour *neighbour)
{
    const Contact *contact = neighbour->contact;
    return !neighbour->enemy && !contact->ally && !contact->vassal && !contact->suzerain &&
           !rank_of(mind, neighbour)->out;
}

static int32_t count_fronts(const Mind *mind)
{
    int32_t fronts = 0;
    EACH_NEIGHBOUR(neighbour, mind)
    fronts += neighbour->enemy && neighbour->border > 0;
    return fronts;
}

static bool has_ally(const Mind *mind)
{
    EACH_NEIGHBOUR(neighbour, mind)
    {
        if (neighbour->contact->ally)
            return true;
    }
    return false;
}

static bool order_toward(Mind *mind, OrderKind kind, const Neighbour *neighbour)
{
    return mind_order(mind, &(Order){.kind = kind, .other = neighbour->contact->domain});
}

static int32_t appeal_as_foe(const Mind *mind, const Neighbour *neighbour)
{
    return MIN(neighbour->border, 2 * RANK_WEIGHT) - RANK_WEIGHT * lead_of(mind, neighbour);
}

/* The most appealing of the neutrals, or of the enemies, that are in reach. */
static Neighbour *best_foe(const Mind *mind, bool among_enemies)
{
    Neighbour *best = NULL;
    EACH_NEIGHBOUR(neighbour, mind)
    {
        if (neighbour->border == 0 ||
            !(among_enemies ? neighbour->enemy : is_neutral(mind, neighbour)))
            continue;
        if (is_pretender(mind, neighbour))
            return neighbour;
        if (!best || appeal_as_foe(mind, neighbour) > appeal_as_foe(mind, best))
            best = neighbour;
    }
    return best;
}

static void consider_war(Mind *mind)
{
    Neighbour *foe = best_foe(mind, false);
    if (!foe)
        return;
    int32_t fronts = mind->character->fronts + MAX(-lead_of(mind, foe), 0);
    bool ready = mind->free_stars <= mind->character->patience + foe->border &&
                 count_fronts(mind) < fronts && !foe->contact->we_offer_alliance;
    if ((ready || is_pretender(mind, foe)) && order_toward(mind, ORDER_WAR, foe)) {
        foe->enemy = true;
        mind->declared = foe->contact->domain;
    }
}

/* Peace is for those out of reach, and for the stronger ones when the fronts are too many. */
static void consider_peace(Mind *mind)
{
    const Neighbour *main_foe = best_foe(mind, true);
    bool stretched = count_fronts(mind) > mind->character->fronts;
    EACH_NEIGHBOUR(neighbour, mind)
    {
        const Contact *contact = neighbour->contact;
        if (!contact->at_war || contact->we_offer_peace || is_pretender(mind, neighbour))
            continue;
        int32_t lead = lead_of(mind, neighbour);
        if ((neighbour->border == 0 && contact->they_offer_peace) || lead > 1 ||
            (stretched && neighbour != main_foe && lead >= 0))
            order_toward(mind, ORDER_PEACE, neighbour);
    }
}

/* A real title never falls, so it tells how much the domain once held. */
static bool is_beaten(const Mind *mind, const Neighbour *victor)
{
    const View *view = mind->view;
    Title title = view->domains[view->self].rank.title;
    int32_t once_held = title == TITLE_NONE ? 1 : view->rules->titles[title - 1];
    bool shrunk = view->constellations_controlled < once_held;
    int32_t lead = lead_of(mind, victor) + shrunk;
    return lead >= (mind->character->temper == TEMPER_SOCIABLE ? 2 : 3);
}

static void consider_allegiance(Mind *mind)
{
    if (mind->character->temper == TEMPER_HOSTILE || mind->view->suzerain != NONE)
        return;
    Neighbour *victor = NULL;
    EACH_NEIGHBOUR(neighbour, mind)
    {
        if (neighbour->contact->at_war && neighbour->border > 0 &&
            (!victor || lead_of(mind, neighbour) > lead_of(mind, victor)))
            victor = neighbour;
    }
    if (victor && is_beaten(mind, victor) && order_toward(mind, ORDER_ALLEGIANCE, victor))
        victor->enemy = false;
}

/* An alliance is worth having against a third party, and never with the next emperor. */
static bool wants_ally(const Mind *mind, const Neighbour *neighbour)
{
    if (mind->character->temper == TEMPER_HOSTILE || is_pretender(mind, neighbour))
        return false;
    if (mind->free_stars > mind->character->patience)
        return true;
    EACH_NEIGHBOUR(other, mind)
    {
        if (other != neighbour && other->border > 0 && (other->enemy || is_neutral(mind, other)))
            return true;
    }
    return false;
}

static void consider_alliances(Mind *mind)
{
    bool allied = has_ally(mind);
    EACH_NEIGHBOUR(neighbour, mind)
    {
        if (!neighbour->contact->they_offer_alliance)
            continue;
        bool accepts = !allied && !neighbour->enemy && wants_ally(mind, neighbour) &&
                       order_toward(mind, ORDER_ALLIANCE_ACCEPT, neighbour);
        if (!accepts)
            order_toward(mind, ORDER_ALLIANCE_REFUSE, neighbour);
        allied |= accepts;
    }
    EACH_NEIGHBOUR(neighbour, mind)
    {
        if (neighbour->contact->ally && !wants_ally(mind, neighbour)) {
            mind_order(mind, &(Order){.kind = ORDER_ALLIANCE_LEAVE});
            return;
        }
    }
}

void plan_pacts(Mind *mind)
{
    if (mind->character->temper == TEMPER_CARETAKER)
        return;
    consider_war(mind);
    consider_peace(mind);
    consider_allegiance(mind);
    consider_alliances(mind);
}

static void send_envoy(Mind *mind, DomainId to, const Message *message)
{
    const View *view = mind->view;
    g_autofree char *text = said(view->language, message);
    if (mind_order(mind, &(Order){.kind = ORDER_MESSAGE, .other = to, .text = text}))
        g_string_append_printf(mind->out, "%s\n%s\n", text,
                               keyword_text(KEYWORD_END_MESSAGE, view->language));
}

/* Contacts are courted in turn, since a refusal is not remembered. */
static void court(Mind *mind)
{
    const View *view = mind->view;
    if (view->turn % COURTSHIP_TURNS != 0 || view->contact_count == 0 || has_ally(mind))
        return;
    const Neighbour *neighbour =
        &mind->neighbours[view->turn / COURTSHIP_TURNS % view->contact_count];
    if (is_neutral(mind, neighbour) && wants_ally(mind, neighbour) &&
        order_toward(mind, ORDER_ALLIANCE_PROPOSE, neighbour))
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
