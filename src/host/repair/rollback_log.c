#include "host/repair/rollback_log.h"

#include "storage/undone_rows.h"

void rollback_log_add(Db *db, const Rollback *rollback)
{
    db_run(db,
           "INSERT INTO rollbacks VALUES (NULL, CAST(strftime('%s') AS INTEGER), ?, ?, ?, "
           "coalesce(?, ''))",
           DB_INT(rollback->from_turn), DB_INT(rollback->to_turn), DB_INT(rollback->for_rerun),
           DB_TEXT(rollback->files));
}

Rollback rollback_log_undoable(Db *db)
{
    g_autoptr(Query) row = db_query(
        db, "SELECT from_turn, to_turn, for_rerun, files FROM rollbacks ORDER BY number DESC");
    if (!undone_rows_exist(db) || !query_next(row))
        return (Rollback){0};
    return (Rollback){query_int(row, 0), query_int(row, 1), query_int(row, 2) != 0,
                      g_strdup(query_text(row, 3))};
}

void rollback_clear(Rollback *rollback)
{
    g_free(rollback->files);
}

void rollback_log_print(Db *db, GString *out)
{
    g_autoptr(Query) row = db_query(db, "SELECT from_turn, to_turn FROM rollbacks ORDER BY number");
    while (query_next(row)) {
        int32_t from = query_int(row, 0), to = query_int(row, 1);
        if (from > to)
            g_string_append_printf(out, "Rolled back from turn %d to turn %d.\n", from, to);
        else
            g_string_append(out, "That rollback was taken back.\n");
    }
}
