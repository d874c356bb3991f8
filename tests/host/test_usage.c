#include "host/fixture.h"

#include <string.h>

static GStrv command_names(void)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    g_auto(GStrv) lines = g_strsplit(stellaire_ok("--help"), "\n", -1);
    for (char **line = lines; *line; line++)
        if (g_str_has_prefix(*line, "  "))
            g_strv_builder_add(names, format_text("%.*s", (int)strcspn(*line + 2, " "), *line + 2));
    return g_strv_builder_end(names);
}

TEST(every_command_has_help_and_refuses_bad_usage)
{
    g_auto(GStrv) names = command_names();
    assert_true(g_strv_contains((const char *const *)names, "turn"));
    for (char **name = names; *name; name++) {
        const char *usage = format_text("usage: stellaire %s ", *name);
        assert_contains(stellaire_ok(*name, "--help"), usage);
        if (!g_str_equal(*name, "solo")) /* which needs no argument */
            assert_refused(stellaire(*name), 2, usage);
        assert_refused(stellaire(*name, "x", "--no-such-option"), 2, usage);
    }
}

TEST(a_wrong_argument_is_bad_usage)
{
    const char *dir = path_in(scratch_folder(), "none");
    const char *const lines[][6] = {
        {"turn", dir, "--expect"},
        {"turn", dir, "--expect", "soon"},
        {"turn", dir, "--expect", "-1"},
        {"turn", dir, "extra"},
        {"turn", ""},
        {"new", dir, "--stars", "0"},
        {"new", dir, "--game", "chess"},
        {"new", dir, "--from", "a.yaml", "--bots", "2"},
        {"report", dir, "vega", "--format", "pdf"},
        {"export", dir, "--turn", "99999999999"},
        {"rollback", dir},
        {"import", dir, "a.yaml"},
        {"import", dir, "a.yaml", "--reason", " "},
        {"award", dir, "vega", "many", "--reason", "x"},
        {"battle", "nonsense"},
        {"battle", "x", "--in", dir},
        {"trun", dir},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        const char *const *w = lines[i];
        assert_refused(stellaire(w[0], w[1], w[2], w[3], w[4], w[5]), 2, "usage: stellaire");
    }
    assert_false(file_exists(dir));
}

TEST(help_is_also_a_command)
{
    assert_string_equal(stellaire_ok("help", "turn"), stellaire_ok("turn", "-h"));
    assert_contains(stellaire("trun").err, "turn?");
    assert_contains(stellaire_ok("--version"), "stellaire ");
}

TEST(output_that_cannot_be_written_is_a_failure)
{
    const char *dir = fixture_game(cli_games[0]);
    const char *const line[] = {"sh", "-c", "\"$0\" export \"$1\" >/dev/full", STELLAIRE_COMMAND,
                                dir,  NULL};
    assert_refused(run_program(NULL, line), 1, "No space left");
}

GAME_TEST(forecast_changes_nothing_or_says_that_there_is_none)
{
    const char *dir = fixture_game(game);
    const char *draft =
        write_file(path_in(scratch_folder(), "vega.txt"), fixture_orders(dir, VEGA));
    const char *before = fixture_listing(dir);
    Outcome forecast = stellaire("forecast", dir, draft);
    if (game->forecast)
        assert_true(forecast.status == 0 && strchr(forecast.out, '\n')[1]);
    else
        assert_refused(forecast, 1, "no forecast");
    assert_string_equal(fixture_listing(dir), before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_has_help_and_refuses_bad_usage),
        cmocka_unit_test(a_wrong_argument_is_bad_usage),
        cmocka_unit_test(help_is_also_a_command),
        cmocka_unit_test(output_that_cannot_be_written_is_a_failure),
        cmocka_unit_test(forecast_changes_nothing_or_says_that_there_is_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
