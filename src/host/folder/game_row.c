#include "host/folder/game_row.h"

GameRow game_row_load(Db *db)
{
    g_autoptr(Query) row = db_query(
        db, "SELECT kind, name, seed, commitment, runs, furthest_turn, public_letters FROM game");
    if (!query_next(row))
        return (GameRow){0};
    return (GameRow){g_strdup(query_text(row, 0)),
                     g_strdup(query_text(row, 1)),
                     g_strdup(query_text(row, 2)),
                     g_strdup(query_text(row, 3)),
                     query_int(row, 4),
                     query_int(row, 5),
                     query_int(row, 6) != 0};
}

char *game_row_kind(Db *db)
{
    return db_text(db, "SELECT kind FROM game");
}

void game_row_clear(GameRow *row)
{
    g_free(row->kind);
    g_free(row->name);
    g_free(row->seed);
    g_free(row->commitment);
}

void game_row_store(Db *db, const char *kind, const Setup *setup, int64_t seed_number,
                    bool public_letters)
{
    g_autofree char *seed = seed_number == NO_SEED_NUMBER
                                ? g_strdup(seed_reveal(&setup->seed).digits)
                                : g_strdup_printf("%" G_GINT64_FORMAT, seed_number);
    SeedHex commitment = seed_commitment(&setup->seed);
    db_run(db,
           "INSERT INTO game (kind, name, seed, commitment, runs, furthest_turn, public_letters) "
           "VALUES (?, ?, ?, ?, 0, -1, ?)",
           DB_TEXT(kind), DB_TEXT(setup->name), DB_TEXT(seed), DB_TEXT(commitment.digits),
           DB_INT(public_letters));
}

void game_row_note_run(Db *db, int32_t run, int32_t turn)
{
    db_run(db, "UPDATE game SET runs = ?, furthest_turn = max(furthest_turn, ?)", DB_INT(run),
           DB_INT(turn));
}
