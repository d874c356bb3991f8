/* Where the players start. */
#pragma once

#include "empire/galaxy/lattice.h"

typedef struct {
    Lattice lattice;        /* its cells have their roles and sizes */
    ConstellationId *homes; /* by seat, drawn by lot */
} Plan;

/* The fairest of several plans. A large galaxy, whose outline matters little, gets only one. */
Plan plan_draw(int32_t stars, int32_t seats, Dice *dice);
void plan_clear(Plan *plan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Plan, plan_clear)
