#include "host/repair/rollback.h"

#include <string.h>

#include "base/array.h"
#include "base/error.h"
#include "host/folder/files.h"
#include "host/repair/rollback_log.h"
#include "host/turn/folder_sync.h"
#include "storage/history.h"
#include "storage/undone_rows.h"

static void tell_undone_edits(const Folder *folder, Revision target, GString *remarks)
{
    for (int32_t number = target.number + 1; number <= folder->latest.number; number++) {
        g_autofree char *reason = revision_reason(folder->db, number);
        if (reason)
            g_string_append_printf(remarks, "The edit after turn %d is undone: %s\n",
                                   revision_get(folder->db, number).turn, reason);
    }
}

static bool is_sound(Folder *folder, Revision revision, GError **error)
{
    g_autoptr(LoadedState) loaded =
        loaded_state_load_checked(folder, revision, WITH_CHRONICLE, error);
    return loaded != NULL;
}

static void tell_orders(Revision from, int32_t turn, int32_t held, GString *remarks)
{
    g_string_append_printf(remarks, "The orders of turn %d are waiting again.\n", turn + 1);
    if (from.turn > turn + 1)
        g_string_append(remarks, "The orders that later turns ran are in " UNDONE_DIRECTORY
                                 "/, and will not run again by themselves.\n");
    if (held > 0)
        g_string_append_printf(remarks,
                               "The files that were waiting for turn %d are held in orders/%04d, "
                               "and will come back by themselves.\n",
                               from.turn + 1, from.turn + 1);
    if (from.over)
        g_string_append(remarks, "The last reports revealed the seed: whoever has one can foresee "
                                 "the dice.\n");
}

/* NULL for what cannot be read as an order file. */
static char *hash_of_file(const Folder *folder, const char *directory, const char *name)
{
    g_autofree char *path = g_build_filename(directory, name, NULL);
    g_autofree char *text = order_file_text(folder, path, NULL);
    return text ? g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1) : NULL;
}

static char *hashes_of_turn_files(const Folder *folder, int32_t turn)
{
    g_autofree char *directory = orders_path(folder, turn);
    g_autoptr(GPtrArray) names = directory_list(directory, NULL);
    GString *hashes = g_string_new("");
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *hash = hash_of_file(folder, directory, names->pdata[i]);
        if (hash)
            g_string_append_printf(hashes, "%s\n", hash);
    }
    return g_string_free(hashes, FALSE);
}

static void rewind_to(Folder *folder, Revision target, bool for_rerun)
{
    g_auto(Rollback) rollback = {folder->latest.turn, target.turn, for_rerun,
                                 hashes_of_turn_files(folder, target.turn + 1)};
    rollback_log_add(folder->db, &rollback);
    undone_rows_drop(folder->db);
    history_rewind(folder->db, target.number, folder->game->tables, folder->game->table_count);
    revision_rewind(folder->db, target.turn);
    turn_log_rewind(folder->db, target.turn);
    stored_orders_rewind(folder, target.turn);
}

/* `late_blocks` is NULL but for a rerun. */
static bool roll_back(Folder *folder, int32_t turn, const GArray *late_blocks, GString *remarks,
                      GError **error)
{
    Revision from = folder->latest;
    Revision target;
    if (!folder_revision(folder, turn, &target, error))
        return false;
    if (target.number == from.number)
        return true;
    if (!is_sound(folder, target, error) ||
        !folder_sync_mark_turns(folder, turn + 1, from.turn, error) ||
        !folder_sync_recall_orders(folder, turn + 1, error))
        return false;
    tell_undone_edits(folder, target, remarks);

    db_begin(folder->db);
    int32_t held = 0;
    bool ready = folder_sync_hold_orders(folder, &held, error);
    if (late_blocks)
        EACH (const LateBlock, late, late_blocks)
            stored_orders_forget_block(folder, late->seat, late->fingerprint);
    rewind_to(folder, target, late_blocks != NULL);
    /* The order blocks of that turn may hold passwords that have changed since. */
    if (!folder_sync_conclude(folder, ready, error) || !folder_sync_refresh(folder, error))
        return false;
    if (!late_blocks)
        tell_orders(from, turn, held, remarks);
    return true;
}

bool rollback_to(Folder *folder, int32_t turn, GString *remarks, GError **error)
{
    return roll_back(folder, turn, NULL, remarks, error);
}

bool rollback_for_rerun(Folder *folder, const GArray *late_blocks, GString *remarks, GError **error)
{
    return roll_back(folder, folder->latest.turn - 1, late_blocks, remarks, error);
}

/* Leaves among the files to take only those that the rollback had put back, as they were. */
static void keep_returned_files(PendingOrders *pending, const Rollback *rollback, GString *remarks)
{
    g_autofree char *directory = order_files_path(pending->folder);
    guint kept = 0;
    EACH (const TakenFile, file, pending->taken) {
        g_autofree char *hash = hash_of_file(pending->folder, directory, file->name);
        if (!hash || strstr(rollback->files, hash))
            ITEMS(TakenFile, pending->taken)[kept++] = *file;
    }
    if (kept < pending->taken->len)
        g_string_append_printf(remarks,
                               "The files that were put in orders/ or changed since the rollback "
                               "are still there, and wait for turn %d.\n",
                               rollback->from_turn + 1);
    g_array_set_size(pending->taken, kept);
}

static void tell_sent_since(const Folder *folder, const GArray *sent_since, GString *remarks)
{
    EACH (const SentSince, sent, sent_since)
        g_string_append_printf(
            remarks, "The orders that %s has sent for turn %d since the rollback %s.\n",
            folder_player(folder, sent->seat)->id, sent->turn,
            sent->carried ? "named no turn, so they are now held for the next one"
                          : "will not run");
}

bool rollback_undo(Folder *folder, UndoListener listener, void *data, GString *remarks,
                   GError **error)
{
    Db *db = folder->db;
    g_auto(Rollback) rollback = rollback_log_undoable(db);
    if (!rollback.files)
        return db_ok(db, error) && fail(error, "there is no rollback to take back: that is "
                                               "possible only until the next turn or edit");
    g_autoptr(PendingOrders) pending = pending_orders_survey(folder, error);
    if (!pending)
        return false;
    keep_returned_files(pending, &rollback, remarks);

    db_begin(db);
    revision_undo_rewind(db);
    history_undo_rewind(db, revision_latest(db).number, folder->game->tables,
                        folder->game->table_count);
    turn_log_undo_rewind(db);
    g_autoptr(GArray) sent_since =
        stored_orders_undo_rewind(folder, rollback.to_turn, rollback.from_turn);
    undone_rows_drop(db);
    rollback_log_add(db, &(Rollback){.from_turn = rollback.to_turn, .to_turn = rollback.from_turn});
    listener(revision_latest(db), sent_since, data);
    tell_sent_since(folder, sent_since, remarks);
    if (!folder_sync_conclude(folder, folder_sync_take_orders(pending, error), error))
        return false;
    folder_sync_bring_back_turns(folder, rollback.to_turn + 1);
    return true;
}
