#include "storage/pack_table.h"

#include "storage/pack.h"

void pack_table_write(Db *db, int32_t revision, const Table *table, const GArray *rows)
{
    if (rows->len == 0)
        return;
    g_autoptr(GBytes) pack = pack_rows(table, rows);
    db_run(db, "INSERT INTO packs VALUES (?, ?, ?)", DB_INT(revision), DB_TEXT(table->name),
           DB_BYTES(pack));
}

void pack_table_read(Db *db, int32_t revision, RowSink sink, int32_t seat)
{
    g_autoptr(Query) row = db_query(db, "SELECT rows FROM packs WHERE revision = ? AND name = ?",
                                    DB_INT(revision), DB_TEXT(sink.table->name));
    if (!query_next(row))
        return;
    g_autoptr(GBytes) pack = query_bytes(row, 0);
    pack_read(db, pack, sink, seat);
}
