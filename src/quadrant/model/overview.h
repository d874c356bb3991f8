/* What the host shows of a whole game. */
#pragma once

#include "quadrant/model/state.h"

/* Its measures are points, planets, ships and technologies. */
Standing quad_standing(const QuadState *state, QuadEmpireId id);
/* As Game.atlas describes it. */
json_t *quad_atlas(const QuadState *state);
