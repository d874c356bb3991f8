/* Making a game. Nothing is written until it is known to be sound, and game.db appears whole. */
#pragma once

#include "host/folder/folder.h"

/* Any pointer but `path` and `game` may be NULL. A scenario leaves room for a name and a seed only.
 */
typedef struct {
    const char *path;
    const char *name, *seed;
    const char *scenario_file;
    const Game *game;
    const char *players_file, *rules_file;
    const Folder *earlier; /* a game whose people and settings this one takes over */
    const char *preset;    /* rules that come with the game; `rules_file` overrides them */
    const char *character; /* of all the `computers`: one of the game's */
    int32_t stars;         /* 0 for the game's default */
    int32_t open_seats, computers;
    bool public_letters; /* for good: players must know it before they write */
} NewGame;

/* Returns it opened and locked. `remarks` are lines for the game master. */
Folder *create_game(const NewGame *new_game, const Game *const *games, GString *remarks,
                    GError **error);
