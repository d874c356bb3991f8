/* Computer players. They read a view and write order lines, as people do. */
#pragma once

#include "quadrant/bot/character.h"
#include "quadrant/view/view.h"

/* `character` is one of quad_characters, or "regent". */
void quad_think(const QuadView *view, const char *character, GString *out);
void quad_think_as(const QuadView *view, const QuadCharacter *character, GString *out);
