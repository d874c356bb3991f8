/* Small games of every kind that the command hosts, played through the library. */
#pragma once

#include "support/support.h"

#include "cli/cli.h"
#include "host/lifecycle/create_game.h"
#include "host/turn/summary.h"

/* The seats of fixture_game. */
enum { VEGA, ALTAIR, ROBOT };

/* A test that runs once for each game: GAME_TEST(a_turn_runs) { fixture_game(game)... } */
#define GAME_TEST(name)                                          \
    static void name##_in(const Game *game);                     \
    TEST(name)                                                   \
    {                                                            \
        for (const Game *const *game = cli_games; *game; game++) \
            name##_in(*game);                                    \
    }                                                            \
    static void name##_in(const Game *game)

#define FIXTURE_PLAYERS                                                                       \
    "- {id: vega, name: Véga, email: vega@example.org, password: vega7pass, language: en}\n" \
    "- {id: altair, email: altair@example.org, password: altair7pass}\n"

/* What fixture_game is made from. */
NewGame fixture_new_game(const Game *game);
/* Makes that game, and gives its folder. */
const char *fixture_create(const NewGame *new_game);
/* A new folder that holds the game "trial" at turn 0. Texts last as those of support.h do. */
const char *fixture_game(const Game *game);
/* A new folder with the game that stored/ has in the first format. */
const char *fixture_stored_game(const Game *game);
/* A copy of a folder, in a new place. */
const char *fixture_copy(const char *dir);
void fixture_copy_to(const char *from, const char *to);
/* A new game like fixture_game's, played by the computer to its end. */
const char *fixture_finished_game(const Game *game);

Folder *fixture_open(const char *dir, Access access);
void fixture_play(const char *dir, int turns);
/* Order lines that the rules accept from this seat at the next turn. */
const char *fixture_orders(const char *dir, int32_t seat);
/* Writes DIR/orders/NAME, as saved `age` seconds ago. */
const char *fixture_file(const char *dir, const char *name, const char *text, int age);
/* Keeps a block of vega's as if mailed `age` seconds ago; false if later orders are held. */
bool fixture_mail(const char *dir, const char *text, int age);

int32_t fixture_turn(const char *dir);
const char *fixture_export(const char *dir);
const char *fixture_report(const char *dir, int32_t turn, const char *id);
/* Every path under a folder with a hash of its content, one a line. */
const char *fixture_listing(const char *dir);

/* The first column of every row, joined by spaces. */
const char *fixture_sql(const char *dir, const char *sql);
/* The keys of what the last turn told a seat or GAME_MASTER, joined by spaces. */
const char *fixture_notices(const char *dir, int32_t seat);
/* Where the last turn's orders of a seat came from. */
Source fixture_source(const char *dir, int32_t seat);
/* The text that they had, trimmed; "" if there were none. */
const char *fixture_ran(const char *dir, int32_t seat);

#define assert_refused(outcome, status, part) \
    check_refusal(outcome, status, part, __FILE__, __LINE__)
void check_refusal(Outcome outcome, int status, const char *part, const char *file, int line);
