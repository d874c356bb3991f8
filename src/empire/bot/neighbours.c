#include "empire/bot/neighbours.h"

#include "empire/model/formulas.h"

enum { STARS_PER_CAMPAIGN = 2 };

bool neighbour_is_neutral(const Neighbour *neighbour)
{
    const Contact *contact = neighbour->contact;
    return !neighbour->enemy && !contact->ally && !contact->vassal && !contact->suzerain &&
           !neighbour->rank.out;
}

bool neighbour_is_pretender(const Neighbour *neighbour)
{
    return title_rank(neighbour->rank.title_with_vassals) == TITLE_EMPEROR;
}

int32_t neighbour_scale(const Mind *mind, const Neighbour *neighbour)
{
    return neighbour->size * PERCENT / (mind->view->constellations_controlled + 1);
}

bool neighbour_beats(const Neighbour *one, int32_t score, const Neighbour *other,
                     int32_t other_score)
{
    return score != other_score ? score > other_score : one->lot > other->lot;
}

int32_t mind_appetite(const Mind *mind)
{
    int32_t stars = judge_detachment_orders_left(mind->judge) +
                    judge_squadron_orders_left(mind->judge) * STARS_PER_CAMPAIGN;
    return stars * mind->character->appetite / PERCENT;
}

bool mind_order_toward(Mind *mind, OrderKind kind, const Neighbour *neighbour)
{
    return mind_order(mind, &(Order){.kind = kind, .other = neighbour->contact->domain});
}
