/* game.db as a file: its identity, its format and its copies. */
#pragma once

#include "stellaire/game.h"
#include "storage/db.h"

typedef const char *(*SchemaFinder)(const char *path);

/* The SQL of each format. Format N is every schema/NNNN-{host,mail,GAME}.sql that `find` has. */
typedef struct {
    SchemaFinder find;
    const char *game;
} Schema;

int32_t schema_latest_format(Schema schema);

/* Makes an empty database of the latest format, in a transaction that the caller commits. */
Db *database_create(const char *path, Schema schema, GError **error);
/* Refuses another program's file, and leaves it as it is. */
Db *database_open(const char *path, GError **error);
int32_t database_format(Db *db);
/* Copies the file to PATH.format-N, then brings it to the latest format in one transaction. */
bool database_migrate(Db *db, const char *path, Schema schema, const Game *game, GError **error);

/* Reads every page. */
bool database_check(Db *db, const char *path, GError **error);
/* The copy appears whole and synced, or not at all. */
bool database_copy(Db *db, const char *to, GError **error);
/* The same in two steps, to add to the copy between them. The second takes the copy, or NULL, and
 * puts it in its place if it is `ready`. */
Db *database_copy_begin(Db *db, const char *to, GError **error);
bool database_copy_end(Db *copy, const char *to, bool ready, GError **error);
