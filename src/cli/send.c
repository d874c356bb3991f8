#include "cli/commands.h"
#include "cli/post.h"
#include "mail/dispatch.h"
#include "mail/herald.h"

static bool send_queue(Office *office, Call *call G_GNUC_UNUSED, const void *data G_GNUC_UNUSED,
                       GError **error)
{
    return herald_catch_up(office, error) && dispatch_queue(office, RETRY_NOW, error) &&
           herald_check_clock(office, error);
}

static bool run(Call *call, GError **error)
{
    return cli_parse(call, NULL, error) &&
           cli_at_office(call, ACCESS_WAIT, send_queue, NULL, error);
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
