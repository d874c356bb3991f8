#include "host/folder/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "base/error.h"
#include "base/resource.h"
#include "host/folder/database.h"
#include "host/folder/files.h"
#include "host/repair/backup.h"
#include "host/turn/folder_sync.h"

enum {
    LOCK_PATIENCE = 20 * G_USEC_PER_SEC,
    LOCK_PAUSE = G_USEC_PER_SEC / 100,
    FOLDER_CHUNK = 256,
};

const Game *games_find(const Game *const *games, const char *name, GError **error)
{
    g_autoptr(GString) known = g_string_new(NULL);
    for (const Game *const *game = games; *game; game++) {
        if (g_ascii_strcasecmp((*game)->name, name) == 0)
            return *game;
        g_string_append_printf(known, "%s%s", known->len ? ", " : "", (*game)->name);
    }
    fail(error, "there is no game \"%s\": this program hosts %s", name, known->str);
    return NULL;
}

static char *without_last_slashes(const char *path)
{
    size_t length = strlen(path);
    while (length > 1 && path[length - 1] == '/')
        length--;
    return g_strndup(path, length);
}

Folder *folder_new(const char *path)
{
    Folder *folder = g_new(Folder, 1);
    *folder = (Folder){
        .path = without_last_slashes(path),
        .lock = -1,
        .seed_number = NO_SEED_NUMBER,
        .roster = roster_new(),
        .texts = g_string_chunk_new(FOLDER_CHUNK),
    };
    return folder;
}

void folder_set_seed(Folder *folder, const char *text)
{
    folder->setup.seed = seed_from_text(text);
    /* "007" is another seed than 7. */
    guint64 number = 0;
    bool plain = (text[0] != '0' || !text[1]) &&
                 g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT32, &number, NULL);
    folder->seed_number = plain ? (int64_t)number : NO_SEED_NUMBER;
}

void folder_fix_seats(Folder *folder)
{
    folder->setup.seats = ITEMS(Seat, folder->roster->seats);
    folder->setup.seat_count = roster_count(folder->roster);
}

static void unlock(Folder *folder)
{
    if (folder->lock >= 0)
        close(folder->lock);
    folder->lock = -1;
}

void folder_close(Folder *folder)
{
    g_clear_pointer(&folder->db, db_close);
    unlock(folder);
    g_clear_pointer(&folder->settings, yaml_reader_free);
    roster_free(folder->roster);
    g_string_chunk_free(folder->texts);
    g_free(folder->path);
    g_free(folder);
}

char *folder_path(const Folder *folder, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *inner = g_strdup_vprintf(format, values);
    va_end(values);
    return g_build_filename(folder->path, inner, NULL);
}

bool folder_admits_user(const char *folder, GError **error)
{
    g_autofree char *path = g_build_filename(folder, DATABASE_FILE, NULL);
    struct stat status;
    return geteuid() != 0 || stat(path, &status) != 0 || status.st_uid == 0 ||
           fail(error,
                "%s belongs to user %u, who could not read what root writes: run this as that user",
                folder, status.st_uid);
}

/* The lock is on the folder itself, and dies with the process: there is no stale lock to clear. */
bool folder_lock(Folder *folder, Access access, GError **error)
{
    if (!folder_admits_user(folder->path, error))
        return false;
    if (folder->lock < 0)
        folder->lock = open(folder->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder->lock < 0)
        return fail_errno(error, "open", folder->path);
    int64_t deadline = g_get_monotonic_time() + (access == ACCESS_WAIT ? LOCK_PATIENCE : 0);
    while (flock(folder->lock, LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK)
            return fail_errno(error, "lock", folder->path);
        if (g_get_monotonic_time() >= deadline)
            return fail_as(error, FAILURE_TRY_LATER,
                           "%s is locked by another command: try again later", folder->path);
        g_usleep(LOCK_PAUSE);
    }
    return true;
}

static bool fail_damaged(const Folder *folder, const char *what, GError **error)
{
    return db_ok(folder->db, error) &&
           fail(error, "%s/" DATABASE_FILE " is damaged (%s): restore a backup", folder->path,
                what);
}

static bool check_format(Folder *folder, const Game *const *games, SchemaFinder find,
                         GError **error)
{
    g_autofree char *path = folder_path(folder, DATABASE_FILE);
    int32_t format = database_format(folder->db);
    g_autofree char *kind = db_text(folder->db, "SELECT kind FROM game");
    Schema schema = {find, kind ? kind : ""};
    int32_t latest = schema_latest_format(schema);
    if (format > latest)
        return fail(error, "%s has format %d, newer than this program's %d: upgrade stellaire",
                    path, format, latest);
    if (!kind || format < 1)
        return fail_damaged(folder, "it names no game", error);
    folder->game = games_find(games, kind, error);
    return folder->game &&
           (format == latest || (folder_lock(folder, ACCESS_WAIT, error) &&
                                 database_migrate(folder->db, path, schema, folder->game, error)));
}

static bool open_database(Folder *folder, Access access, GError **error)
{
    g_autofree char *path = folder_path(folder, DATABASE_FILE);
    if (!path_exists(path))
        return errno == ENOENT || errno == ENOTDIR
                   ? fail(error,
                          "%s holds no game (no " DATABASE_FILE "): `stellaire new` makes one",
                          folder->path)
                   : fail_errno(error, "open", path);
    if (access != ACCESS_READ && !folder_lock(folder, access, error))
        return false;
    folder->db = database_open(path, error);
    return folder->db != NULL;
}

/* A backup can also be read where it cannot be unpacked, as on a read-only disk. */
static bool unpack_if_backup(Folder *folder, Access access, GError **error)
{
    if (!backup_is_packed(folder))
        return true;
    if (access != ACCESS_READ)
        return backup_unpack(folder, error);
    if (folder_lock(folder, access, NULL))
        backup_unpack(folder, NULL);
    return true;
}

static bool read_identity(Folder *folder, GError **error)
{
    g_autoptr(Query) row = db_query(folder->db, "SELECT name, seed, commitment FROM game");
    if (!query_next(row) || !query_text(row, 0) || !query_text(row, 1))
        return fail_damaged(folder, "it names no game", error);
    folder->setup.name = g_string_chunk_insert(folder->texts, query_text(row, 0));
    folder_set_seed(folder, query_text(row, 1));
    SeedHex commitment = seed_commitment(&folder->setup.seed);
    return g_strcmp0(commitment.digits, query_text(row, 2)) == 0 ||
           fail_damaged(folder, "its seed is not the one that the game began with", error);
}

static bool read_game(Folder *folder, GError **error)
{
    roster_load(folder->roster, folder->db);
    folder_fix_seats(folder);
    folder->latest = revision_latest(folder->db);
    if (folder->latest.number == 0 || folder->setup.seat_count == 0 ||
        folder->latest.winner < NO_SEAT || folder->latest.winner >= folder->setup.seat_count)
        return fail_damaged(folder, "its turns or its players are missing", error);
    return read_identity(folder, error);
}

static bool read_settings(Folder *folder, GError **error)
{
    g_autofree char *path = folder_path(folder, SETTINGS_FILE);
    folder->settings =
        path_exists(path) ? yaml_reader_load(path, error) : yaml_reader_parse(path, "", error);
    if (!folder->settings)
        return false;
    Node *address = node_get(yaml_reader_root(folder->settings), "address");
    folder->address = node_text(address, NULL);
    if (folder->address && !email_is_valid(folder->address)) {
        node_complain(address, "expected one bare address, such as game@example.org");
        folder->address = NULL;
    }
    return true;
}

/* A reader helps if it can, but neither a running turn nor a full disk may stop it. Its read
 * transaction has kept any writer from committing, so what it read is still the latest. */
static void settle_if_free(Folder *folder)
{
    if (folder_sync_is_unsettled(folder) && folder_lock(folder, ACCESS_READ, NULL))
        folder_sync_settle(folder, NULL);
    unlock(folder);
}

Folder *folder_open(const char *path, Access access, const Game *const *games, GError **error)
{
    return folder_open_with(path, access, games, resource_text, error);
}

Folder *folder_open_with(const char *path, Access access, const Game *const *games,
                         SchemaFinder find, GError **error)
{
    g_autoptr(Folder) folder = folder_new(path);
    if (!open_database(folder, access, error) || !check_format(folder, games, find, error) ||
        !unpack_if_backup(folder, access, error))
        return NULL;
    db_script(folder->db, "BEGIN");
    if (!read_game(folder, error) || !read_settings(folder, error))
        return NULL;
    if (access == ACCESS_READ) {
        settle_if_free(folder);
        return g_steal_pointer(&folder);
    }
    if (!folder_sync_settle(folder, error))
        return NULL;
    db_rollback(folder->db);
    return g_steal_pointer(&folder);
}

bool folder_is_running(const Folder *folder, GError **error)
{
    return !folder->latest.over || fail(error, "the game ended at turn %d", folder->latest.turn);
}

bool folder_revision(const Folder *folder, int32_t turn, Revision *revision, GError **error)
{
    *revision = revision_of_turn(folder->db, turn);
    int32_t first = revision_get(folder->db, 1).turn;
    return db_ok(folder->db, error) &&
           (revision->number != 0 || fail(error, "there is no turn %d: the game has turns %d to %d",
                                          turn, first, folder->latest.turn));
}

const Player *folder_player(const Folder *folder, int32_t seat)
{
    return roster_player(folder->roster, seat);
}

void folder_set_player(Folder *folder, int32_t seat, const Player *player)
{
    roster_set(folder->roster, seat, player);
    roster_store(folder->roster, seat, folder->db);
}
