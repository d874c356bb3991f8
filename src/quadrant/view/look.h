/* The one place where the state becomes a view. */
#pragma once

#include "quadrant/model/state.h"
#include "quadrant/view/view.h"

/* The state must be settled. For nobody, the view holds what is public. */
QuadView *quad_view_new(const QuadState *state, QuadEmpireId id);
