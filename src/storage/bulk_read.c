#include "storage/bulk_read.h"

#include "storage/row.h"

#define POINTER_TYPE "bulk_read"

enum { ROWS_AHEAD = 64 };

static void read_cell(sqlite3_value *value, const Column *column, void *row, GStringChunk *texts)
{
    if (column->type != COLUMN_TEXT) {
        cell_set_integer(column, row, sqlite3_value_int64(value));
        return;
    }
    const char *text = (const char *)sqlite3_value_text(value);
    cell_set_text(column, row, text ? g_string_chunk_insert(texts, text) : NULL);
}

static void resize(const RowSink *sink, guint count)
{
    g_array_set_size(sink->rows, count);
    if (sink->sinces)
        g_array_set_size(sink->sinces, count);
}

static void fill_row(const RowSink *sink, guint index, sqlite3_value **values)
{
    const Table *table = sink->table;
    void *row = row_at(table, sink->rows, index);
    for (size_t column = table->column_count; column-- > 0;)
        read_cell(*values++, &table->columns[column], row, sink->texts);
    if (sink->sinces)
        ITEMS(int32_t, sink->sinces)[index] = sqlite3_value_int(*values);
}

void bulk_read_row(const RowSink *sink, sqlite3_value **values)
{
    resize(sink, sink->rows->len + 1);
    fill_row(sink, sink->rows->len - 1, values);
}

/* One statement's progress. The arrays grow ahead of it, and are cut back at its end. */
typedef struct {
    const RowSink *sink;
    guint filled;
} Flow;

static bool flow_start(Flow *flow, int count, sqlite3_value **arguments)
{
    const RowSink *sink = count > 0 ? sqlite3_value_pointer(*arguments, POINTER_TYPE) : NULL;
    if (sink && sink->table->column_count + (sink->sinces != NULL) + 1 == (size_t)count)
        *flow = (Flow){sink, sink->rows->len};
    return flow->sink != NULL;
}

static void bulk_read_step(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    Flow *flow = sqlite3_aggregate_context(context, sizeof *flow);
    if (!flow || (!flow->sink && !flow_start(flow, count, arguments))) {
        sqlite3_result_error_code(context, flow ? SQLITE_MISUSE : SQLITE_NOMEM);
        return;
    }
    if (flow->filled == flow->sink->rows->len)
        resize(flow->sink, flow->filled + ROWS_AHEAD);
    fill_row(flow->sink, flow->filled++, arguments + 1);
}

static void bulk_read_end(sqlite3_context *context)
{
    const Flow *flow = sqlite3_aggregate_context(context, 0);
    if (flow && flow->sink)
        resize(flow->sink, flow->filled);
}

int bulk_read_register(sqlite3 *handle)
{
    return sqlite3_create_function(handle, "bulk_read", -1, SQLITE_UTF8 | SQLITE_DIRECTONLY, NULL,
                                   NULL, bulk_read_step, bulk_read_end);
}

int bulk_read_bind(sqlite3_stmt *statement, int parameter, RowSink *sink)
{
    return sqlite3_bind_pointer(statement, parameter, sink, POINTER_TYPE, NULL);
}
