#include "base/drain.h"

#include "base/row.h"

#define POINTER_TYPE "drain"

static void read_cell(sqlite3_value *value, const Column *column, void *row, GStringChunk *texts)
{
    void *cell = (char *)row + column->offset;
    switch (column->type) {
    case COLUMN_INT32:
        *(int32_t *)cell = sqlite3_value_int(value);
        break;
    case COLUMN_INT64:
        *(int64_t *)cell = sqlite3_value_int64(value);
        break;
    case COLUMN_BOOL:
        *(bool *)cell = sqlite3_value_int(value) != 0;
        break;
    case COLUMN_TEXT: {
        const char *text = (const char *)sqlite3_value_text(value);
        *(const char **)cell = text ? g_string_chunk_insert(texts, text) : NULL;
    }
    }
}

void drain_row(const Drain *drain, sqlite3_value **values)
{
    const Table *table = drain->table;
    guint index = drain->rows->len;
    void *row = row_at(table, g_array_set_size(drain->rows, index + 1), index);
    for (size_t column = table->column_count; column-- > 0;)
        read_cell(*values++, &table->columns[column], row, drain->texts);
    if (drain->sinces)
        g_array_append_vals(drain->sinces, &(int32_t){sqlite3_value_int(*values)}, 1);
}

static void drain_step(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    const Drain *drain = count > 0 ? sqlite3_value_pointer(*arguments, POINTER_TYPE) : NULL;
    if (drain && drain->table->column_count + (drain->sinces != NULL) + 1 == (size_t)count)
        drain_row(drain, arguments + 1);
    else
        sqlite3_result_error_code(context, SQLITE_MISUSE);
}

int drain_register(sqlite3 *handle)
{
    return sqlite3_create_function(handle, "drain", -1, SQLITE_UTF8 | SQLITE_DIRECTONLY, NULL, NULL,
                                   drain_step, sqlite3_result_null);
}

int drain_bind(sqlite3_stmt *statement, int parameter, Drain *drain)
{
    return sqlite3_bind_pointer(statement, parameter, drain, POINTER_TYPE, NULL);
}
