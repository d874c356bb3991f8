#include "mail/inbox/seen_mail.h"

bool seen_mail_find(Db *db, const char *key, int64_t *leaves_at)
{
    g_autoptr(Query) row =
        db_query(db, "SELECT coalesce(leaves_at, ?) FROM seen_mail WHERE key = ?",
                 DB_INT(LEAVES_NEVER), DB_TEXT(key));
    if (!query_next(row))
        return false;
    *leaves_at = query_int64(row, 0);
    return true;
}

void seen_mail_add(Db *db, const char *key, int64_t leaves_at)
{
    db_run(db, "REPLACE INTO seen_mail VALUES (?, nullif(?, ?))", DB_TEXT(key), DB_INT(leaves_at),
           DB_INT(LEAVES_NEVER));
}

void seen_mail_keep_only(Db *db, GHashTable *keys)
{
    g_autoptr(GPtrArray) gone = g_ptr_array_new_with_free_func(g_free);
    Query *row = db_query(db, "SELECT key FROM seen_mail");
    while (query_next(row))
        if (!g_hash_table_contains(keys, query_text(row, 0)))
            g_ptr_array_add(gone, g_strdup(query_text(row, 0)));
    query_end(row);
    for (guint i = 0; i < gone->len; i++)
        db_run(db, "DELETE FROM seen_mail WHERE key = ?", DB_TEXT(gone->pdata[i]));
}
