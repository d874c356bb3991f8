#include <glib/gstdio.h>

#include "base/emit.h"
#include "base/error.h"
#include "host/folder/files.h"
#include "host/repair/record.h"
#include "host/site/pages.h"

#define MARKER ".stellaire-site"

static bool publish(const char *site, const char *name, const GString *text, GError **error)
{
    if (g_mkdir_with_parents(site, PUBLIC_DIRECTORY) != 0)
        return fail_errno(error, "make", site);
    g_autofree char *path = g_build_filename(site, name, NULL);
    return g_file_set_contents_full(
        path, text->str, (gssize)text->len,
        G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, PUBLIC_FILE, error);
}

static bool withdraw(const char *site, const char *name, GError **error)
{
    g_autofree char *path = g_build_filename(site, name, NULL);
    return path_remove(path, error);
}

/* A game that was rolled back from its end has secrets again, so the old pages go. */
static bool prepare_folder(const char *site, GError **error)
{
    g_autofree char *marker = g_build_filename(site, MARKER, NULL);
    if (path_exists(marker))
        return withdraw(site, SITE_REPORTS_FOLDER, error) &&
               withdraw(site, SITE_RECORD_FILE, error);
    g_autoptr(GPtrArray) names =
        path_exists(site) ? directory_list(site, error) : g_ptr_array_new();
    if (!names)
        return false;
    if (names->len > 0)
        return fail(error, "%s holds other files: give a new or empty folder for the site", site);
    g_autoptr(GString) nothing = g_string_new(NULL);
    return publish(site, MARKER, nothing, error);
}

static bool write_record(Folder *folder, const char *site, ProgressFunction progress,
                         GError **error)
{
    g_autoptr(json_t) record = record_write(folder, progress, error);
    if (!record)
        return false;
    g_autoptr(GString) text = g_string_new(NULL);
    emit_script_json(text, record);
    return publish(site, SITE_RECORD_FILE, text, error);
}

/* The reports and the record. The front page comes from the same reading of the turns. */
static bool write_secrets(Folder *folder, const char *site, const SiteOptions *options,
                          GString *index, GError **error)
{
    g_autoptr(ReportPages) reports = report_pages_start(folder, site, options->language, error);
    return reports && site_tell_story(folder, options, reports, index, error) &&
           report_pages_finish(reports, error) &&
           write_record(folder, site, options->progress, error);
}

bool site_write(Folder *folder, const char *path, const SiteOptions *options, GError **error)
{
    g_autoptr(GString) index = g_string_new(NULL);
    g_autoptr(GString) rules = g_string_new(NULL);
    return site_render_rules(folder, options->language, rules, error) &&
           prepare_folder(path, error) &&
           (folder->latest.over ? write_secrets(folder, path, options, index, error)
                                : site_render_index(folder, options, index, error)) &&
           publish(path, SITE_RULES_PAGE, rules, error) &&
           publish(path, SITE_INDEX_PAGE, index, error);
}
