/* Counts what a series of games made use of. */
#pragma once

#include "empire/model/order.h"
#include "empire/model/world.h"

typedef struct {
    int64_t orders[ORDER_KINDS];
    int64_t missions[MISSION_COUNT];
    int64_t directives[POSTURE_COUNT], modes[POSTURE_COUNT];
    int64_t budgets[BUDGET_KINDS];
    int64_t fights[SHIP_CLASS_COUNT]; /* battles with a ship of the class */
    int64_t fields[FIELD_COUNT];      /* points of research */
    int64_t events[EVENT_KINDS];
    int64_t victories[VICTORY_KINDS];
} Tally;

void tally_orders(Tally *tally, const Orders *orders);
void tally_turn(Tally *tally, const World *world);

void tally_print(const Tally *tally);
