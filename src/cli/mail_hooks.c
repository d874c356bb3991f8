#include "cli/mail_hooks.h"

#include "cli/mail_task.h"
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
