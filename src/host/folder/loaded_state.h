/* A game's state at one revision, in memory. */
#pragma once

#include "host/folder/folder.h"

typedef struct {
    Folder *folder; /* must outlive the loaded state */
    Revision revision;
    GameState *state;
    Extent extent;
    int32_t seat;     /* the only one that it was loaded for, or EVERY_SEAT */
    Snapshot *stored; /* the rows that the next revision is compared with, if they were kept */
} LoadedState;

/* Takes a state that is not stored yet, and would be the first. */
LoadedState *loaded_state_new(Folder *folder, GameState *state);
LoadedState *loaded_state_load(Folder *folder, Revision revision, GError **error);
/* Quicker. Without its chronicle, it is enough to judge and forecast orders, not to report or
 * think. For one seat, it gives that seat's view and nothing else. */
LoadedState *loaded_state_load_part(Folder *folder, Revision revision, Extent extent, int32_t seat,
                                    GError **error);
/* Checked against its digest, and with the rows that loaded_state_store needs. */
LoadedState *loaded_state_load_checked(Folder *folder, Revision revision, Extent extent,
                                       GError **error);
/* From rows that the caller has read, and keeps. */
LoadedState *loaded_state_restore(Folder *folder, Revision revision, const Snapshot *rows,
                                  GError **error);
void loaded_state_free(LoadedState *loaded);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LoadedState, loaded_state_free)

/* Runs the next turn in memory, and frees the orders: one item a seat, NULL for none. */
void loaded_state_run_turn(LoadedState *loaded, GameOrders **orders);

/* New rows of the state as it is now. */
Snapshot *loaded_state_snapshot(const LoadedState *loaded);

/* Checks the state's invariants, then adds it as the next revision, with its standings, in the
 * caller's transaction. `missed_turns` has one item a seat. */
bool loaded_state_store(LoadedState *loaded, Cause cause, const char *reason,
                        const int32_t *missed_turns, GError **error);

/* Whether a revision's rows still have the digest that was recorded with them. */
bool rows_are_intact(const Folder *folder, Revision revision, const Snapshot *rows, GError **error);
