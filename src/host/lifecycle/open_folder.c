#include "host/lifecycle/open_folder.h"

#include <errno.h>

#include "base/error.h"
#include "base/resource.h"
#include "host/folder/files.h"
#include "host/repair/backup.h"
#include "host/turn/folder_sync.h"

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
    g_autofree char *kind = game_row_kind(folder->db);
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
    g_auto(GameRow) row = game_row_load(folder->db);
    if (!row.name || !row.seed)
        return fail_damaged(folder, "it names no game", error);
    folder->setup.name = g_string_chunk_insert(folder->texts, row.name);
    folder_set_seed(folder, row.seed);
    folder->public_letters = row.public_letters;
    SeedHex commitment = seed_commitment(&folder->setup.seed);
    return g_strcmp0(commitment.digits, row.commitment) == 0 ||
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

static const char *read_address(const Folder *folder, const char *key)
{
    Node *node = node_get(yaml_reader_root(folder->settings), key);
    const char *address = node_text(node, NULL);
    if (!address || email_is_valid(address))
        return address;
    node_complain(node, "expected one bare address, such as game@example.org");
    return NULL;
}

static bool read_settings(Folder *folder, GError **error)
{
    g_autofree char *path = folder_path(folder, SETTINGS_FILE);
    folder->settings =
        path_exists(path) ? yaml_reader_load(path, error) : yaml_reader_parse(path, "", error);
    if (!folder->settings)
        return false;
    folder->address = read_address(folder, "address");
    folder->public_address = read_address(folder, "public_address");
    return true;
}

/* A reader helps if it can, but neither a running turn nor a full disk may stop it. Its read
 * transaction has kept any writer from committing, so what it read is still the latest. */
static void settle_if_free(Folder *folder)
{
    if (folder_sync_is_unsettled(folder) && folder_lock(folder, ACCESS_READ, NULL))
        folder_sync_settle(folder, NULL);
    folder_unlock(folder);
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
