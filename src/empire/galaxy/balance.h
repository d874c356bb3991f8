/* Evens out the room that homes have to grow in. */
#pragma once

#include "empire/galaxy/lattice.h"

/* Moves homes a cell at a time, never closer than the two closest are, nor toward the rim. Returns
 * the result's merit, which grows with the equality of the rooms and the distance between homes,
 * and falls for each side of a home that faces the void. */
int64_t homes_balance(Lattice *lattice, ConstellationId *homes, int32_t seats);
