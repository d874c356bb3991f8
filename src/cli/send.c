#include "cli/commands.h"
#include "cli/mail_task.h"
#include "mail/outbox/dispatch.h"
#include "mail/outbox/notifications.h"

static bool send_queue(MailContext *context, Call *call G_GNUC_UNUSED,
                       const void *data G_GNUC_UNUSED, GError **error)
{
    if (!notifications_catch_up(context, error))
        return false;
    g_auto(Dispatch) sent = dispatch_queue(context, RETRY_NOW);
    const GError *problem = sent.failure ? sent.failure : sent.refusal;
    return problem ? fail_as(error, FAILURE_TRY_LATER, "%s", problem->message)
                   : notifications_check_clock(context, error);
}

static bool run(Call *call, GError **error)
{
    return cli_parse(call, NULL, error) &&
           cli_run_mail_task(call, ACCESS_WAIT, send_queue, NULL, error);
}

const Command send_command = {
    .name = "send",
    .usage = "DIR",
    .summary = "Deliver the mail that is waiting, new reports included",
    .details = "With neither smtp nor sendmail in game.yaml, mail is written to DIR/outbox. What "
               "cannot go stays in the queue, and the exit status is 75.",
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
