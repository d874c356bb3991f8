#include "cli/mail_hooks.h"

#include <unistd.h>

#include "cli/mail_task.h"
#include "host/folder/files.h"
#include "mail/outbox/master.h"

void hook_read_settings(Folder *folder)
{
    Node *root = yaml_reader_root(folder->settings);
    mail_settings_read(root, folder->path);
    schedule_free(schedule_read(node_get(root, "schedule")));
}

/* The settings have been checked, and a failure of the database is kept by it. */
void hook_status_text(Folder *folder, GString *out)
{
    g_autoptr(MailContext) context = mail_context_open(folder, cli_now(), NULL);
    if (context)
        master_status_print(context, out);
}

void hook_status_json(Folder *folder, json_t *status)
{
    g_autoptr(MailContext) context = mail_context_open(folder, cli_now(), NULL);
    if (context)
        master_status_json(context, status);
}

char *hook_deadline(Folder *folder, Language language)
{
    g_autoptr(MailContext) context = mail_context_open(folder, cli_now(), NULL);
    int64_t deadline = context ? mail_context_deadline(context) : 0;
    return deadline ? mail_context_time_text(context, language, deadline) : NULL;
}

bool hook_is_paused(Folder *folder)
{
    g_autoptr(MailContext) context = mail_context_open(folder, cli_now(), NULL);
    return context && context->timetable.paused_at != 0;
}

/* A file is copied, since the earlier folder may go. A Maildir is linked, to stay one mailbox. */
static bool take_over(const MailSettings *earlier, const MailSettings *own, const char *name,
                      GError **error)
{
    if (!name)
        return true;
    g_autofree char *from = mail_settings_path(earlier, name);
    g_autofree char *to = mail_settings_path(own, name);
    g_autofree char *parent = g_path_get_dirname(to);
    if (path_exists(to) || !path_exists(from))
        return true;
    if (!directory_make(parent, error))
        return false;
    if (g_file_test(from, G_FILE_TEST_IS_DIR)) {
        g_autofree char *target = g_canonicalize_filename(from, NULL);
        return symlink(target, to) == 0 || fail_errno(error, "link", to);
    }
    g_autofree char *text = NULL;
    return g_file_get_contents(from, &text, NULL, error) &&
           file_write(to, text, WRITE_SYNCED, error);
}

bool hook_take_over_mail(const Folder *earlier, const Folder *folder, GString *out, GError **error)
{
    MailSettings from = mail_settings_read(yaml_reader_root(earlier->settings), earlier->path);
    MailSettings own = mail_settings_read(yaml_reader_root(folder->settings), folder->path);
    const char *const names[] = {own.maildir, own.imap.ca_file, own.smtp.ca_file,
                                 own.imap.source == SECRET_FILE ? own.imap.secret_origin : NULL,
                                 own.smtp.source == SECRET_FILE ? own.smtp.secret_origin : NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (!take_over(&from, &own, names[i], error))
            return false;
    g_string_append_printf(
        out,
        "It has the settings of %s. Try them with `stellaire mail-test`, then add the folder to "
        "your cron line: the players are welcomed at its next run.\n",
        earlier->setup.name);
    return true;
}
