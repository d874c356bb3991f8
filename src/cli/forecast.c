#include "base/array.h"
#include "cli/commands.h"
#include "cli/order_file.h"

static void print_forecast(const OrderCheck *check, GString *out)
{
    EACH (const Verdict, verdict, check->verdicts->items)
        if (verdict->refusal)
            verdict_print(out, check->verdicts->language, verdict);
    check->game->forecast(check->view, check->orders, false, out);
}

static bool run(Call *call, GError **error)
{
    if (!cli_parse(call, NULL, error))
        return false;
    g_autoptr(Folder) folder = cli_open(call->operands[0], ACCESS_READ, error);
    if (!folder)
        return false;
    if (!folder->game->forecast)
        return fail(error, "%s has no forecast: see `stellaire check`", folder->game->name);
    return judge_order_file(call, folder, print_forecast, error);
}

const Command forecast_command = {
    .name = "forecast",
    .usage = "DIR FILE",
    .summary = "Show the next turn as a player can foresee it",
    .details = "It runs the file's orders on what their author knows, never with the game's dice, "
               "and changes nothing. The exit status is 1 if anything is refused.",
    .min_operands = 2,
    .max_operands = 2,
    .run = run,
};
