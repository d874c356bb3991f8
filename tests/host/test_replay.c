#include "host/fixture.h"

#include "base/emit.h"

static const char *played_game(const Game *game)
{
    const char *dir = fixture_game(game);
    for (int turn = 0; turn < 3; turn++) {
        fixture_file(dir, "vega.txt", fixture_orders(dir, VEGA), 0);
        fixture_play(dir, 1);
    }
    return dir;
}

GAME_TEST(locale_and_time_zone_change_nothing)
{
    const char *dir = fixture_game(game);
    const char *twin = fixture_copy(dir);
    const char *const line[] = {
        "env", "LC_ALL=C.UTF-8", "TZ=Asia/Tokyo", STELLAIRE_COMMAND, "play", twin, "--turns=4",
        NULL};
    assert_int_equal(run_program(NULL, line).status, 0);
    fixture_play(dir, 4);
    assert_string_equal(fixture_listing(path_in(dir, "reports")),
                        fixture_listing(path_in(twin, "reports")));
    assert_contains(stellaire_ok("verify", twin), "same result: 4");
}

GAME_TEST(changed_orders_are_found_at_their_turn)
{
    const char *dir = played_game(game);
    fixture_sql(dir, "UPDATE turn_orders SET text = '' WHERE turn = 1");
    assert_refused(stellaire("verify", dir), 1, "turn 1 differs from its replay under the same");
}

GAME_TEST(a_rule_fix_is_told_from_tampering)
{
    const char *dir = played_game(game);
    fixture_sql(dir, "UPDATE revisions SET rules_revision = 0 WHERE turn = 1");
    stellaire_ok("verify", dir);
    fixture_sql(dir, "UPDATE turn_orders SET text = '' WHERE turn = 1");
    assert_refused(stellaire("verify", dir), 1, "turn 1 was run under rules revision 0");
    fixture_sql(dir, "UPDATE revisions SET digest = '' WHERE turn = 3");
    assert_refused(stellaire("verify", dir), 1, "turn 3");
}

GAME_TEST(a_state_edited_in_place_stops_the_turn)
{
    const char *dir = played_game(game);
    fixture_sql(dir, "UPDATE revisions SET digest = 'other' WHERE turn = 3");
    const char *before = fixture_listing(dir);
    assert_refused(stellaire("turn", dir), 1, "damaged or was edited");
    assert_string_equal(fixture_listing(dir), before);
    stellaire_ok("rollback", dir, "--to", "2");
    stellaire_ok("turn", dir);
}

GAME_TEST(another_seed_is_refused)
{
    const char *dir = fixture_game(game);
    fixture_sql(dir, "UPDATE game SET seed = 'luckier'");
    assert_refused(stellaire("verify", dir), 1, "seed");
}

/* Reports may break a long hash in two. */
static const char *unspaced(const char *text)
{
    g_autoptr(GString) copy = g_string_new(text);
    g_string_replace(copy, " ", "", 0);
    g_string_replace(copy, "\n", "", 0);
    return format_text("%s", copy->str);
}

static Outcome verify_record(const json_t *record)
{
    g_autoptr(GString) text = g_string_new(NULL);
    emit_json(text, record);
    return stellaire("verify", write_file(path_in(scratch_folder(), "record.json"), text->str));
}

static void check_forgeries(const json_t *record)
{
    g_autoptr(json_t) orders = json_deep_copy(record);
    json_t *first_turn = json_array_get(json_object_get(orders, "steps"), 1);
    json_object_clear(json_object_get(first_turn, "orders"));
    assert_refused(verify_record(orders), 1, "turn 1 differs");

    g_autoptr(json_t) seed = json_deep_copy(record);
    json_t *start = json_array_get(json_object_get(seed, "steps"), 0);
    json_object_set_new(json_object_get(start, "state"), "seed", json_string("luckier"));
    assert_refused(verify_record(seed), 1, "commitment");

    g_autoptr(json_t) cut = json_deep_copy(record);
    json_t *steps = json_object_get(cut, "steps");
    json_array_remove(steps, json_array_size(steps) - 1);
    assert_refused(verify_record(cut), 1, "stops before the end");
}

GAME_TEST(the_end_reveals_the_seed_and_a_record_that_anyone_can_check)
{
    assert_refused(stellaire("record", fixture_game(game)), 1, "not over");
    const char *dir = fixture_finished_game(game);
    int32_t last = fixture_turn(dir);
    const char *seed = fixture_sql(dir, "SELECT seed FROM game");
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, seed, -1);
    assert_contains(unspaced(fixture_report(dir, 0, "vega")), hash);
    assert_lacks(unspaced(fixture_report(dir, last - 1, "vega")), seed);
    assert_contains(unspaced(fixture_report(dir, last, "vega")), seed);
    assert_refused(stellaire("turn", dir), 1, "ended");

    const char *text = stellaire_ok("record", dir);
    assert_lacks(text, "vega7pass");
    assert_lacks(text, "example.org");
    g_autoptr(json_t) record = json_loads(text, 0, NULL);
    Outcome verified = verify_record(record);
    assert_string_equal(verified.err, "");
    assert_contains(verified.out, hash);
    assert_contains(verified.out, format_text("same result: %d", last));
    assert_contains(verified.out, "the one that the seed generates");
    check_forgeries(record);
}

GAME_TEST(a_changed_winner_or_standing_is_found)
{
    static const char *const cases[][2] = {
        {"UPDATE revisions SET winner = 1 WHERE turn = 3", "table revisions"},
        {"UPDATE revisions SET over = 1 WHERE turn = 3", "table revisions"},
        {"UPDATE standings SET measure_2 = measure_2 + 1 WHERE turn = 2", "table standings"},
        {"UPDATE standings SET out = 1 WHERE turn = 1", "table standings"},
    };
    const char *start = played_game(game);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *dir = fixture_copy(start);
        fixture_sql(dir, cases[i][0]);
        assert_refused(stellaire("verify", dir), 1, cases[i][1]);
    }
}

/* A whole game on another seed's galaxy, as a game master who had picked his start would play. */
TEST(a_record_says_when_its_start_is_not_the_seeds)
{
    const char *export = stellaire_ok("export", fixture_finished_game(cli_games[0]), "--turn", "0");
    const char *start = write_file(path_in(scratch_folder(), "start.yaml"), export);
    const char *dir = scratch_folder();
    stellaire_ok("new", dir, "--from", start, "--seed", "another");
    stellaire_ok("play", dir);
    g_autoptr(json_t) record = json_loads(stellaire_ok("record", dir), 0, NULL);
    assert_contains(verify_record(record).out, "taken as given");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(locale_and_time_zone_change_nothing),
        cmocka_unit_test(changed_orders_are_found_at_their_turn),
        cmocka_unit_test(a_rule_fix_is_told_from_tampering),
        cmocka_unit_test(a_state_edited_in_place_stops_the_turn),
        cmocka_unit_test(another_seed_is_refused),
        cmocka_unit_test(the_end_reveals_the_seed_and_a_record_that_anyone_can_check),
        cmocka_unit_test(a_changed_winner_or_standing_is_found),
        cmocka_unit_test(a_record_says_when_its_start_is_not_the_seeds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
