/* A game master's changes to the latest state. The folder must be locked. */
#pragma once

#include "host/folder/loaded_state.h"

/* In the caller's transaction, adds an edited state as the latest revision and drafts its reports.
 * The caller ends with folder_sync_conclude. `missed_turns` is NULL to leave them as they are. */
bool edit_store(LoadedState *edited, const char *reason, const int32_t *missed_turns,
                GError **error);
/* The state that the root of a StateTree describes, fit for edit_store. */
LoadedState *edit_read_tree(Folder *folder, const json_t *tree, const GArray *lazy, GError **error);

/* In a transaction of its own. */
bool edit_award(Folder *folder, int32_t seat, int32_t points, const char *reason, GError **error);
