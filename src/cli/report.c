#include "cli/commands.h"
#include "host/orders/order_check.h"
#include "host/turn/render.h"

static bool run(Call *call, GError **error)
{
    g_autofree char *turn_text = NULL;
    g_autofree char *format_text = NULL;
    gboolean full = FALSE;
    const GOptionEntry options[] = {
        CLI_TEXT("turn", &turn_text, "N", "the report of turn N; by default the last"),
        CLI_TEXT("format", &format_text, "FORMAT", "text (the default), html or json"),
        CLI_FLAG("full", &full, "in text, list every star, ship and phase of battle"),
        {0},
    };
    int32_t turn = NOT_GIVEN;
    int format = REPORT_TEXT;
    if (!cli_parse(call, options, error) ||
        !cli_number("--turn", turn_text, 0, G_MAXINT32, &turn, error) ||
        !cli_choice("--format", format_text, report_format_names, REPORT_FORMAT_COUNT, &format,
                    error))
        return false;
    g_autoptr(Folder) folder = cli_open(call->operands[0], ACCESS_READ, error);
    int32_t seat = folder ? roster_need(folder->roster, call->operands[1], error) : NO_SEAT;
    g_autoptr(LoadedState) loaded =
        seat != NO_SEAT ? cli_load_state(folder, turn, seat, error) : NULL;
    if (!loaded)
        return false;
    g_autoptr(OrderCheck) check = order_check_open(loaded, seat);
    if (full && format == REPORT_TEXT)
        return render_full_report(loaded, seat, check->view, call->out, error);
    return render_report(loaded, seat, check->view, (ReportFormat)format, call->out, error);
}

const Command report_command = {
    .name = "report",
    .usage = "DIR PLAYER [--turn N] [--format text|html|json] [--full]",
    .summary = "Write a player's report of any turn",
    .details = "A report holds no password. PLAYER is an id, as `status` shows it. The text "
               "report may sum up what is quiet; the page and the JSON never do.",
    .min_operands = 2,
    .max_operands = 2,
    .run = run,
};
