#include "mail/inbox/deferred.h"

#include <sys/stat.h>

#include "base/error.h"
#include "host/folder/files.h"
#include "mail/inbox/intake.h"
#include "mail/inbox/routing.h"

#define DEFERRED_DIRECTORY "deferred"
#define SUFFIX ".eml"

void deferred_keep(const char *folder, const Arrival *arrival)
{
    g_autofree char *database = g_build_filename(folder, DATABASE_FILE, NULL);
    g_autofree char *directory = g_build_filename(folder, DEFERRED_DIRECTORY, NULL);
    g_autofree char *path = g_strconcat(directory, "/", arrival->hash, SUFFIX, NULL);
    size_t size = 0;
    const char *bytes = g_bytes_get_data(arrival->raw, &size);
    if (arrival->parsed->flaw == FLAW_NONE && path_exists(database) && !path_exists(path) &&
        folder_admits_user(folder, NULL) && directory_make(directory, NULL))
        g_file_set_contents_full(path, bytes, (gssize)size, G_FILE_SET_CONTENTS_CONSISTENT,
                                 PRIVATE_FILE, NULL);
}

static Arrival *load(const GPtrArray *contexts, const char *path, CrashGuard *guard, GError **error)
{
    struct stat status;
    char *bytes = NULL;
    size_t size = 0;
    if (!(stat(path, &status) == 0 || fail_errno(error, "read", path)) ||
        !g_file_get_contents(path, &bytes, &size, error))
        return NULL;
    g_autoptr(GBytes) raw = g_bytes_new_take(bytes, size);
    return read_arrival(contexts, raw, size, status.st_mtime, guard, error);
}

static bool collect_file(MailContext *context, const char *path, GError **error)
{
    g_autoptr(GPtrArray) contexts = g_ptr_array_new();
    g_ptr_array_add(contexts, context);
    g_auto(CrashGuard) guard = {0};
    g_autoptr(Arrival) arrival = load(contexts, path, &guard, error);
    if (!arrival)
        return false;
    g_auto(Routing) routing = route_arrival(contexts, arrival);
    routing_mark(&routing, contexts, arrival);
    db_begin(context->db);
    return (!(routing.sure || guard.tripped) || intake_take(context, arrival, error)) &&
           db_commit(context->db, error) && path_remove(path, error);
}

bool deferred_collect(MailContext *context, GError **error)
{
    g_autofree char *directory = folder_path(context->folder, DEFERRED_DIRECTORY);
    if (!path_exists(directory))
        return true;
    g_autoptr(GPtrArray) names = directory_list(directory, error);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *path = g_build_filename(directory, names->pdata[i], NULL);
        if (g_str_has_suffix(path, SUFFIX) && !collect_file(context, path, error))
            return false;
    }
    return names != NULL;
}
