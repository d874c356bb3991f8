/* A pack is a list of rows in one compressed value, for what is only ever read whole. It takes a
 * fifth of the room of SQL rows, and less time to write. Its format is a zstd frame that holds the
 * number of rows and then their cells, as cell_bytes.h writes them. */
#pragma once

#include "storage/db.h"
#include "storage/snapshot.h"

GBytes *pack_rows(const Table *table, const GArray *rows);

/* Fills an empty sink with the rows whose first column is `seat`, or with all for EVERY_SEAT. A
 * pack of no bytes has no row. A damaged one is a failure of the Db. */
void pack_read(Db *db, GBytes *pack, RowSink sink, int32_t seat);

/* Registers the SQL aggregate pack(columns...), for migrations. Gives SQLite's result code. */
int pack_register(sqlite3 *handle);
