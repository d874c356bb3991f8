/* What the host shows of a whole game. */
#pragma once

#include "quadrant/model/state.h"

/* Its measures are points, planets, ships and technologies. */
Standing quad_standing(const QuadState *state, QuadEmpireId id);
