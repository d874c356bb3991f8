#include "host/repair/backup.h"
#include "cli/commands.h"

static bool run(Call *call, GError **error)
{
    if (!cli_parse(call, NULL, error))
        return false;
    /* Not cli_open: a slip in game.yaml must not stop a nightly backup. */
    g_autoptr(Folder) folder = folder_open(call->operands[0], ACCESS_READ, cli_games, error);
    return folder && backup_write(folder, call->operands[1], error);
}

const Command backup_command = {
    .name = "backup",
    .usage = "DIR FILE",
    .summary = "Copy the game to one file, even while a turn runs",
    .details = "The copy holds every turn, game.yaml and all the orders that have not run yet. To "
               "restore it, copy it into a folder as game.db: the next command unpacks the rest.",
    .min_operands = 2,
    .max_operands = 2,
    .run = run,
};
