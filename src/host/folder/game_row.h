/* The one row of the table `game`: what is played, and how far it has ever got. Failures are kept
 * by the Db. */
#pragma once

#include "stellaire/game.h"
#include "storage/db.h"

enum { NO_SEED_NUMBER = -1 };

/* Its texts are NULL if the row is missing. */
typedef struct {
    char *kind, *name, *seed, *commitment;
    int32_t runs;          /* revisions ever made, undone ones included */
    int32_t furthest_turn; /* the highest ever reached */
    bool public_letters;
} GameRow;

GameRow game_row_load(Db *db);
/* A new text, or NULL. Unlike the whole row, it can be read in any format of the database. */
char *game_row_kind(Db *db);
void game_row_clear(GameRow *row);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GameRow, game_row_clear)

/* For a new game. The seed is stored as `seed_number`, unless that is NO_SEED_NUMBER. */
void game_row_store(Db *db, const char *kind, const Setup *setup, int64_t seed_number,
                    bool public_letters);
void game_row_note_run(Db *db, int32_t run, int32_t turn);
