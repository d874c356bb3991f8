/* What ships can do, or what a task asks of them. */
#pragma once

#include "empire/model/rules.h"

/* At 100 %, and capped so that sums over a whole galaxy cannot overflow. */
typedef struct {
    int64_t attack;
    int64_t siege; /* a BattleStar is a match for any defences */
} Strength;

Strength strength_of(const Rules *rules, const Ships *ships);

static inline bool strength_covers(Strength force, Strength need)
{
    return force.attack >= need.attack && force.siege >= need.siege;
}

static inline Strength strength_sum(Strength one, Strength other)
{
    return (Strength){one.attack + other.attack, one.siege + other.siege};
}

/* The least percentage of `ships` that covers `need` out of those `left`; 100 if none does. */
int32_t strength_percent(const Rules *rules, const Ships *ships, const Ships *left, Strength need);
