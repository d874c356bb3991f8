/* What players have written to all, by the turn whose reports carry it. Their last words are those
 * of the turn after the last. Failures are kept by the Db. */
#pragma once

#include "host/folder/folder.h"

void press_add(Db *db, int32_t turn, int32_t seat, const char *text);
/* False if there was none. */
bool press_remove(Db *db, int32_t turn, int32_t seat);
/* A new array of PressItem, which frees their texts. */
GArray *press_load(const Folder *folder, int32_t turn);
