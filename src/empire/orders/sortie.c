/* Which ships a move sends, where to and for when, as the player can foresee it. */
#include "base/array.h"
#include "empire/model/formulas.h"
#include "empire/model/trip.h"
#include "empire/orders/objections.h"

Ships judge_ships_left(const Judge *judge, const KnownStar *star)
{
    if (!star->detachment)
        return (Ships){{0}};
    Ships left = star->detachment->ships;
    EACH (const Order, order, judge->admitted)
        if (order->kind == ORDER_DETACHMENT && order->star == star->id &&
            order->mission != MISSION_STANDARD) {
            Ships gone = ships_share(&star->detachment->ships, order->percent, &left);
            ships_remove(&left, &gone);
        }
    return left;
}

static void enlist(const View *view, Sortie *sortie, const KnownStar *star, Mission mission,
                   const Ships *ships)
{
    Trip trip =
        trip_plan(view->rules, view->treasury.research, star->detachment->fatigue, star->at,
                  sortie->target->at, mission_flown(mission, sortie->target->owner == view->self));
    Setback why = trip_setback(&trip, ships);
    sortie->out_of_range += why == SETBACK_OUT_OF_RANGE;
    sortie->too_tired += why == SETBACK_TOO_TIRED;
    if (why == SETBACK_KINDS) {
        sortie->arrives = MAX(sortie->arrives, view->turn + trip.turns);
        ships_add(&sortie->ships, ships);
        sortie->senders |= 1U << star->letter;
    }
}

static Sortie detachment_sortie(const Judge *judge, const Order *order)
{
    const View *view = judge->view;
    const KnownStar *star = view_star(view, order->star);
    Sortie sortie = {.target = view_star(view, order->target)};
    if (star->detachment) {
        Ships left = judge_ships_left(judge, star);
        Ships share = ships_share(&star->detachment->ships, order->percent, &left);
        enlist(view, &sortie, star, order->mission, &share);
    }
    return sortie;
}

static bool stays_attacking(const Judge *judge, const KnownStar *star)
{
    return detachment_is_attacking(star->detachment) && !judge_stand_down(judge, star->id);
}

static Sortie squadron_sortie(const Judge *judge, const Order *order, const KnownStar *target)
{
    const KnownConstellation *origin = view_constellation(judge->view, order->constellation);
    Mission mission = order->kind == ORDER_SQUADRON_ATTACK ? MISSION_CONQUER : MISSION_REDEPLOY;
    Sortie sortie = {.target = target};
    EACH_IN (const KnownStar, star, origin->stars, origin->star_count) {
        Ships left = judge_ships_left(judge, star);
        if (ships_total(&left) == 0 ||
            (order->kind == ORDER_STANDING_SET && stays_attacking(judge, star)))
            continue;
        Ships share = ships_share(&left, order->percent, &left);
        enlist(judge->view, &sortie, star, mission, &share);
    }
    return sortie;
}

/* Of equally near entries, one that ships can leave for: the lot may fall on it. */
static Sortie campaign_sortie(const Judge *judge, const Order *order)
{
    const View *view = judge->view;
    const KnownConstellation *origin = view_constellation(view, order->constellation);
    const KnownConstellation *target = view_constellation(view, order->destination);
    StarSet origins = {0}, targets = {0};
    EACH_IN (const KnownStar, star, origin->stars, origin->star_count) {
        Ships left = judge_ships_left(judge, star);
        if (ships_total(&left) > 0)
            star_set_add(&origins, star->id, star->at);
    }
    EACH_IN (const KnownStar, star, target->stars, target->star_count)
        if (star->owner != view->self)
            star_set_add(&targets, star->id, star->at);

    StarSet entries = nearest_targets(&origins, &targets);
    Sortie best = {0};
    for (int32_t i = 0; i < entries.count && ships_total(&best.ships) == 0; i++)
        best = squadron_sortie(judge, order, view_star(view, entries.ids[i]));
    best.by_lot = entries.count > 1;
    return best;
}

Sortie judge_sortie(const Judge *judge, const Order *order)
{
    if (order->kind == ORDER_DETACHMENT)
        return detachment_sortie(judge, order);
    if (order->kind == ORDER_SQUADRON_ATTACK)
        return campaign_sortie(judge, order);
    const KnownStar *primary =
        constellation_primary(judge->view, view_constellation(judge->view, order->destination));
    return primary ? squadron_sortie(judge, order, primary) : (Sortie){0};
}
