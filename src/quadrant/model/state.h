/* The whole truth. Orders, reports and computer players may not include this: they get a view. */
#pragma once

#include "quadrant/model/event.h"
#include "quadrant/model/position.h"
#include "stellaire/game.h"

enum { QUAD_SCORE_TEXT_SIZE = 16 };

typedef struct {
    const Setup *setup;
    QuadRules *rules;
    QuadNames names;
    QuadPosition position;
    GArray *events;      /* QuadEvent: the last turn's, as they happened */
    GStringChunk *texts; /* the events' texts; never cleared */
    char *rules_text;    /* the rules as they are stored */
    char scores[QUAD_EMPIRE_SLOTS][QUAD_SCORE_TEXT_SIZE];
} QuadState;

/* An empty table at turn 0. Takes over `rules`, and `rules_text` unless it is NULL. */
QuadState *quad_state_new(const Setup *setup, QuadRules *rules, char *rules_text);
void quad_state_free(QuadState *state);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QuadState, quad_state_free)

/* Ends any change to a state: works out the points of planets and buildings and the scores, and
 * charts what each empire sees. It changes nothing in a state that is already settled. */
void quad_state_settle(QuadState *state);

/* Whether the position is one that the rules allow. Its values must be within their fields. */
bool quad_state_check(const QuadState *state, GError **error);
