/* A new game. */
#pragma once

#include "quadrant/model/state.h"

/* Turn 0: cards, starting technologies and fleets. NULL after a complaint or an error. */
QuadState *quad_generate(const Setup *setup, const Wishes *wishes, GString *remarks,
                         GError **error);
