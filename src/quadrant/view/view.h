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
     * (kind and cell, with no number), and its leave, strike, ban, promises, `given` and offer
     * towards him. Planets are as he last saw them. */
    QuadPosition position;
    const QuadEmpire *own;
    bool in_sight[QUAD_CELLS];
    /* Ships out of sight that his spies found in the last turn: owner, kind and cell. They may have
     * moved since, so `position` does not hold them. */
    QuadShip spied[QUAD_MAX_SHIPS];
    int32_t spied_count;
    GArray *events; /* QuadEvent: those told to him or to all, as they happened */
} QuadView;

void quad_view_free(QuadView *view);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QuadView, quad_view_free)

typedef enum {
    QUAD_NEVER_SEEN, /* its owner is unknown, though the view gives it none */
    QUAD_SEEN_EARLIER,
    QUAD_IN_SIGHT
} QuadSighting;

/* How fresh his knowledge is of the planet on that cell. */
QuadSighting quad_sighting(const QuadView *view, QuadCell planet);
