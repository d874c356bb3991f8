#include "base/history.h"

#include "base/row.h"

enum { ROWS_AT_ONCE = 128 };

/* The last column is asked for first: SQLite then decodes a row's header in one go. After the
 * columns come the revisions that the row spans, where `spans` asks. */
static Query *select_rows(Db *db, const Table *table, const char *spans, const char *filter,
                          const Bound *parameters)
{
    g_autoptr(GString) sql = g_string_new("SELECT ");
    for (size_t i = table->column_count; i-- > 0;)
        g_string_append(g_string_append(g_string_append_c(sql, '"'), table->columns[i].name),
                        "\",");
    g_string_truncate(sql, sql->len - 1);
    g_string_append_printf(sql, "%s FROM \"%s\" %s", spans, table->name, filter);
    table_append_names(sql, table, table->key_count, ",", "");
    return query_start(db, sql->str, parameters);
}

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

static void read_row(Query *query, const Table *table, void *row, GStringChunk *texts)
{
    sqlite3_stmt *statement = query_statement(query);
    int place = (int)table->column_count;
    EACH_IN (const Column, column, table->columns, table->column_count)
        read_cell(sqlite3_column_value(statement, --place), column, row, texts);
}

static void read_rows(Db *db, const char *filter, const Bound *parameters, Snapshot *snapshot,
                      size_t index)
{
    const Table *table = &snapshot->tables[index];
    GArray *rows = snapshot->rows[index];
    g_autoptr(Query) query = select_rows(db, table, "", filter, parameters);
    guint count = 0;
    for (; query_next(query); count++) {
        if (count == rows->len)
            g_array_set_size(rows, count + ROWS_AT_ONCE);
        read_row(query, table, row_at(table, rows, count), snapshot->texts);
    }
    g_array_set_size(rows, count);
}

static void read_batch(Db *db, int32_t revision, Snapshot *snapshot, size_t index)
{
    g_autoptr(Query) batch =
        db_query(db, "SELECT first, last FROM batches WHERE revision = ? AND name = ?",
                 DB_INT(revision), DB_TEXT(snapshot->tables[index].name));
    if (query_next(batch))
        read_rows(db, "WHERE position BETWEEN ? AND ? ORDER BY position",
                  (const Bound[]){DB_INT(query_int64(batch, 0)), DB_INT(query_int64(batch, 1)), {0}},
                  snapshot, index);
}

void history_read(Db *db, int32_t revision, bool latest, Snapshot *snapshot)
{
    const char *current = latest ? "WHERE until = 0 AND ?1 ORDER BY until"
                                 : "WHERE (until = 0 OR until > ?1) AND since <= ?1 ORDER BY NULL";
    for (size_t i = 0; i < snapshot->table_count; i++) {
        Keeping keeping = snapshot->tables[i].keeping;
        if (keeping == KEEP_CHANGES)
            read_rows(db, current, (const Bound[]){DB_INT(revision), {0}}, snapshot, i);
        else if (keeping == KEEP_WHOLE || snapshot->extent == WITH_CHRONICLE)
            read_batch(db, revision, snapshot, i);
    }
}

/* The rows of a KEEP_CHANGES table, in the order in which they were written. */
typedef struct {
    Query *query;
    bool has_row;
    GArray *untils; /* int32_t, one for each row of the current revision */
} Stream;

struct HistoryWalk {
    Db *db;
    int32_t revision;
    Snapshot *snapshot;
    Stream *streams;
};

HistoryWalk *history_walk_new(Db *db, const Table *tables, size_t table_count)
{
    HistoryWalk *walk = g_new(HistoryWalk, 1);
    *walk = (HistoryWalk){db, 0, snapshot_new(tables, table_count), g_new0(Stream, table_count)};
    for (size_t i = 0; i < table_count; i++) {
        if (tables[i].keeping != KEEP_CHANGES)
            continue;
        Query *query =
            select_rows(db, &tables[i], ", since, until", "ORDER BY since", (const Bound[]){{0}});
        walk->streams[i] = (Stream){query, query_next(query), ARRAY_OF(int32_t)};
    }
    return walk;
}

/* Appends the rows that `revision` wrote, which are then a second sorted run. */
static void take_new_rows(HistoryWalk *walk, size_t index)
{
    const Table *table = &walk->snapshot->tables[index];
    Stream *stream = &walk->streams[index];
    GArray *rows = walk->snapshot->rows[index];
    int since_column = (int)table->column_count;
    while (stream->has_row && query_int(stream->query, since_column) <= walk->revision) {
        int32_t until = query_int(stream->query, since_column + 1);
        g_array_append_val(stream->untils, until);
        g_array_set_size(rows, rows->len + 1);
        read_row(stream->query, table, row_at(table, rows, rows->len - 1), walk->snapshot->texts);
        stream->has_row = query_next(stream->query);
    }
}

static void advance_table(HistoryWalk *walk, size_t index)
{
    const Table *table = &walk->snapshot->tables[index];
    g_autoptr(GArray) rows = walk->snapshot->rows[index];
    g_autoptr(GArray) untils = walk->streams[index].untils;
    size_t old_count = rows->len;
    take_new_rows(walk, index);

    GArray *merged = walk->snapshot->rows[index] = rows_new(table);
    walk->streams[index].untils = ARRAY_OF(int32_t);
    for (size_t i = 0, j = old_count; i < old_count || j < rows->len;) {
        const void *old = i < old_count ? row_at(table, rows, i) : NULL;
        const void *new = j < rows->len ? row_at(table, rows, j) : NULL;
        size_t first = row_compare_keys(table, old, new) <= 0 ? i++ : j++;
        int32_t until = ITEMS(int32_t, untils)[first];
        if (until == 0 || until > walk->revision) {
            g_array_append_vals(merged, row_at(table, rows, first), 1);
            g_array_append_val(walk->streams[index].untils, until);
        }
    }
}

const Snapshot *history_walk_next(HistoryWalk *walk)
{
    walk->revision++;
    snapshot_shed(walk->snapshot);
    for (size_t i = 0; i < walk->snapshot->table_count; i++) {
        if (walk->streams[i].query)
            advance_table(walk, i);
        else
            read_batch(walk->db, walk->revision, walk->snapshot, i);
    }
    return walk->snapshot;
}

void history_walk_free(HistoryWalk *walk)
{
    EACH_IN (Stream, stream, walk->streams, walk->snapshot->table_count) {
        g_clear_pointer(&stream->query, query_end);
        g_clear_pointer(&stream->untils, g_array_unref);
    }
    g_free(walk->streams);
    snapshot_free(walk->snapshot);
    g_free(walk);
}
