#include "host/fixture.h"

static const char *site_of(const char *dir)
{
    const char *site = path_in(scratch_folder(), "site");
    stellaire_ok("site", dir, site, "--language", "en");
    return site;
}

static void assert_no_file_holds(const char *site, const char *text)
{
    const char *const grep[] = {"grep", "-rlF", text, site, NULL};
    assert_string_equal(run_program(NULL, grep).out, "");
}

GAME_TEST(a_running_game_shows_only_what_is_public)
{
    const char *dir = fixture_game(game);
    fixture_play(dir, 2);
    const char *site = site_of(dir);
    const char *index = read_file(path_in(site, "index.html"));
    assert_contains(index, "Turn 2 has been played");
    assert_contains(index, "Véga");
    assert_contains(index, fixture_sql(dir, "SELECT commitment FROM game"));
    assert_lacks(index, "<canvas");
    assert_lacks(index, "<polyline");
    assert_no_file_holds(site, fixture_sql(dir, "SELECT seed FROM game"));
    assert_false(file_exists(path_in(site, "reports")));
    assert_false(file_exists(path_in(site, "record.json")));
}

GAME_TEST(a_finished_game_shows_all_but_addresses_and_passwords)
{
    const char *dir = fixture_finished_game(game);
    stellaire_ok("player", dir, "set", "vega", "--name", "<b>vega@example.org");
    const char *site = site_of(dir);
    const char *index = read_file(path_in(site, "index.html"));
    assert_contains(index, fixture_sql(dir, "SELECT seed FROM game"));
    assert_contains(index, "<canvas");
    assert_contains(index, "<polyline");
    assert_contains(index, "&lt;b&gt;xxxx");
    for (int turn = 0; turn <= fixture_turn(dir); turn++)
        assert_contains(read_file(format_text("%s/reports/%04d/altair.html", site, turn)), "<pre>");
    assert_no_file_holds(site, "example.org");
    assert_no_file_holds(site, "7pass");
    stellaire_ok("verify", path_in(site, "record.json"));

    stellaire_ok("rollback", dir, "--to", "1");
    stellaire_ok("site", dir, site);
    assert_false(file_exists(path_in(site, "reports")));
    assert_no_file_holds(site, fixture_sql(dir, "SELECT seed FROM game"));
}

TEST(a_folder_that_holds_other_files_is_left_alone)
{
    const char *dir = fixture_game(*cli_games);
    const char *before = fixture_listing(dir);
    assert_refused(stellaire("site", dir, dir), 1, "holds other files");
    assert_string_equal(fixture_listing(dir), before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_running_game_shows_only_what_is_public),
        cmocka_unit_test(a_finished_game_shows_all_but_addresses_and_passwords),
        cmocka_unit_test(a_folder_that_holds_other_files_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
