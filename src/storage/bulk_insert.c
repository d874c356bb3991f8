#include "storage/bulk_insert.h"

#include "base/digits.h"
#include "storage/row.h"

#define POINTER_TYPE "bulk_insert"

typedef struct {
    sqlite3_vtab_cursor base;
    BulkInsert bulk;
    guint index;
} Cursor;

static int bulk_insert_connect(sqlite3 *handle, G_GNUC_UNUSED void *data, G_GNUC_UNUSED int count,
                               G_GNUC_UNUSED const char *const *words, sqlite3_vtab **table,
                               G_GNUC_UNUSED char **error)
{
    g_autoptr(GString) sql = g_string_new("CREATE TABLE bulk_insert (");
    for (int column = 0; column < BULK_INSERT_MAX_COLUMNS; column++) {
        digits_append(g_string_append_c(sql, 'c'), column);
        g_string_append_c(sql, ',');
    }
    int result = sqlite3_declare_vtab(handle, g_string_append(sql, "since, source HIDDEN)")->str);
    *table = result == SQLITE_OK ? g_new0(sqlite3_vtab, 1) : NULL;
    return result;
}

static int bulk_insert_disconnect(sqlite3_vtab *table)
{
    g_free(table);
    return SQLITE_OK;
}

/* The one constraint is the function's argument. */
static int bulk_insert_plan(G_GNUC_UNUSED sqlite3_vtab *table, sqlite3_index_info *plan)
{
    if (plan->nConstraint != 1 || !plan->aConstraint->usable)
        return SQLITE_CONSTRAINT;
    plan->aConstraintUsage->argvIndex = 1;
    plan->aConstraintUsage->omit = true;
    return SQLITE_OK;
}

static int bulk_insert_open(G_GNUC_UNUSED sqlite3_vtab *table, sqlite3_vtab_cursor **cursor)
{
    Cursor *opened = g_new0(Cursor, 1);
    *cursor = &opened->base;
    return SQLITE_OK;
}

static int bulk_insert_close(sqlite3_vtab_cursor *cursor)
{
    g_free(cursor);
    return SQLITE_OK;
}

static int bulk_insert_start(sqlite3_vtab_cursor *base, G_GNUC_UNUSED int plan,
                             G_GNUC_UNUSED const char *plan_name, G_GNUC_UNUSED int count,
                             sqlite3_value **arguments)
{
    const BulkInsert *bulk = sqlite3_value_pointer(*arguments, POINTER_TYPE);
    if (!bulk)
        return SQLITE_MISUSE;
    *(Cursor *)base = (Cursor){*base, *bulk, 0};
    return SQLITE_OK;
}

static int bulk_insert_next(sqlite3_vtab_cursor *base)
{
    ((Cursor *)base)->index++;
    return SQLITE_OK;
}

static int bulk_insert_ended(sqlite3_vtab_cursor *base)
{
    const Cursor *cursor = (Cursor *)base;
    return cursor->index >= cursor->bulk.rows->len;
}

static int bulk_insert_cell(sqlite3_vtab_cursor *base, sqlite3_context *result, int index)
{
    const Cursor *cursor = (Cursor *)base;
    if (index == BULK_INSERT_MAX_COLUMNS) {
        sqlite3_result_int(result, ITEMS(int32_t, cursor->bulk.sinces)[cursor->index]);
        return SQLITE_OK;
    }
    const Column *column = &cursor->bulk.table->columns[index];
    const void *row = row_at(cursor->bulk.table, cursor->bulk.rows, cursor->index);
    if (column->type == COLUMN_TEXT)
        sqlite3_result_text(result, cell_text(column, row), -1, SQLITE_STATIC);
    else
        sqlite3_result_int64(result, cell_integer(column, row));
    return SQLITE_OK;
}

static int bulk_insert_rowid(sqlite3_vtab_cursor *base, sqlite3_int64 *rowid)
{
    *rowid = ((Cursor *)base)->index;
    return SQLITE_OK;
}

int bulk_insert_register(sqlite3 *handle)
{
    static const sqlite3_module module = {
        .xConnect = bulk_insert_connect,
        .xDisconnect = bulk_insert_disconnect,
        .xBestIndex = bulk_insert_plan,
        .xOpen = bulk_insert_open,
        .xClose = bulk_insert_close,
        .xFilter = bulk_insert_start,
        .xNext = bulk_insert_next,
        .xEof = bulk_insert_ended,
        .xColumn = bulk_insert_cell,
        .xRowid = bulk_insert_rowid,
    };
    return sqlite3_create_module(handle, "bulk_insert", &module, NULL);
}

int bulk_insert_bind(sqlite3_stmt *statement, int parameter, BulkInsert *bulk)
{
    return sqlite3_bind_pointer(statement, parameter, bulk, POINTER_TYPE, NULL);
}
