#include "host/turn/report_files.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "host/folder/files.h"
#include "host/turn/render.h"

#define REPORT_SUFFIX ".txt"
#define BLOCK_SUFFIX ".orders.txt"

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

static bool write_seat(const LoadedState *loaded, const char *directory, int32_t seat,
                       GString *text, GError **error)
{
    const Folder *folder = loaded->folder;
    g_autofree char *report = seat_path(folder, directory, seat, REPORT_SUFFIX);
    g_autofree char *block = seat_path(folder, directory, seat, BLOCK_SUFFIX);
    GameView *view = folder->game->view(loaded->state, seat);
    bool written =
        render_report(loaded, seat, view, REPORT_TEXT, g_string_truncate(text, 0), error) &&
        file_write(report, text->str, WRITE_CACHED, error);
    render_order_block(loaded, seat, view, g_string_truncate(text, 0));
    folder->game->free_view(view);
    return written && file_write(block, text->str, WRITE_CACHED, error);
}

bool report_files_write(const LoadedState *loaded, GError **error)
{
    const Folder *folder = loaded->folder;
    g_autofree char *directory = report_files_draft_path(folder, loaded->revision.run);
    g_autoptr(GString) text = g_string_new(NULL);
    bool written = path_remove(directory, error) && directory_make(directory, error);
    for (int32_t seat = 0; written && seat < folder->setup.seat_count; seat++)
        written = write_seat(loaded, directory, seat, text, error);
    return written;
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
