/* The published record of a finished game: its seed, its start, every edit, and the orders as
 * published.h gives them. Anyone can replay it, without the game's folder. */
#pragma once

#include "host/repair/replay.h"

/* Refuses a game that is not over, whose seed is still secret. `progress` may be NULL. */
json_t *record_write(Folder *folder, ProgressFunction progress, GError **error);

/* Gives the hash of the record's seed, to compare with the one in any report. */
bool record_verify(const char *path, const Game *const *games, Audit *audit, SeedHex *commitment,
                   GError **error);
