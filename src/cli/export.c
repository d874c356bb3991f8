#include <unistd.h>

#include "cli/commands.h"
#include "host/turn/scenario.h"

/* The largest galaxies take seconds. */
enum { LOADED = 1, WRITTEN };

static bool run(Call *call, GError **error)
{
    g_autofree char *turn_text = NULL;
    gboolean json = FALSE;
    const GOptionEntry options[] = {
        CLI_TEXT("turn", &turn_text, "N", "the state after turn N; by default the last"),
        CLI_FLAG("json", &json, "write JSON instead of YAML"),
        {0},
    };
    int32_t turn = NOT_GIVEN;
    if (!cli_parse(call, options, error) ||
        !cli_number("--turn", turn_text, 0, G_MAXINT32, &turn, error))
        return false;
    g_autoptr(Folder) folder = cli_open(call->operands[0], ACCESS_READ, error);
    g_autoptr(LoadedState) loaded = folder ? cli_load_state(folder, turn, EVERY_SEAT, error) : NULL;
    if (!loaded)
        return false;
    bool shows_progress = !isatty(STDOUT_FILENO);
    if (shows_progress)
        cli_progress(LOADED, WRITTEN);
    bool written = scenario_print(loaded, json, stdout, error);
    if (shows_progress)
        cli_progress(WRITTEN, WRITTEN);
    return written;
}

const Command export_command = {
    .name = "export",
    .usage = "DIR [--turn N] [--json]",
    .summary = "Write the whole state as a scenario",
    .details = "It holds the seed, the addresses and the passwords: keep it secret. `new --from` "
               "plays on from it, and `import` applies it once edited.",
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
