/* The table `packs`, which holds one pack for each revision of a game's table that has rows. */
#pragma once

#include "storage/db.h"
#include "storage/snapshot.h"

void pack_table_write(Db *db, int32_t revision, const Table *table, const GArray *rows);
/* As pack_read. */
void pack_table_read(Db *db, int32_t revision, RowSink sink, int32_t seat);
