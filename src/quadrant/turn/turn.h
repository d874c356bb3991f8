/* What changes a state. Each leaves it settled. */
#pragma once

#include "quadrant/model/state.h"

/* `orders` has one array of accepted QuadOrder a seat, NULL where there are none. */
void quad_run_turn(QuadState *state, const GArray *const *orders);

/* The game master's grant or fine, which joins the last turn's ledger. */
bool quad_award(QuadState *state, QuadEmpireId id, int32_t points, GError **error);
