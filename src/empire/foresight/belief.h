/* A small world made of what one player knows, on which the real turn can run. Domains keep their
 * ids; places are numbered afresh. */
#pragma once

#include "empire/model/order.h"
#include "empire/model/world.h"
#include "empire/view/view.h"

typedef struct {
    const View *view;
    Seat *seats;
    Setup setup;
    World *world;
    const KnownStar **known; /* by the world's StarId; NULL for one that is not charted */
} Belief;

/* The world after the next turn. Each `trial` has other dice. */
Belief *belief_play(const View *view, const Orders *orders, int32_t trial);
void belief_free(Belief *belief);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Belief, belief_free)
