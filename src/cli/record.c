#include "host/repair/record.h"
#include "base/emit.h"
#include "cli/commands.h"

static bool run(Call *call, GError **error)
{
    if (!cli_parse(call, NULL, error))
        return false;
    g_autoptr(Folder) folder = cli_open(call->operands[0], ACCESS_READ, error);
    g_autoptr(json_t) record = folder ? record_write(folder, cli_progress, error) : NULL;
    if (record)
        emit_json(call->out, record);
    return record != NULL;
}

const Command record_command = {
    .name = "record",
    .usage = "DIR",
    .summary = "Write the record of a finished game, for anyone to verify",
    .details = "It is JSON that holds the seed, the start, every edit and every accepted order, as "
               "it was understood. It holds no address, password, comment or refused line, and no "
               "private letter unless the game was made with --public-letters.",
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
