#include "base/drain.h"

#include "base/row.h"

#define POINTER_TYPE "drain"

enum { ROWS_AHEAD = 64 };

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

static void resize(const Drain *drain, guint count)
{
    g_array_set_size(drain->rows, count);
    if (drain->sinces)
        g_array_set_size(drain->sinces, count);
}

static void fill_row(const Drain *drain, guint index, sqlite3_value **values)
{
    const Table *table = drain->table;
    void *row = row_at(table, drain->rows, index);
    for (size_t column = table->column_count; column-- > 0;)
        read_cell(*values++, &table->columns[column], row, drain->texts);
    if (drain->sinces)
        ITEMS(int32_t, drain->sinces)[index] = sqlite3_value_int(*values);
}

void drain_row(const Drain *drain, sqlite3_value **values)
{
    resize(drain, drain->rows->len + 1);
    fill_row(drain, drain->rows->len - 1, values);
}

/* One statement's progress. The arrays grow ahead of it, and are cut back at its end. */
typedef struct {
    const Drain *drain;
    guint filled;
} Flow;

static bool flow_start(Flow *flow, int count, sqlite3_value **arguments)
{
    const Drain *drain = count > 0 ? sqlite3_value_pointer(*arguments, POINTER_TYPE) : NULL;
    if (drain && drain->table->column_count + (drain->sinces != NULL) + 1 == (size_t)count)
        *flow = (Flow){drain, drain->rows->len};
    return flow->drain != NULL;
}

static void drain_step(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    Flow *flow = sqlite3_aggregate_context(context, sizeof *flow);
    if (!flow || (!flow->drain && !flow_start(flow, count, arguments))) {
        sqlite3_result_error_code(context, flow ? SQLITE_MISUSE : SQLITE_NOMEM);
        return;
    }
    if (flow->filled == flow->drain->rows->len)
        resize(flow->drain, flow->filled + ROWS_AHEAD);
    fill_row(flow->drain, flow->filled++, arguments + 1);
}

static void drain_end(sqlite3_context *context)
{
    const Flow *flow = sqlite3_aggregate_context(context, 0);
    if (flow && flow->drain)
        resize(flow->drain, flow->filled);
}

int drain_register(sqlite3 *handle)
{
    return sqlite3_create_function(handle, "drain", -1, SQLITE_UTF8 | SQLITE_DIRECTONLY, NULL, NULL,
                                   drain_step, drain_end);
}

int drain_bind(sqlite3_stmt *statement, int parameter, Drain *drain)
{
    return sqlite3_bind_pointer(statement, parameter, drain, POINTER_TYPE, NULL);
}
