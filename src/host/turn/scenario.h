/* The one format that starts a hand-made game, exports a turn and carries an edit. */
#pragma once

#include <stdio.h>

#include "base/lazy_list.h"
#include "host/folder/loaded_state.h"

enum { SCENARIO_FORMAT = 1 };

/* The key under which an export marks its `state` and each of its `players`, so that an import can
 * tell what was edited. */
#define SCENARIO_ORIGIN "exported"

/* Fills a new folder's game, name, seed and players, where the scenario has them. A password left
 * out is kept from `former`, which may be NULL. False after a complaint to the document. */
bool scenario_read_header(Folder *folder, Node *root, const Game *const *games,
                          const Roster *former);
/* A new array, with one item a seat. */
int32_t *scenario_missed_turns(const Folder *folder, Node *root);
/* The rest. NULL, or unfinished, after a complaint to the document. */
LoadedState *scenario_read_state(Folder *folder, Node *root);

/* Without `secrets`, it has no address and no password; it always has the seed. */
json_t *scenario_export(const LoadedState *loaded, bool secrets);
/* The same with its secrets, in YAML or JSON, without ever holding all of it in memory. It ends
 * the read transaction of its folder. */
bool scenario_print(const LoadedState *loaded, bool as_json, FILE *file, GError **error);
/* A new text that changes with any of a player's details. */
char *scenario_player_mark(const Player *player, int32_t missed_turns);

/* The game's own part of an export, with each seat's id. */
typedef struct {
    json_t *root;
    const Folder *folder;
    json_t *bare_seats; /* the game's `domains`, which have no id */
    LazyList seats;     /* their items */
} StateTree;

/* `lazy` is as for lazy_list_new. Unless it is NULL, the state must outlive the tree. */
StateTree *state_tree_new(const LoadedState *loaded, GArray *lazy);
void state_tree_free(StateTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StateTree, state_tree_free)
