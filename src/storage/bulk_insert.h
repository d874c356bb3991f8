/* The SQL function bulk_insert(?), a table of rows that are in memory. One INSERT ... SELECT from
 * it costs far less than an INSERT for each row. Its columns are `since` and c0, c1... */
#pragma once

#include <sqlite3.h>

#include "storage/snapshot.h"

enum { BULK_INSERT_MAX_COLUMNS = 60 };

typedef struct {
    const Table *table;
    const GArray *rows;
    const GArray *sinces; /* int32_t, one a row; NULL if that column is not asked for */
} BulkInsert;

/* Both give SQLite's result code. `bulk` must last until the statement has run. */
int bulk_insert_register(sqlite3 *handle);
int bulk_insert_bind(sqlite3_stmt *statement, int parameter, BulkInsert *bulk);
