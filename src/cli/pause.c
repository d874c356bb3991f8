#include "cli/commands.h"
#include "cli/post.h"
#include "mail/herald.h"

static bool pause_game(Office *office, Call *call, const void *data G_GNUC_UNUSED, GError **error)
{
    if (!folder_is_running(office->folder, error))
        return false;
    if (!office->timetable.paused_at) {
        office->timetable.paused_at = office->now;
        herald_announce_deadline(office, NULL);
    }
    g_string_append(call->out, "Paused: cron runs no turn until `stellaire resume`.\n");
    return true;
}

static bool run(Call *call, GError **error)
{
    return cli_parse(call, NULL, error) && cli_change_office(call, pause_game, NULL, error);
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
