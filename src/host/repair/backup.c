#include "host/repair/backup.h"

#include <fcntl.h>
#include <string.h>

#include "base/error.h"
#include "host/folder/database.h"
#include "host/folder/files.h"
#include "host/schedule/timetable.h"
#include "host/turn/folder_sync.h"

static const char ENCLOSURES_TABLE[] =
    "CREATE TABLE IF NOT EXISTS enclosures (\n"
    "    turn     INTEGER,          -- that an order file waits for; NULL for game.yaml\n"
    "    name     TEXT NOT NULL,\n"
    "    saved_at INTEGER NOT NULL, -- in microseconds\n"
    "    text     TEXT NOT NULL\n"
    ") STRICT";

enum { NO_TURN = 0 };

/* A file that cannot be read could not have run either, or a turn has just moved it. */
static void enclose(const Folder *folder, Db *copy, int32_t turn, const char *directory,
                    const char *name)
{
    g_autofree char *path = g_build_filename(directory, name, NULL);
    g_autofree char *text = order_file_text(folder, path, NULL);
    struct stat status;
    if (text && lstat(path, &status) == 0)
        db_run(copy, "INSERT INTO enclosures VALUES (nullif(?, ?), ?, ?, ?)", DB_INT(turn),
               DB_INT(NO_TURN), DB_TEXT(name), DB_INT(microseconds(status.st_mtim)), DB_TEXT(text));
}

static bool enclose_orders(const Folder *folder, Db *copy, int32_t turn, const char *directory,
                           GError **error)
{
    if (!path_exists(directory))
        return true;
    g_autoptr(GPtrArray) names = directory_list(directory, error);
    for (guint i = 0; names && i < names->len; i++)
        if (order_file_has_its_suffix(names->pdata[i]))
            enclose(folder, copy, turn, directory, names->pdata[i]);
    return names != NULL;
}

/* A running turn moves files from orders/ to their turn's archive, so they are read in that order.
 * Later archives are those that a rollback holds. */
static bool enclose_files(const Folder *folder, Db *copy, GError **error)
{
    db_begin(copy);
    db_script(copy, ENCLOSURES_TABLE);
    enclose(folder, copy, NO_TURN, folder->path, SETTINGS_FILE);
    int32_t next = folder->latest.turn + 1;
    g_auto(GameRow) game = game_row_load(copy);
    int32_t last = game.furthest_turn + 1;
    g_autofree char *pending = order_files_path(folder);
    bool enclosed = enclose_orders(folder, copy, next, pending, error);
    for (int32_t turn = next; enclosed && turn <= last; turn++) {
        g_autofree char *archive = orders_path(folder, turn);
        enclosed = enclose_orders(folder, copy, turn, archive, error);
    }
    return enclosed && db_commit(copy, error);
}

static bool is_backup_of(const Folder *folder, const char *path)
{
    /* Any file of that name may be a live game, such as this one or a fork of it. */
    g_autofree char *name = g_path_get_basename(path);
    g_autoptr(Db) db = strcmp(name, DATABASE_FILE) != 0 ? database_open(path, NULL) : NULL;
    SeedHex commitment = seed_commitment(&folder->setup.seed);
    g_auto(GameRow) game = db ? game_row_load(db) : (GameRow){0};
    return g_strcmp0(game.name, folder->setup.name) == 0 &&
           g_strcmp0(game.commitment, commitment.digits) == 0;
}

bool backup_write(const Folder *folder, const char *path, GError **error)
{
    if (path_exists(path) && !is_backup_of(folder, path))
        return fail(error, "%s exists and is not a backup of this game: choose another name", path);
    g_autofree char *source = folder_path(folder, DATABASE_FILE);
    if (!database_check(folder->db, source, error))
        return false;
    Db *copy = database_copy_begin(folder->db, path, error);
    return database_copy_end(copy, path, copy && enclose_files(folder, copy, error), error);
}

bool backup_is_packed(const Folder *folder)
{
    return db_integer(folder->db, "SELECT count(*) FROM sqlite_schema WHERE name = 'enclosures'");
}

/* The turn that the folder had reached, if the backup was put back in its old one. */
static int32_t last_reported_turn(const Folder *folder)
{
    g_autofree char *reports = folder_path(folder, "reports");
    g_autoptr(GPtrArray) names = directory_list(reports, NULL);
    int32_t last = 0;
    for (guint i = 0; names && i < names->len; i++)
        last = MAX(last, folder_turn_named(names->pdata[i]));
    return last;
}

/* Files that were there before the backup came answer reports that it does not have. As after a
 * rollback, they wait for their own turn. */
static bool hold_former_files(const Folder *folder, int32_t turn, GError **error)
{
    g_autofree char *database = folder_path(folder, DATABASE_FILE);
    g_autofree char *pending = order_files_path(folder);
    g_autofree char *archive = orders_path(folder, turn);
    struct stat restored;
    if (stat(database, &restored) != 0)
        return fail_errno(error, "read", database);
    g_autoptr(GPtrArray) names =
        directory_make(pending, error) ? directory_list(pending, error) : NULL;
    for (guint i = 0; names && i < names->len; i++) {
        const char *name = names->pdata[i];
        g_autofree char *path = g_build_filename(pending, name, NULL);
        struct stat file;
        if (order_file_has_its_suffix(name) && lstat(path, &file) == 0 &&
            microseconds(file.st_ctim) < microseconds(restored.st_ctim) &&
            !path_move_into(path, archive, name, error))
            return false;
    }
    return names != NULL;
}

static bool clear_later_turns(const Folder *folder, GError **error)
{
    int32_t turn = revision_latest(folder->db).turn;
    int32_t reached = last_reported_turn(folder);
    return db_ok(folder->db, error) &&
           (reached <= turn || (folder_sync_mark_turns(folder, turn + 1, reached, error) &&
                                hold_former_files(folder, reached + 1, error)));
}

static bool has_file(const Folder *folder, const char *directory, const char *name,
                     const char *text)
{
    g_autofree char *path = g_build_filename(directory, name, NULL);
    g_autofree char *present = order_file_text(folder, path, NULL);
    return g_strcmp0(present, text) == 0;
}

static bool set_date(const char *path, int64_t saved_at, GError **error)
{
    const struct timespec date = {saved_at / G_USEC_PER_SEC,
                                  saved_at % G_USEC_PER_SEC * NANOSECONDS_PER_MICROSECOND};
    return utimensat(AT_FDCWD, path, (const struct timespec[]){date, date}, 0) == 0 ||
           fail_errno(error, "date", path);
}

/* It appears whole and with its date, which decides between two sendings. */
static bool unpack_file(const char *directory, const char *name, const char *text, int64_t saved_at,
                        GError **error)
{
    g_autofree char *path = path_unused(directory, name);
    g_autofree char *draft = path_draft(path);
    return directory_make(directory, error) && path_remove(draft, error) &&
           file_write(draft, text, WRITE_SYNCED, error) && set_date(draft, saved_at, error) &&
           path_move(draft, path, error) && directory_sync(directory, error) &&
           directory_sync_parent(directory, error);
}

/* Orders go to their turn's archive, which folder_sync_settle empties into orders/ in due time. */
static bool unpack_row(const Folder *folder, Query *row, GError **error)
{
    int32_t turn = query_int(row, 0);
    g_autofree char *name = g_path_get_basename(query_text(row, 1));
    int64_t saved_at = query_int64(row, 2);
    const char *text = query_text(row, 3);
    if (turn == NO_TURN) {
        g_autofree char *settings = folder_path(folder, SETTINGS_FILE);
        return path_exists(settings) ||
               unpack_file(folder->path, SETTINGS_FILE, text, saved_at, error);
    }
    g_autofree char *pending = order_files_path(folder);
    g_autofree char *archive = orders_path(folder, turn);
    return has_file(folder, pending, name, text) || has_file(folder, archive, name, text) ||
           unpack_file(archive, name, text, saved_at, error);
}

static bool unpack_rows(const Folder *folder, GError **error)
{
    g_autoptr(Query) row =
        db_query(folder->db, "SELECT turn, name, saved_at, text FROM enclosures");
    while (query_next(row))
        if (!unpack_row(folder, row, error))
            return false;
    return true;
}

bool backup_unpack(const Folder *folder, GError **error)
{
    /* Another command may have done it while this one waited for the lock. */
    if (!backup_is_packed(folder))
        return db_ok(folder->db, error);
    if (!clear_later_turns(folder, error) || !unpack_rows(folder, error))
        return false;
    db_begin(folder->db);
    db_script(folder->db, "DROP TABLE enclosures");
    timetable_note_restore(folder->db);
    return db_commit(folder->db, error);
}
