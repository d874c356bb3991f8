/* What a planetary budget really buys on one star (§4.2.1, rulings 12 to 16 and 21). */
#pragma once

#include "empire/model/rules.h"

typedef struct {
    int64_t capacity; /* in pc */
    /* What each line pays for. PLANETARY_IMPERIAL has all the rest, which goes to the pool. */
    Hundredths spent[PLANETARY_LINES];
    int32_t disbanded; /* defence points that the star could not keep up */
    Works works;       /* afterwards; the population has not moved yet */
    Ships built;
} Investment;

Investment investment_of(const Rules *rules, const Works *works, const Budget *budget,
                         Posture directive);

/* The stability that it gains or loses the star, rounded toward zero. */
int32_t investment_stability(const Rules *rules, const Investment *investment);
