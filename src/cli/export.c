#include "base/emit.h"
#include "cli/commands.h"
#include "host/turn/scenario.h"

/* The largest galaxies take seconds. */
enum { LOADED = 1, DESCRIBED, WRITTEN };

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
    cli_progress(LOADED, WRITTEN);
    g_autoptr(json_t) scenario = scenario_export(loaded, true);
    cli_progress(DESCRIBED, WRITTEN);
    (json ? emit_json : emit_yaml)(call->out, scenario);
    cli_progress(WRITTEN, WRITTEN);
    if (db_ok(folder->db, error))
        return true;
    g_string_truncate(call->out, 0);
    return false;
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
