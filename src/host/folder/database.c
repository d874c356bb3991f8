#include "host/folder/database.h"

#include "base/error.h"
#include "host/folder/files.h"
#include "host/folder/revision.h"
#include "storage/history.h"
#include "storage/undone_rows.h"

enum { APPLICATION_ID = 0x5374656c /* "Stel" */, PART_COUNT = 3 };

static const char *schema_part(Schema schema, int32_t format, int part)
{
    const char *const owners[PART_COUNT] = {"host", "mail", schema.game};
    g_autofree char *path = g_strdup_printf("schema/%04d-%s.sql", format, owners[part]);
    return schema.find(path);
}

static bool schema_has_format(Schema schema, int32_t format)
{
    for (int part = 0; part < PART_COUNT; part++)
        if (schema_part(schema, format, part))
            return true;
    return false;
}

int32_t schema_latest_format(Schema schema)
{
    int32_t format = 0;
    while (schema_has_format(schema, format + 1))
        format++;
    return format;
}

static void upgrade(Db *db, Schema schema, int32_t from)
{
    int32_t latest = schema_latest_format(schema);
    for (int32_t format = from + 1; format <= latest; format++) {
        for (int part = 0; part < PART_COUNT; part++) {
            const char *sql = schema_part(schema, format, part);
            if (sql)
                db_script(db, sql);
        }
    }
    /* A pragma takes no parameter. */
    g_autofree char *stamp = g_strdup_printf("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                             APPLICATION_ID, latest);
    db_script(db, stamp);
}

/* A file that is renamed into place once whole needs no journal on disk. Making it here gives it
 * its mode, which SQLite's journals inherit. */
static Db *open_draft(const char *path, GError **error)
{
    if (!path_remove(path, error) || !file_write(path, "", WRITE_CACHED, error))
        return NULL;
    Db *db = db_open(path, SQLITE_OPEN_READWRITE, error);
    if (db)
        db_script(db, "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = FULL");
    return db;
}

Db *database_create(const char *path, Schema schema, GError **error)
{
    Db *db = open_draft(path, error);
    if (db) {
        db_script(db, "PRAGMA page_size = 8192");
        db_begin(db);
        upgrade(db, schema, 0);
    }
    return db;
}

Db *database_open(const char *path, GError **error)
{
    g_autoptr(Db) db = db_open(path, SQLITE_OPEN_READWRITE, error);
    if (!db)
        return NULL;
    int64_t application = db_integer(db, "PRAGMA application_id");
    if (!db_ok(db, error))
        return NULL;
    if (application != APPLICATION_ID) {
        fail(error, "%s is empty or another program's database, not a stellaire game", path);
        return NULL;
    }
    /* A commit ends by deleting the journal: only EXTRA makes that survive a power cut. */
    db_script(db, "PRAGMA synchronous = EXTRA");
    /* Few pages are read twice, and reusing their memory spares a fault for each. Those that are
     * written still wait for the commit, since spilling them would cost a sync. */
    db_script(db, "PRAGMA cache_size = 32; PRAGMA cache_spill = 1000");
    return g_steal_pointer(&db);
}

int32_t database_format(Db *db)
{
    return (int32_t)db_integer(db, "PRAGMA user_version");
}

/* A digest covers every column, so it changes with the format. */
static void renew_digests(Db *db, const Game *game)
{
    int32_t count = revision_latest(db).number;
    g_autoptr(HistoryWalk) walk = history_walk_new(db, game->tables, game->table_count);
    for (int32_t number = 1; number <= count; number++) {
        g_autofree char *digest = snapshot_digest(history_walk_next(walk));
        revision_set_digest(db, number, digest);
    }
}

bool database_migrate(Db *db, const char *path, Schema schema, const Game *game, GError **error)
{
    int32_t format = database_format(db);
    if (format >= schema_latest_format(schema))
        return db_ok(db, error);
    g_autofree char *backup = g_strdup_printf("%s.format-%d", path, format);
    if (!database_check(db, path, error) || !database_copy(db, backup, error))
        return false;
    db_begin(db);
    undone_rows_drop(db);
    upgrade(db, schema, format);
    renew_digests(db, game);
    return db_commit(db, error);
}

bool database_check(Db *db, const char *path, GError **error)
{
    g_autofree char *finding = db_text(db, "PRAGMA integrity_check(1)");
    if (!db_ok(db, error))
        return false;
    return g_strcmp0(finding, "ok") == 0 || fail(error, "%s is damaged (%s): restore a backup",
                                                 path, g_strdelimit(finding, "\n", ' '));
}

Db *database_copy_begin(Db *db, const char *to, GError **error)
{
    g_autofree char *draft = path_draft(to);
    g_autoptr(Db) copy = open_draft(draft, error);
    if (!copy || !db_ok(copy, error))
        return NULL;
    sqlite3_backup *backup = sqlite3_backup_init(db_handle(copy), "main", db_handle(db), "main");
    if (backup)
        sqlite3_backup_step(backup, -1);
    db_expect(copy, backup ? sqlite3_backup_finish(backup) : sqlite3_errcode(db_handle(copy)));
    return db_ok(copy, error) ? g_steal_pointer(&copy) : NULL;
}

bool database_copy_end(Db *copy, const char *to, bool ready, GError **error)
{
    g_clear_pointer(&copy, db_close);
    g_autofree char *draft = path_draft(to);
    if (ready && path_replace(draft, to, error))
        return directory_sync_parent(to, error);
    path_remove(draft, NULL);
    return false;
}

bool database_copy(Db *db, const char *to, GError **error)
{
    Db *copy = database_copy_begin(db, to, error);
    return database_copy_end(copy, to, copy != NULL, error);
}
