/* A player's private link. Its token is a hash of the seat and its present password, under a random
 * key that never leaves the database. Nothing is stored for it, and it dies with the password,
 * which every change of hands renews. Failures are kept by the Db. */
#pragma once

#include "host/folder/folder.h"

#define LINK_DEFAULT_LISTEN "127.0.0.1:8080"

enum { LINK_TOKEN_BYTES = 16, LINK_TOKEN_LENGTH = 2 * LINK_TOKEN_BYTES };

typedef struct {
    char text[LINK_TOKEN_LENGTH + 1];
} LinkToken;

typedef struct {
    int32_t seat; /* or NO_SEAT */
    bool substitute;
} LinkHolder;

/* Empty where there is no such person: a computer's seat has no link. */
LinkToken link_token(const Folder *folder, LinkHolder holder);
LinkHolder link_holder(const Folder *folder, const char *token);

/* A new text: the game's name as it stands in a path, such as "orion-2". */
char *link_game_name(const Folder *folder);
/* A new text, BASE/GAME/TOKEN; or NULL where there is no such person. */
char *link_url(const Folder *folder, const char *base, LinkHolder holder);
