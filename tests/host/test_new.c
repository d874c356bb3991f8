#include "host/fixture.h"

#include <string.h>

static const char *new_path(void)
{
    return path_in(scratch_folder(), "spring");
}

static const char *file_of(const char *name, const char *text)
{
    return write_file(path_in(scratch_folder(), name), text);
}

GAME_TEST(players_get_passwords_that_the_seed_does_not_give)
{
    const char *players = file_of("players.yaml", "players:\n- {id: Véga}\n- {id: altair}\n");
    const char *dirs[] = {new_path(), new_path()};
    for (size_t i = 0; i < G_N_ELEMENTS(dirs); i++)
        stellaire_ok("new", dirs[i], "--game", game->name, "--players", players, "--open", "1",
                     "--bots", "1", "--seed", "7");
    assert_string_equal(fixture_export(dirs[0]), fixture_export(dirs[1]));
    assert_string_equal(fixture_sql(dirs[0], "SELECT controller FROM players"),
                        "person person open computer");
    const char *sql = "SELECT password FROM players WHERE id = 'vega'";
    const char *password = fixture_sql(dirs[0], sql);
    assert_int_equal(strlen(password), PASSWORD_LENGTH);
    assert_string_not_equal(password, fixture_sql(dirs[1], sql));
    const char *block = path_in(dirs[0], "reports/0000/vega.orders.txt");
    assert_contains(read_file(block), password);
    stellaire_ok("check", dirs[0], block);
}

GAME_TEST(without_a_seed_no_two_games_are_alike)
{
    const char *dirs[] = {new_path(), new_path()};
    for (size_t i = 0; i < G_N_ELEMENTS(dirs); i++)
        stellaire_ok("new", dirs[i], "--game", game->name);
    assert_string_not_equal(fixture_sql(dirs[0], "SELECT seed FROM game"),
                            fixture_sql(dirs[1], "SELECT seed FROM game"));
}

TEST(a_seed_that_is_a_plain_number_is_exported_as_given)
{
    const char *dirs[] = {new_path(), new_path()};
    stellaire_ok("new", dirs[0], "--seed", "42");
    assert_contains(stellaire_ok("export", dirs[0]), "\nseed: 42\n");
    stellaire_ok("new", dirs[1], "--seed", "042");
    assert_int_equal(strlen(fixture_sql(dirs[1], "SELECT seed FROM game")), SEED_HEX_SIZE - 1);
}

GAME_TEST(a_game_is_never_overwritten)
{
    const char *dir = fixture_game(game);
    const char *before = fixture_listing(dir);
    assert_refused(stellaire("new", dir, "--bots", "2"), 1, "already holds a game");
    assert_string_equal(fixture_listing(dir), before);
}

TEST(a_folder_keeps_the_files_that_it_had)
{
    const char *dir = new_path();
    const char *settings = write_file(path_in(dir, "game.yaml"), "address: game@example.org\n");
    stellaire_ok("new", dir, "--players",
                 write_file(path_in(dir, "players.yaml"), FIXTURE_PLAYERS));
    assert_string_equal(read_file(settings), "address: game@example.org\n");
    assert_contains(fixture_report(dir, 0, "vega"), "game@example.org");
}

TEST(a_bad_players_file_gets_its_line_and_key)
{
    static const char *const cases[][2] = {
        {"- {id: a}\n- {id: A}\n", "players.yaml:2: id"},
        {"- {id: ../a}\n", "players.yaml:1: id"},
        {"- {id: two words}\n", "players.yaml:1: id"},
        {"- {name: Nobody}\n", "\"id\" is missing"},
        {"- {id: a, emial: a@example.org}\n", "emial"},
        {"- {id: a, email: \"a@example.org\\nBcc: b@example.org\"}\n", "players.yaml:1: email"},
        {"- {id: a, language: de}\n", "players.yaml:1: language"},
        {"- {id: a, password: \"a;b\"}\n", "players.yaml:1: password"},
        {"- {id: a, computer: nobody}\n", "players.yaml:1: computer"},
        {"- vega\n", "players.yaml:1"},
        {"- {id: a\n", "players.yaml:"},
        {"", "\"players\" is missing"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *dir = new_path();
        const char *players = file_of("players.yaml", cases[i][0]);
        assert_refused(stellaire("new", dir, "--players", players, "--bots", "2"), 1, cases[i][1]);
        assert_false(file_exists(dir));
    }
}

GAME_TEST(bad_rules_and_too_many_seats_leave_nothing)
{
    const char *dir = new_path();
    const char *rules = file_of("rules.yaml", "\nno_such_rule: 1\n");
    assert_refused(stellaire("new", dir, "--game", game->name, "--rules", rules), 1,
                   "rules.yaml:2: no_such_rule");
    assert_refused(
        stellaire("new", dir, "--game", game->name, "--bots", "2147483647", "--open", "9"), 1,
        "players");
    assert_false(file_exists(dir));
}

GAME_TEST(an_export_plays_on_as_the_original)
{
    const char *dir = fixture_game(game);
    fixture_play(dir, 5);
    fixture_file(dir, "vega.txt", fixture_orders(dir, VEGA), 0);
    fixture_play(dir, 2);
    const char *copies[] = {new_path(), new_path()};
    stellaire_ok("new", copies[0], "--from", file_of("a.yaml", stellaire_ok("export", dir)));
    stellaire_ok("new", copies[1], "--from",
                 file_of("a.json", stellaire_ok("export", dir, "--json")));
    const char *seventh = stellaire_ok("export", dir);
    fixture_play(dir, 3);
    assert_string_equal(stellaire_ok("export", dir, "--turn", "7"), seventh);
    for (size_t i = 0; i < G_N_ELEMENTS(copies); i++) {
        fixture_play(copies[i], 3);
        assert_string_equal(fixture_export(copies[i]), fixture_export(dir));
        assert_string_equal(fixture_listing(path_in(copies[i], "reports/0010")),
                            fixture_listing(path_in(dir, "reports/0010")));
    }
    assert_refused(stellaire("export", copies[0], "--turn", "6"), 1, "turns 7 to 10");
}

TEST(a_scenario_of_another_format_or_game_is_refused)
{
    assert_refused(stellaire("new", new_path(), "--from", file_of("s.yaml", "format: 2\n")), 1,
                   "s.yaml:1: format");
    assert_refused(
        stellaire("new", new_path(), "--from", file_of("s.yaml", "format: 1\ngame: chess\n")), 1,
        "s.yaml:2: game");
}

TEST(a_slip_in_the_settings_is_named)
{
    const char *dir = fixture_game(cli_games[0]);
    write_file(path_in(dir, "game.yaml"), "\nadress: game@example.org\n");
    assert_refused(stellaire("turn", dir), 1, "game.yaml:2: adress");
    write_file(path_in(dir, "game.yaml"), "address: The Game\n");
    assert_refused(stellaire("status", dir), 1, "game.yaml:1: address");
    stellaire_ok("backup", dir, path_in(dir, "copy.db"));
}

TEST(any_folder_name_gives_a_block_that_is_accepted)
{
    const char *dir = path_in(scratch_folder(), "Été  #2");
    stellaire_ok("new", dir, "--players", file_of("players.yaml", FIXTURE_PLAYERS));
    stellaire_ok("check", dir, path_in(dir, "reports/0000/vega.orders.txt"));
}

TEST(another_games_archived_orders_are_not_inherited)
{
    const char *dir = scratch_folder();
    write_file(path_in(dir, "orders/0001/vega.txt"), "old\n");
    assert_refused(stellaire("new", dir), 1, "orders/0001");
}

static const char *export_of_quick_game(const char *rules)
{
    const char *dir = new_path();
    stellaire_ok("new", dir, "--preset", "quick", "--bots", "2", "--rules",
                 file_of("rules.yaml", rules));
    return stellaire_ok("export", dir);
}

TEST(a_rules_file_overrides_a_preset_key_by_key)
{
    assert_contains(stellaire_ok("new", new_path(), "--preset", "Quick"), "120 stars");
    assert_contains(export_of_quick_game("galaxy:\n"), "min_stars: 120");
    const char *changed = export_of_quick_game("galaxy: {min_stars: 150}");
    assert_contains(changed, "min_stars: 150");
    assert_contains(changed, "stars_per_seat: 30");
    assert_refused(stellaire("new", new_path(), "--preset", "quick", "--rules",
                             file_of("rules.yaml", "\ngalaxy: {min_star: 150}")),
                   1, "rules.yaml:2: galaxy.min_star");
}

TEST(an_unknown_preset_is_refused_with_the_known_ones)
{
    const char *dir = new_path();
    assert_refused(stellaire("new", dir, "--preset", "fast"), 2,
                   "empire has no preset named \"fast\": it has quick");
    assert_refused(stellaire("new", dir, "--preset", "../rules"), 2, "no preset");
    assert_false(file_exists(dir));
}

TEST(the_gentle_character_plays_only_where_it_is_named)
{
    const char *dirs[] = {new_path(), new_path()};
    stellaire_ok("new", dirs[0], "--preset", "quick", "--bots", "4");
    assert_null(strstr(stellaire_ok("export", dirs[0]), "gentle"));
    stellaire_ok("new", dirs[1], "--preset", "quick", "--bots", "2", "--character", "gentle");
    assert_contains(stellaire_ok("export", dirs[1]), "computer: gentle");
    assert_null(strstr(stellaire_ok("export", dirs[1]), "builder"));
    assert_refused(stellaire("new", new_path(), "--bots", "2", "--character", "meek"), 2, "gentle");
    assert_refused(stellaire("new", new_path(), "--character", "gentle"), 2, "--bots");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(players_get_passwords_that_the_seed_does_not_give),
        cmocka_unit_test(without_a_seed_no_two_games_are_alike),
        cmocka_unit_test(a_seed_that_is_a_plain_number_is_exported_as_given),
        cmocka_unit_test(a_game_is_never_overwritten),
        cmocka_unit_test(a_folder_keeps_the_files_that_it_had),
        cmocka_unit_test(a_bad_players_file_gets_its_line_and_key),
        cmocka_unit_test(bad_rules_and_too_many_seats_leave_nothing),
        cmocka_unit_test(a_rules_file_overrides_a_preset_key_by_key),
        cmocka_unit_test(an_unknown_preset_is_refused_with_the_known_ones),
        cmocka_unit_test(the_gentle_character_plays_only_where_it_is_named),
        cmocka_unit_test(an_export_plays_on_as_the_original),
        cmocka_unit_test(a_scenario_of_another_format_or_game_is_refused),
        cmocka_unit_test(a_slip_in_the_settings_is_named),
        cmocka_unit_test(any_folder_name_gives_a_block_that_is_accepted),
        cmocka_unit_test(another_games_archived_orders_are_not_inherited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
