#include "base/feed.h"

#include "base/page.h"
#include "base/row.h"

#define POINTER_TYPE "feed"

typedef struct {
    sqlite3_vtab_cursor base;
    Feed feed;
    guint index;
} Cursor;

static int feed_connect(sqlite3 *handle, G_GNUC_UNUSED void *data, G_GNUC_UNUSED int count,
                        G_GNUC_UNUSED const char *const *words, sqlite3_vtab **table,
                        G_GNUC_UNUSED char **error)
{
    g_autoptr(GString) sql = g_string_new("CREATE TABLE feed (");
    for (int column = 0; column < FEED_MAX_COLUMNS; column++) {
        page_number(g_string_append_c(sql, 'c'), column, 0);
        g_string_append_c(sql, ',');
    }
    int result = sqlite3_declare_vtab(handle, g_string_append(sql, "since, source HIDDEN)")->str);
    *table = result == SQLITE_OK ? g_new0(sqlite3_vtab, 1) : NULL;
    return result;
}

static int feed_disconnect(sqlite3_vtab *table)
{
    g_free(table);
    return SQLITE_OK;
}

/* The one constraint is the function's argument. */
static int feed_plan(G_GNUC_UNUSED sqlite3_vtab *table, sqlite3_index_info *plan)
{
    if (plan->nConstraint != 1 || !plan->aConstraint->usable)
        return SQLITE_CONSTRAINT;
    plan->aConstraintUsage->argvIndex = 1;
    plan->aConstraintUsage->omit = true;
    return SQLITE_OK;
}

static int feed_open(G_GNUC_UNUSED sqlite3_vtab *table, sqlite3_vtab_cursor **cursor)
{
    Cursor *opened = g_new0(Cursor, 1);
    *cursor = &opened->base;
    return SQLITE_OK;
}

static int feed_close(sqlite3_vtab_cursor *cursor)
{
    g_free(cursor);
    return SQLITE_OK;
}

static int feed_start(sqlite3_vtab_cursor *base, G_GNUC_UNUSED int plan,
                      G_GNUC_UNUSED const char *plan_name, G_GNUC_UNUSED int count,
                      sqlite3_value **arguments)
{
    const Feed *feed = sqlite3_value_pointer(*arguments, POINTER_TYPE);
    if (!feed)
        return SQLITE_MISUSE;
    *(Cursor *)base = (Cursor){*base, *feed, 0};
    return SQLITE_OK;
}

static int feed_next(sqlite3_vtab_cursor *base)
{
    ((Cursor *)base)->index++;
    return SQLITE_OK;
}

static int feed_ended(sqlite3_vtab_cursor *base)
{
    const Cursor *cursor = (Cursor *)base;
    return cursor->index >= cursor->feed.rows->len;
}

static int feed_cell(sqlite3_vtab_cursor *base, sqlite3_context *result, int index)
{
    const Cursor *cursor = (Cursor *)base;
    if (index == FEED_MAX_COLUMNS) {
        sqlite3_result_int(result, ITEMS(int32_t, cursor->feed.sinces)[cursor->index]);
        return SQLITE_OK;
    }
    const Column *column = &cursor->feed.table->columns[index];
    const void *row = row_at(cursor->feed.table, cursor->feed.rows, cursor->index);
    if (column->type == COLUMN_TEXT)
        sqlite3_result_text(result, cell_text(column, row), -1, SQLITE_STATIC);
    else
        sqlite3_result_int64(result, cell_integer(column, row));
    return SQLITE_OK;
}

static int feed_rowid(sqlite3_vtab_cursor *base, sqlite3_int64 *rowid)
{
    *rowid = ((Cursor *)base)->index;
    return SQLITE_OK;
}

int feed_register(sqlite3 *handle)
{
    static const sqlite3_module module = {
        .xConnect = feed_connect,
        .xDisconnect = feed_disconnect,
        .xBestIndex = feed_plan,
        .xOpen = feed_open,
        .xClose = feed_close,
        .xFilter = feed_start,
        .xNext = feed_next,
        .xEof = feed_ended,
        .xColumn = feed_cell,
        .xRowid = feed_rowid,
    };
    return sqlite3_create_module(handle, "feed", &module, NULL);
}

int feed_bind(sqlite3_stmt *statement, int parameter, Feed *feed)
{
    return sqlite3_bind_pointer(statement, parameter, feed, POINTER_TYPE, NULL);
}
