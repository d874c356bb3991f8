#include "base/text.h"
#include "cli/commands.h"
#include "cli/mail_task.h"
#include "mail/outbox/probe.h"

static bool run(Call *call, GError **error)
{
    if (!cli_parse(call, NULL, error))
        return false;
    g_autofree char *to = text_line_of_bytes(call->operands[1]);
    if (to && !email_is_valid(to))
        return fail_as(error, FAILURE_USAGE, "\"%s\" is not a bare address", to);
    g_autoptr(Folder) folder = cli_open(call->operands[0], ACCESS_READ, error);
    g_autoptr(MailContext) context = folder ? mail_context_open(folder, cli_now(), error) : NULL;
    if (!context)
        return false;
    db_rollback(context->db); /* so that a slow server does not keep cron from committing */
    return probe_settings(context, to, call->out);
}

const Command mail_test_command = {
    .name = "mail-test",
    .usage = "DIR [ADDRESS]",
    .summary = "Try the mail settings, and say what is wrong",
    .details = "It reads the mailbox without moving any mail, and sends one test mail to ADDRESS, "
               "or else to the game master.",
    .min_operands = 1,
    .max_operands = 2,
    .run = run,
};
