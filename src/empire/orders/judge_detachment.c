/* What §6.4 and §6.5 forbid to detachments. */
#include "base/array.h"
#include "catalogs/objection.h"
#include "empire/model/formulas.h"
#include "empire/orders/objections.h"
#include "empire/orders/terms.h"

static const Phrase *absence_objection(Judge *judge, const KnownStar *star)
{
    const View *view = judge->view;
    EACH_IN (const Detachment, flight, view->detachments, view->detachment_count)
        if (flight->star == star->id)
            return judge_object(judge, PHRASE(&OBJECTION_IN_FLIGHT, star->name, flight->arrives));
    return judge_object(judge, PHRASE(&OBJECTION_NO_DETACHMENT, star->name));
}

const Order *judge_stand_down(const Judge *judge, StarId star)
{
    EACH (const Order, order, judge->admitted)
        if (order->kind == ORDER_DETACHMENT && order->star == star &&
            order->mission == MISSION_STANDARD)
            return order;
    return NULL;
}

static const Phrase *standard_objection(Judge *judge, const Order *order)
{
    const Order *earlier = judge_stand_down(judge, order->star);
    return earlier ? judge_object(judge, PHRASE(&OBJECTION_REPEATED, earlier->line)) : NULL;
}

static const Phrase *range_objection(Judge *judge, const KnownStar *star, const KnownStar *target)
{
    /* Rounded up, so that a distance past the range never prints as equal to it. */
    enum { TENTHS = 10 };
    int64_t tenths = square_root_up(distance_squared(star->at, target->at) * TENTHS * TENTHS);
    return judge_object(judge, PHRASE(&OBJECTION_OUT_OF_RANGE, target->name, tenths / TENTHS,
                                      tenths % TENTHS, view_range(judge->view)));
}

static const Phrase *fatigue_objection(Judge *judge, const KnownStar *star, Mission mission)
{
    return judge_object(judge, PHRASE(&OBJECTION_TOO_TIRED, star->detachment->fatigue,
                                      judge->view->rules->fatigue.limit[mission],
                                      term_text(mission_terms[mission], judge->view->language)));
}

static const Phrase *move_objection(Judge *judge, const Order *order, const KnownStar *star)
{
    const View *view = judge->view;
    const KnownStar *target = view_star(view, order->target);
    if (target == star && order->mission != MISSION_CONQUER)
        return judge_object(judge, PHRASE(&OBJECTION_ALREADY_THERE, star->name));
    if (order->mission == MISSION_REDEPLOY && target->owner != view->self)
        return judge_object(judge, PHRASE(&OBJECTION_NOT_OWN_STAR, target->name));

    Sortie sortie = judge_sortie(judge, order);
    if (ships_total(&sortie.ships) > 0)
        return NULL;
    if (sortie.out_of_range > 0)
        return range_objection(judge, star, target);
    if (sortie.too_tired > 0)
        return fatigue_objection(judge, star,
                                 mission_flown(order->mission, target->owner == view->self));

    Ships whole = star->detachment->ships;
    Ships share = ships_share(&whole, order->percent, &whole);
    if (ships_total(&share) > 0)
        return judge_object(judge, PHRASE(&OBJECTION_NO_SHIPS_LEFT));
    return judge_object(judge, PHRASE(&OBJECTION_SHARE_IS_EMPTY, order->percent));
}

const Phrase *detachment_objection(Judge *judge, const Order *order)
{
    const KnownStar *star = view_star(judge->view, order->star);
    if (!star->detachment)
        return absence_objection(judge, star);

    const Phrase *objection = order->mission == MISSION_STANDARD
                                  ? standard_objection(judge, order)
                                  : move_objection(judge, order, star);
    if (objection || judge->detachment_orders_left > 0)
        return objection;
    return judge_object(
        judge, PHRASE(&OBJECTION_DETACHMENT_QUOTA, judge->view->rules->quotas.detachments));
}
