#include "cli/commands.h"
#include "host/repair/repair.h"

static bool run(Call *call, GError **error)
{
    g_autofree char *to = NULL;
    const GOptionEntry options[] = {CLI_TEXT("to", &to, "N", "the last turn to keep"), {0}};
    int32_t turn = NOT_GIVEN;
    if (!cli_parse(call, options, error) || !cli_number("--to", to, 0, G_MAXINT32, &turn, error))
        return false;
    if (!to)
        return fail_as(error, FAILURE_USAGE, "--to is needed");
    g_autoptr(Folder) folder = cli_open(call->operands[0], ACCESS_WRITE, error);
    g_autoptr(GString) remarks = g_string_new(NULL);
    if (!folder || !repair_rollback(folder, turn, remarks, error))
        return false;
    g_string_append_printf(call->out, "The game is at turn %d.\n%s", turn, remarks->str);
    /* A file that ran once may not run again, if its player's password has changed since. */
    g_autoptr(PendingOrders) pending = pending_orders_survey(folder, error);
    if (pending)
        cli_warn_of_files(pending);
    return pending != NULL;
}

const Command rollback_command = {
    .name = "rollback",
    .usage = "DIR --to N",
    .summary = "Undo the turns after turn N",
    .details = "The orders of turn N+1 wait again: add or change a file in DIR/orders, then run "
               "`turn`. All that is undone is kept in DIR/undone, and the new reports say that "
               "they replace earlier ones.",
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
