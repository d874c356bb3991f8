#include "host/turn/report_files.h"

#include <fcntl.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "host/folder/files.h"
#include "host/turn/render.h"

#define REPORT_SUFFIX ".txt"
#define BLOCK_SUFFIX ".orders.txt"

/* With fewer seats, a second thread costs more than it saves. */
enum { SEATS_FOR_TWO_THREADS = 500 };

typedef struct {
    const LoadedState *loaded;
    const char *directory;
    atomic_int next_seat;
    GMutex database;
} Press;

char *report_files_draft_path(const Folder *folder, int32_t run)
{
    return folder_path(folder, "reports/.run-%d", run);
}

char *reports_path(const Folder *folder, int32_t turn)
{
    return folder_path(folder, "reports/%04d", turn);
}

static char *seat_path(const Folder *folder, const char *directory, int32_t seat,
                       const char *suffix)
{
    return g_strconcat(directory, "/", folder_player(folder, seat)->id, suffix, NULL);
}

/* Empties `text` for the next file. */
static bool flush(const Press *press, int32_t seat, const char *suffix, GString *text,
                  GError **error)
{
    g_autofree char *path = seat_path(press->loaded->folder, press->directory, seat, suffix);
    bool written = file_write(path, text->str, WRITE_CACHED, error);
    g_string_truncate(text, 0);
    return written;
}

static bool print_seat(Press *press, int32_t seat, GString *text, GError **error)
{
    const LoadedState *loaded = press->loaded;
    const Game *game = loaded->folder->game;
    g_mutex_lock(&press->database);
    g_autoptr(LoadedReportContext) loaded_context = report_context_load(loaded, seat, REPORT_TEXT);
    g_mutex_unlock(&press->database);

    GameView *view = game->view(loaded->state, seat);
    game->report(view, &loaded_context->context, REPORT_TEXT, text);
    bool written = flush(press, seat, REPORT_SUFFIX, text, error);
    render_order_block(loaded, seat, view, text);
    game->free_view(view);
    return written && flush(press, seat, BLOCK_SUFFIX, text, error);
}

/* Returns its GError, if any. */
static void *print_seats(void *data)
{
    Press *press = data;
    g_autoptr(GString) text = g_string_new(NULL);
    GError *error = NULL;
    int32_t count = press->loaded->folder->setup.seat_count;
    for (int32_t seat; !error && (seat = atomic_fetch_add(&press->next_seat, 1)) < count;)
        print_seat(press, seat, text, &error);
    return error;
}

bool report_files_write(const LoadedState *loaded, GError **error)
{
    const Folder *folder = loaded->folder;
    g_autofree char *directory = report_files_draft_path(folder, loaded->revision.run);
    if (!path_remove(directory, error) || !directory_make(directory, error))
        return false;
    Press press = {.loaded = loaded, .directory = directory};
    g_mutex_init(&press.database);
    GThread *helper = folder->setup.seat_count >= SEATS_FOR_TWO_THREADS
                          ? g_thread_try_new("reports", print_seats, &press, NULL)
                          : NULL;
    g_autoptr(GError) own = print_seats(&press);
    g_autoptr(GError) helpers = helper ? g_thread_join(helper) : NULL;
    g_mutex_clear(&press.database);
    if (!own && !helpers)
        return db_ok(folder->db, error);
    g_propagate_error(error, own ? g_steal_pointer(&own) : g_steal_pointer(&helpers));
    return false;
}

/* An open seat takes its player's id when he signs up. */
static bool remove_former_ids(const Folder *folder, const char *reports, GError **error)
{
    g_autoptr(GPtrArray) names = directory_list(reports, error);
    for (guint i = 0; names && i < names->len; i++) {
        const char *name = names->pdata[i];
        g_autofree char *id = g_strndup(name, strcspn(name, "."));
        if (strcmp(name + strlen(id), BLOCK_SUFFIX) != 0 ||
            roster_find(folder->roster, id) != NO_SEAT)
            continue;
        g_autofree char *report = g_strconcat(reports, "/", id, REPORT_SUFFIX, NULL);
        g_autofree char *block = g_build_filename(reports, name, NULL);
        if (!path_remove(report, error) || !path_remove(block, error))
            return false;
    }
    return names != NULL;
}

bool report_files_publish(const Folder *folder, GError **error)
{
    g_autofree char *draft = report_files_draft_path(folder, folder->latest.run);
    g_autofree char *reports = reports_path(folder, folder->latest.turn);
    if (!path_exists(reports))
        return path_move(draft, reports, error);
    /* File by file, since the game master may have put his own there. */
    g_autoptr(GPtrArray) names = directory_list(draft, error);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *from = g_build_filename(draft, names->pdata[i], NULL);
        g_autofree char *to = g_build_filename(reports, names->pdata[i], NULL);
        if (!path_replace(from, to, error))
            return false;
    }
    return names && remove_former_ids(folder, reports, error) && path_remove(draft, error);
}

static bool has_content(int directory, const char *id, const char *suffix)
{
    g_autofree char *name = g_strconcat(id, suffix, NULL);
    struct stat status;
    return fstatat(directory, name, &status, 0) == 0 && status.st_size > 0;
}

bool reports_are_whole(const Folder *folder)
{
    g_autofree char *path = reports_path(folder, folder->latest.turn);
    int directory = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (directory < 0)
        return false;
    bool whole = true;
    EACH_IN (const Seat, seat, folder->setup.seats, folder->setup.seat_count)
        whole = whole && has_content(directory, seat->id, REPORT_SUFFIX) &&
                has_content(directory, seat->id, BLOCK_SUFFIX);
    close(directory);
    return whole;
}
