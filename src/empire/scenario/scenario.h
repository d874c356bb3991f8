/* A whole world as text: a hand-made game, an export or a game master's edit.
 * docs/empire/scenario.md lists the keys. */
#pragma once

#include "empire/model/world.h"

/* A settled world, or NULL after a complaint to its YAML reader. Each item of `domains` is a seat.
 */
World *scenario_read(const Setup *setup, Node *root);

/* Everything, with every default written out, but the keys that belong to the host. */
json_t *scenario_write(const World *world);
/* The same, but its long lists are left to `lazy`: see base/lazy_list.h. */
json_t *scenario_write_lazily(const World *world, GArray *lazy);
