/* What one game shows of the default rules' scale and pace. */
#pragma once

#include "empire/model/order.h"
#include "empire/model/world.h"

enum {
    MAX_SEATS = 16,
    LATE_TURN = 30,    /* assaults count after this one */
    HOLDING_TURNS = 5, /* a star that is lost again within so many was not held */
};

typedef struct {
    int64_t ships;                                                 /* in the galaxy, now */
    int64_t spent[SHIP_CLASS_COUNT];                               /* pc */
    int32_t first_battlestar[MAX_SEATS], first_contact[MAX_SEATS]; /* turns, or 0 for none yet */
    int64_t lonely_turns,
        idle_turns; /* of seats with no contact: all, and those that move no ship */
    int64_t late_assaults, battlestar_assaults;
    int64_t conquests, conquests_lost; /* from a rival */
} Measures;

void measure_orders(Measures *measures, DomainId seat, const Orders *orders);
/* `conquered` has a place for each star, where it keeps the turn of the last conquest from a
 * rival. It starts at 0. */
void measure_turn(Measures *measures, const World *world, int32_t *conquered);
