/* A pack is a list of rows in one compressed value, for what is only ever read whole. It takes a
 * fifth of the room of SQL rows, and less time to write. Its format is a zstd frame that holds the
 * number of rows and then their cells, as cell_bytes.h writes them. */
#pragma once

#include "storage/db.h"
#include "storage/snapshot.h"

GBytes *pack_rows(const Table *table, const GArray *rows);

/* Fills the empty `rows`, with none if the pack has no bytes. Their texts go to
 * `texts`. A damaged pack is a failure of the Db. */
void pack_read(Db *db, GBytes *pack, const Table *table, GArray *rows, GStringChunk *texts);

/* Registers the SQL aggregate pack(columns...), for migrations. Gives SQLite's result code. */
int pack_register(sqlite3 *handle);
