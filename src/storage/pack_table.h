/* The table `packs`, which holds one pack for each revision of a game's table that has rows. */
#pragma once

#include "storage/db.h"
#include "storage/snapshot.h"

void pack_table_write(Db *db, int32_t revision, const Table *table, const GArray *rows);
/* Fills the empty `rows`. Their texts go to `texts`. */
void pack_table_read(Db *db, int32_t revision, const Table *table, GArray *rows,
                     GStringChunk *texts);
