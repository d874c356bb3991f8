#include "empire/model/trip.h"

#include "base/array.h"
#include "empire/model/formulas.h"

Trip trip_plan(const Rules *rules, const int32_t *research, int32_t fatigue, Point from, Point to,
               Mission mission)
{
    int32_t turns = trip_turns(from, to, speed_of(rules, research));
    return (Trip){
        .mission = mission,
        .in_range = within(from, to, range_of(rules, research)),
        .rested = fatigue <= rules->fatigue.limit[mission],
        .turns = MAX(turns, 1),
        .fatigue = MIN(fatigue + rules->fatigue.charge[mission], MAX_FATIGUE),
    };
}

Setback trip_setback(const Trip *trip, const Ships *ships)
{
    if (!trip->in_range)
        return SETBACK_OUT_OF_RANGE;
    if (!trip->rested)
        return SETBACK_TOO_TIRED;
    return ships_total(ships) > 0 ? SETBACK_KINDS : SETBACK_NO_SHIPS;
}

void star_set_add(StarSet *set, StarId id, Point at)
{
    set->ids[set->count] = id;
    set->at[set->count++] = at;
}

StarSet nearest_targets(const StarSet *origins, const StarSet *targets)
{
    StarSet nearest = {0};
    int64_t least = INT64_MAX;
    for (int32_t target = 0; target < targets->count; target++) {
        int64_t approach = INT64_MAX;
        EACH_IN (const Point, from, origins->at, origins->count) {
            int64_t distance = distance_squared(*from, targets->at[target]);
            approach = MIN(approach, distance);
        }
        if (approach > least)
            continue;
        if (approach < least)
            nearest.count = 0;
        least = approach;
        star_set_add(&nearest, targets->ids[target], targets->at[target]);
    }
    return nearest;
}
