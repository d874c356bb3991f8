#include "empire/bot/neighbours.h"

#include "empire/model/formulas.h"

enum {
    STARS_PER_CAMPAIGN = 2,
    GRUDGE_TURNS = 15,
    SCOUT_SHIPS = 4, /* torpedo boats: any more at its stars are a fleet */
};

bool neighbour_is_neutral(const Neighbour *neighbour)
{
    const Contact *contact = neighbour->contact;
    return !neighbour->enemy && !contact->ally && !contact->vassal && !contact->suzerain &&
           !neighbour->rank.out;
}

bool neighbour_intrudes(const Mind *mind, const Neighbour *neighbour)
{
    int64_t scouts = (int64_t)SCOUT_SHIPS * mind->view->rules->ships[SHIP_TO].attack;
    return neighbour->intruders > MAX(scouts, mind->garrison / 2);
}

bool neighbour_is_rival(const Mind *mind, const Neighbour *neighbour)
{
    const Dealings *past = neighbour->contact->past;
    if (!neighbour_is_neutral(neighbour))
        return neighbour->enemy;
    return past->broke_peace != NEVER || mind_recalls(mind, past->declared_war, GRUDGE_TURNS) ||
           neighbour_intrudes(mind, neighbour);
}

bool neighbour_is_pretender(const Neighbour *neighbour)
{
    return title_rank(neighbour->rank.title_with_vassals) == TITLE_EMPEROR;
}

int32_t neighbour_scale(const Mind *mind, const Neighbour *neighbour)
{
    return (neighbour->size + 1) * PERCENT / (mind->view->constellations_controlled + 1);
}

int64_t neighbour_attack(const Mind *mind, const Neighbour *neighbour, const Ships *ships)
{
    return strength_of(mind->view->rules, ships).attack * neighbour->efficiency / PERCENT;
}

bool neighbour_beats(const Neighbour *one, int32_t score, const Neighbour *other,
                     int32_t other_score)
{
    return score != other_score ? score > other_score : one->lot > other->lot;
}

bool mind_recalls(const Mind *mind, int32_t turn, int32_t turns)
{
    return turn != NEVER && mind->view->turn - turn < turns;
}

int32_t mind_appetite(const Mind *mind)
{
    int32_t stars = mind_detachment_orders(mind) + mind_squadron_orders(mind) * STARS_PER_CAMPAIGN;
    return stars * mind->character->appetite / PERCENT;
}

bool mind_order_toward(Mind *mind, OrderKind kind, const Neighbour *neighbour)
{
    return mind_order(mind, &(Order){.kind = kind, .other = neighbour->contact->domain});
}

void mind_declare_war(Mind *mind, Neighbour *neighbour)
{
    if (!mind_order_toward(mind, ORDER_WAR, neighbour))
        return;
    neighbour->enemy = true;
    mind->declared = neighbour->contact->domain;
}
