/* Computer players. They read a view and write order lines, as people do. */
#pragma once

#include "empire/view/view.h"

/* NULL-ended. */
extern const char *const bot_characters[];

/* `character` is one of bot_characters, or "regent". */
void bot_think(const View *view, const char *character, GString *out);
