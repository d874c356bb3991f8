#include "cli/commands.h"
#include "host/repair/edit.h"

enum { POINTS_MAX = 1000000 };

static bool run(Call *call, GError **error)
{
    g_autofree char *given = NULL;
    const GOptionEntry options[] = {CLI_TEXT("reason", &given, "TEXT", "why, for the log"), {0}};
    int32_t points = 0;
    if (!cli_parse(call, options, error) ||
        !cli_number("POINTS", call->operands[2], -POINTS_MAX, POINTS_MAX, &points, error))
        return false;
    g_autofree char *reason = cli_reason(given, error);
    g_autoptr(Folder) folder = reason ? cli_open(call->operands[0], ACCESS_WRITE, error) : NULL;
    int32_t seat = folder ? roster_need(folder->roster, call->operands[1], error) : NO_SEAT;
    if (seat == NO_SEAT || !edit_award(folder, seat, points, reason, error))
        return false;
    g_string_append_printf(call->out, "Points to %s: %+d. The reports are written again.\n",
                           folder_player(folder, seat)->id, points);
    return true;
}

const Command award_command = {
    .name = "award",
    .usage = "DIR PLAYER POINTS --reason TEXT",
    .summary = "Grant points to a player, in a game that has them",
    .details = "It is logged as an edit, and players get a new report. To take points away, put -- "
               "before the negative number.",
    .min_operands = 3,
    .max_operands = 3,
    .run = run,
};
