/* Evens out the room that homes have to grow in. */
#pragma once

#include "empire/galaxy/lattice.h"

/* Moves homes a cell at a time, never closer than the two closest are, nor toward the rim. */
void homes_balance(Lattice *lattice, ConstellationId *homes, int32_t seats);
