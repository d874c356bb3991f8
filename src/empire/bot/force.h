/* What ships can do, or what a task asks of them. */
#pragma once

#include "empire/model/rules.h"

/* At 100 %, and capped so that sums over a whole galaxy cannot overflow. */
typedef struct {
    int64_t attack;
    int64_t siege; /* a BattleStar is a match for any defences */
} Force;

Force force_of(const Rules *rules, const Ships *ships);

static inline bool force_covers(Force force, Force need)
{
    return force.attack >= need.attack && force.siege >= need.siege;
}

static inline Force force_sum(Force one, Force other)
{
    return (Force){one.attack + other.attack, one.siege + other.siege};
}

/* The least percentage of `ships` that covers `need` out of those `left`; 100 if none does. */
int32_t force_percent(const Rules *rules, const Ships *ships, const Ships *left, Force need);
