/* Where the players start. */
#pragma once

#include "empire/galaxy/lattice.h"

/* Gives the homes and their approaches their roles. Returns each seat's cell, drawn by lot among
 * the homes; the caller frees the list. */
ConstellationId *homes_choose(Lattice *lattice, int32_t seats, Dice *dice);
