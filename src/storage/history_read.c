#include "storage/history.h"

#include "storage/bulk_read.h"
#include "storage/pack_table.h"
#include "storage/row.h"

/* `head`, then the columns in the order that bulk_read takes them, each after a comma. */
static GString *select_columns(const char *head, const Table *table)
{
    GString *sql = g_string_new(head);
    for (size_t i = table->column_count; i-- > 0;)
        g_string_append_c(g_string_append(g_string_append(sql, ",\""), table->columns[i].name),
                          '"');
    return sql;
}

/* One revision while it is read. */
typedef struct {
    Db *db;
    int32_t revision;
    const Snapshot *snapshot;
} RevisionRead;

static void bind_if_named(Db *db, sqlite3_stmt *statement, const char *name, int32_t value)
{
    int parameter = sqlite3_bind_parameter_index(statement, name);
    if (parameter > 0)
        db_expect(db, sqlite3_bind_int(statement, parameter, value));
}

static void append_seat_condition(GString *sql, const SeatRows *rows)
{
    g_string_append_printf(sql, " AND (\"%s\" = :seat OR \"%s\" = 0 AND \"%s\" IN (", rows->seat,
                           rows->away, rows->place);
    for (size_t i = 0; i < G_N_ELEMENTS(rows->tables); i++)
        g_string_append_printf(
            sql,
            "%sSELECT \"%s\" FROM batches JOIN \"%s\" ON position BETWEEN first AND last"
            " WHERE revision = :revision AND name = '%s' AND \"%s\" = :seat",
            i > 0 ? " UNION ALL " : "", rows->place, rows->tables[i], rows->tables[i], rows->seat);
    g_string_append(sql, "))");
}

/* Appends the rows that pass `filter` and concern the seat, in the order of the primary key. */
static void read_rows(RevisionRead reading, RowSink sink, const char *filter, int64_t one,
                      int64_t other)
{
    g_autoptr(GString) sql = select_columns("SELECT bulk_read(?3", sink.table);
    g_string_append_printf(sql, "%s) FROM \"%s\" WHERE %s", sink.sinces ? ",since" : "",
                           sink.table->name, filter);
    if (reading.snapshot->seat != EVERY_SEAT && sink.table->seat_rows)
        append_seat_condition(sql, sink.table->seat_rows);
    g_autoptr(Query) query = db_query(reading.db, sql->str, DB_INT(one), DB_INT(other));
    sqlite3_stmt *statement = query_statement(query);
    if (!statement)
        return;
    bind_if_named(reading.db, statement, ":seat", reading.snapshot->seat);
    bind_if_named(reading.db, statement, ":revision", reading.revision);
    if (db_expect(reading.db, bulk_read_bind(statement, 3, &sink)))
        query_next(query);
}

/* From its SQL table if it has a batch there, and otherwise from its pack. */
static void read_whole(RevisionRead reading, size_t index)
{
    RowSink sink = snapshot_sink(reading.snapshot, index);
    g_autoptr(Query) batch =
        db_query(reading.db, "SELECT first, last FROM batches WHERE revision = ? AND name = ?",
                 DB_INT(reading.revision), DB_TEXT(sink.table->name));
    if (query_next(batch))
        read_rows(reading, sink, "position BETWEEN ?1 AND ?2", query_int64(batch, 0),
                  query_int64(batch, 1));
    else
        pack_table_read(reading.db, reading.revision, sink,
                        sink.table->keeping == KEEP_PRIVATE ? reading.snapshot->seat : EVERY_SEAT);
}

static int compare_keys(const void *one, const void *other, void *table)
{
    return row_compare_keys(table, one, other);
}

static void read_changes(RevisionRead reading, size_t index, bool latest)
{
    RowSink sink = snapshot_sink(reading.snapshot, index);
    if (latest && reading.snapshot->seat == EVERY_SEAT)
        sink.sinces = reading.snapshot->sinces[index];
    read_rows(reading, sink, latest ? "until = 0" : "(until = 0 OR until > ?1) AND since <= ?2",
              reading.revision, reading.revision);
    if (!latest)
        g_array_sort_with_data(sink.rows, compare_keys, (void *)sink.table);
}

void history_read(Db *db, int32_t revision, bool latest, Snapshot *snapshot)
{
    RevisionRead reading = {db, revision, snapshot};
    for (size_t i = 0; i < snapshot->table_count; i++) {
        Keeping keeping = snapshot->tables[i].keeping;
        if (keeping == KEEP_CHANGES)
            read_changes(reading, i, latest);
        else if (keeping != KEEP_CHRONICLE || snapshot->extent == WITH_CHRONICLE)
            read_whole(reading, i);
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

enum { SINCE, UNTIL, FIRST_CELL };

static Stream stream_open(Db *db, const Table *table)
{
    g_autoptr(GString) sql = select_columns("SELECT since, until", table);
    g_string_append_printf(sql, " FROM \"%s\" ORDER BY since", table->name);
    table_append_names(sql, table, table->key_count, ",", "");
    Query *query = db_query(db, sql->str);
    return (Stream){query, query_next(query), ARRAY_OF(int32_t)};
}

HistoryWalk *history_walk_new(Db *db, const Table *tables, size_t table_count)
{
    HistoryWalk *walk = g_new(HistoryWalk, 1);
    *walk = (HistoryWalk){db, 0, snapshot_new(tables, table_count), g_new0(Stream, table_count)};
    for (size_t i = 0; i < table_count; i++)
        if (tables[i].keeping == KEEP_CHANGES)
            walk->streams[i] = stream_open(db, &tables[i]);
    return walk;
}

/* Appends the rows that `revision` wrote, which are then a second sorted run. */
static void take_new_rows(HistoryWalk *walk, size_t index)
{
    RowSink sink = snapshot_sink(walk->snapshot, index);
    Stream *stream = &walk->streams[index];
    g_autofree sqlite3_value **values = g_new(sqlite3_value *, sink.table->column_count);
    while (stream->has_row && query_int(stream->query, SINCE) <= walk->revision) {
        int32_t until = query_int(stream->query, UNTIL);
        g_array_append_val(stream->untils, until);
        for (size_t i = 0; i < sink.table->column_count; i++)
            values[i] = sqlite3_column_value(query_statement(stream->query), FIRST_CELL + (int)i);
        bulk_read_row(&sink, values);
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
            read_whole((RevisionRead){walk->db, walk->revision, walk->snapshot}, i);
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
