#include "cli/commands.h"
#include "host/turn/run_turn.h"

/* A game that nobody can win must not fill the disk. */
enum { DEFAULT_TURNS = 1000 };

static bool play(Folder *folder, int32_t turns, GError **error)
{
    for (int32_t done = 0; done < turns && !folder->latest.over; done++) {
        cli_progress(done, turns);
        g_autoptr(Summary) summary = run_next_turn(folder, TURN_FOR_REAL, error);
        if (!summary)
            return false;
        cli_warn_all(summary->remarks);
    }
    cli_progress(turns, turns);
    return true;
}

static bool run(Call *call, GError **error)
{
    g_autofree char *turns_text = NULL;
    const GOptionEntry options[] = {
        CLI_TEXT("turns", &turns_text, "N", "stop after N more turns; by default 1000"),
        {0},
    };
    int32_t turns = DEFAULT_TURNS;
    if (!cli_parse(call, options, error) ||
        !cli_number("--turns", turns_text, 0, G_MAXINT32, &turns, error))
        return false;
    g_autoptr(Folder) folder = cli_open(call->operands[0], ACCESS_WRITE, error);
    if (!folder || !play(folder, turns, error))
        return false;
    g_autoptr(Summary) summary = summary_load(folder, folder->latest);
    g_string_append_printf(call->out, "%s is at turn %d.\n\n", folder->setup.name,
                           folder->latest.turn);
    summary_print(summary, folder, call->out);
    return db_ok(folder->db, error);
}

const Command play_command = {
    .name = "play",
    .usage = "DIR [--turns N]",
    .summary = "Run turn after turn, until someone has won",
    .details = "Computer seats and regents play; nobody waits for people's orders.",
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
