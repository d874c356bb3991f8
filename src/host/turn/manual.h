/* The players' manual, with one game's own constants. In the manual's source, a line such as
 *
 *     <!-- figures: ships.To.cost - ships.Es.cost*2 -->
 *
 * names the constants that the next numbers stand for, with "-" for a number that is none. A
 * table's row that starts with a constant's key has its value next. */
#pragma once

#include "host/folder/loaded_state.h"

/* As Markdown. It opens with the constants that are not the defaults, if there are any. */
void render_manual(const LoadedState *loaded, Language language, GString *out);
