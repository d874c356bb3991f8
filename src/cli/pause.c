#include "cli/commands.h"
#include "cli/mail_task.h"
#include "mail/outbox/notifications.h"

static bool pause_game(MailContext *context, Call *call, const void *reason, GError **error)
{
    if (!folder_is_running(context->folder, error))
        return false;
    if (!context->timetable.paused_at) {
        context->timetable.paused_at = context->now;
        notifications_announce_deadline(context, NULL, reason);
    }
    g_string_append(call->out, "Paused: cron runs no turn until `stellaire resume`.\n");
    return true;
}

static bool run(Call *call, GError **error)
{
    g_autofree char *given = NULL;
    const GOptionEntry options[] = {CLI_TEXT("reason", &given, "TEXT", "why, for the players"),
                                    {0}};
    g_autofree char *reason = NULL;
    return cli_parse(call, options, error) && (!given || (reason = cli_reason(given, error))) &&
           cli_commit_mail_task(call, pause_game, reason, error);
}

const Command pause_command = {
    .name = "pause",
    .usage = "DIR [--reason TEXT]",
    .summary = "Stop the deadlines, and tell the players",
    .details = "Mail is still answered, and `stellaire turn` still runs a turn by hand.",
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
