/* A game master's repairs. The folder must be locked, and in no transaction. */
#pragma once

#include "host/folder/folder.h"

/* Undoes the turns after `turn`. `remarks` are lines that say where everything went. */
bool repair_rollback(Folder *folder, int32_t turn, GString *remarks, GError **error);

/* Replaces the latest state, and the players, by those of an edited export. */
bool repair_import(Folder *folder, const char *path, const char *reason, GString *remarks,
                   GError **error);

bool repair_award(Folder *folder, int32_t seat, int32_t points, const char *reason, GError **error);
