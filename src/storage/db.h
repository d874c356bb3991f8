/* SQLite without a check after every call: the connection keeps its first failure, after which
 * every statement does nothing and yields no row. Ask db_ok before acting on what was read;
 * db_commit asks by itself. Values are always bound, never printed into SQL. */
#pragma once

#include <glib.h>
#include <sqlite3.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct Db Db;
typedef struct Query Query;

/* `flags` are those of sqlite3_open_v2. */
Db *db_open(const char *path, int flags, GError **error);
/* Rolls back what was not committed. */
void db_close(Db *db);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Db, db_close)

/* For what this header does not wrap; pass the result code to db_expect. */
sqlite3 *db_handle(Db *db);
bool db_expect(Db *db, int result);
bool db_ok(const Db *db, GError **error);

void db_script(Db *db, const char *sql);
/* Starts a transaction that writes. */
void db_begin(Db *db);
/* On failure, rolls back, reports it and leaves the connection usable. */
bool db_commit(Db *db, GError **error);
/* Undoes the transaction, if any, and forgets any failure. */
void db_rollback(Db *db);

typedef enum { BOUND_END, BOUND_INTEGER, BOUND_TEXT, BOUND_BYTES } BoundKind;

/* A parameter. A NULL text or GBytes is SQL's NULL; neither is copied. */
typedef struct {
    BoundKind kind;
    union {
        int64_t integer;
        const char *text;
        GBytes *bytes;
    };
} Bound;

#define DB_INT(value) ((Bound){.kind = BOUND_INTEGER, .integer = (value)})
#define DB_TEXT(value) ((Bound){.kind = BOUND_TEXT, .text = (value)})
#define DB_BYTES(value) ((Bound){.kind = BOUND_BYTES, .bytes = (value)})

/* db_run(db, "DELETE FROM t WHERE id = ?", DB_INT(id)). A statement is prepared once for the
 * connection, so these are cheap in a loop. db_integer gives the first value of the first row,
 * or 0; db_text the same as a new string, or NULL. */
#define db_run(db, ...) query_run(db_query(db, __VA_ARGS__))
#define db_integer(db, ...) query_only_integer(db_query(db, __VA_ARGS__))
#define db_text(db, ...) query_only_text(db_query(db, __VA_ARGS__))
#define db_query(db, ...) DB_QUERY(db, __VA_ARGS__, {.kind = BOUND_END})
#define DB_QUERY(db, sql, ...) query_start(db, sql, (const Bound[]){__VA_ARGS__})

Query *query_start(Db *db, const char *sql, const Bound *parameters);
bool query_next(Query *query);
void query_end(Query *query);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Query, query_end)

int64_t query_int64(Query *query, int column);
int32_t query_int(Query *query, int column);
/* Valid until the next row; NULL for NULL. */
const char *query_text(Query *query, int column);
/* A copy. */
GBytes *query_bytes(Query *query, int column);
/* For loops that bind or read many rows by themselves. NULL after a failure. */
sqlite3_stmt *query_statement(Query *query);

/* These end the query. */
void query_run(Query *query);
int64_t query_only_integer(Query *query);
char *query_only_text(Query *query);
