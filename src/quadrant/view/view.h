/* All that one player may know, and the only door to him. */
#pragma once

#include "quadrant/model/event.h"
#include "quadrant/model/position.h"
#include "stellaire/game.h"

typedef struct {
    const QuadRules *rules;
    const Seat *seats; /* by empire - 1 */
    QuadNames names;
    Language language;
    /* His own empire is whole. Of another he has the card, score and home, the ships in sight
     * (kind and cell, with no number), and its leave, strike, ban, promises and offer towards him.
     * Planets are as he last saw them. */
    QuadPosition position;
    const QuadEmpire *own;
    bool in_sight[QUAD_CELLS];
    GArray *events; /* QuadEvent: those told to him or to all, as they happened */
} QuadView;

void quad_view_free(QuadView *view);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QuadView, quad_view_free)
