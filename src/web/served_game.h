/* What the server remembers of a game between requests. None of it is needed after a restart. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/language.h"
#include "host/folder/links.h"

/* Each has its own limit, so that a player who has used up one can still do the others. */
typedef enum { USE_READ, USE_CHECK, USE_SEND, USE_COUNT } LinkUse;

typedef struct {
    char *facts; /* all that it was made from */
    GBytes *page;
} CachedPage;

typedef struct {
    char *path;
    char *name;     /* see link_game_name */
    GMutex writing; /* so that our own requests queue up rather than meet at the folder's lock */

    GMutex rendering; /* guards the next */
    CachedPage front_pages[LANGUAGE_COUNT];

    GMutex counting; /* guards the next two */
    int64_t minute;
    GHashTable *uses; /* in that minute, by link and kind */
} ServedGame;

ServedGame *served_game_new(const Folder *folder);
void served_game_free(void *data);

/* Counts one use of a link. False once it has had all those of this minute. */
bool served_game_allows(ServedGame *game, LinkHolder holder, LinkUse use, int64_t now);
