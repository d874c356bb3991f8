#include "storage/history.h"

#include "base/digits.h"
#include "storage/bulk_insert.h"
#include "storage/changes.h"
#include "storage/pack_table.h"
#include "storage/row.h"
#include "storage/undone_rows.h"

/* A row of a KEEP_CHANGES table starts with its span; SQLite numbers those of the others. */
static void insert_rows(Db *db, int32_t until, BulkInsert bulk)
{
    if (bulk.rows->len == 0)
        return;
    const Table *table = bulk.table;
    /* OR FAIL spares SQLite a journal for the statement: any failure undoes the transaction. */
    g_autoptr(GString) sql = g_string_new(NULL);
    g_string_printf(sql, "INSERT OR FAIL INTO \"%s\" (%s", table->name,
                    bulk.sinces ? "until, since" : "position");
    table_append_names(sql, table, table->column_count, ",", "");
    g_string_append(sql, bulk.sinces ? ") SELECT ?1, since" : ") SELECT NULL");
    for (size_t column = 0; column < table->column_count; column++)
        digits_append(g_string_append(sql, ",c"), (int64_t)column);

    g_autoptr(Query) query =
        db_query(db, g_string_append(sql, " FROM bulk_insert(?2)")->str, DB_INT(until));
    if (query_statement(query) && db_expect(db, bulk_insert_bind(query_statement(query), 2, &bulk)))
        query_next(query);
}

static void write_batch(Db *db, int32_t revision, const Table *table, const GArray *rows)
{
    if (rows->len == 0)
        return;
    insert_rows(db, 0, (BulkInsert){table, rows, NULL});
    int64_t last = sqlite3_last_insert_rowid(db_handle(db));
    db_run(db, "INSERT INTO batches VALUES (?, ?, ?, ?)", DB_INT(revision), DB_TEXT(table->name),
           DB_INT(last + 1 - rows->len), DB_INT(last));
}

static void delete_batches(Db *db, const Table *table)
{
    g_autofree char *sql = g_strdup_printf("DELETE FROM \"%s\"", table->name);
    db_script(db, sql);
    db_run(db, "DELETE FROM batches WHERE name = ?", DB_TEXT(table->name));
}

static Bound cell_bound(const Column *column, const void *row)
{
    return column->type == COLUMN_TEXT ? DB_TEXT(cell_text(column, row))
                                       : DB_INT(cell_integer(column, row));
}

/* Runs a statement on each row's present self. ?1 is the revision, and ?2 on are its cells. */
static void run_on_rows(Db *db, int32_t revision, GString *sql, const Table *table,
                        const GArray *rows, size_t cell_count)
{
    g_string_append(sql, " WHERE until = 0");
    for (size_t key = 0; key < table->key_count; key++)
        g_string_append_printf(sql, " AND \"%s\" = ?%zu", table->columns[key].name, 2 + key);
    g_autofree Bound *parameters = g_new0(Bound, 1 + cell_count + 1);
    parameters[0] = DB_INT(revision);
    for (size_t i = 0; i < rows->len; i++) {
        for (size_t cell = 0; cell < cell_count; cell++)
            parameters[1 + cell] = cell_bound(&table->columns[cell], row_at(table, rows, i));
        query_run(query_start(db, sql->str, parameters));
    }
}

static void delete_rows(Db *db, const Table *table, const GArray *rows)
{
    g_autoptr(GString) sql = g_string_new(NULL);
    g_string_printf(sql, "DELETE FROM \"%s\"", table->name);
    run_on_rows(db, 0, sql, table, rows, table->key_count);
}

static void overwrite_rows(Db *db, int32_t revision, const Table *table, const GArray *rows)
{
    g_autoptr(GString) sql = g_string_new(NULL);
    g_string_printf(sql, "UPDATE OR FAIL \"%s\" SET since = ?1", table->name);
    for (size_t cell = table->key_count; cell < table->column_count; cell++)
        g_string_append_printf(sql, ",\"%s\" = ?%zu", table->columns[cell].name, 2 + cell);
    run_on_rows(db, revision, sql, table, rows, table->column_count);
}

/* An outdated row is copied to the end of its table, then overwritten or deleted where it was.
 * Setting its `until` would move it there too, but with four searches. */
static void write_changes(Db *db, int32_t revision, const Snapshot *previous, const Snapshot *next,
                          size_t index)
{
    const Table *table = &next->tables[index];
    g_auto(Changes) changes = changes_find(previous, next, index, revision);
    insert_rows(db, revision, (BulkInsert){table, changes.outdated, changes.outdated_sinces});
    delete_rows(db, table, changes.dropped);
    overwrite_rows(db, revision, table, changes.altered);
    insert_rows(db, 0, (BulkInsert){table, changes.added, changes.added_sinces});
}

void history_write(Db *db, int32_t revision, const Snapshot *previous, const Snapshot *next)
{
    /* Each change looks its row up from the root, which must not have to be read again. */
    db_script(db, "PRAGMA cache_size = 1000");
    for (size_t i = 0; i < next->table_count; i++) {
        const Table *table = &next->tables[i];
        switch (table->keeping) {
        case KEEP_CHANGES:
            write_changes(db, revision, previous, next, i);
            break;
        case KEEP_WHOLE:
            write_batch(db, revision, table, next->rows[i]);
            break;
        case KEEP_LATEST:
            delete_batches(db, table);
            write_batch(db, revision, table, next->rows[i]);
            pack_table_write(db, revision, table, next->rows[i]);
            break;
        case KEEP_PRIVATE:
        case KEEP_CHRONICLE:
            pack_table_write(db, revision, table, next->rows[i]);
        }
    }
}

static void run_on_table(Db *db, const char *verb, const Table *table, const char *rest,
                         int64_t value)
{
    g_autofree char *sql = g_strdup_printf("%s \"%s\" %s", verb, table->name, rest);
    db_run(db, sql, DB_INT(value));
}

static void rewind_table(Db *db, int32_t revision, const Table *table)
{
    if (table->keeping == KEEP_CHANGES) {
        undone_rows_copy(db, table->name, "since > ?1 OR until > ?1", revision);
        run_on_table(db, "DELETE FROM", table, "WHERE since > ?", revision);
        run_on_table(db, "UPDATE", table, "SET until = 0 WHERE until > ?", revision);
    } else if (table->keeping == KEEP_WHOLE) {
        int64_t kept =
            db_integer(db, "SELECT max(last) FROM batches WHERE revision <= ? AND name = ?",
                       DB_INT(revision), DB_TEXT(table->name));
        undone_rows_move(db, table->name, "position > ?1", kept);
    }
}

/* Gives each KEEP_LATEST table the rows of the revision that has become the latest. */
static void unpack_latest(Db *db, int32_t revision, const Table *tables, size_t table_count)
{
    g_autoptr(Snapshot) latest = snapshot_new(tables, table_count);
    for (size_t i = 0; i < table_count; i++) {
        if (tables[i].keeping != KEEP_LATEST)
            continue;
        pack_table_read(db, revision, snapshot_sink(latest, i), EVERY_SEAT);
        delete_batches(db, &tables[i]);
        write_batch(db, revision, &tables[i], latest->rows[i]);
    }
}

void history_rewind(Db *db, int32_t revision, const Table *tables, size_t table_count)
{
    EACH_IN (const Table, table, tables, table_count)
        rewind_table(db, revision, table);
    undone_rows_move(db, "batches", "revision > ?1", revision);
    undone_rows_move(db, "packs", "revision > ?1", revision);
    unpack_latest(db, revision, tables, table_count);
}

/* The current rows that the rewind had made current again. */
static void delete_revived_rows(Db *db, const Table *table)
{
    g_autoptr(GString) sql = g_string_new(NULL);
    g_string_printf(sql, "DELETE FROM \"%s\" WHERE until = 0 AND (since", table->name);
    table_append_names(sql, table, table->key_count, ",", "");
    g_string_append(sql, ") IN (SELECT since");
    table_append_names(sql, table, table->key_count, ",", "");
    g_string_append_printf(sql, " FROM \"undone_%s\")", table->name);
    db_script(db, sql->str);
}

void history_undo_rewind(Db *db, int32_t revision, const Table *tables, size_t table_count)
{
    EACH_IN (const Table, table, tables, table_count) {
        if (table->keeping == KEEP_CHANGES)
            delete_revived_rows(db, table);
        if (table->keeping == KEEP_CHANGES || table->keeping == KEEP_WHOLE)
            undone_rows_put_back(db, table->name);
    }
    undone_rows_put_back(db, "batches");
    undone_rows_put_back(db, "packs");
    unpack_latest(db, revision, tables, table_count);
}
