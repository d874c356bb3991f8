#include "storage/undone_rows.h"

void undone_rows_copy(Db *db, const char *table, const char *condition, int64_t value)
{
    g_autofree char *sql = g_strdup_printf(
        "CREATE TABLE \"undone_%s\" AS SELECT * FROM \"%s\" WHERE %s", table, table, condition);
    db_run(db, sql, DB_INT(value));
}

void undone_rows_move(Db *db, const char *table, const char *condition, int64_t value)
{
    undone_rows_copy(db, table, condition, value);
    g_autofree char *sql = g_strdup_printf("DELETE FROM \"%s\" WHERE %s", table, condition);
    db_run(db, sql, DB_INT(value));
}

void undone_rows_put_back(Db *db, const char *table)
{
    g_autofree char *sql =
        g_strdup_printf("INSERT INTO \"%s\" SELECT * FROM \"undone_%s\"", table, table);
    db_script(db, sql);
}

/* NULL if there is none. */
static char *drop_script(Db *db)
{
    return db_text(db,
                   "SELECT group_concat(format('DROP TABLE \"%w\";', name), '') FROM sqlite_schema"
                   " WHERE type = 'table' AND name GLOB 'undone_*'");
}

bool undone_rows_exist(Db *db)
{
    g_autofree char *script = drop_script(db);
    return script != NULL;
}

void undone_rows_drop(Db *db)
{
    g_autofree char *script = drop_script(db);
    if (script)
        db_script(db, script);
}
