/* The 25 steps of §8. */
#pragma once

#include "empire/model/order.h"
#include "empire/model/world.h"

/* Runs the next turn on a world that has its grid and charts, and leaves it settled, with that
 * turn's record. `orders` has one item a domain, NULL where there are none. */
void turn_run(World *world, const Orders *const *orders);

/* What the last turn_run made or lost without accounting for it ("ships", "money"), or NULL. */
const char *turn_account_fault(const World *world);
