#include "cli/commands.h"
#include "host/turn/run_turn.h"

static void show(Call *call, const Folder *folder, const Summary *summary)
{
    summary_print(summary, folder, call->out);
    cli_warn_all(summary->remarks);
}

static bool advance(Call *call, Folder *folder, TurnMode mode, GError **error)
{
    g_autoptr(Summary) summary = run_next_turn(folder, mode, error);
    if (!summary)
        return false;
    int32_t turn = summary->revision.turn;
    if (mode == TURN_DRY_RUN)
        g_string_append_printf(call->out, "Turn %d would end as follows. Nothing has changed.\n\n",
                               turn);
    else
        g_string_append_printf(call->out,
                               "Turn %d has run. Its reports are in %s/reports/%04d.\n\n", turn,
                               folder->path, turn);
    show(call, folder, summary);
    return true;
}

/* The interrupted command never told its results, nor which files it refused. */
static bool show_finished_turn(Call *call, const Folder *folder, GError **error)
{
    int32_t turn = folder->latest.turn;
    g_string_append_printf(
        call->out, "Turn %d had been interrupted, and is now finished. Turn %d has not run.\n\n",
        turn, turn + 1);
    g_autoptr(Summary) summary = summary_load(folder, folder->latest);
    show(call, folder, summary);
    return db_ok(folder->db, error);
}

static bool run(Call *call, GError **error)
{
    g_autofree char *expect = NULL;
    gboolean dry_run = FALSE;
    const GOptionEntry options[] = {
        CLI_TEXT("expect", &expect, "N", "run turn N only, and do nothing if it has run"),
        CLI_FLAG("dry-run", &dry_run, "show the result and change nothing"),
        {0},
    };
    int32_t expected = NOT_GIVEN;
    if (!cli_parse(call, options, error) ||
        !cli_number("--expect", expect, 0, G_MAXINT32, &expected, error))
        return false;
    g_autoptr(Folder) folder = cli_open(call->operands[0], ACCESS_WRITE, error);
    if (!folder)
        return false;
    int32_t last = folder->latest.turn;
    if (expect && expected > last + 1)
        return fail(error, "the next turn is %d, not %d", last + 1, expected);
    /* Whoever types the command again after a crash wants that turn, not one more. */
    if (folder->finished_turn && (!expect || expected == last))
        return show_finished_turn(call, folder, error);
    if (expect && expected <= last) {
        g_string_append_printf(call->out, "Turn %d has already run.\n", expected);
        return true;
    }
    return advance(call, folder, dry_run ? TURN_DRY_RUN : TURN_FOR_REAL, error);
}

const Command turn_command = {
    .name = "turn",
    .usage = "DIR [--expect N] [--dry-run]",
    .summary = "Run the next turn",
    .details = "It takes the files in DIR/orders and the orders that came by mail, thinks for "
               "computer seats and regents, and writes DIR/reports/NNNN. A refused order or file "
               "does not stop it. If the last turn was interrupted after it was saved, it finishes "
               "that one instead. In a script, always give --expect.",
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
