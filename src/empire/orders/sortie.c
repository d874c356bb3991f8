/* Which ships a move sends, where to and for when, as the player can foresee it. */
#include "base/array.h"
#include "empire/model/formulas.h"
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
    if (!within(star->at, sortie->target->at, view_range(view))) {
        sortie->out_of_range++;
    } else if (star->detachment->fatigue > view->rules->fatigue.limit[mission]) {
        sortie->too_tired++;
    } else if (ships_total(ships) > 0) {
        int32_t trip = trip_turns(star->at, sortie->target->at, view_speed(view));
        sortie->arrives = MAX(sortie->arrives, view->turn + MAX(trip, 1));
        ships_add(&sortie->ships, ships);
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
        Mission mission = mission_flown(order->mission, sortie.target->owner == view->self);
        enlist(view, &sortie, star, mission, &share);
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

/* Squared, from the squadron's nearest detachment; INT64_MAX if it has none. */
static int64_t approach(const Judge *judge, const KnownConstellation *origin, Point target)
{
    int64_t least = INT64_MAX;
    EACH_IN (const KnownStar, star, origin->stars, origin->star_count) {
        int64_t distance = distance_squared(star->at, target);
        if (!star->detachment || distance >= least)
            continue;
        Ships left = judge_ships_left(judge, star);
        if (ships_total(&left) > 0)
            least = distance;
    }
    return least;
}

/* Of equally near entries, one that ships can leave for: the lot may fall on it. */
static Sortie campaign_sortie(const Judge *judge, const Order *order)
{
    const View *view = judge->view;
    const KnownConstellation *origin = view_constellation(view, order->constellation);
    const KnownConstellation *target = view_constellation(view, order->destination);
    Sortie best = {0};
    int64_t least = INT64_MAX;
    EACH_IN (const KnownStar, entry, target->stars, target->star_count) {
        if (entry->owner == view->self)
            continue;
        int64_t distance = approach(judge, origin, entry->at);
        if (distance > least)
            continue;
        bool tied = best.target && distance == least;
        if (!tied || ships_total(&best.ships) == 0)
            best = squadron_sortie(judge, order, entry);
        best.by_lot = tied;
        least = distance;
    }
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
