#include "host/turn/folder_sync.h"

#include <string.h>

#include "base/array.h"
#include "base/enum_names.h"
#include "base/error.h"
#include "host/folder/files.h"
#include "host/turn/report_files.h"

char *orders_path(const Folder *folder, int32_t turn)
{
    return folder_path(folder, "orders/%04d", turn);
}

/* Takes the path, to be called on a new one. */
static bool exists(char *path)
{
    g_autofree char *owned = path;
    return path_exists(owned);
}

static bool set_aside(const Folder *folder, const char *kind, int32_t turn, GError **error)
{
    g_autofree char *path = folder_path(folder, "%s/%04d", kind, turn);
    g_autofree char *undone = folder_path(folder, UNDONE_DIRECTORY);
    g_autofree char *name = g_strdup_printf("%s-%04d", kind, turn);
    return !path_exists(path) || path_move_into(path, undone, name, error);
}

/* Of several that were set aside, the last has the highest number. */
static void bring_back(const Folder *folder, const char *kind, int32_t turn)
{
    g_autofree char *first = folder_path(folder, UNDONE_DIRECTORY "/%s-%04d", kind, turn);
    int copies = 0;
    while (exists(g_strdup_printf("%s.%d", first, copies + 1)))
        copies++;
    g_autofree char *last = copies > 0 ? g_strdup_printf("%s.%d", first, copies) : g_strdup(first);
    g_autofree char *place = folder_path(folder, "%s/%04d", kind, turn);
    path_move(last, place, NULL);
}

void folder_sync_bring_back_turns(const Folder *folder, int32_t first)
{
    for (int32_t turn = first; turn <= folder->latest.turn; turn++) {
        bring_back(folder, "orders", turn);
        bring_back(folder, "reports", turn);
    }
}

/* The last go first, so that the next turn's reports show that some are left to move. */
static bool set_aside_undone_turns(const Folder *folder, GError **error)
{
    int32_t next = folder->latest.turn + 1;
    int32_t turn = folder->latest.turn;
    while (exists(reports_path(folder, turn + 1)))
        turn++;
    for (; turn >= next; turn--)
        if ((turn > next && !set_aside(folder, "orders", turn, error)) ||
            !set_aside(folder, "reports", turn, error))
            return false;
    return true;
}

/* The next turn's archive is there if that turn did not commit, was undone or was held back. */
static bool release_orders(const Folder *folder, GError **error)
{
    g_autofree char *pending = order_files_path(folder);
    g_autofree char *archive = orders_path(folder, folder->latest.turn + 1);
    if (!path_exists(archive))
        return directory_make(pending, error);
    g_autoptr(GPtrArray) names = directory_list(archive, error);
    for (guint i = 0; names && i < names->len; i++) {
        const char *name = names->pdata[i];
        g_autofree char *path = g_build_filename(archive, name, NULL);
        bool is_copies = name_index(source_names, SOURCE_COUNT, name) != SOURCE_NONE &&
                         g_file_test(path, G_FILE_TEST_IS_DIR);
        if (!is_copies && !path_move_into(path, pending, name, error))
            return false;
    }
    return names && directory_sync(pending, error) && path_remove(archive, error);
}

bool folder_sync_refresh(Folder *folder, GError **error)
{
    g_autoptr(LoadedState) loaded = loaded_state_load(folder, folder->latest, error);
    return loaded && report_files_write(loaded, error) && report_files_publish(folder, error);
}

static bool needs_reports(const Folder *folder)
{
    return exists(report_files_draft_path(folder, folder->latest.run)) ||
           !reports_are_whole(folder);
}

static int32_t next_run(const Folder *folder)
{
    g_auto(GameRow) game = game_row_load(folder->db);
    return game.runs + 1;
}

bool folder_sync_is_unsettled(const Folder *folder)
{
    int32_t next = folder->latest.turn + 1;
    return !exists(order_files_path(folder)) || exists(orders_path(folder, next)) ||
           exists(reports_path(folder, next)) ||
           exists(report_files_draft_path(folder, next_run(folder))) || needs_reports(folder);
}

bool folder_sync_settle(Folder *folder, GError **error)
{
    g_autofree char *abandoned = report_files_draft_path(folder, next_run(folder));
    if (!db_ok(folder->db, error) || !path_remove(abandoned, error) ||
        !set_aside_undone_turns(folder, error) || !release_orders(folder, error))
        return false;
    if (!needs_reports(folder))
        return true;
    folder->finished_turn = folder->latest.cause == CAUSE_TURN &&
                            exists(report_files_draft_path(folder, folder->latest.run)) &&
                            !exists(reports_path(folder, folder->latest.turn));
    return folder_sync_refresh(folder, error);
}

static bool is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_ino == b->st_ino && a->st_size == b->st_size &&
           a->st_mtim.tv_sec == b->st_mtim.tv_sec && a->st_mtim.tv_nsec == b->st_mtim.tv_nsec;
}

/* A file that was saved again since the turn read it goes back, to wait for the next one. Looking
 * after the move leaves no instant in which a new version could be taken unread. */
static bool take_file(const char *pending, const char *archive, const TakenFile *file,
                      GError **error)
{
    g_autofree char *from = g_build_filename(pending, file->name, NULL);
    g_autofree char *to = g_build_filename(archive, file->name, NULL);
    if (!path_move(from, to, error))
        return false;
    struct stat status;
    if (lstat(to, &status) != 0)
        return fail_errno(error, "read", to);
    if (!is_same_file(&status, &file->status))
        return path_move_into(to, pending, file->name, error);
    /* It may be another user's file, and the folder is private in any case. */
    if (S_ISREG(status.st_mode) && (status.st_mode & (S_IRWXG | S_IRWXO)))
        (void)chmod(to, PRIVATE_FILE);
    return true;
}

/* From a row that starts with the seat and the text. */
static bool write_orders(const Folder *folder, Query *row, const char *directory, GError **error)
{
    g_autofree char *path =
        g_strconcat(directory, "/", folder_player(folder, query_int(row, 0))->id, ".txt", NULL);
    return (path_exists(directory) || directory_make(directory, error)) &&
           file_write(path, query_text(row, 1), WRITE_CACHED, error);
}

/* Orders that came from no file go in folders named after their source. */
static bool write_copies(const Folder *folder, int32_t turn, const char *archive, GError **error)
{
    g_autoptr(Query) row =
        db_query(folder->db,
                 "SELECT seat, text, source FROM turn_orders WHERE turn = ? AND source <> 'file'",
                 DB_INT(turn));
    while (query_next(row)) {
        g_autofree char *directory = g_build_filename(archive, query_text(row, 2), NULL);
        if (!write_orders(folder, row, directory, error))
            return false;
    }
    return true;
}

bool folder_sync_recall_orders(const Folder *folder, int32_t turn, GError **error)
{
    g_autofree char *archive = orders_path(folder, turn);
    if (path_exists(archive))
        return true;
    g_autofree char *draft = path_draft(archive);
    /* Those that were given in advance are still among the stored orders. */
    g_autoptr(Query) row =
        db_query(folder->db,
                 "SELECT seat, text FROM turn_orders WHERE turn = ?1 AND source = 'file' "
                 "EXCEPT SELECT seat, text FROM stored_orders WHERE turn = ?1",
                 DB_INT(turn));
    bool written = path_remove(draft, error) && directory_make(draft, error);
    while (written && query_next(row))
        written = write_orders(folder, row, draft, error);
    return written && db_ok(folder->db, error) && path_move(draft, archive, error);
}

bool folder_sync_mark_turns(const Folder *folder, int32_t first, int32_t last, GError **error)
{
    for (int32_t turn = first; turn <= last; turn++) {
        g_autofree char *reports = reports_path(folder, turn);
        if (!path_exists(reports) && !directory_make(reports, error))
            return false;
    }
    return true;
}

bool folder_sync_take_orders(const PendingOrders *pending, GError **error)
{
    const Folder *folder = pending->folder;
    int32_t turn = folder->latest.turn + 1;
    g_autofree char *waiting = order_files_path(folder);
    g_autofree char *archive = orders_path(folder, turn);
    if (!directory_make(archive, error) || !write_copies(folder, turn, archive, error))
        return false;
    EACH (const TakenFile, file, pending->taken)
        if (!take_file(waiting, archive, file, error))
            return false;
    /* If the commit outlived these moves, the same orders would run twice. */
    return pending->taken->len == 0 ||
           (directory_sync(archive, error) && directory_sync(waiting, error));
}

bool folder_sync_withdraw_reports(const Folder *folder, GError **error)
{
    g_autofree char *reports = folder_path(folder, "reports");
    return set_aside(folder, "reports", folder->latest.turn, error) &&
           directory_sync(reports, error);
}

bool folder_sync_hold_orders(Folder *folder, int32_t *count, GError **error)
{
    g_autoptr(PendingOrders) pending = pending_orders_survey(folder, error);
    if (!pending)
        return false;
    *count = (int32_t)pending->taken->len;
    return *count == 0 || folder_sync_take_orders(pending, error);
}

static bool finish(Folder *folder, GError **error)
{
    if (!exists(report_files_draft_path(folder, folder->latest.run)))
        return folder_sync_settle(folder, error);
    return release_orders(folder, error) && report_files_publish(folder, error);
}

bool folder_sync_conclude(Folder *folder, bool ready, GError **error)
{
    bool committed = ready && db_commit(folder->db, error);
    if (!committed) {
        db_rollback(folder->db);
        roster_load(folder->roster, folder->db);
    }
    /* A commit may fail after it has taken effect, so the database is asked. */
    Revision latest = revision_latest(folder->db);
    bool known = db_ok(folder->db, committed ? error : NULL);
    bool saved = committed || (known && latest.run != folder->latest.run);
    if (known)
        folder->latest = latest;
    if (known && committed && finish(folder, error))
        return true;
    if (known && !committed)
        folder_sync_settle(folder, NULL);
    if (saved)
        g_prefix_error(error, "the change is saved, and the next command will finish its files: ");
    return false;
}
