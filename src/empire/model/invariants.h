/* What is true of every world between two turns. An error names the first part that is wrong. */
#pragma once

#include "empire/model/world.h"

/* All values are in bounds and all ids exist, so the world can be settled. Its sectors and
 * constellations must be sound, and its domains' lists in order. */
bool world_check_parts(const World *world, GError **error);

/* Of a settled world: the parts agree with each other. */
bool world_check_holdings(const World *world, GError **error);
