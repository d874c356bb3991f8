#include "host/orders/received_blocks.h"

#include "base/enum_names.h"

ReceivedBlock received_blocks_find(const Folder *folder, int32_t seat, const Block *block)
{
    g_autoptr(Query) row = db_query(
        folder->db, "SELECT source, turn FROM received_blocks WHERE seat = ? AND fingerprint = ?",
        DB_INT(seat), DB_TEXT(block->fingerprint));
    if (!query_next(row))
        return (ReceivedBlock){0};
    return (ReceivedBlock){(Source)name_index(source_names, SOURCE_COUNT, query_text(row, 0)),
                           query_int(row, 1)};
}

void received_blocks_add(const Folder *folder, int32_t seat, const Block *block,
                         ReceivedBlock received)
{
    if (block->fingerprint)
        db_run(folder->db, "REPLACE INTO received_blocks VALUES (?, ?, ?, ?)", DB_INT(seat),
               DB_TEXT(block->fingerprint), DB_TEXT(source_names[received.source]),
               DB_INT(received.turn));
}

void received_blocks_forget(const Folder *folder, int32_t seat)
{
    db_run(folder->db, "DELETE FROM received_blocks WHERE seat = ?", DB_INT(seat));
}
