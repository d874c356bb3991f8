/* The answer to `stellaire battle`. */
#pragma once

#include "quadrant/view/view.h"

/* By the default rules if `view` is NULL. */
bool quad_battle_odds(const QuadView *view, const char *question, Language language, GString *out,
                      GError **error);
