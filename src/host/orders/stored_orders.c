#include "host/orders/stored_orders.h"

#include "base/array.h"
#include "base/enum_names.h"
#include "host/orders/extract.h"
#include "host/orders/letters.h"
#include "host/orders/received_blocks.h"
#include "storage/undone_rows.h"

GArray *stored_orders_load(const Folder *folder, int32_t seat, int32_t turn)
{
    GArray *sendings = sendings_new();
    g_autoptr(Query) row = db_query(
        folder->db,
        "SELECT text, source, sent_at, sent_in, valid, adds, waits, dated, block FROM stored_orders"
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
        sending.block->withdraws = sending.valid && sending.block->lines->len == 0;
        sending.only_press = block_is_only_press(folder, sending.block);
        sending.block->waits = query_int(row, 6) != 0;
        sending.block->turn = query_int(row, 7) ? turn : BLOCK_NO_TURN;
        if (query_text(row, 8))
            sending.block->fingerprint =
                g_string_chunk_insert(sending.block->texts, query_text(row, 8));
        g_array_append_val(sendings, sending);
    }
    return sendings;
}

GArray *stored_orders_later_turns(const Folder *folder, int32_t seat)
{
    GArray *turns = ARRAY_OF(int32_t);
    g_autoptr(Query) row = db_query(
        folder->db,
        "SELECT DISTINCT turn FROM stored_orders WHERE turn > ? AND seat = ? AND text != ''",
        DB_INT(folder->latest.turn + 1), DB_INT(seat));
    while (query_next(row))
        g_array_append_vals(turns, &(int32_t){query_int(row, 0)}, 1);
    return turns;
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
        db_run(folder->db, "INSERT INTO stored_orders VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
               DB_INT(turn), DB_INT(seat), DB_INT(position++),
               DB_TEXT(source_names[sending->source]), DB_INT(sending->sent_at),
               DB_INT(sending->sent_in), DB_INT(sending->valid), DB_INT(sending->block->adds),
               DB_INT(sending->block->waits), DB_INT(sending->block->turn != BLOCK_NO_TURN),
               DB_TEXT(sending->block->fingerprint), DB_TEXT(text));
    }
}

void stored_orders_forget(const Folder *folder, int32_t seat)
{
    db_run(folder->db, "DELETE FROM stored_orders WHERE turn > ? AND seat = ?",
           DB_INT(folder->latest.turn), DB_INT(seat));
    received_blocks_forget(folder, seat);
}

void stored_orders_forget_block(const Folder *folder, int32_t seat, const char *fingerprint)
{
    db_run(folder->db, "DELETE FROM stored_orders WHERE turn > ? AND seat = ? AND block = ?",
           DB_INT(folder->latest.turn), DB_INT(seat), DB_TEXT(fingerprint));
}

void stored_orders_rewind(const Folder *folder, int32_t turn)
{
    undone_rows_copy(folder->db, "stored_orders", "turn > ?1", turn);
    /* These answered reports that no longer stand. */
    db_run(folder->db, "DELETE FROM stored_orders WHERE sent_in > ? AND turn <= ?",
           DB_INT(turn + 1), DB_INT(folder->latest.turn));
    /* Their files go back to orders/, and will be read again. */
    db_run(folder->db, "DELETE FROM stored_orders WHERE sent_in = ? AND source = 'file'",
           DB_INT(turn + 1));
}

/* Those that came after the rollback, for a turn that stands played again. */
#define SENT_SINCE                                                    \
    "turn > ?1 AND turn <= ?2 AND (turn, seat, sent_at, text) NOT IN" \
    " (SELECT turn, seat, sent_at, text FROM undone_stored_orders)"

/* Past any position that a seat's orders have, until they are saved again. */
enum { SPARE_POSITION = 1 << 24 };

static GArray *list_sent_since(const Folder *folder, int32_t turn, int32_t last_turn)
{
    GArray *list = ARRAY_OF(SentSince);
    g_autoptr(Query) row = db_query(
        folder->db, "SELECT DISTINCT seat, turn, NOT dated FROM stored_orders WHERE " SENT_SINCE,
        DB_INT(turn), DB_INT(last_turn));
    while (query_next(row))
        g_array_append_vals(
            list, &(SentSince){query_int(row, 0), query_int(row, 1), query_int(row, 2) != 0}, 1);
    return list;
}

static void choose_again(const Folder *folder)
{
    for (;;) {
        g_autoptr(Query) row = db_query(
            folder->db, "SELECT seat, turn FROM stored_orders WHERE position >= ? OR position < 0",
            DB_INT(SPARE_POSITION));
        if (!query_next(row))
            return;
        int32_t seat = query_int(row, 0), turn = query_int(row, 1);
        g_clear_pointer(&row, query_end);
        g_autoptr(GArray) sendings = stored_orders_load(folder, seat, turn);
        choose_sendings(sendings);
        stored_orders_save(folder, seat, turn, sendings);
    }
}

GArray *stored_orders_undo_rewind(const Folder *folder, int32_t turn, int32_t last_turn)
{
    Db *db = folder->db;
    GArray *sent_since = list_sent_since(folder, turn, last_turn);
    db_run(db,
           "UPDATE stored_orders SET turn = ?2 + 1, sent_in = ?2 + 1, position = position + ?3 "
           "WHERE NOT dated AND " SENT_SINCE,
           DB_INT(turn), DB_INT(last_turn), DB_INT(SPARE_POSITION));
    db_run(db, "DELETE FROM stored_orders WHERE turn > ? AND turn <= ?", DB_INT(turn),
           DB_INT(last_turn));
    db_run(db,
           "INSERT INTO stored_orders SELECT turn, seat, position - iif(turn > ?2, ?3, 0), source, "
           "sent_at, sent_in, valid, adds, waits, dated, block, text"
           " FROM undone_stored_orders WHERE turn <= ?2 OR (sent_in = ?1 + 1 AND source = 'file')",
           DB_INT(turn), DB_INT(last_turn), DB_INT(SPARE_POSITION));
    choose_again(folder);
    return sent_since;
}
