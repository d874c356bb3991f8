#include "host/folder/press.h"

#include "base/array.h"

void press_add(Db *db, int32_t turn, int32_t seat, const char *text)
{
    db_run(db, "INSERT INTO press VALUES (NULL, ?, ?, ?)", DB_INT(turn), DB_INT(seat),
           DB_TEXT(text));
}

bool press_remove(Db *db, int32_t turn, int32_t seat)
{
    return db_integer(db, "DELETE FROM press WHERE turn = ? AND seat = ? RETURNING 1", DB_INT(turn),
                      DB_INT(seat));
}

static void item_clear(void *item)
{
    g_free(((PressItem *)item)->text);
}

GArray *press_load(const Folder *folder, int32_t turn)
{
    GArray *items = ARRAY_OF(PressItem);
    g_array_set_clear_func(items, item_clear);
    g_autoptr(Query) row = db_query(
        folder->db,
        "SELECT seat, text FROM press WHERE turn = ? AND seat BETWEEN 0 AND ? ORDER BY position",
        DB_INT(turn), DB_INT(folder->setup.seat_count - 1));
    while (query_next(row)) {
        const Player *writer = folder_player(folder, query_int(row, 0));
        PressItem item = {query_int(row, 0), writer->id, writer->name,
                          g_strdup(query_text(row, 1))};
        g_array_append_val(items, item);
    }
    return items;
}
