#include "base/history.h"

#include "base/feed.h"
#include "base/page.h"
#include "base/row.h"

/* A row of a KEEP_CHANGES table starts with its span; SQLite numbers those of the others. */
static void insert_rows(Db *db, int32_t revision, const Table *table, const GArray *rows)
{
    if (rows->len == 0)
        return;
    bool spans = table->keeping == KEEP_CHANGES;
    /* OR FAIL spares SQLite a journal for the statement: any failure undoes the transaction. */
    g_autoptr(GString) sql = g_string_new(NULL);
    g_string_printf(sql, "INSERT OR FAIL INTO \"%s\" (%s", table->name,
                    spans ? "until, since" : "position");
    table_append_names(sql, table, table->column_count, ",", "");
    g_string_append(sql, spans ? ") SELECT 0, ?1" : ") SELECT NULL");
    for (size_t column = 0; column < table->column_count; column++)
        page_number(g_string_append(sql, ",c"), (int64_t)column, 0);

    Feed feed = {table, rows};
    g_autoptr(Query) query =
        db_query(db, g_string_append(sql, " FROM feed(?2)")->str, DB_INT(revision));
    if (query_statement(query) && db_expect(db, feed_bind(query_statement(query), 2, &feed)))
        query_next(query);
}

static void write_batch(Db *db, int32_t revision, const Table *table, const GArray *rows)
{
    if (rows->len == 0)
        return;
    insert_rows(db, revision, table, rows);
    int64_t last = sqlite3_last_insert_rowid(db_handle(db));
    db_run(db, "INSERT INTO batches VALUES (?, ?, ?, ?)", DB_INT(revision), DB_TEXT(table->name),
           DB_INT(last + 1 - rows->len), DB_INT(last));
}

static Bound cell_bound(const Column *column, const void *row)
{
    return column->type == COLUMN_TEXT ? DB_TEXT(cell_text(column, row))
                                       : DB_INT(cell_integer(column, row));
}

static void retire_rows(Db *db, int32_t revision, const Table *table, const GArray *rows)
{
    g_autoptr(GString) sql = g_string_new(NULL);
    g_string_printf(sql, "UPDATE OR FAIL \"%s\" SET until = ? WHERE until = 0", table->name);
    table_append_names(sql, table, table->key_count, " AND ", " = ?");
    g_autofree Bound *parameters = g_new0(Bound, 1 + table->key_count + 1);
    parameters[0] = DB_INT(revision);
    for (size_t i = 0; i < rows->len; i++) {
        for (size_t key = 0; key < table->key_count; key++)
            parameters[1 + key] = cell_bound(&table->columns[key], row_at(table, rows, i));
        query_run(query_start(db, sql->str, parameters));
    }
}

static void write_changes(Db *db, int32_t revision, const Table *table, const GArray *previous,
                          const GArray *next)
{
    g_autoptr(GArray) gone = rows_new(table);
    g_autoptr(GArray) come = rows_new(table);
    for (size_t i = 0, j = 0; i < previous->len || j < next->len;) {
        const void *old = i < previous->len ? row_at(table, previous, i) : NULL;
        const void *new = j < next->len ? row_at(table, next, j) : NULL;
        int order = row_compare_keys(table, old, new);
        bool changed = order != 0 || row_difference(table, table->column_count, old, new);
        if (changed && order <= 0)
            g_array_append_vals(gone, old, 1);
        if (changed && order >= 0)
            g_array_append_vals(come, new, 1);
        i += order <= 0;
        j += order >= 0;
    }
    retire_rows(db, revision, table, gone);
    insert_rows(db, revision, table, come);
}

void history_write(Db *db, int32_t revision, const Snapshot *previous, const Snapshot *next)
{
    /* Each change looks its row up from the root, which must not have to be read again. */
    db_script(db, "PRAGMA cache_size = 1000");
    for (size_t i = 0; i < next->table_count; i++) {
        const Table *table = &next->tables[i];
        if (table->keeping == KEEP_CHANGES)
            write_changes(db, revision, table, previous->rows[i], next->rows[i]);
        else
            write_batch(db, revision, table, next->rows[i]);
    }
}

static void run_on_table(Db *db, const char *verb, const Table *table, const char *rest,
                         int64_t value)
{
    g_autofree char *sql = g_strdup_printf("%s \"%s\" %s", verb, table->name, rest);
    db_run(db, sql, DB_INT(value));
}

void history_rewind(Db *db, int32_t revision, const Table *tables, size_t table_count)
{
    EACH_IN (const Table, table, tables, table_count) {
        if (table->keeping == KEEP_CHANGES) {
            run_on_table(db, "DELETE FROM", table, "WHERE since > ?", revision);
            run_on_table(db, "UPDATE", table, "SET until = 0 WHERE until > ?", revision);
        } else {
            int64_t kept =
                db_integer(db, "SELECT max(last) FROM batches WHERE revision <= ? AND name = ?",
                           DB_INT(revision), DB_TEXT(table->name));
            run_on_table(db, "DELETE FROM", table, "WHERE position > ?", kept);
        }
    }
    db_run(db, "DELETE FROM batches WHERE revision > ?", DB_INT(revision));
}
