#include "cli/mail_hooks.h"

#include "cli/post.h"
#include "mail/master.h"

void hook_read_settings(Folder *folder)
{
    Node *root = document_root(folder->settings);
    mail_settings_read(root, folder->path);
    schedule_free(schedule_read(node_get(root, "schedule")));
}

/* The settings have been checked, and a failure of the database is kept by it. */
void hook_status_text(Folder *folder, GString *out)
{
    g_autoptr(Office) office = office_open(folder, cli_now(), NULL);
    if (office)
        master_status_print(office, out);
}

void hook_status_json(Folder *folder, json_t *status)
{
    g_autoptr(Office) office = office_open(folder, cli_now(), NULL);
    if (office)
        master_status_json(office, status);
}

char *hook_deadline(Folder *folder, Language language)
{
    g_autoptr(Office) office = office_open(folder, cli_now(), NULL);
    int64_t deadline = office ? office_deadline(office) : 0;
    return deadline ? office_time_text(office, language, deadline) : NULL;
}
