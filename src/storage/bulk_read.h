/* The SQL aggregate bulk_read(?, columns...), which appends rows to an array in memory. One call
 * for a whole table costs a quarter less than fetching each cell. */
#pragma once

#include <sqlite3.h>

#include "storage/snapshot.h"

/* Both give SQLite's result code. `sink` must last until the statement is reset. */
int bulk_read_register(sqlite3 *handle);
int bulk_read_bind(sqlite3_stmt *statement, int parameter, RowSink *sink);

/* Appends one row. Its values come from the last column to the first: asked in that order, SQLite
 * decodes a row's header in one go. */
void bulk_read_row(const RowSink *sink, sqlite3_value **values);
