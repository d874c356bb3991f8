#include "host/repair/import.h"
#include "cli/commands.h"

static bool run(Call *call, GError **error)
{
    g_autofree char *given = NULL;
    gboolean dry_run = FALSE;
    const GOptionEntry options[] = {
        CLI_TEXT("reason", &given, "TEXT", "why, for the log"),
        CLI_FLAG("dry-run", &dry_run, "list what would change, and change nothing"),
        {0}};
    g_autofree char *reason = NULL;
    if (!cli_parse(call, options, error) || (!dry_run && !(reason = cli_reason(given, error))))
        return false;
    g_autoptr(Folder) folder = cli_open(call->operands[0], ACCESS_WRITE, error);
    if (!folder)
        return false;
    int32_t run_before = folder->latest.run;
    g_autoptr(GString) remarks = g_string_new(NULL);
    cli_progress(IMPORT_STARTED, IMPORT_DONE);
    bool imported = import_edit(folder, call->operands[1], reason, remarks, cli_progress, error);
    cli_progress(IMPORT_DONE, IMPORT_DONE);
    if (!imported)
        return false;
    if (folder->latest.run != run_before)
        g_string_append_printf(call->out, "Turn %d is edited, and its reports are written again.\n",
                               folder->latest.turn);
    else
        g_string_append(
            call->out,
            remarks->len > 0
                ? "Nothing has changed. The import would change this:\n"
                : "The file holds no edit that the game lacks, so nothing has changed.\n");
    g_string_append(call->out, remarks->str);
    return true;
}

const Command import_command = {
    .name = "import",
    .usage = "DIR FILE (--reason TEXT | --dry-run)",
    .summary = "Apply an edited export of the last turn",
    .details =
        "The file is checked as a scenario is, and must keep the game's name, seed, turn and ids. "
        "Only what you edited is applied: what has changed in the game since the export stays. "
        "Players get a new report, which does not give the reason; `verify` and the record do.",
    .min_operands = 2,
    .max_operands = 2,
    .run = run,
};
