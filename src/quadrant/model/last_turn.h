/* The last turn's events, as they are stored and as an export carries them under `last_turn`. */
#pragma once

#include "quadrant/model/state.h"

/* Adds a copy of an event whose message has that key; false if it names what does not exist. */
bool quad_last_turn_add(QuadState *state, const char *key, QuadEvent event);

void quad_last_turn_read(QuadState *state, Node *list);
json_t *quad_last_turn_write(const QuadState *state);
