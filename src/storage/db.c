#include "storage/db.h"

#include <string.h>

#include "base/error.h"
#include "storage/bulk_insert.h"
#include "storage/bulk_read.h"
#include "storage/pack.h"

/* Long enough for another command's commit. */
enum { BUSY_MILLISECONDS = 10000 };

struct Db {
    sqlite3 *handle;
    char *path;
    GHashTable *queries; /* by their SQL */
    GError *failure;
};

struct Query {
    Db *db;
    sqlite3_stmt *statement;
    bool running;
    Query *twin; /* for the same SQL, started while this one runs */
};

static void query_free(void *data)
{
    for (Query *query = data, *twin; query; query = twin) {
        twin = query->twin;
        sqlite3_finalize(query->statement);
        g_free(query);
    }
}

/* It parts a few dozen statements well enough, and costs far less than g_str_hash. */
static guint hash_sql(const void *sql)
{
    return (guint)strlen(sql);
}

Db *db_open(const char *path, int flags, GError **error)
{
    g_autoptr(Db) db = g_new0(Db, 1);
    db->path = g_strdup(path);
    db->queries = g_hash_table_new_full(hash_sql, g_str_equal, g_free, query_free);
    /* Debian's SQLite would take a folder named "file:..." for a URI. */
    g_autofree char *plain = g_strconcat(g_str_has_prefix(path, "file:") ? "./" : "", path, NULL);
    db_expect(db, sqlite3_open_v2(plain, &db->handle, flags | SQLITE_OPEN_NOMUTEX, NULL));
    if (!db->failure)
        db_expect(db, bulk_insert_register(db->handle));
    if (!db->failure)
        db_expect(db, bulk_read_register(db->handle));
    if (!db->failure)
        db_expect(db, pack_register(db->handle));
    sqlite3_busy_timeout(db->handle, BUSY_MILLISECONDS);
    return db_ok(db, error) ? g_steal_pointer(&db) : NULL;
}

void db_close(Db *db)
{
    g_hash_table_unref(db->queries);
    sqlite3_close(db->handle);
    g_clear_error(&db->failure);
    g_free(db->path);
    g_free(db);
}

sqlite3 *db_handle(Db *db)
{
    return db->handle;
}

bool db_expect(Db *db, int result)
{
    if (db->failure || result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE)
        return !db->failure;
    int kind = result & 0xFF;
    if (kind == SQLITE_BUSY)
        return fail_as(&db->failure, FAILURE_TRY_LATER, "%s is in use: try again later", db->path);
    const char *cause =
        sqlite3_errcode(db->handle) == kind ? sqlite3_errmsg(db->handle) : sqlite3_errstr(result);
    int system_error = sqlite3_system_errno(db->handle);
    if (system_error && (kind == SQLITE_IOERR || kind == SQLITE_CANTOPEN))
        return fail(&db->failure, "%s: %s (%s)", db->path, cause, g_strerror(system_error));
    if (kind == SQLITE_CORRUPT)
        return fail(&db->failure, "%s is damaged (%s): restore a backup", db->path, cause);
    return fail(&db->failure, "%s: %s", db->path, cause);
}

bool db_ok(const Db *db, GError **error)
{
    if (db->failure)
        g_propagate_error(error, g_error_copy(db->failure));
    return !db->failure;
}

void db_script(Db *db, const char *sql)
{
    if (!db->failure)
        db_expect(db, sqlite3_exec(db->handle, sql, NULL, NULL, NULL));
}

void db_begin(Db *db)
{
    db_script(db, "BEGIN IMMEDIATE");
}

bool db_commit(Db *db, GError **error)
{
    db_script(db, "COMMIT");
    if (db_ok(db, error))
        return true;
    db_rollback(db);
    return false;
}

void db_rollback(Db *db)
{
    g_clear_error(&db->failure);
    if (!sqlite3_get_autocommit(db->handle))
        db_script(db, "ROLLBACK");
}

static Query *idle_query(Db *db, const char *sql)
{
    Query *first = g_hash_table_lookup(db->queries, sql);
    for (Query *query = first; query; query = query->twin)
        if (!query->running)
            return query;
    Query *query = g_new0(Query, 1);
    query->db = db;
    if (first) {
        query->twin = first->twin;
        first->twin = query;
    } else {
        g_hash_table_insert(db->queries, g_strdup(sql), query);
    }
    return query;
}

static int bind(sqlite3_stmt *statement, int position, const Bound *value)
{
    if (value->kind == BOUND_INTEGER)
        return sqlite3_bind_int64(statement, position, value->integer);
    if (value->kind == BOUND_TEXT)
        return sqlite3_bind_text(statement, position, value->text, -1, SQLITE_STATIC);
    if (!value->bytes)
        return sqlite3_bind_null(statement, position);
    size_t size;
    const void *data = g_bytes_get_data(value->bytes, &size);
    return sqlite3_bind_blob64(statement, position, size ? data : "", size, SQLITE_STATIC);
}

Query *query_start(Db *db, const char *sql, const Bound *parameters)
{
    Query *query = idle_query(db, sql);
    query->running = true;
    if (!db->failure && !query->statement)
        db_expect(db, sqlite3_prepare_v2(db->handle, sql, -1, &query->statement, NULL));
    for (int i = 0; !db->failure && parameters[i].kind != BOUND_END; i++)
        db_expect(db, bind(query->statement, i + 1, &parameters[i]));
    return query;
}

bool query_next(Query *query)
{
    if (query->db->failure)
        return false;
    int result = sqlite3_step(query->statement);
    if (result != SQLITE_ROW)
        db_expect(query->db, result);
    return result == SQLITE_ROW;
}

void query_end(Query *query)
{
    db_expect(query->db, sqlite3_reset(query->statement));
    query->running = false;
}

int64_t query_int64(Query *query, int column)
{
    return sqlite3_column_int64(query->statement, column);
}

int32_t query_int(Query *query, int column)
{
    return sqlite3_column_int(query->statement, column);
}

const char *query_text(Query *query, int column)
{
    return (const char *)sqlite3_column_text(query->statement, column);
}

GBytes *query_bytes(Query *query, int column)
{
    const void *data = sqlite3_column_blob(query->statement, column);
    return g_bytes_new(data, (size_t)sqlite3_column_bytes(query->statement, column));
}

sqlite3_stmt *query_statement(Query *query)
{
    return query->db->failure ? NULL : query->statement;
}

void query_run(Query *query)
{
    query_next(query);
    query_end(query);
}

int64_t query_only_integer(Query *query)
{
    int64_t value = query_next(query) ? query_int64(query, 0) : 0;
    query_end(query);
    return value;
}

char *query_only_text(Query *query)
{
    char *text = query_next(query) ? g_strdup(query_text(query, 0)) : NULL;
    query_end(query);
    return text;
}
