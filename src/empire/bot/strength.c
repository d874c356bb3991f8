#include "empire/bot/strength.h"

#include <glib.h>

#include "empire/model/formulas.h"

#define FORCE_CAP INT64_C(10000000000)

Strength strength_of(const Rules *rules, const Ships *ships)
{
    int64_t attack = ships_attack(rules, ships);
    int64_t siege = ships->count[SHIP_BA] > 0 ? FORCE_CAP : ships_siege(rules, ships);
    return (Strength){MIN(attack, FORCE_CAP), MIN(siege, FORCE_CAP)};
}

int32_t strength_percent(const Rules *rules, const Ships *ships, const Ships *left, Strength need)
{
    int32_t low = 1;
    int32_t high = PERCENT;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        Ships share = ships_share(ships, middle, left);
        if (strength_covers(strength_of(rules, &share), need))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}
