#include "mail/transport/mailbox.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#include "base/array.h"
#include "base/error.h"

typedef struct {
    Mailbox mailbox;
    char *path;
    char *processed;
} Maildir;

typedef struct {
    Waiting mail;
    long nanoseconds;
} Found;

static bool unreachable(GError **error, const char *action, const char *path)
{
    return fail_as(error, FAILURE_TRY_LATER, "cannot %s %s: %s", action, path, g_strerror(errno));
}

static bool list_folder(const Maildir *maildir, const char *name, GArray *found, GError **error)
{
    g_autofree char *folder = g_build_filename(maildir->path, name, NULL);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    if (!entries)
        return unreachable(error, "read the Maildir", folder);
    for (const char *entry = NULL; (entry = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, entry, NULL);
        GStatBuf status;
        if (g_lstat(path, &status) != 0)
            return unreachable(error, "read", path);
        if (entry[0] == '.' || !S_ISREG(status.st_mode))
            continue;
        Found item = {{g_steal_pointer(&path), status.st_mtime, (size_t)status.st_size},
                      status.st_mtim.tv_nsec};
        g_array_append_val(found, item);
    }
    return true;
}

static int within_the_second(const void *first, const void *second)
{
    return COMPARE(((const Found *)first)->nanoseconds, ((const Found *)second)->nanoseconds);
}

/* A mail reader may have moved mail to cur/ without the host having seen it. */
static bool list(Mailbox *mailbox, GArray *waiting, GError **error)
{
    const Maildir *maildir = (Maildir *)mailbox;
    g_autoptr(GArray) found = ARRAY_OF(Found);
    bool listed =
        list_folder(maildir, "new", found, error) && list_folder(maildir, "cur", found, error);
    g_array_sort(found, within_the_second);
    EACH (Found, item, found)
        g_array_append_val(waiting, item->mail);
    return listed;
}

static GBytes *fetch(Mailbox *mailbox G_GNUC_UNUSED, const Waiting *mail, size_t limit,
                     GError **error)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(mail->key, FALSE, NULL);
    if (!file) {
        unreachable(error, "read", mail->key);
        return NULL;
    }
    return g_bytes_new(g_mapped_file_get_contents(file),
                       MIN(g_mapped_file_get_length(file), limit));
}

static bool make_processed(const Maildir *maildir, GError **error)
{
    static const char *const names[] = {"tmp", "new", "cur"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *folder = g_build_filename(maildir->processed, names[i], NULL);
        if (g_mkdir_with_parents(folder, S_IRWXU) != 0)
            return unreachable(error, "create", folder);
    }
    return true;
}

static bool put_away(Mailbox *mailbox, const GPtrArray *keys, GError **error)
{
    const Maildir *maildir = (Maildir *)mailbox;
    if (!make_processed(maildir, error))
        return false;
    for (guint i = 0; i < keys->len; i++) {
        const char *path = keys->pdata[i];
        g_autofree char *target =
            g_build_filename(maildir->processed, "cur", strrchr(path, '/'), NULL);
        if (g_rename(path, target) != 0)
            return unreachable(error, "move", path);
    }
    return true;
}

static void close_maildir(Mailbox *mailbox)
{
    Maildir *maildir = (Maildir *)mailbox;
    g_free(maildir->path);
    g_free(maildir->processed);
    g_free(maildir);
}

Mailbox *maildir_open(const MailSettings *settings)
{
    Maildir *maildir = g_new(Maildir, 1);
    maildir->mailbox = (Mailbox){list, fetch, put_away, close_maildir};
    maildir->path = mail_settings_path(settings, settings->maildir);
    maildir->processed = g_strconcat(maildir->path, "/.", settings->processed, NULL);
    return &maildir->mailbox;
}
