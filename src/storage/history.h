/* Every state that a game has been in, numbered by revision from 1. Reading or writing the latest
 * costs the same however many came before. Failures are kept by the Db. */
#pragma once

#include "storage/db.h"
#include "storage/snapshot.h"

/* Fills an empty snapshot, to its extent and for its seat. The `latest` revision is found more
 * quickly, and only it comes with its `sinces`. */
void history_read(Db *db, int32_t revision, bool latest, Snapshot *snapshot);

/* Reads revisions 1, 2... in one pass, where history_read would search them all for each. */
typedef struct HistoryWalk HistoryWalk;

HistoryWalk *history_walk_new(Db *db, const Table *tables, size_t table_count);
/* Valid until the next call. */
const Snapshot *history_walk_next(HistoryWalk *walk);
void history_walk_free(HistoryWalk *walk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HistoryWalk, history_walk_free)

/* Stores `next` as `revision`. `previous` is the latest as history_read gave it, or is empty. */
void history_write(Db *db, int32_t revision, const Snapshot *previous, const Snapshot *next);

/* Takes out all that came after `revision`: see undone_rows.h, of which there must be none yet. */
void history_rewind(Db *db, int32_t revision, const Table *tables, size_t table_count);
/* `revision` is the one that was the latest. */
void history_undo_rewind(Db *db, int32_t revision, const Table *tables, size_t table_count);
