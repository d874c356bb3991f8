#include "base/history.h"

#include "base/feed.h"
#include "base/page.h"
#include "base/row.h"

/* Runs SQL in which ?1 is the revision and ?2 the rows. */
static void run_fed(Db *db, const GString *sql, int32_t revision, Feed feed)
{
    g_autoptr(Query) query = db_query(db, sql->str, DB_INT(revision));
    if (query_statement(query) && db_expect(db, feed_bind(query_statement(query), 2, &feed)))
        query_next(query);
}

/* ",c0,c1..." */
static void append_feed_columns(GString *sql, size_t count)
{
    for (size_t column = 0; column < count; column++)
        page_number(g_string_append(sql, ",c"), (int64_t)column, 0);
}

static void insert_rows(Db *db, int32_t revision, const Table *table, const GArray *rows)
{
    if (rows->len == 0)
        return;
    bool whole = table->keeping != KEEP_CHANGES;
    /* OR FAIL spares SQLite a journal for the statement: any failure undoes the transaction. */
    g_autoptr(GString) sql = g_string_new(NULL);
    g_string_printf(sql, "INSERT OR FAIL INTO \"%s\" (%s", table->name,
                    whole ? "revision, position" : "since, until");
    table_append_names(sql, table, table->column_count, ",", "");
    /* Only the first position is given: SQLite numbers the others without a search. */
    g_string_append(sql, whole ? ") SELECT ?1, CASE rowid WHEN 0 THEN ?1 * " POSITIONS " END"
                               : ") SELECT ?1, 0");
    append_feed_columns(sql, table->column_count);
    run_fed(db, g_string_append(sql, " FROM feed(?2)"), revision, (Feed){table, rows});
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
    for (size_t i = 0; i < next->table_count; i++) {
        const Table *table = &next->tables[i];
        if (table->keeping == KEEP_CHANGES)
            write_changes(db, revision, table, previous->rows[i], next->rows[i]);
        else
            insert_rows(db, revision, table, next->rows[i]);
    }
}

static void run_on_table(Db *db, const char *verb, const Table *table, const char *rest,
                         int32_t revision)
{
    g_autofree char *sql = g_strdup_printf("%s \"%s\" %s", verb, table->name, rest);
    db_run(db, sql, DB_INT(revision));
}

void history_rewind(Db *db, int32_t revision, const Table *tables, size_t table_count)
{
    EACH_IN (const Table, table, tables, table_count) {
        if (table->keeping != KEEP_CHANGES) {
            run_on_table(db, "DELETE FROM", table, "WHERE position >= (? + 1) * " POSITIONS,
                         revision);
        } else {
            run_on_table(db, "DELETE FROM", table, "WHERE since > ?", revision);
            run_on_table(db, "UPDATE", table, "SET until = 0 WHERE until > ?", revision);
        }
    }
}
