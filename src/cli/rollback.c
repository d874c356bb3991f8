#include "host/repair/rollback.h"
#include "cli/commands.h"
#include "cli/mail_task.h"
#include "mail/outbox/repair_news.h"

static bool undo(MailContext *context, Call *call, const void *data G_GNUC_UNUSED, GError **error)
{
    g_autoptr(GString) remarks = g_string_new(NULL);
    if (!rollback_undo(context->folder, repair_news_of_undo, context, remarks, error))
        return false;
    g_string_append_printf(call->out, "The game is at turn %d again.\n%s",
                           context->folder->latest.turn, remarks->str);
    return true;
}

static bool run(Call *call, GError **error)
{
    g_autofree char *to = NULL;
    gboolean undoing = FALSE;
    const GOptionEntry options[] = {CLI_TEXT("to", &to, "N", "the last turn to keep"),
                                    CLI_FLAG("undo", &undoing, "take the last rollback back"),
                                    {0}};
    int32_t turn = NOT_GIVEN;
    if (!cli_parse(call, options, error) || !cli_number("--to", to, 0, G_MAXINT32, &turn, error))
        return false;
    if (!to == !undoing)
        return fail_as(error, FAILURE_USAGE, "either --to or --undo is needed");
    if (undoing)
        return cli_run_mail_task(call, ACCESS_WAIT, undo, NULL, error);
    g_autoptr(Folder) folder = cli_open(call->operands[0], ACCESS_WRITE, error);
    g_autoptr(GString) remarks = g_string_new(NULL);
    if (!folder || !rollback_to(folder, turn, remarks, error))
        return false;
    g_string_append_printf(call->out, "The game is at turn %d.\n%s", turn, remarks->str);
    /* A file that ran once does not run again if its seat has changed hands since. */
    g_autoptr(PendingOrders) pending = pending_orders_survey(folder, error);
    if (pending)
        cli_warn_of_files(pending);
    return pending != NULL;
}

const Command rollback_command = {
    .name = "rollback",
    .usage = "DIR (--to N | --undo)",
    .summary = "Undo the turns after turn N, or take that back",
    .details = "The orders of turn N+1 wait again: add or change a file in DIR/orders, then run "
               "`turn`. The undone reports and orders are kept in DIR/undone, and the new reports "
               "say that "
               "they replace earlier ones. --undo works until the next turn or edit, and loses no "
               "mail that has come since.",
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
