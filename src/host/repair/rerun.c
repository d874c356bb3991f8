/* Late orders are written into the turn's archive, orders/NNNN/, from which the rollback puts them
 * in orders/ with the files that ran. So they never wait for another turn, whenever a crash may
 * come. */
#include "host/repair/rerun.h"

#include <string.h>

#include "base/array.h"
#include "base/error.h"
#include "host/folder/files.h"
#include "host/repair/rollback.h"
#include "host/repair/rollback_log.h"
#include "host/turn/folder_sync.h"
#include "host/turn/run_turn.h"

typedef struct {
    char *name, *text;
    char *waiting; /* its path if it is in orders/, which it must leave; else NULL */
} LateFile;

struct Rerun {
    Folder *folder;
    int32_t turn;
    GArray *files;  /* LateFile */
    GArray *blocks; /* LateBlock */
};

static void late_file_clear(void *data)
{
    LateFile *file = data;
    g_free(file->name);
    g_free(file->text);
    g_free(file->waiting);
}

Rerun *rerun_open(Folder *folder, GError **error)
{
    g_auto(Rollback) interrupted = rollback_log_undoable(folder->db);
    int32_t turn = folder->latest.turn + (interrupted.for_rerun ? 1 : 0);
    if (turn <= revision_get(folder->db, 1).turn) {
        fail(error, "no turn has run yet");
        return NULL;
    }
    Rerun *rerun = g_new(Rerun, 1);
    *rerun = (Rerun){folder, turn, ARRAY_OF(LateFile), ARRAY_OF(LateBlock)};
    g_array_set_clear_func(rerun->files, late_file_clear);
    return rerun;
}

void rerun_free(Rerun *rerun)
{
    g_array_unref(rerun->files);
    g_array_unref(rerun->blocks);
    g_free(rerun);
}

static bool check_turn(const Rerun *rerun, const Block *block, const char *name, GError **error)
{
    return block->turn == BLOCK_NO_TURN || block->turn == rerun->turn ||
           fail(error, "the TURN line of %s does not say %d, which is the turn to run again", name,
                rerun->turn);
}

static bool check_owner(const Rerun *rerun, const FoundBlock *found, const char *name,
                        GError **error)
{
    if (found_block_is_live(found))
        return check_turn(rerun, found->block, name, error);
    Phrase reason = order_owner_reason(rerun->folder, found->owner);
    g_autofree char *why = phrase_text(LANGUAGE_EN, &reason);
    return fail(error, "%s: %s", name, why);
}

static bool is_waiting(const Folder *folder, const char *path)
{
    g_autofree char *orders = order_files_path(folder);
    g_autofree char *parent = g_path_get_dirname(path);
    struct stat one, other;
    return stat(orders, &one) == 0 && stat(parent, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

bool rerun_add_file(Rerun *rerun, const char *path, GError **error)
{
    const Folder *folder = rerun->folder;
    g_autoptr(GArray) found = order_file_read(folder, path, error);
    if (!found || !check_owner(rerun, found_blocks_best(found), path, error))
        return false;
    g_autofree char *name = g_path_get_basename(path);
    LateFile file = {g_strconcat(name, order_file_has_its_suffix(name) ? "" : ".txt", NULL),
                     order_file_text(folder, path, error),
                     is_waiting(folder, path) ? g_strdup(path) : NULL};
    g_array_append_val(rerun->files, file);
    return file.text != NULL;
}

bool rerun_add_block(Rerun *rerun, const FoundBlock *found, const char *name, GError **error)
{
    if (!check_turn(rerun, found->block, name, error))
        return false;
    const Player *player = folder_player(rerun->folder, found->owner.seat);
    LateFile file = {g_strconcat(name, ".txt", NULL),
                     block_as_file(found->block, player->id, player->password), NULL};
    g_array_append_val(rerun->files, file);
    LateBlock block = {found->owner.seat,
                       g_string_chunk_insert(rerun->folder->texts, found->block->fingerprint)};
    g_array_append_val(rerun->blocks, block);
    return true;
}

/* An earlier try may have left it. */
static bool is_there(const Folder *folder, const char *directory, const LateFile *file)
{
    g_autoptr(GPtrArray) names = directory_list(directory, NULL);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *path = g_build_filename(directory, names->pdata[i], NULL);
        g_autofree char *text = order_file_text(folder, path, NULL);
        if (g_strcmp0(text, file->text) == 0 &&
            strncmp(names->pdata[i], file->name, strcspn(file->name, ".")) == 0)
            return true;
    }
    return false;
}

static bool place_files(const Rerun *rerun, const char *directory, GError **error)
{
    EACH (const LateFile, file, rerun->files) {
        g_autofree char *path = path_unused(directory, file->name);
        if (!is_there(rerun->folder, directory, file) &&
            !file_replace(path, file->text, WRITE_SYNCED, error))
            return false;
    }
    return true;
}

static bool remove_waiting_files(const Rerun *rerun, GError **error)
{
    EACH (const LateFile, file, rerun->files)
        if (file->waiting && !path_remove(file->waiting, error))
            return false;
    return true;
}

Summary *rerun_run(Rerun *rerun, GString *remarks, GError **error)
{
    Folder *folder = rerun->folder;
    g_autofree char *waiting = order_files_path(folder);
    g_autofree char *archive = orders_path(folder, rerun->turn);
    bool ready = folder->latest.turn < rerun->turn
                     ? place_files(rerun, waiting, error)
                     : folder_sync_recall_orders(folder, rerun->turn, error) &&
                           place_files(rerun, archive, error) &&
                           remove_waiting_files(rerun, error) &&
                           rollback_for_rerun(folder, rerun->blocks, remarks, error);
    return ready ? run_next_turn(folder, TURN_FOR_REAL, error) : NULL;
}
