/* Computer players. They read a view and write order lines, as people do. */
#pragma once

#include "quadrant/view/view.h"

/* NULL-ended. */
extern const char *const quad_characters[];

/* `character` is one of quad_characters, or "regent". */
void quad_think(const QuadView *view, const char *character, GString *out);
