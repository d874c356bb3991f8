#include "host/orders/stored_orders.h"

#include "host/folder/turn_log.h"

static bool keep(Folder *folder, OrderOwner owner, const Block *block, int64_t sent_at,
                 Source source)
{
    g_autofree char *text = block_orders_text(block);
    db_run(folder->db,
           "INSERT INTO sendings VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE SET "
           "(sent_at, source, kept_in, text) = (?3, ?4, ?5, ?6) WHERE sent_at <= ?3",
           DB_INT(owner.turn), DB_INT(owner.seat), DB_INT(sent_at), DB_TEXT(source_names[source]),
           DB_INT(folder->latest.turn + 1), DB_TEXT(text));
    return sqlite3_changes(db_handle(folder->db)) > 0;
}

bool stored_orders_keep(Folder *folder, OrderOwner owner, const Block *block, int64_t sent_at)
{
    return keep(folder, owner, block, sent_at, SOURCE_MAIL);
}

void stored_orders_keep_from_file(Folder *folder, OrderOwner owner, const Block *block,
                                  int64_t sent_at)
{
    db_run(folder->db, "DELETE FROM sendings WHERE turn = ? AND seat = ?", DB_INT(owner.turn),
           DB_INT(owner.seat));
    keep(folder, owner, block, sent_at, SOURCE_FILE);
}

void stored_orders_forget(Folder *folder, int32_t seat)
{
    db_run(folder->db, "DELETE FROM sendings WHERE turn > ? AND seat = ?",
           DB_INT(folder->latest.turn), DB_INT(seat));
}

void stored_orders_rewind(Folder *folder, int32_t turn)
{
    /* These answered reports that no longer stand. */
    db_run(folder->db, "DELETE FROM sendings WHERE kept_in > ? AND turn <= ?", DB_INT(turn + 1),
           DB_INT(folder->latest.turn));
    /* Their files go back to orders/, and will be read again. */
    db_run(folder->db, "DELETE FROM sendings WHERE kept_in = ? AND source = 'file'",
           DB_INT(turn + 1));
}
