/* Range, fatigue and a campaign's choice of star (rulings 27, 28 and 31), as the turn applies them
 * and as the order check foresees them. */
#pragma once

#include "empire/model/event.h"
#include "empire/model/rules.h"

typedef struct {
    Mission mission; /* the one that is flown */
    bool in_range, rested;
    int32_t turns;   /* at least 1 */
    int32_t fatigue; /* once the departure is charged */
} Trip;

/* For ships with that fatigue, whose domain has that research. */
Trip trip_plan(const Rules *rules, const int32_t *research, int32_t fatigue, Point from, Point to,
               Mission mission);
/* Why these ships cannot make it, or SETBACK_KINDS if they can. */
Setback trip_setback(const Trip *trip, const Ships *ships);

/* Some of one constellation's stars. */
typedef struct {
    StarId ids[MAX_CONSTELLATION_STARS];
    Point at[MAX_CONSTELLATION_STARS];
    int32_t count;
} StarSet;

void star_set_add(StarSet *set, StarId id, Point at);
/* The targets that are the nearest to any of the origins; all of them if there is no origin. */
StarSet nearest_targets(const StarSet *origins, const StarSet *targets);
