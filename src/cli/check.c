#include "cli/commands.h"
#include "cli/order_file.h"

static bool run(Call *call, GError **error)
{
    if (!cli_parse(call, NULL, error))
        return false;
    g_autoptr(Folder) folder = cli_open(call->operands[0], ACCESS_READ, error);
    return folder && judge_order_file(call, folder, order_check_print, error);
}

const Command check_command = {
    .name = "check",
    .usage = "DIR FILE",
    .summary = "Show each order of a file as understood, or why not",
    .details = "It judges as the turn will, and changes nothing. The exit status is 1 if anything "
               "is refused. A file with no header line must be named after its player: ID.txt.",
    .min_operands = 2,
    .max_operands = 2,
    .run = run,
};
