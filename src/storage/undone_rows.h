/* What the last rollback took out of each table X, kept in a table undone_X until the game moves
 * on, so that the rollback can be taken back. Failures are kept by the Db. */
#pragma once

#include "storage/db.h"

/* `table` and `condition` are the program's own, and the condition's parameter ?1 is `value`. */
void undone_rows_copy(Db *db, const char *table, const char *condition, int64_t value);
/* The same, and deletes those rows from the table. */
void undone_rows_move(Db *db, const char *table, const char *condition, int64_t value);
void undone_rows_put_back(Db *db, const char *table);

bool undone_rows_exist(Db *db);
void undone_rows_drop(Db *db);
