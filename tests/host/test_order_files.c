/* What becomes of each kind of file in orders/. The lines are no game's orders: a refused line is
 * stored like any other, which is all that these tests need. */
#include "host/fixture.h"

#include <string.h>
#include <sys/stat.h>

#include "host/turn/folder_sync.h"

#define HEADER "DOMAINE vega vega7pass\n"

static bool has(const char *dir, const char *name)
{
    return file_exists(format_text("%s/orders/%s", dir, name));
}

GAME_TEST(good_orders_run_and_are_archived)
{
    const char *dir = fixture_game(game);
    const char *text = format_text("Hello,\n" HEADER "%sFIN\nThanks\n", fixture_orders(dir, VEGA));
    fixture_file(dir, "any name.TXT", text, 0);
    fixture_play(dir, 1);
    assert_int_equal(fixture_source(dir, VEGA), SOURCE_FILE);
    assert_string_equal(
        fixture_sql(dir, "SELECT accepted > 0 AND refused = 0 FROM turn_orders WHERE seat = 0"),
        "1");
    assert_string_equal(fixture_notices(dir, VEGA), "");
    assert_string_equal(read_file(path_in(dir, "orders/0001/any name.TXT")), text);
    assert_false(has(dir, "any name.TXT"));
    fixture_play(dir, 1);
    assert_int_equal(fixture_source(dir, VEGA), SOURCE_NONE);
}

GAME_TEST(the_header_decides_and_else_the_name)
{
    const char *dir = fixture_game(game);
    fixture_file(dir, "altair.txt", HEADER "one\nFIN\n", 0);
    fixture_file(dir, "Altaïr.2.txt", "two\n", 0);
    fixture_play(dir, 1);
    assert_string_equal(fixture_ran(dir, VEGA), "one");
    assert_string_equal(fixture_ran(dir, ALTAIR), "two");
}

GAME_TEST(a_refused_block_is_told_to_its_player_and_the_game_master)
{
    static const char *const cases[][2] = {
        {"DOMAINE vega wrong\none\nFIN\n", "wrong_password"},
        {"DOMAINE vega\none\nFIN\n", "wrong_password"},
        {"DOMAINE vega altair7pass\none\nFIN\n", "wrong_password"},
        {HEADER "TOUR 0\none\nFIN\n", "past_turn"},
        {HEADER "TOUR next\none\nFIN\n", "bad_turn"},
    };
    const char *start = fixture_game(game);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *dir = fixture_copy(start);
        fixture_file(dir, "x.txt", cases[i][0], 0);
        fixture_play(dir, 1);
        assert_int_equal(fixture_source(dir, VEGA), SOURCE_NONE);
        assert_contains(fixture_notices(dir, VEGA), cases[i][1]);
        assert_string_equal(fixture_notices(dir, GAME_MASTER), cases[i][1]);
        assert_contains(fixture_report(dir, 1, "vega"), "x.txt");
        assert_true(has(dir, "0001/x.txt"));
    }
}

GAME_TEST(a_file_of_nobody_stays_and_is_named)
{
    const char *dir = fixture_game(game);
    fixture_file(dir, "a.txt", "one\n", 0);
    fixture_file(dir, "b.txt", "PARTIE other\n" HEADER "one\nFIN\n", 0);
    fixture_file(dir, "vega.docx", "PK", 0);
    fixture_file(dir, "vega.txt", "DOMAINE vaga vega7pass\none\nFIN\n", 0);
    fixture_file(dir, "vega.txt~", "ignored\n", 0);
    assert_int_equal(mkfifo(path_in(dir, "orders/z.txt"), 0600), 0);
    Outcome turn = stellaire("turn", dir);
    assert_int_equal(turn.status, 0);
    assert_string_equal(fixture_notices(dir, GAME_MASTER),
                        "no_domain file_kept other_game file_kept not_text file_kept "
                        "unknown_domain file_kept unreadable file_kept");
    assert_contains(fixture_notices(dir, VEGA), "other_game not_text unknown_domain");
    static const char *const kept[] = {"a.txt", "b.txt", "vega.docx", "vega.txt", "z.txt"};
    for (size_t i = 0; i < G_N_ELEMENTS(kept); i++) {
        assert_true(has(dir, kept[i]));
        assert_contains(turn.err, kept[i]);
    }
}

GAME_TEST(a_file_past_a_limit_stops_nobody_else)
{
    const char *dir = fixture_game(game);
    g_autofree char *wide = g_strnfill(BLOCK_MAX_BYTES + 1, 'x');
    g_autofree char *tall = g_strnfill(BLOCK_MAX_LINES + 1, '\n');
    fixture_file(dir, "vega.txt", wide, 0);
    fixture_file(dir, "vega.2.txt", tall, 0);
    fixture_file(dir, "altair.txt", "two\n", 0);
    fixture_play(dir, 1);
    assert_contains(fixture_notices(dir, VEGA), "unreadable unreadable");
    assert_string_equal(fixture_ran(dir, ALTAIR), "two");
    assert_true(has(dir, "0001/vega.txt"));
}

GAME_TEST(files_are_read_as_editors_save_them)
{
    bool is_russian = game->languages[0] == LANGUAGE_RU;
    const char *const charsets[] = {"UTF-8", is_russian ? "WINDOWS-1251" : "WINDOWS-1252",
                                    "UTF-16"};
    const char *typed = is_russian ? "Империя\u00a0Vega vega7pass\r\n\tещё раз\r\nконец"
                                   : "Domaine\u00a0Véga vega7pass\r\n\tdéjà vu\r\nfin";
    const char *dir = fixture_game(game);
    for (size_t i = 0; i < G_N_ELEMENTS(charsets); i++) {
        size_t size = 0;
        g_autofree char *bytes = g_convert(typed, -1, charsets[i], "UTF-8", NULL, &size, NULL);
        write_bytes(path_in(dir, "orders/x.txt"), bytes, size);
        fixture_play(dir, 1);
        assert_string_equal(fixture_ran(dir, VEGA), is_russian ? "ещё раз" : "déjà vu");
    }
}

GAME_TEST(the_latest_sending_wins_and_the_loser_is_told)
{
    const char *dir = fixture_game(game);
    fixture_file(dir, "a.txt", HEADER "new\nFIN\n", 10);
    fixture_file(dir, "vega.txt", "old\n", 20);
    assert_true(fixture_mail(dir, "oldest", 30));
    fixture_play(dir, 1);
    assert_string_equal(fixture_ran(dir, VEGA), "new");
    assert_string_equal(fixture_notices(dir, VEGA), "sending_superseded file_superseded");

    fixture_file(dir, "vega.txt", "old\n", 20);
    assert_true(fixture_mail(dir, "mailed", 10));
    assert_false(fixture_mail(dir, "overtaken", 15));
    fixture_play(dir, 1);
    assert_int_equal(fixture_source(dir, VEGA), SOURCE_MAIL);
    assert_string_equal(read_file(path_in(dir, "orders/0002/mail/vega.txt")), "mailed\n");
}

GAME_TEST(an_untouched_block_wipes_nothing)
{
    const char *dir = fixture_game(game);
    fixture_file(dir, "vega.txt", "real\n", 20);
    fixture_file(dir, "vega.orders.txt", read_file(path_in(dir, "reports/0000/vega.orders.txt")),
                 0);
    fixture_file(dir, "z.txt", read_file(path_in(dir, "reports/0000/altair.orders.txt")), 0);
    fixture_play(dir, 1);
    assert_string_equal(fixture_ran(dir, VEGA), "real");
    assert_string_equal(fixture_notices(dir, ALTAIR), "empty_block");
}

GAME_TEST(one_file_may_hold_several_players_and_turns)
{
    const char *dir = fixture_game(game);
    fixture_file(dir, "all.txt",
                 HEADER "first\nFIN\n" HEADER "second\nFIN\n" HEADER "TOUR 3\nlater\nFIN\n"
                        "DOMAINE altair altair7pass\nunclosed\n",
                 0);
    fixture_play(dir, 1);
    assert_string_equal(fixture_ran(dir, VEGA), "first");
    assert_string_equal(fixture_notices(dir, VEGA), "second_block file_early");
    assert_string_equal(fixture_notices(dir, ALTAIR), "unclosed");
    fixture_play(dir, 1);
    assert_string_equal(fixture_ran(dir, VEGA), "");
    fixture_play(dir, 1);
    assert_string_equal(fixture_ran(dir, VEGA), "later");
}

GAME_TEST(a_file_saved_during_the_turn_waits_for_the_next)
{
    const char *dir = fixture_game(game);
    fixture_file(dir, "vega.txt", "read\n", 10);
    fixture_file(dir, "altair.txt", "read\n", 10);
    g_autoptr(Folder) folder = fixture_open(dir, ACCESS_WRITE);
    g_autoptr(PendingOrders) pending = pending_orders_survey(folder, NULL);
    fixture_file(dir, "vega.txt", "late\n", 0);
    fixture_file(dir, "new.txt", "late\n", 0);
    assert_true(folder_sync_take_orders(pending, NULL));
    assert_string_equal(read_file(path_in(dir, "orders/vega.txt")), "late\n");
    assert_true(has(dir, "new.txt"));
    assert_true(has(dir, "0001/altair.txt"));
}

GAME_TEST(a_mistyped_header_puts_no_password_in_the_report)
{
    const char *dir = fixture_game(game);
    fixture_file(dir, "vega.txt", "DOMAIN3 vega vega7pass\nVEGA7PASS\n", 0);
    fixture_play(dir, 1);
    g_autofree char *report = g_ascii_strdown(fixture_report(dir, 1, "vega"), -1);
    assert_contains(report, "domain3");
    assert_lacks(report, "vega7pass");
    assert_lacks(fixture_ran(dir, VEGA), "vega7pass");
}

GAME_TEST(a_file_name_cannot_forge_a_line_or_drive_a_terminal)
{
    const char *dir = fixture_game(game);
    fixture_file(dir, "\033[2J\nFIN\xff.txt", "DOMAINE vega wrong\none\nFIN\n", 0);
    Outcome turn = stellaire("turn", dir);
    assert_lacks(turn.err, "\033");
    assert_lacks(turn.err, "\nFIN");
    assert_lacks(fixture_report(dir, 1, "vega"), "\033");
    assert_true(g_utf8_validate(fixture_report(dir, 1, "vega"), -1, NULL));
}

GAME_TEST(check_agrees_with_the_turn_and_changes_nothing)
{
    const char *dir = fixture_game(game);
    const char *orders = fixture_orders(dir, VEGA);
    const char *before = fixture_listing(dir);
    const struct {
        const char *name, *text;
        int status;
    } cases[] = {
        {"x.txt", format_text(HEADER "%sFIN\n", orders), 0},
        {"vega.txt", orders, 0},
        {"x.txt", orders, 1},
        {"x.txt", format_text(HEADER "%snonsense\nFIN\n", orders), 1},
        {"x.txt", format_text("DOMAINE vega wrong\n%sFIN\n", orders), 1},
        {"x.txt", format_text(HEADER "%sFIN\n" HEADER "%sFIN\n", orders, orders), 1},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *draft = write_file(path_in(scratch_folder(), cases[i].name), cases[i].text);
        Outcome check = stellaire("check", dir, draft);
        assert_int_equal(check.status, cases[i].status);
        assert_lacks(check.out, "vega7pass");
    }
    assert_string_equal(fixture_listing(dir), before);
}

GAME_TEST(blocks_for_a_later_turn_compete_like_the_others)
{
    const char *dir = fixture_game(game);
    fixture_file(dir, "a.txt", HEADER "TOUR 2\none\nFIN\n" HEADER "TOUR 2\ntwo\nFIN\n", 60);
    fixture_file(dir, "b.txt", HEADER "TOUR 2\nFIN\n", 0);
    fixture_mail(dir, "TOUR 3\nmailed", 60);
    fixture_file(dir, "c.txt", HEADER "TOUR 3\nolder\nFIN\n", 600);
    fixture_play(dir, 1);
    assert_string_equal(fixture_notices(dir, GAME_MASTER), "second_block file_superseded");
    fixture_play(dir, 1);
    assert_string_equal(fixture_ran(dir, VEGA), "one");
    fixture_play(dir, 1);
    assert_string_equal(fixture_ran(dir, VEGA), "mailed");
}

GAME_TEST(a_turn_with_only_bad_files_succeeds_and_names_each)
{
    const char *dir = fixture_game(game);
    fixture_file(dir, "12", "one\n", 0);
    fixture_file(dir, "inbox/vega.txt", "one\n", 0);
    fixture_file(dir, "wrong.txt", "DOMAINE vega wrong\none\nFIN\n", 0);
    Outcome turn = stellaire("turn", format_text("%s/", dir));
    assert_int_equal(turn.status, 0);
    assert_contains(turn.out, path_in(dir, "reports/0001"));
    assert_contains(turn.err, "orders/12");
    assert_contains(turn.err, "orders/inbox");
    assert_contains(turn.err, "orders/wrong.txt");
}

GAME_TEST(an_endless_word_does_not_swell_the_report)
{
    const char *dir = fixture_game(game);
    g_autofree char *word = g_strnfill(BLOCK_MAX_BYTES / 4, 'x');
    fixture_file(dir, "vega.txt", format_text("%s\nFL_I %s\n", word, word), 0);
    fixture_play(dir, 1);
    assert_in_range(strlen(fixture_report(dir, 1, "vega")), 1, BLOCK_MAX_BYTES / 16);
}

GAME_TEST(a_file_with_no_valid_order_wipes_nothing)
{
    const char *dir = fixture_game(game);
    assert_true(fixture_mail(dir, format_text("%skept", fixture_orders(dir, VEGA)), 20));
    fixture_file(dir, "vega.txt", "nonsense\n", 0);
    fixture_play(dir, 1);
    assert_contains(fixture_ran(dir, VEGA), "kept");
    assert_string_equal(fixture_notices(dir, VEGA), "file_useless");
}

GAME_TEST(a_file_put_back_by_a_rollback_runs_under_a_changed_password)
{
    const char *dir = fixture_game(game);
    const char *text = "-----Original Message-----\n" HEADER "one\nFIN\n";
    fixture_file(dir, "x.txt", text, 0);
    fixture_play(dir, 1);
    stellaire_ok("player", dir, "password", "vega");
    stellaire_ok("rollback", dir, "--to", "0");
    fixture_play(dir, 1);
    assert_string_equal(fixture_ran(dir, VEGA), "one");
    fixture_file(dir, "x.txt", text, 0);
    fixture_play(dir, 1);
    assert_contains(fixture_notices(dir, VEGA), "wrong_password");
}

GAME_TEST(a_newcomer_inherits_no_missed_turn)
{
    const char *dir = fixture_game(game);
    fixture_play(dir, 1);
    stellaire_ok("player", dir, "replace", "vega");
    assert_string_equal(fixture_sql(dir, "SELECT missed_turns FROM standings WHERE turn = 1"),
                        "0 1 0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(good_orders_run_and_are_archived),
        cmocka_unit_test(the_header_decides_and_else_the_name),
        cmocka_unit_test(a_refused_block_is_told_to_its_player_and_the_game_master),
        cmocka_unit_test(a_file_of_nobody_stays_and_is_named),
        cmocka_unit_test(a_file_past_a_limit_stops_nobody_else),
        cmocka_unit_test(files_are_read_as_editors_save_them),
        cmocka_unit_test(the_latest_sending_wins_and_the_loser_is_told),
        cmocka_unit_test(an_untouched_block_wipes_nothing),
        cmocka_unit_test(one_file_may_hold_several_players_and_turns),
        cmocka_unit_test(a_file_saved_during_the_turn_waits_for_the_next),
        cmocka_unit_test(a_mistyped_header_puts_no_password_in_the_report),
        cmocka_unit_test(a_file_name_cannot_forge_a_line_or_drive_a_terminal),
        cmocka_unit_test(check_agrees_with_the_turn_and_changes_nothing),
        cmocka_unit_test(blocks_for_a_later_turn_compete_like_the_others),
        cmocka_unit_test(a_turn_with_only_bad_files_succeeds_and_names_each),
        cmocka_unit_test(an_endless_word_does_not_swell_the_report),
        cmocka_unit_test(a_file_with_no_valid_order_wipes_nothing),
        cmocka_unit_test(a_file_put_back_by_a_rollback_runs_under_a_changed_password),
        cmocka_unit_test(a_newcomer_inherits_no_missed_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
