#include "host/fixture.h"

#include <string.h>

#include "base/array.h"
#include "host/folder/files.h"
#include "host/repair/rollback.h"

static const char *edited(const char *text, const char *from, const char *to)
{
    g_autoptr(GString) copy = g_string_new(text);
    assert_int_equal(g_string_replace(copy, from, to, 1), 1);
    return write_file(path_in(scratch_folder(), "edit.yaml"), copy->str);
}

/* An export without its marks, which change with every edit. */
static const char *unmarked(const char *export)
{
    g_autoptr(GRegex) marks = g_regex_new("exported:.*\\n( .*\\n)*", 0, 0, NULL);
    g_autofree char *text = g_regex_replace_literal(marks, export, -1, 0, "", 0, NULL);
    assert_string_not_equal(text, export);
    return format_text("%s", text);
}

GAME_TEST(a_rerun_with_the_same_orders_ends_the_same_and_says_so)
{
    const char *dir = fixture_game(game);
    fixture_play(dir, 1);
    const char *first = fixture_export(dir);
    fixture_mail(dir, fixture_orders(dir, VEGA), 0);
    fixture_file(dir, "altair.txt", fixture_orders(dir, ALTAIR), 0);
    fixture_play(dir, 1);
    const char *second = fixture_export(dir);
    const char *report = fixture_report(dir, 2, "vega");
    assert_lacks(report, "run again");

    stellaire_ok("rollback", dir, "--to", "1");
    assert_string_equal(fixture_export(dir), first);
    assert_false(file_exists(path_in(dir, "reports/0002")));
    assert_string_equal(read_file(path_in(dir, "undone/reports-0002/vega.txt")), report);

    fixture_play(dir, 2);
    stellaire_ok("verify", dir);
    assert_contains(fixture_report(dir, 2, "vega"), "run again");
    assert_lacks(fixture_report(dir, 3, "vega"), "run again");
    assert_string_equal(fixture_sql(dir, "SELECT run FROM revisions"), "1 2 4 5");
    stellaire_ok("rollback", dir, "--to", "2");
    assert_string_equal(fixture_export(dir), second);
}

GAME_TEST(a_late_order_joins_the_rerun)
{
    const char *dir = fixture_game(game);
    fixture_mail(dir, "mailed", 60);
    fixture_file(dir, "altair.txt", "filed\n", 60);
    fixture_play(dir, 1);
    stellaire_ok("rollback", dir, "--to", "0");
    fixture_file(dir, "vega.txt", "late\n", 0);
    fixture_play(dir, 1);
    assert_string_equal(fixture_ran(dir, VEGA), "late");
    assert_string_equal(fixture_ran(dir, ALTAIR), "filed");
}

GAME_TEST(orders_that_had_not_run_keep_their_turn)
{
    const char *dir = fixture_game(game);
    fixture_file(dir, "altair.txt", "first\n", 60);
    fixture_play(dir, 1);
    fixture_file(dir, "altair.txt", "second\n", 0);
    fixture_mail(dir, "second too", 0);
    stellaire_ok("rollback", dir, "--to", "0");
    fixture_play(dir, 1);
    assert_string_equal(fixture_ran(dir, ALTAIR), "first");
    assert_string_equal(fixture_ran(dir, VEGA), "");
    fixture_play(dir, 1);
    assert_string_equal(fixture_ran(dir, ALTAIR), "second");
    assert_string_equal(fixture_ran(dir, VEGA), "second too");
}

GAME_TEST(orders_that_answered_undone_reports_are_kept_aside)
{
    const char *dir = fixture_game(game);
    fixture_mail(dir, "TOUR 3\nin advance", 0);
    fixture_play(dir, 1);
    fixture_file(dir, "altair.txt", "answer\n", 0);
    fixture_mail(dir, "answer", 0);
    fixture_play(dir, 2);
    stellaire_ok("rollback", dir, "--to", "0");
    assert_string_equal(read_file(path_in(dir, "undone/orders-0002/altair.txt")), "answer\n");
    fixture_play(dir, 2);
    assert_int_equal(fixture_source(dir, VEGA), SOURCE_REGENT);
    assert_int_equal(fixture_source(dir, ALTAIR), SOURCE_REGENT);
    fixture_play(dir, 1);
    assert_string_equal(fixture_ran(dir, VEGA), "in advance");
}

GAME_TEST(a_rollback_to_the_present_or_the_future_changes_nothing)
{
    const char *dir = fixture_game(game);
    const char *before = fixture_listing(dir);
    stellaire_ok("rollback", dir, "--to", "0");
    assert_refused(stellaire("rollback", dir, "--to", "1"), 1, "no turn 1");
    assert_string_equal(fixture_listing(dir), before);
}

GAME_TEST(an_import_is_applied_logged_and_replayed)
{
    const char *dir = fixture_game(game);
    fixture_play(dir, 2);
    const char *edit = edited(stellaire_ok("export", dir), "vega7pass", "fresh7pass");
    assert_contains(stellaire_ok("import", dir, edit, "--reason", "égaré"), "password of vega");
    assert_string_equal(unmarked(stellaire_ok("export", dir)), unmarked(read_file(edit)));
    assert_contains(read_file(path_in(dir, "reports/0002/vega.orders.txt")), "fresh7pass");
    assert_contains(fixture_report(dir, 2, "vega"), "made a change");
    assert_lacks(fixture_report(dir, 2, "vega"), "égaré");
    assert_true(file_exists(path_in(dir, "undone/reports-0002/vega.txt")));
    fixture_play(dir, 1);
    assert_contains(stellaire_ok("verify", dir), "turn 2: égaré");
    stellaire_ok("rollback", dir, "--to", "2");
    assert_string_equal(unmarked(stellaire_ok("export", dir)), unmarked(read_file(edit)));
}

GAME_TEST(an_import_changes_the_state)
{
    const char *dir = fixture_game(game);
    const char *other = fixture_copy(dir);
    fixture_file(other, "vega.txt", fixture_orders(other, VEGA), 0);
    fixture_play(other, 1);
    fixture_play(dir, 1);
    assert_string_not_equal(fixture_export(dir), fixture_export(other));
    const char *edit =
        write_file(path_in(scratch_folder(), "edit.yaml"), stellaire_ok("export", other));
    assert_refused(stellaire("import", dir, edit, "--reason", "x"), 1, "another run of turn 1");
    write_file(edit, unmarked(stellaire_ok("export", other)));
    stellaire_ok("import", dir, edit, "--reason", "his orders were lost");
    fixture_play(other, 2);
    fixture_play(dir, 2);
    assert_string_equal(fixture_export(dir), fixture_export(other));
    assert_string_equal(fixture_sql(dir, "SELECT password FROM players WHERE seat = 0"),
                        "vega7pass");
}

GAME_TEST(a_bad_import_changes_nothing)
{
    const char *dir = fixture_game(game);
    const char *stale = stellaire_ok("export", dir);
    fixture_play(dir, 1);
    const char *export = stellaire_ok("export", dir);
    const char *before = fixture_listing(dir);
    const char *const cases[][2] = {
        {edited(stale, "vega7pass", "other7pass"), "the game is at turn 1"},
        {edited(export, fixture_sql(dir, "SELECT seed FROM game"), "other"), "seed"},
        {edited(export, "trial", "other"), "name"},
        {edited(export, "id: altair", "id: deneb"), "domains"},
        {edited(export, "format:", "colour: red\nformat:"), "edit.yaml:1: colour"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(stellaire("import", dir, cases[i][0], "--reason", "x"), 1, cases[i][1]);
    assert_string_equal(fixture_listing(dir), before);
}

GAME_TEST(an_award_is_an_edit_or_is_refused)
{
    const char *dir = fixture_game(game);
    const char *before = fixture_export(dir);
    Outcome award = stellaire("award", dir, "vega", "5", "--reason", "a quest");
    if (!game->award) {
        assert_refused(award, 1, "no points");
        return;
    }
    assert_int_equal(award.status, 0);
    assert_string_not_equal(fixture_export(dir), before);
    fixture_play(dir, 1);
    assert_contains(stellaire_ok("verify", dir), "+5 points to vega: a quest");
}

GAME_TEST(a_rollback_needs_no_old_report_and_repeats_no_order)
{
    const char *dir = fixture_game(game);
    fixture_play(dir, 1);
    fixture_file(dir, "altair.txt", "undone\n", 0);
    fixture_play(dir, 2);
    assert_true(path_remove(path_in(dir, "reports/0001"), NULL));
    stellaire_ok("rollback", dir, "--to", "0");
    assert_false(file_exists(path_in(dir, "reports/0003")));
    fixture_play(dir, 2);
    assert_string_not_equal(fixture_ran(dir, ALTAIR), "undone");
}

GAME_TEST(a_rollback_names_the_edits_that_it_undoes_and_is_listed)
{
    const char *dir = fixture_game(game);
    fixture_play(dir, 1);
    const char *edit =
        edited(stellaire_ok("export", dir), "altair@example.org", "Vega@example.org");
    assert_contains(stellaire_ok("import", dir, edit, "--reason", "a slip"),
                    "both vega and altair");
    assert_contains(stellaire_ok("rollback", dir, "--to", "0"), "undone: a slip");
    assert_contains(stellaire_ok("verify", dir), "from turn 1 to turn 0");
}

GAME_TEST(the_report_after_an_import_keeps_the_turns_events)
{
    const char *dir = fixture_game(game);
    fixture_play(dir, 4);
    const char *before = fixture_report(dir, 4, "vega");
    const char *edit = edited(stellaire_ok("export", dir), "vega7pass", "fresh7pass");
    stellaire_ok("import", dir, edit, "--reason", "a password");
    const char *after = fixture_report(dir, 4, "vega");
    g_auto(GStrv) lines = g_strsplit(before, "\n", -1);
    for (char **line = lines; *line; line++)
        assert_contains(after, *line);
}

GAME_TEST(an_import_applies_only_what_was_edited)
{
    const char *dir = fixture_game(game);
    fixture_play(dir, 1);
    const char *export = stellaire_ok("export", dir);
    const char *first = edited(export, "altair@example.org", "deneb@example.org");
    const char *rule = edited(export, "regent: {after: ", "regent: {after: 1");
    const char *other_rule = edited(export, "regent: {after: ", "regent: {after: 2");
    const char *vega = edited(export, "vega7pass", "fresh7pass");
    stellaire_ok("player", dir, "replace", "vega", "new@example.org");
    const char *before = fixture_listing(dir);
    assert_contains(stellaire_ok("import", dir, rule, "--dry-run"), "rules.regent.after: from ");
    assert_contains(stellaire_ok("import", dir, first, "--dry-run"),
                    "altair.email: from \"altair@example.org\" to \"deneb@example.org\"");
    assert_refused(stellaire("import", dir, vega, "--reason", "x"), 1, "player of vega");
    assert_string_equal(fixture_listing(dir), before);

    stellaire_ok("import", dir, rule, "--reason", "x");
    const char *rules = strstr(stellaire_ok("export", dir), "rules:");
    assert_refused(stellaire("import", dir, other_rule, "--reason", "x"), 1, "rules.regent.after");
    stellaire_ok("import", dir, first, "--reason", "x");
    assert_contains(stellaire_ok("import", dir, first, "--reason", "x"), "no edit");
    assert_memory_equal(strstr(stellaire_ok("export", dir), "rules:"), rules,
                        (size_t)(strstr(rules, "domains:") - rules));
    assert_string_equal(fixture_sql(dir, "SELECT email FROM players WHERE seat < 2"),
                        "new@example.org deneb@example.org");
    assert_string_equal(fixture_sql(dir, "SELECT missed_turns FROM standings WHERE turn = 1"),
                        "0 1 0");
}

GAME_TEST(a_rollback_is_taken_back_whole_and_loses_no_order)
{
    const char *dir = fixture_game(game);
    fixture_play(dir, 1);
    fixture_file(dir, "altair.txt", "ran\n", 0);
    fixture_file(dir, "x.txt", "DOMAINE altair altair7pass\nTOUR 5\nearly\nFIN\n", 0);
    fixture_mail(dir, "ran too", 0);
    fixture_play(dir, 2);
    fixture_file(dir, "altair.txt", "waiting\n", 0);
    const char *export = fixture_export(dir);
    const char *report = fixture_report(dir, 2, "vega");
    assert_refused(stellaire("rollback", dir, "--undo"), 1, "no rollback");

    stellaire_ok("rollback", dir, "--to", "1");
    fixture_mail(dir, format_text("%ssince", fixture_orders(dir, VEGA)), 0);
    assert_contains(stellaire_ok("rollback", dir, "--undo"), "now held for the next");
    assert_string_equal(fixture_export(dir), export);
    assert_string_equal(fixture_report(dir, 2, "vega"), report);
    assert_string_equal(read_file(path_in(dir, "orders/0002/altair.txt")), "ran\n");
    assert_contains(stellaire_ok("verify", dir), "taken back");
    assert_refused(stellaire("rollback", dir, "--undo"), 1, "no rollback");

    fixture_play(dir, 1);
    assert_string_equal(fixture_ran(dir, ALTAIR), "waiting");
    assert_contains(fixture_ran(dir, VEGA), "since");
    fixture_play(dir, 1);
    assert_string_equal(fixture_ran(dir, ALTAIR), "early");
    stellaire_ok("rollback", dir, "--to", "1");
    fixture_play(dir, 1);
    assert_string_equal(fixture_ran(dir, VEGA), "ran too");
    assert_refused(stellaire("rollback", dir, "--undo"), 1, "no rollback");
    assert_lacks(fixture_sql(dir, "SELECT name FROM sqlite_schema"), "undone");
}

GAME_TEST(a_late_file_joins_a_rerun_once_wherever_it_was_put)
{
    const char *dir = fixture_game(game);
    assert_refused(stellaire("rerun", dir), 1, "no turn");
    fixture_file(dir, "altair.txt", "in time\n", 60);
    fixture_play(dir, 1);
    const char *wrong =
        write_file(path_in(scratch_folder(), "x.txt"), "DOMAINE vega guess\nx\nFIN\n");
    const char *before = fixture_listing(dir);
    assert_refused(stellaire("rerun", dir, wrong), 1, "password");
    assert_refused(stellaire("rerun", dir, "--mail", "7"), 1, "number 7");
    assert_string_equal(fixture_listing(dir), before);

    stellaire_ok("rerun", dir, fixture_file(dir, "vega.txt", "TOUR 1\nlate\n", 0));
    assert_int_equal(fixture_turn(dir), 1);
    assert_string_equal(fixture_ran(dir, VEGA), "late");
    assert_string_equal(fixture_ran(dir, ALTAIR), "in time");
    fixture_play(dir, 1);
    assert_int_equal(fixture_source(dir, VEGA), SOURCE_NONE);
}

GAME_TEST(an_interrupted_rerun_is_finished_and_undoes_no_other_turn)
{
    const char *dir = fixture_game(game);
    fixture_play(dir, 2);
    Folder *folder = fixture_open(dir, ACCESS_WRITE);
    g_autoptr(GArray) none = ARRAY_OF(LateBlock);
    g_autoptr(GString) remarks = g_string_new(NULL);
    assert_true(rollback_for_rerun(folder, none, remarks, NULL));
    folder_close(folder);
    stellaire_ok("rerun", dir);
    assert_int_equal(fixture_turn(dir), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rerun_with_the_same_orders_ends_the_same_and_says_so),
        cmocka_unit_test(a_late_order_joins_the_rerun),
        cmocka_unit_test(orders_that_had_not_run_keep_their_turn),
        cmocka_unit_test(orders_that_answered_undone_reports_are_kept_aside),
        cmocka_unit_test(a_rollback_to_the_present_or_the_future_changes_nothing),
        cmocka_unit_test(an_import_is_applied_logged_and_replayed),
        cmocka_unit_test(an_import_changes_the_state),
        cmocka_unit_test(a_bad_import_changes_nothing),
        cmocka_unit_test(an_award_is_an_edit_or_is_refused),
        cmocka_unit_test(a_rollback_needs_no_old_report_and_repeats_no_order),
        cmocka_unit_test(a_rollback_names_the_edits_that_it_undoes_and_is_listed),
        cmocka_unit_test(the_report_after_an_import_keeps_the_turns_events),
        cmocka_unit_test(an_import_applies_only_what_was_edited),
        cmocka_unit_test(a_rollback_is_taken_back_whole_and_loses_no_order),
        cmocka_unit_test(a_late_file_joins_a_rerun_once_wherever_it_was_put),
        cmocka_unit_test(an_interrupted_rerun_is_finished_and_undoes_no_other_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
