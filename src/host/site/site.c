#include <glib/gstdio.h>

#include "base/blot.h"
#include "base/emit.h"
#include "base/error.h"
#include "host/folder/files.h"
#include "host/repair/record.h"
#include "host/site/pages.h"
#include "storage/history.h"

#define MARKER ".stellaire-site"

enum { PUBLIC_FILE = 0666, PUBLIC_DIRECTORY = 0777 };

const char *const site_stylesheets[] = {"data/pages/site/site.css", NULL};

bool site_publish(const Site *site, const char *name, const GString *text, GError **error)
{
    g_autofree char *path = g_build_filename(site->path, name, NULL);
    g_autofree char *directory = g_path_get_dirname(path);
    if (g_mkdir_with_parents(directory, PUBLIC_DIRECTORY) != 0)
        return fail_errno(error, "make", directory);
    return g_file_set_contents_full(
        path, text->str, (gssize)text->len,
        G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, PUBLIC_FILE, error);
}

static bool remove_page(const Site *site, const char *name, GError **error)
{
    g_autofree char *path = g_build_filename(site->path, name, NULL);
    return path_remove(path, error);
}

/* A game that was rolled back from its end has secrets again, so the old pages go. */
static bool clear_ground(const Site *site, GError **error)
{
    g_autofree char *marker = g_build_filename(site->path, MARKER, NULL);
    if (path_exists(marker))
        return remove_page(site, "reports", error) && remove_page(site, "record.json", error);
    g_autoptr(GPtrArray) names =
        path_exists(site->path) ? directory_list(site->path, error) : g_ptr_array_new();
    if (!names)
        return false;
    if (names->len > 0)
        return fail(error, "%s holds other files: give a new or empty folder for the site",
                    site->path);
    g_autoptr(GString) nothing = g_string_new(NULL);
    return site_publish(site, MARKER, nothing, error);
}

static bool visit(Site *site, Revision revision, const Snapshot *rows, GError **error)
{
    Folder *folder = site->folder;
    g_autoptr(LoadedState) loaded = loaded_state_restore(folder, revision, rows, error);
    if (!loaded)
        return false;
    if (revision.cause == CAUSE_TURN)
        site_add_news(site, loaded);
    if (!folder->latest.over ||
        revision_of_turn(folder->db, revision.turn).number != revision.number)
        return true;
    site_add_frame(site, loaded);
    return site_write_reports(site, loaded, error);
}

static bool visit_history(Site *site, GError **error)
{
    const Folder *folder = site->folder;
    g_autoptr(HistoryWalk) walk =
        history_walk_new(folder->db, folder->game->tables, folder->game->table_count);
    for (int32_t number = 1; number <= folder->latest.number; number++) {
        const Snapshot *rows = history_walk_next(walk);
        Revision revision = revision_get(folder->db, number);
        if (!visit(site, revision, rows, error))
            return false;
        site->options->progress(number, folder->latest.number);
    }
    return true;
}

static bool write_record(const Site *site, GError **error)
{
    g_autoptr(json_t) record = record_write(site->folder, error);
    if (!record)
        return false;
    g_autoptr(GString) text = g_string_new(NULL);
    emit_json(text, record);
    return site_publish(site, "record.json", text, error);
}

static bool write_index(const Site *site, GError **error)
{
    g_autoptr(GString) page = g_string_new(NULL);
    site_append_index(site, page);
    blot_addresses(page->str);
    return db_ok(site->folder->db, error) && site_publish(site, "index.html", page, error);
}

bool site_write(Folder *folder, const char *path, const SiteOptions *options, GError **error)
{
    g_autoptr(GString) gazette = g_string_new(NULL);
    g_autoptr(GString) frames = g_string_new(NULL);
    g_autoptr(json_t) places = json_array();
    Site site = {.folder = folder,
                 .path = path,
                 .options = options,
                 .language = options->language,
                 .first_turn = revision_get(folder->db, 1).turn,
                 .gazette = gazette,
                 .frames = frames,
                 .places = places};
    return clear_ground(&site, error) && visit_history(&site, error) &&
           (!folder->latest.over || write_record(&site, error)) && write_index(&site, error);
}
