/* War and peace. Orders are scarcer than ships, so a domain wants just enough enemies to use its
 * own, and no more: each enemy brings a full quota against it. */
#include "empire/bot/neighbours.h"
#include "empire/bot/plans.h"

/* Sizes, in percent of the domain's own. */
enum { SCALE_REMNANT = 12, SCALE_PEER = 70, SCALE_DAUNTING = 150 };

enum {
    WIDE_BORDER = 40, /* in stars: a longer one offers no more than the orders can take */
    SHORT_BORDER = 10,
    SCALE_RIVAL = 60, /* in percent of a suzerain's size */
    CAUTION = 3,      /* divides the appetite, against a larger domain */
};

/* A remnant's stars are not counted: there is little to win by chasing it. */
static int32_t count_prizes(const Mind *mind)
{
    int32_t prizes = mind->free_stars;
    EACH_IN (const Neighbour, neighbour, mind->neighbours, mind->neighbour_count) {
        if (neighbour->enemy && neighbour_scale(mind, neighbour) >= SCALE_REMNANT)
            prizes += neighbour->border;
    }
    return prizes;
}

/* One who is fought whatever the odds: a pretender, or one who vies with the domain's suzerain. */
static bool is_rival(const Mind *mind, const Neighbour *neighbour)
{
    const Neighbour *suzerain = mind_neighbour(mind, mind->view->suzerain);
    return neighbour_is_pretender(neighbour) ||
           (suzerain && neighbour->might * PERCENT >= suzerain->size * SCALE_RIVAL);
}

static int32_t appeal_of(const Mind *mind, const Neighbour *neighbour)
{
    int32_t odds = PERCENT * PERCENT / (PERCENT + neighbour_scale(mind, neighbour));
    if (is_rival(mind, neighbour))
        odds = 2 * PERCENT;
    return MIN(neighbour->border, WIDE_BORDER) * odds * odds;
}

static bool is_enemy(const Neighbour *neighbour)
{
    return neighbour->enemy;
}

static Neighbour *best_foe(const Mind *mind, bool (*is_eligible)(const Neighbour *))
{
    Neighbour *best = NULL;
    EACH_IN (Neighbour, neighbour, mind->neighbours, mind->neighbour_count) {
        if (neighbour->border > 0 && is_eligible(neighbour) &&
            (!best ||
             neighbour_beats(neighbour, appeal_of(mind, neighbour), best, appeal_of(mind, best))))
            best = neighbour;
    }
    return best;
}

static bool wants_war(const Mind *mind, const Neighbour *foe)
{
    int32_t scale = neighbour_scale(mind, foe);
    int32_t appetite = mind_appetite(mind) / (scale > PERCENT ? CAUTION : 1);
    if (foe->contact->we_offer_alliance)
        return false;
    return is_rival(mind, foe) || (scale <= SCALE_DAUNTING && count_prizes(mind) <= appetite);
}

static bool wants_peace(const Mind *mind, const Neighbour *enemy, bool is_main, int32_t prizes)
{
    int32_t scale = neighbour_scale(mind, enemy);
    if (is_rival(mind, enemy))
        return false;
    if (scale > SCALE_DAUNTING)
        return true;
    if (is_main)
        return false;
    if (enemy->contact->they_offer_peace && enemy->border < SHORT_BORDER)
        return true;
    /* A vassal's lesser enemies are often his suzerain's other vassals. */
    bool burdensome = scale >= SCALE_PEER || mind->view->suzerain != NONE;
    return burdensome && prizes - enemy->border > mind_appetite(mind);
}

void plan_wars(Mind *mind)
{
    Neighbour *foe = best_foe(mind, neighbour_is_neutral);
    if (foe && wants_war(mind, foe) && mind_order_toward(mind, ORDER_WAR, foe)) {
        foe->enemy = true;
        mind->declared = foe->contact->domain;
    }

    const Neighbour *main_foe = best_foe(mind, is_enemy);
    int32_t prizes = count_prizes(mind);
    EACH_IN (Neighbour, neighbour, mind->neighbours, mind->neighbour_count) {
        const Contact *contact = neighbour->contact;
        if (!contact->at_war ||
            wants_peace(mind, neighbour, neighbour == main_foe, prizes) == contact->we_offer_peace)
            continue;
        /* A new declaration withdraws an offer of peace. */
        mind_order_toward(mind, contact->we_offer_peace ? ORDER_WAR : ORDER_PEACE, neighbour);
        neighbour->enemy = judge_at_war(mind->judge, contact->domain);
    }
}
