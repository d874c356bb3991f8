/* The SQL aggregate drain(?, columns...), which appends rows to an array in memory. One call for a
 * whole table costs a quarter less than fetching each cell. */
#pragma once

#include <sqlite3.h>

#include "base/snapshot.h"

typedef struct {
    const Table *table;
    GArray *rows;
    GStringChunk *texts; /* takes the rows' texts */
    GArray *sinces;      /* if not NULL, takes one more value after each row's */
} Drain;

/* Both give SQLite's result code. The drain must last until the statement is reset. */
int drain_register(sqlite3 *handle);
int drain_bind(sqlite3_stmt *statement, int parameter, Drain *drain);

/* Appends one row. Its values come from the last column to the first: asked in that order, SQLite
 * decodes a row's header in one go. */
void drain_row(const Drain *drain, sqlite3_value **values);
