#include "base/history.h"

#include "base/row.h"

/* Its statements are prepared when first needed: many tables do not change in a turn. */
typedef struct {
    Db *db;
    const Table *table;
    int32_t revision;
    Query *insert, *retire;
} Writer;

/* Runs a statement whose parameters from `position` on are the row's first `count` cells. */
static void run_with_row(Query *query, int position, const Table *table, size_t count,
                         const void *row)
{
    sqlite3_stmt *statement = query_statement(query);
    if (!statement)
        return;
    EACH_IN (const Column, column, table->columns, count) {
        if (column->type == COLUMN_TEXT)
            sqlite3_bind_text(statement, position++, cell_text(column, row), -1, SQLITE_STATIC);
        else
            sqlite3_bind_int64(statement, position++, cell_integer(column, row));
    }
    query_next(query);
    sqlite3_reset(statement);
}

static Query *prepare_insert(const Writer *writer)
{
    const Table *table = writer->table;
    g_autoptr(GString) sql = g_string_new(NULL);
    g_string_printf(sql, "INSERT OR FAIL INTO \"%s\" (%s", table->name,
                    table->keeping == KEEP_WHOLE ? "revision, position" : "since, until");
    table_append_names(sql, table, table->column_count, ",", "");
    g_string_append(sql, ") VALUES (?,?");
    for (size_t i = 0; i < table->column_count; i++)
        g_string_append(sql, ",?");
    g_string_append_c(sql, ')');
    return db_query(writer->db, sql->str, DB_INT(writer->revision));
}

/* `position` is 0 for a table that keeps changes, where it stands for `until`. */
static void insert_row(Writer *writer, int64_t position, const void *row)
{
    if (!writer->insert)
        writer->insert = prepare_insert(writer);
    if (query_statement(writer->insert))
        sqlite3_bind_int64(query_statement(writer->insert), 2, position);
    run_with_row(writer->insert, 3, writer->table, writer->table->column_count, row);
}

static void retire_row(Writer *writer, const void *row)
{
    const Table *table = writer->table;
    if (!writer->retire) {
        g_autoptr(GString) sql = g_string_new(NULL);
        g_string_printf(sql, "UPDATE OR FAIL \"%s\" SET until = ? WHERE until = 0", table->name);
        table_append_names(sql, table, table->key_count, " AND ", " = ?");
        writer->retire = db_query(writer->db, sql->str, DB_INT(writer->revision));
    }
    run_with_row(writer->retire, 2, table, table->key_count, row);
}

static void write_changes(Writer *writer, const GArray *previous, const GArray *next)
{
    const Table *table = writer->table;
    for (size_t i = 0, j = 0; i < previous->len || j < next->len;) {
        const void *old = i < previous->len ? row_at(table, previous, i) : NULL;
        const void *new = j < next->len ? row_at(table, next, j) : NULL;
        int order = row_compare_keys(table, old, new);
        bool changed = order != 0 || row_difference(table, table->column_count, old, new);
        if (changed && order <= 0)
            retire_row(writer, old);
        if (changed && order >= 0)
            insert_row(writer, 0, new);
        i += order <= 0;
        j += order >= 0;
    }
}

void history_write(Db *db, int32_t revision, const Snapshot *previous, const Snapshot *next)
{
    for (size_t i = 0; i < next->table_count; i++) {
        Writer writer = {.db = db, .table = &next->tables[i], .revision = revision};
        if (writer.table->keeping == KEEP_CHANGES)
            write_changes(&writer, previous->rows[i], next->rows[i]);
        else
            for (guint row = 0; row < next->rows[i]->len; row++)
                insert_row(&writer, row, row_at(writer.table, next->rows[i], row));
        g_clear_pointer(&writer.insert, query_end);
        g_clear_pointer(&writer.retire, query_end);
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
        if (table->keeping == KEEP_WHOLE) {
            run_on_table(db, "DELETE FROM", table, "WHERE revision > ?", revision);
        } else {
            run_on_table(db, "DELETE FROM", table, "WHERE since > ?", revision);
            run_on_table(db, "UPDATE", table, "SET until = 0 WHERE until > ?", revision);
        }
    }
}
