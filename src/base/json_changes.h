/* What an edit has changed in a tree of values. Paths read as "stars[Orion a].defense". */
#pragma once

#include <glib.h>
#include <jansson.h>

/* Appends a line for each value that differs. `lazy` has the lazy lists of both, or is NULL. */
void json_list_changes(const json_t *before, const json_t *after, const GArray *lazy, GString *out);

/* A new tree: `current`, with the changes that lead from `base` to `edited`. It fails, and names
 * the place, where `current` has changed the same value in another way. */
json_t *json_apply_changes(json_t *base, json_t *edited, json_t *current, GError **error);
