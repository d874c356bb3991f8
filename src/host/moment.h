/* A game's state at one revision, in memory. */
#pragma once

#include "host/folder.h"

typedef struct {
    Folder *folder; /* must outlive the moment */
    Revision revision;
    GameState *state;
    Extent extent;
    int32_t seat;     /* the only one that it was loaded for, or EVERY_SEAT */
    Snapshot *stored; /* the rows that the next revision is compared with, if they were kept */
} Moment;

/* Takes a state that is not stored yet, and would be the first. */
Moment *moment_new(Folder *folder, GameState *state);
Moment *moment_load(Folder *folder, Revision revision, GError **error);
/* Quicker. Without its chronicle, it is enough to judge and forecast orders, not to report or
 * think. For one seat, it gives that seat's view and nothing else. */
Moment *moment_load_part(Folder *folder, Revision revision, Extent extent, int32_t seat,
                         GError **error);
/* Checked against its digest, and with the rows that moment_store needs. */
Moment *moment_load_checked(Folder *folder, Revision revision, Extent extent, GError **error);
/* From rows that the caller has read, and keeps. */
Moment *moment_restore(Folder *folder, Revision revision, const Snapshot *rows, GError **error);
void moment_free(Moment *moment);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Moment, moment_free)

/* Runs the next turn in memory, and frees the orders: one item a seat, NULL for none. */
void moment_run_turn(Moment *moment, GameOrders **orders);

/* New rows of the state as it is now. */
Snapshot *moment_snapshot(const Moment *moment);

/* Checks the state's invariants, then adds it as the next revision, with its standings, in the
 * caller's transaction. `missed_turns` has one item a seat. */
bool moment_store(Moment *moment, Cause cause, const char *reason, const int32_t *missed_turns,
                  GError **error);

/* Whether a revision's rows still have the digest that was recorded with them. */
bool rows_are_intact(const Folder *folder, Revision revision, const Snapshot *rows, GError **error);
