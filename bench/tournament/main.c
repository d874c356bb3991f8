/* Plays the computer players against each other and against simple rivals, to show that the default
 * rules make a game that is fair and can be won. See docs/empire/computer-players.md. */
#include <string.h>

#include "base/array.h"
#include "base/error.h"
#include "contests.h"

static bool is_contest(const char *name)
{
    EACH_IN (const Contest, contest, contests, contest_count) {
        if (strcmp(contest->name, name) == 0)
            return true;
    }
    return false;
}

/* `names` is NULL-ended; if it is empty, all contests are run. */
static bool run_contests(const char *const *names, const Series *series, GError **error)
{
    for (const char *const *name = names; *name; name++) {
        if (!is_contest(*name))
            return fail_as(error, FAILURE_USAGE, "no contest is named %s: see --help", *name);
    }
    int32_t missed = 0;
    EACH_IN (const Contest, contest, contests, contest_count) {
        if ((!names[0] || g_strv_contains(names, contest->name)) &&
            !contest_run(contest, series, &missed, error))
            return false;
    }
    return missed == 0 || fail(error, "goals missed: %d", missed);
}

static bool run(int argc, char **argv, GError **error)
{
    Series series = {0};
    g_autofree char *seed = NULL;
    g_autofree char *rules_path = NULL;
    const GOptionEntry options[] = {
        {"games", 0, 0, G_OPTION_ARG_INT, &series.games, "Games in each contest", "N"},
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed, "Prefix of the games' seeds", "TEXT"},
        {"rules", 0, 0, G_OPTION_ARG_FILENAME, &rules_path, "Overrides of the rules", "FILE"},
        {"trace", 0, 0, G_OPTION_ARG_INT, &series.trace, "Print standings every N turns", "N"},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new("[CONTEST]...");
    g_autoptr(GString) summary = g_string_new("Contests:");
    EACH_IN (const Contest, contest, contests, contest_count)
        g_string_append_printf(summary, " %s", contest->name);
    g_option_context_set_summary(context, summary->str);
    g_option_context_add_main_entries(context, options, NULL);
    if (!g_option_context_parse(context, &argc, &argv, error))
        return false;

    series.seed = seed ? seed : "tournament";
    series.rules_file = rules_path;
    return run_contests((const char *const *)argv + 1, &series, error);
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    if (run(argc, argv, &error))
        return 0;
    g_printerr("tournament: %s\n", error->message);
    return (int)failure_of(error);
}
