#include "cli/commands.h"
#include "cli/mail_task.h"
#include "mail/outbox/notifications.h"

static bool pause_game(MailContext *context, Call *call, const void *data G_GNUC_UNUSED,
                       GError **error)
{
    if (!folder_is_running(context->folder, error))
        return false;
    if (!context->timetable.paused_at) {
        context->timetable.paused_at = context->now;
        notifications_announce_deadline(context, NULL);
    }
    g_string_append(call->out, "Paused: cron runs no turn until `stellaire resume`.\n");
    return true;
}

static bool run(Call *call, GError **error)
{
    return cli_parse(call, NULL, error) && cli_commit_mail_task(call, pause_game, NULL, error);
}

const Command pause_command = {
    .name = "pause",
    .usage = "DIR",
    .summary = "Stop the deadlines, and tell the players",
    .details = "Mail is still answered, and `stellaire turn` still runs a turn by hand.",
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
