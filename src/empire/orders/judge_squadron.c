/* What §6.2 and §6.3 forbid to squadrons. A standing redeployment is a squadron's order too. */
#include "base/array.h"
#include "catalogs/objection.h"
#include "empire/model/formulas.h"
#include "empire/orders/objections.h"

bool is_campaigning(const KnownConstellation *constellation)
{
    EACH_IN (const KnownStar, star, constellation->stars, constellation->star_count)
        if (star->detachment && star->detachment->operation == OPERATION_CAMPAIGN)
            return true;
    return constellation->squadron->mode == POSTURE_ATTACK;
}

static bool has_ships(const KnownConstellation *constellation)
{
    EACH_IN (const KnownStar, star, constellation->stars, constellation->star_count)
        if (star->detachment)
            return true;
    return false;
}

static const Phrase *sortie_objection(Judge *judge, const Order *order,
                                      const KnownConstellation *origin)
{
    if (!has_ships(origin))
        return judge_object(judge, PHRASE(&OBJECTION_EMPTY_SQUADRON, origin->name));
    Sortie sortie = judge_sortie(judge, order);
    if (ships_total(&sortie.ships) > 0)
        return NULL;
    if (sortie.too_tired > 0)
        return judge_object(judge, PHRASE(&OBJECTION_SQUADRON_TOO_TIRED));
    if (sortie.out_of_range > 0)
        return judge_object(judge, PHRASE(&OBJECTION_SQUADRON_OUT_OF_RANGE, sortie.target->name,
                                          view_range(judge->view)));
    return judge_object(judge, PHRASE(&OBJECTION_SHARE_IS_EMPTY, order->percent));
}

static const Phrase *attack_objection(Judge *judge, const Order *order,
                                      const KnownConstellation *origin)
{
    const KnownConstellation *target = view_constellation(judge->view, order->destination);
    if (judge_directive(judge, origin->sector) == POSTURE_DEFEND)
        return judge_object(judge, PHRASE(&OBJECTION_FLEET_DEFENDS, origin->sector->name));
    /* The mode of the last turn: a directive that resets it is no way round the wait. */
    if (origin->squadron->mode == POSTURE_DEFEND)
        return judge_object(judge, PHRASE(&OBJECTION_DEFENSE_TO_ATTACK));
    if (constellation_is_controlled(target))
        return judge_object(judge, PHRASE(&OBJECTION_ALREADY_CONTROLLED, target->name));
    if (target->owned == target->star_count)
        return judge_object(judge, PHRASE(&OBJECTION_NO_STAR_TO_TAKE, target->name));
    return sortie_objection(judge, order, origin);
}

static const Phrase *redeploy_objection(Judge *judge, const Order *order,
                                        const KnownConstellation *origin)
{
    const KnownConstellation *target = view_constellation(judge->view, order->destination);
    Posture directive = judge_directive(judge, origin->sector);
    if (target == origin)
        return judge_object(judge, PHRASE(&OBJECTION_SAME_CONSTELLATION));
    if (origin->squadron->mode == POSTURE_DEFEND && directive != POSTURE_ATTACK)
        return judge_object(judge, PHRASE(&OBJECTION_REDEPLOY_WHILE_DEFENDING));
    if (target->owned == 0)
        return judge_object(judge, PHRASE(&OBJECTION_NO_OWNED_STAR, target->name));

    /* A standing order waits for ships, and leaves alone those that attack. */
    if (order->kind == ORDER_STANDING_SET)
        return NULL;
    if (is_campaigning(origin) && directive != POSTURE_DEFEND)
        return judge_object(judge, PHRASE(&OBJECTION_REDEPLOY_WHILE_ATTACKING));
    return sortie_objection(judge, order, origin);
}

static const Phrase *kind_objection(Judge *judge, const Order *order,
                                    const KnownConstellation *origin)
{
    switch (order->kind) {
    case ORDER_SQUADRON_MODE:
        if (order->posture == POSTURE_DEFEND &&
            judge_directive(judge, origin->sector) == POSTURE_ATTACK)
            return judge_object(judge, PHRASE(&OBJECTION_FLEET_ATTACKS, origin->sector->name));
        return NULL;
    case ORDER_STANDING_CANCEL:
        if (origin->squadron->standing_target == NONE)
            return judge_object(judge, PHRASE(&OBJECTION_NO_STANDING_ORDER, origin->name));
        return NULL;
    case ORDER_SQUADRON_ATTACK:
        return attack_objection(judge, order, origin);
    default:
        return redeploy_objection(judge, order, origin);
    }
}

const Phrase *squadron_objection(Judge *judge, const Order *order)
{
    const View *view = judge->view;
    const KnownConstellation *origin = view_constellation(view, order->constellation);
    if (!origin->squadron)
        return judge_object(judge, PHRASE(&OBJECTION_NO_SQUADRON, origin->name));
    EACH (const Order, earlier, judge->admitted)
        if (is_squadron_order(earlier) && earlier->constellation == order->constellation)
            return judge_object(judge, PHRASE(&OBJECTION_SECOND_SQUADRON_ORDER, earlier->line));

    const Phrase *objection = kind_objection(judge, order, origin);
    if (objection || judge->squadron_orders_left > 0)
        return objection;
    Title title = view->domains[view->self].rank.title_with_vassals;
    return judge_object(judge,
                        PHRASE(&OBJECTION_SQUADRON_QUOTA, view->rules->quotas.squadrons[title]));
}
