#include "cli/commands.h"
#include "host/repair/repair.h"

static bool run(Call *call, GError **error)
{
    g_autofree char *given = NULL;
    const GOptionEntry options[] = {CLI_TEXT("reason", &given, "TEXT", "why, for the log"), {0}};
    g_autofree char *reason = cli_parse(call, options, error) ? cli_reason(given, error) : NULL;
    g_autoptr(Folder) folder = reason ? cli_open(call->operands[0], ACCESS_WRITE, error) : NULL;
    g_autoptr(GString) remarks = g_string_new(NULL);
    if (!folder || !repair_import(folder, call->operands[1], reason, remarks, error))
        return false;
    g_string_append_printf(call->out, "Turn %d is edited, and its reports are written again.\n%s",
                           folder->latest.turn, remarks->str);
    return true;
}

const Command import_command = {
    .name = "import",
    .usage = "DIR FILE --reason TEXT",
    .summary = "Apply an edited export of the last turn",
    .details =
        "The file is checked as a scenario is, and must keep the game's name, seed, turn and ids. "
        "Players get a new report, which does not give the reason; `verify` and the record do.",
    .min_operands = 2,
    .max_operands = 2,
    .run = run,
};
