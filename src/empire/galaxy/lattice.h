/* The galaxy's plan. Each constellation has one cell of a square lattice, and each sector is a
 * cross of five cells: such crosses tile the plane. */
#pragma once

#include <glib.h>

#include "base/dice.h"
#include "empire/model/types.h"

enum {
    SECTOR_CELLS = 5,
    FEWEST_CELL_STARS = 5,
    USUAL_CELL_STARS = 7,
    MOST_CELL_STARS = 9,
    SIDES = 4,
};

/* One step toward each side, going round. */
extern const Point side_steps[SIDES];

/* Cells with the same role but ROLE_WILD get the same stars. */
typedef enum {
    ROLE_HOME,
    ROLE_APPROACH, /* next to a home: there is one such role for each side */
    ROLE_WILD = ROLE_APPROACH + SIDES,
} Role;

typedef struct {
    Point at; /* in cells */
    Role role;
    int32_t size; /* in stars */
} Cell;

typedef struct {
    Cell *cells; /* by ConstellationId, in an order that tells nothing of where they are */
    int32_t count;
    int32_t reach;          /* no cell is further from 0 on either axis */
    ConstellationId *slots; /* row by row; NONE where there is no cell */
} Lattice;

/* A roundish galaxy of wild cells, as many as suit that number of stars. */
Lattice lattice_for(int32_t stars, Dice *dice);
void lattice_clear(Lattice *lattice);

/* The cell that is `step` away from another, or NULL. */
Cell *lattice_beside(const Lattice *lattice, const Cell *cell, Point step);

/* Sizes the cells so that they total `stars`, changing those near homes only if it must. */
void lattice_share_stars(Lattice *lattice, int32_t stars, Dice *dice);
