/* War and peace. Orders are scarcer than ships, so a domain wants just enough enemies to use its
 * own, and no more: each enemy brings a full quota against it. */
#include "empire/bot/neighbours.h"
#include "empire/bot/plans.h"

/* Sizes, in percent of the domain's own. */
enum { SCALE_REMNANT = 20, SCALE_PEER = 50 };

enum {
    WIDE_BORDER = 30, /* in stars: a longer one offers no more than the orders can take */
    SHORT_BORDER = 10,
    FREE_WORTH = 200,    /* of an independent star, which costs no war, in percent of an enemy's */
    SCALE_RIVAL = 45,    /* in percent of a suzerain's might */
    REPRISAL_TURNS = 6,  /* without peace, for one who declared war */
    DISTRUST_TURNS = 15, /* and for one who broke a peace to do so */
    CAUTION = 30,        /* the percentage of its appetite that is left against a larger domain */
    GRUDGE_APPEAL = 150, /* in percent of another neighbour's */
    HEAVY_LOSSES = 20,   /* see Mind.losses */
};

/* A remnant's stars are not counted: there is little to win by chasing it. */
static int32_t prizes_of(const Mind *mind, const Neighbour *neighbour)
{
    bool is_prey = neighbour->enemy && neighbour_scale(mind, neighbour) >= SCALE_REMNANT;
    return is_prey ? neighbour->border : 0;
}

static int32_t count_prizes(const Mind *mind)
{
    int32_t prizes = mind->free_stars * FREE_WORTH / PERCENT;
    EACH_IN (const Neighbour, neighbour, mind->neighbours, mind->neighbour_count)
        prizes += prizes_of(mind, neighbour);
    return prizes;
}

/* One who is fought whatever the odds: a pretender, or one who vies with the domain's suzerain. */
static bool must_be_stopped(const Mind *mind, const Neighbour *neighbour)
{
    const Neighbour *suzerain = mind_neighbour(mind, mind->view->suzerain);
    return neighbour_is_pretender(neighbour) ||
           (suzerain && neighbour->border > 0 &&
            neighbour->might * PERCENT >= suzerain->might * SCALE_RIVAL);
}

static int32_t appeal_of(const Mind *mind, const Neighbour *neighbour)
{
    int32_t odds = PERCENT * PERCENT / (PERCENT + neighbour_scale(mind, neighbour));
    int32_t appeal = MIN(neighbour->border, WIDE_BORDER) * odds * odds;
    if (must_be_stopped(mind, neighbour))
        return INT32_MAX - MAX_STARS + MIN(neighbour->might, MAX_STARS);
    return neighbour_is_rival(mind, neighbour) ? appeal / PERCENT * GRUDGE_APPEAL : appeal;
}

typedef bool Eligible(const Mind *mind, const Neighbour *neighbour);

static bool is_enemy(const Mind *mind, const Neighbour *neighbour)
{
    (void)mind;
    return neighbour->enemy && neighbour->border > 0;
}

/* An intruder is fought even with prizes to spare: left alone, his ships would take the stars where
 * they stand, on the turn of his choice. */
static bool deserves_war(const Mind *mind, const Neighbour *neighbour)
{
    const Contact *contact = neighbour->contact;
    if (!neighbour_is_neutral(neighbour) || contact->we_offer_alliance ||
        view_peace_binds(mind->view, contact))
        return false;
    if (must_be_stopped(mind, neighbour))
        return true;
    int32_t scale = neighbour_scale(mind, neighbour);
    if (scale > mind->character->daring || mind->losses > 0)
        return false;
    int32_t appetite = mind_appetite(mind) * (scale > PERCENT ? CAUTION : PERCENT) / PERCENT;
    return neighbour_intrudes(mind, neighbour) ||
           (neighbour->border > 0 && count_prizes(mind) <= appetite);
}

static Neighbour *best_foe(const Mind *mind, Eligible *is_eligible)
{
    Neighbour *best = NULL;
    EACH_IN (Neighbour, neighbour, mind->neighbours, mind->neighbour_count) {
        if (is_eligible(mind, neighbour) &&
            (!best ||
             neighbour_beats(neighbour, appeal_of(mind, neighbour), best, appeal_of(mind, best))))
            best = neighbour;
    }
    return best;
}

static bool wants_peace(const Mind *mind, const Neighbour *enemy, const Neighbour *main_foe,
                        int32_t prizes)
{
    const Contact *contact = enemy->contact;
    if (mind->character->temper == TEMPER_GENTLE)
        return true;
    if (must_be_stopped(mind, enemy))
        return false;
    if ((main_foe && must_be_stopped(mind, main_foe)) || mind->losses >= HEAVY_LOSSES)
        return true;
    /* A peace would let an aggressor keep what he took, and choose when to strike again. */
    if (enemy == main_foe || mind_recalls(mind, contact->past->declared_war, REPRISAL_TURNS) ||
        mind_recalls(mind, contact->past->broke_peace, DISTRUST_TURNS))
        return false;
    if (contact->they_offer_peace && enemy->border < SHORT_BORDER)
        return true;
    return neighbour_scale(mind, enemy) >= SCALE_PEER &&
           prizes - enemy->border > mind_appetite(mind);
}

void plan_wars(Mind *mind)
{
    Neighbour *foe = character_invades(mind->character) ? best_foe(mind, deserves_war) : NULL;
    if (foe)
        mind_declare_war(mind, foe);

    const Neighbour *main_foe = best_foe(mind, is_enemy);
    mind->main_foe = main_foe ? main_foe->contact->domain : NONE;
    int32_t prizes = count_prizes(mind);
    EACH_IN (Neighbour, neighbour, mind->neighbours, mind->neighbour_count) {
        const Contact *contact = neighbour->contact;
        if (!contact->at_war ||
            wants_peace(mind, neighbour, main_foe, prizes) == contact->we_offer_peace)
            continue;
        /* A new declaration withdraws an offer of peace. */
        mind_order_toward(mind, contact->we_offer_peace ? ORDER_WAR : ORDER_PEACE, neighbour);
        prizes -= prizes_of(mind, neighbour);
        neighbour->enemy = judge_at_war(mind->judge, contact->domain);
        prizes += prizes_of(mind, neighbour);
    }
}
