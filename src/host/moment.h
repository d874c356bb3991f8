/* A game's state at one revision, in memory. */
#pragma once

#include "host/folder.h"

typedef struct {
    Folder *folder; /* must outlive the moment */
    Revision revision;
    GameState *state;
    Snapshot *stored; /* the rows that it was made from, if they were kept */
} Moment;

Moment *moment_load(Folder *folder, Revision revision, GError **error);
/* The last revision of a turn, or an error that says which turns there are. */
Moment *moment_of_turn(Folder *folder, int32_t turn, GError **error);
/* The latest, checked against its digest and with its rows, ready for moment_store. */
Moment *moment_to_change(Folder *folder, GError **error);
void moment_free(Moment *moment);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Moment, moment_free)

/* Checks the state's invariants, then adds it as the next revision, with its standings, in the
 * caller's transaction. `missed_turns` has one item a seat. */
bool moment_store(Moment *moment, Cause cause, const char *reason, const int32_t *missed_turns,
                  GError **error);
