#include "mail/transport/mailbox.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/error.h"
#include "mail/parse/parsed_mail.h"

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

/* A mail that goes meanwhile has been put away by another cron, and is listed among the processed.
 */
static bool list_files(const char *folder, MailPlace place, int64_t since, GArray *found,
                       GError **error)
{
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    if (!entries)
        return (place != PLACE_INBOX && errno == ENOENT) ||
               unreachable(error, "read the Maildir", folder);
    for (const char *entry = NULL; (entry = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, entry, NULL);
        GStatBuf status = {0};
        if (g_lstat(path, &status) != 0 && errno != ENOENT)
            return unreachable(error, "read", path);
        if (entry[0] == '.' || !S_ISREG(status.st_mode) ||
            (place != PLACE_INBOX && status.st_mtime < since))
            continue;
        Found item = {{.key = g_strdup_printf("%d/%s", (int)place, entry),
                       .place = place,
                       .arrived = status.st_mtime,
                       .location = g_steal_pointer(&path)},
                      status.st_mtim.tv_nsec};
        g_array_append_val(found, item);
    }
    return true;
}

/* A mail reader may have moved mail to cur/ without the host having seen it. */
static bool list_folder(const char *folder, MailPlace place, int64_t since, GArray *found,
                        GError **error)
{
    g_autofree char *unseen = g_build_filename(folder, "new", NULL);
    g_autofree char *seen = g_build_filename(folder, "cur", NULL);
    return list_files(unseen, place, since, found, error) &&
           list_files(seen, place, since, found, error);
}

static int within_the_second(const void *first, const void *second)
{
    return COMPARE(((const Found *)first)->nanoseconds, ((const Found *)second)->nanoseconds);
}

static bool list(Mailbox *mailbox, int64_t since, GArray *waiting, GError **error)
{
    const Maildir *maildir = (Maildir *)mailbox;
    g_autoptr(GArray) found = ARRAY_OF(Found);
    bool listed = list_folder(maildir->path, PLACE_INBOX, since, found, error);
    list_folder(maildir->processed, PLACE_PROCESSED, since, found, &mailbox->unlisted);
    for (const char *const *name = junk_folder_names; *name; name++) {
        g_autofree char *junk = g_strconcat(maildir->path, "/.", *name, NULL);
        list_folder(junk, PLACE_JUNK, since, found, mailbox->unlisted ? NULL : &mailbox->unlisted);
    }
    g_array_sort(found, within_the_second);
    EACH (Found, item, found)
        g_array_append_val(waiting, item->mail);
    return listed;
}

static ServerResult fetch(Mailbox *mailbox G_GNUC_UNUSED, const Waiting *mail, GBytes **raw,
                          size_t *size, GError **error)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(mail->location, FALSE, NULL);
    if (!file) {
        unreachable(error, "read", mail->location);
        return SERVER_REFUSED;
    }
    *size = g_mapped_file_get_length(file);
    *raw = g_bytes_new(g_mapped_file_get_contents(file), MIN(*size, MAIL_MAX_BYTES));
    return SERVER_DONE;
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

static bool is_writable(const char *folder, const char *name, GError **error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return access(path, W_OK) == 0 || unreachable(error, "write in", path);
}

static bool put_away(Mailbox *mailbox, const GPtrArray *mails, GError **error)
{
    const Maildir *maildir = (Maildir *)mailbox;
    if (!make_processed(maildir, error) || !is_writable(maildir->path, "new", error) ||
        !is_writable(maildir->processed, "cur", error))
        return false;
    bool moved = true;
    for (guint i = 0; i < mails->len; i++) {
        const char *path = ((const Waiting *)mails->pdata[i])->location;
        g_autofree char *target =
            g_build_filename(maildir->processed, "cur", strrchr(path, '/'), NULL);
        if (g_rename(path, target) != 0 && errno != ENOENT && moved)
            moved = unreachable(error, "move", path);
    }
    return moved;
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
    maildir->mailbox = (Mailbox){list, fetch, put_away, close_maildir, NULL};
    maildir->path = mail_settings_path(settings, settings->maildir);
    g_autofree char *processed = mailbox_encode_name(settings->processed);
    maildir->processed = g_strconcat(maildir->path, "/.", processed, NULL);
    return &maildir->mailbox;
}
