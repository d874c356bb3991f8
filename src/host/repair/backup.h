/* A backup is game.db with one more table, which encloses game.yaml and the order files that have
 * not run yet. Put back as game.db, it unpacks them by itself. */
#pragma once

#include "host/folder/folder.h"

/* Needs no lock. It replaces no file but an earlier backup of the same game. */
bool backup_write(const Folder *folder, const char *path, GError **error);

/* Whether the folder's database is a backup that still encloses its files. */
bool backup_is_packed(const Folder *folder);
/* Replaces no file. The folder must be locked, and in no transaction. */
bool backup_unpack(const Folder *folder, GError **error);
