#include "host/folder/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "base/error.h"
#include "host/folder/files.h"

enum {
    LOCK_PATIENCE = 20 * G_USEC_PER_SEC,
    LOCK_PAUSE = G_USEC_PER_SEC / 100,
    FOLDER_CHUNK = 256,
    TURN_DIGITS = 4,
    TURN_MAX = 1000000,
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

void folder_unlock(Folder *folder)
{
    if (folder->lock >= 0)
        close(folder->lock);
    folder->lock = -1;
}

void folder_close(Folder *folder)
{
    g_clear_pointer(&folder->db, db_close);
    folder_unlock(folder);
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

int32_t folder_turn_named(const char *name)
{
    guint64 turn = 0;
    bool is_turn = strlen(name) >= TURN_DIGITS && !name[strspn(name, "0123456789")] &&
                   g_ascii_string_to_unsigned(name, 10, 0, TURN_MAX, &turn, NULL);
    return is_turn ? (int32_t)turn : 0;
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

const char *folder_charset(const Folder *folder)
{
    return language_charset(folder->game->languages[0]);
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
