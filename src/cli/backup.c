#include "cli/commands.h"
#include "host/repair.h"

static bool run(Call *call, GError **error)
{
    if (!cli_parse(call, NULL, error))
        return false;
    /* Not cli_open: a slip in game.yaml must not stop a nightly backup. */
    g_autoptr(Folder) folder = folder_open(call->operands[0], ACCESS_READ, cli_games, error);
    return folder && repair_backup(folder, call->operands[1], error);
}

const Command backup_command = {
    .name = "backup",
    .usage = "DIR FILE",
    .summary = "Copy the game's database, even while a turn runs",
    .details = "The copy holds every turn and the mailed orders, but not game.yaml or the files "
               "that wait in DIR/orders. To restore it, copy it into a folder as game.db.",
    .min_operands = 2,
    .max_operands = 2,
    .run = run,
};
