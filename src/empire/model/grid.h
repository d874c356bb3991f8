/* Finds the stars near a point without looking at the others. */
#pragma once

#include "empire/model/world.h"

Grid *grid_new(const Star *stars, int32_t count);
void grid_free(Grid *grid);

/* Replaces the StarIds in `found` with those within `radius` (inclusive), in no set order. */
void grid_within(const Grid *grid, Point centre, int32_t radius, GArray *found);
