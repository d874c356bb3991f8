/* Step 3 of the way in for orders. Mail clients and people break long lines. Where they have, the
 * game itself tells: the second piece is no order, and the pieces together are one. */
#pragma once

#include "stellaire/game.h"

/* Joins such pieces, and drops what was broken off the ready block's own comments. `verdicts` are
 * on the block as it is. False if there was nothing to change. */
bool unwrap_orders(Block *block, const Game *game, const GameView *view, const Verdicts *verdicts);
