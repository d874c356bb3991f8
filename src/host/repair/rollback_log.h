/* The list of a game's rollbacks. Failures are kept by the Db. */
#pragma once

#include "storage/db.h"

/* One that was taken back is followed by its reverse. */
typedef struct {
    int32_t from_turn, to_turn;
    bool for_rerun;
    char *files; /* the hash of each order file that it put back in orders/ */
} Rollback;

void rollback_log_add(Db *db, const Rollback *rollback);
/* The last one, if the game has not moved since; else `files` is NULL. */
Rollback rollback_log_undoable(Db *db);
void rollback_clear(Rollback *rollback);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rollback, rollback_clear)

/* A line each. */
void rollback_log_print(Db *db, GString *out);
