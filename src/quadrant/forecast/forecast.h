/* The next turn as a player can foresee it, from his view and never with the game's dice. */
#pragma once

#include "quadrant/view/view.h"

/* `orders` are his accepted QuadOrder. A brief one leaves out the moves that go as ordered. */
void quad_forecast(const QuadView *view, const GArray *orders, bool brief, GString *out);
