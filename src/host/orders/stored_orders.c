#include "host/orders/stored_orders.h"

#include "base/array.h"
#include "base/enum_names.h"
#include "host/orders/extract.h"
#include "host/orders/received_blocks.h"

GArray *stored_orders_load(const Folder *folder, int32_t seat, int32_t turn)
{
    GArray *sendings = sendings_new();
    g_autoptr(Query) row =
        db_query(folder->db,
                 "SELECT text, source, sent_at, sent_in, valid, adds, waits FROM stored_orders"
                 " WHERE turn = ? AND seat = ? ORDER BY position",
                 DB_INT(turn), DB_INT(seat));
    while (query_next(row)) {
        Sending sending = {
            .block = extract_stored(folder, query_text(row, 0)),
            .source = (Source)name_index(source_names, SOURCE_COUNT, query_text(row, 1)),
            .sent_at = query_int64(row, 2),
            .sent_in = query_int(row, 3),
            .valid = query_int(row, 4) != 0,
            .counts = true,
        };
        sending.block->adds = query_int(row, 5) != 0;
        sending.block->waits = query_int(row, 6) != 0;
        g_array_append_val(sendings, sending);
    }
    return sendings;
}

void stored_orders_save(const Folder *folder, int32_t seat, int32_t turn, const GArray *sendings)
{
    db_run(folder->db, "DELETE FROM stored_orders WHERE turn = ? AND seat = ?", DB_INT(turn),
           DB_INT(seat));
    int32_t position = 0;
    EACH (const Sending, sending, sendings) {
        if (!sending->counts)
            continue;
        g_autofree char *text = block_orders_text(sending->block);
        db_run(folder->db, "INSERT INTO stored_orders VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
               DB_INT(turn), DB_INT(seat), DB_INT(position++),
               DB_TEXT(source_names[sending->source]), DB_INT(sending->sent_at),
               DB_INT(sending->sent_in), DB_INT(sending->valid), DB_INT(sending->block->adds),
               DB_INT(sending->block->waits), DB_TEXT(text));
    }
}

void stored_orders_forget(const Folder *folder, int32_t seat)
{
    db_run(folder->db, "DELETE FROM stored_orders WHERE turn > ? AND seat = ?",
           DB_INT(folder->latest.turn), DB_INT(seat));
    received_blocks_forget(folder, seat);
}

void stored_orders_rewind(const Folder *folder, int32_t turn)
{
    /* These answered reports that no longer stand. */
    db_run(folder->db, "DELETE FROM stored_orders WHERE sent_in > ? AND turn <= ?",
           DB_INT(turn + 1), DB_INT(folder->latest.turn));
    /* Their files go back to orders/, and will be read again. */
    db_run(folder->db, "DELETE FROM stored_orders WHERE sent_in = ? AND source = 'file'",
           DB_INT(turn + 1));
}
