/* The figure that each constellation draws in its cell. */
#pragma once

#include "empire/galaxy/lattice.h"

enum {
    CELL_WIDTH = 8, /* in units of distance: the starting range */
    HOP = 4,        /* the starting speed and detector radius */
};

typedef struct {
    Point stars[MOST_CELL_STARS]; /* from the middle of the cell */
    int32_t count;
} Figure;

/* One for each cell; the caller frees them. Hops join a figure's stars, and each figure to those on
 * its four sides. All homes have the same one, whose first star is in the middle, and
 * the approaches on one side of them have the same one wherever it fits. */
Figure *figures_draw(const Lattice *lattice, Dice *dice);
