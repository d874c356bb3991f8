/* A game of one person against the computer. */
#pragma once

#include "host/folder/folder.h"

typedef struct {
    const char *path;
    const Game *game;   /* for a new game */
    bool game_is_asked; /* then a game of another kind is refused */
    /* In the order of preference, NULL-ended. Of a game that goes on, the language changes only if
     * one `is_asked`. */
    const char *const *language_codes;
    bool language_is_asked;
    bool replaces_ended; /* a game that has ended for its player gives its folder's name up */
} SoloWishes;

/* Resumes the game at that path, or makes a short one. Returns it opened and locked, with the
 * player's seat. `remarks` are lines for him. */
Folder *solo_game_open(const SoloWishes *wishes, const Game *const *games, int32_t *seat,
                       GString *remarks, GError **error);
