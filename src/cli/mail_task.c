#include "cli/mail_task.h"

#include "mail/outbox/notifications.h"

typedef struct {
    MailTask task;
    const void *data;
} Change;

int64_t cli_now(void)
{
    return g_get_real_time() / G_USEC_PER_SEC;
}

bool cli_run_mail_task(Call *call, Access access, MailTask task, const void *data, GError **error)
{
    g_autoptr(Folder) folder = folder_open(call->operands[0], access, cli_games, error);
    g_autoptr(MailContext) context = folder ? mail_context_open(folder, cli_now(), error) : NULL;
    return context && task(context, call, data, error) && db_ok(context->db, error);
}

static bool make_change(MailContext *context, Call *call, const void *data, GError **error)
{
    const Change *change = data;
    if (!notifications_catch_up(context, error))
        return false;
    db_begin(context->db);
    if (change->task(context, call, change->data, error) && mail_context_commit(context, error))
        return notifications_catch_up(context, error);
    g_string_truncate(call->out, 0);
    return false;
}

bool cli_commit_mail_task(Call *call, MailTask task, const void *data, GError **error)
{
    return cli_run_mail_task(call, ACCESS_WAIT, make_change, &(Change){task, data}, error);
}
