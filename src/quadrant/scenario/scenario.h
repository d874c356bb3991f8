/* A state from a scenario or an export. docs/quadrant/game-master.md lists the keys. */
#pragma once

#include "quadrant/model/state.h"

/* NULL after a complaint. */
QuadState *quad_scenario_read(const Setup *setup, Node *root);
