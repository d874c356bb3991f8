#include "host/fixture.h"

#include <string.h>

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
    assert_lacks(index, "class=measure");
    assert_no_file_holds(site, fixture_sql(dir, "SELECT seed FROM game"));
    assert_false(file_exists(path_in(site, "reports")));
    assert_false(file_exists(path_in(site, "record.json")));
}

GAME_TEST(a_running_game_tells_a_visitor_how_to_join_and_of_a_pause)
{
    NewGame new_game = fixture_new_game(game);
    new_game.open_seats = 1;
    new_game.computers = 0;
    const char *dir = fixture_create(&new_game);
    const char *settings = path_in(dir, "game.yaml");
    write_file(settings, "address: orders@example.org\n");
    const char *site = site_of(dir);
    const char *index = read_file(path_in(site, "index.html"));
    assert_contains(index, "1 seat out of 3 is free");
    assert_contains(index, "ask the game master");
    assert_lacks(index, fixture_sql(dir, "SELECT name FROM players WHERE seat = 2"));
    assert_lacks(index, "paused");
    assert_no_file_holds(site, "orders@example.org");
    assert_contains(index, "href=\"rules.html\"");
    assert_contains(read_file(path_in(site, "rules.html")), "<table>");

    write_file(settings, "public_address: join@example.org\n");
    stellaire_ok("pause", dir);
    index = read_file(path_in(site_of(dir), "index.html"));
    assert_contains(index, "mailto:join@example.org?body=JOIN");
    assert_contains(index, "The game is paused");
}

/* The seats of the standings' rows, joined by spaces. */
static const char *listed_seats(const char *index)
{
    g_auto(GStrv) rows = g_strsplit(index, "<tr data-seat=", -1);
    for (char **row = rows; *row; row++)
        (*row)[strcspn(*row, ">")] = '\0';
    g_autofree char *seats = g_strjoinv(" ", rows + 1);
    return format_text("%s", seats);
}

GAME_TEST(a_finished_game_shows_its_winner_first_and_all_but_addresses_and_passwords)
{
    const char *dir = fixture_finished_game(game);
    const char *winner = fixture_sql(dir, "SELECT winner FROM revisions WHERE over");
    const char *id =
        fixture_sql(dir, format_text("SELECT id FROM players WHERE seat = %s", winner));
    stellaire_ok("player", dir, "set", id, "--name", "<b>L@ser Lords");
    const char *site = site_of(dir);
    const char *index = read_file(path_in(site, "index.html"));
    assert_contains(index, fixture_sql(dir, "SELECT seed FROM game"));
    assert_contains(index, "<strong>&lt;b&gt;L@ser Lords wins ");
    assert_true(g_str_has_prefix(listed_seats(index), format_text("%s ", winner)));
    assert_no_file_holds(site, "<b>L@ser Lords<");
    const char *reports = read_file(path_in(site, "reports/altair.html"));
    for (int turn = 0; turn <= fixture_turn(dir); turn++)
        assert_contains(reports, format_text("<template data-turn=%d ", turn));
    /* Altair played in the game's own language. */
    assert_contains(reports, "\nHYour ");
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
        cmocka_unit_test(a_running_game_tells_a_visitor_how_to_join_and_of_a_pause),
        cmocka_unit_test(
            a_finished_game_shows_its_winner_first_and_all_but_addresses_and_passwords),
        cmocka_unit_test(a_folder_that_holds_other_files_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
