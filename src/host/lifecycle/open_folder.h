/* Opening a game, which also upgrades an older format, unpacks a restored backup and
 * finishes whatever an interrupted command left undone. */
#pragma once

#include "host/folder/folder.h"

/* `games` is NULL-ended. */
Folder *folder_open(const char *path, Access access, const Game *const *games, GError **error);
/* The same, with other formats than the program's own. */
Folder *folder_open_with(const char *path, Access access, const Game *const *games,
                         SchemaFinder find, GError **error);
