/* Orders by mail: who may give them, which ones count, and who is answered. */
#include "mail/post.h"

#include <string.h>
#include <unistd.h>

#include "mail/context/mail_log.h"
#include "mail/transport/program.h"

GAME_TEST(the_password_decides_and_the_receipt_goes_home)
{
    Season post = post_open(fixture_game(game), DAILY);
    const char *mail = post_mail(&post, STRANGER, "Reply-To: " STRANGER "\n",
                                 vega_orders(&post, "my password is vega7pass"), 0);
    post_drop(&post, mail);
    assert_string_equal(post_tick(&post), "vega:receipt");
    assert_string_equal(post_outcome(&post), "orders");
    assert_string_equal(fixture_sql(post.dir, "SELECT raw FROM mail_in"), mail);
    assert_int_equal(post_waiting(&post), 0);
    assert_contains(post_last_raw(&post, VEGA_MAIL), "@client>\r\n");
    assert_contains(post_last_body(&post, VEGA_MAIL), "my password is");
    assert_lacks(post_last_body(&post, VEGA_MAIL), "vega7pass");

    post_next_turn(&post);
    assert_int_equal(fixture_source(post.dir, VEGA), SOURCE_MAIL);
}

GAME_TEST(a_receipt_holds_what_check_and_forecast_say)
{
    Season post = post_open(fixture_game(game), DAILY);
    const char *block = vega_orders(&post, "nonsense");
    post_write(&post, VEGA_MAIL, block);
    const char *checked =
        stellaire("check", post.dir, write_file(path_in(scratch_folder(), "o.txt"), block)).out;
    const char *verdicts = strstr(checked, "\n  ");
    const char *receipt = post_last_body(&post, VEGA_MAIL);
    assert_contains(receipt, verdicts);
    size_t lines_after = 0;
    for (const char *at = strstr(receipt, verdicts) + strlen(verdicts); *at; at++)
        lines_after += *at == '\n';
    assert_int_equal(lines_after > 3, game->forecast != NULL);
}

GAME_TEST(only_a_registered_address_hears_of_a_useless_mail)
{
    Season post = post_open(fixture_game(game), DAILY);
    const char *guess = block_of("vega", "guess", "anything");
    assert_string_equal(post_write(&post, "Vega@Example.org", guess), "vega:refusal");
    assert_string_equal(post_outcome(&post), "wrong_password wrong_password");
    assert_string_equal(post_write(&post, VEGA_MAIL, "> Hello\n"), "vega:refusal");
    assert_string_equal(post_outcome(&post), "no_orders no_block");
    assert_string_equal(post_write(&post, STRANGER, guess), "");
    assert_string_equal(post_write(&post, STRANGER, "PASSWORD\n"), "");
    assert_string_equal(post_outcome(&post), "unattributed no_block");
    assert_string_equal(post_held(&post, VEGA, 1), "");

    assert_contains(stellaire_ok("mail-log", post.dir), "unattributed    " STRANGER);
    assert_contains(stellaire_ok("mail-log", post.dir, "2"), "\n> Hello\n");
    post_next_turn(&post);
    assert_contains(post_last_body(&post, MASTER_MAIL), "unattributed    " STRANGER);
}

GAME_TEST(the_latest_sending_wins_and_no_date_is_later_than_its_arrival)
{
    Season post = post_open(fixture_game(game), DAILY);
    post_drop(&post, post_mail(&post, VEGA_MAIL, "", vega_orders(&post, "second"), MINUTE));
    post_drop(&post, post_mail(&post, VEGA_MAIL, "", vega_orders(&post, "first"), HOUR));
    assert_string_equal(post_tick(&post), "vega:receipt vega:refusal");
    assert_string_equal(post_outcome(&post), "refused overtaken");
    assert_contains(post_held(&post, VEGA, 1), "second");

    post_drop(&post, post_mail(&post, VEGA_MAIL, "", vega_orders(&post, "future"), -300 * DAY));
    post.now += MINUTE;
    post_drop(&post, post_mail(&post, VEGA_MAIL, "", vega_orders(&post, "last"), 0));
    post.now += MINUTE;
    post_tick(&post);
    assert_contains(post_held(&post, VEGA, 1), "last");
}

GAME_TEST(the_same_message_counts_once)
{
    Season post = post_open(fixture_game(game), DAILY);
    const char *mail = post_mail(&post, VEGA_MAIL, "", vega_orders(&post, "first"), 0);
    post_drop(&post, mail);
    post_drop(&post, post_mail(&post, VEGA_MAIL, "", vega_orders(&post, "second"), 0));
    post_drop(&post, mail);
    post_drop(&post, format_text("Received: by another way\n%s", mail));
    assert_string_equal(post_tick(&post), "vega:receipt vega:receipt");
    assert_string_equal(post_outcome(&post), "duplicate");
    assert_contains(post_held(&post, VEGA, 1), "second");
    assert_int_equal(post_waiting(&post), 0);
}

GAME_TEST(a_mail_with_no_valid_order_wipes_nothing)
{
    Season post = post_open(fixture_game(game), DAILY);
    assert_string_equal(post_write(&post, VEGA_MAIL, vega_block("nonsense")), "vega:none_valid");
    post_drop(&post, post_mail(&post, VEGA_MAIL, "", vega_orders(&post, "good"), HOUR));
    const char *const useless[] = {
        vega_block("nonsense"),       vega_block(""),
        vega_block("HTML NO"),        block_of("vega", "guess", "x"),
        vega_orders(&post, "TURN 0"), vega_orders(&post, "GAME another")};
    for (size_t i = 0; i < G_N_ELEMENTS(useless); i++) {
        post_write(&post, VEGA_MAIL, useless[i]);
        assert_contains(post_held(&post, VEGA, 1), "good");
    }
}

GAME_TEST(orders_for_a_later_turn_are_kept_for_it)
{
    Season post = post_open(fixture_game(game), DAILY);
    post_write(&post, VEGA_MAIL, vega_orders(&post, "later\nTURN 2"));
    post_next_turn(&post);
    assert_int_equal(fixture_source(post.dir, VEGA), SOURCE_NONE);
    post_next_turn(&post);
    assert_contains(fixture_ran(post.dir, VEGA), "later");
}

GAME_TEST(a_block_with_no_end_is_taken_and_the_receipt_says_so)
{
    Season post = post_open(fixture_game(game), DAILY);
    post_write(&post, VEGA_MAIL,
               format_text("DOMAIN vega vega7pass\n%s", fixture_orders(post.dir, VEGA)));
    assert_string_equal(post_outcome(&post), "orders");
    assert_contains(post_last_body(&post, VEGA_MAIL), "no END line");
}

TEST(a_line_that_the_client_wrapped_is_joined)
{
    Season post = post_open(fixture_game(games_find(cli_games, "quadrant", NULL)), DAILY);
    const char *head = format_text("HOME %65s", "A8");
    post_write(&post, VEGA_MAIL, vega_block(format_text("%s\n\nF1", head)));
    assert_string_equal(post_held(&post, VEGA, 1), format_text("\n%s F1\n", head));
    post_write(&post, VEGA_MAIL, vega_block(format_text("%s\nnonsense", head)));
    assert_contains(post_held(&post, VEGA, 1), "\nnonsense\n");
    post_write(&post, VEGA_MAIL, vega_block("HOME A8\nF1"));
    assert_contains(post_held(&post, VEGA, 1), "\nF1\n");
}

GAME_TEST(the_ready_block_wrapped_by_a_client_has_nothing_to_refuse)
{
    Season post = post_open(fixture_game(game), DAILY);
    const char *const senders[] = {VEGA_MAIL, "altair@example.org"};
    const char *const ids[] = {"vega", "altair"};
    for (int32_t seat = VEGA; seat <= ALTAIR; seat++) {
        const char *ready = format_text("%s/reports/0000/%s.orders.txt", post.dir, ids[seat]);
        g_autoptr(GRegex) long_line =
            g_regex_new("^(?=.{71})(.{1,70}) ", G_REGEX_MULTILINE, 0, NULL);
        g_autofree char *wrapped =
            g_regex_replace(long_line, read_file(ready), -1, 0, "\\1\n", 0, NULL);
        post_write(&post, senders[seat], wrapped);
        assert_string_equal(post_held(&post, seat, 1), "");
        assert_contains(post_outcome(&post), "orders");
    }
}

GAME_TEST(our_own_mail_sent_back_unquoted_does_nothing)
{
    Season post = post_open(fixture_game(game), DAILY);
    post_write(&post, VEGA_MAIL, vega_orders(&post, ""));
    post_next_turn(&post);
    const char *report = post_last_body(&post, VEGA_MAIL);
    post_write(&post, VEGA_MAIL, vega_orders(&post, "kept"));
    const char *receipt = post_last_body(&post, VEGA_MAIL);
    post_write(&post, VEGA_MAIL, "HELP\n");
    const char *help = post_last_body(&post, VEGA_MAIL);
    const char *welcome = fixture_sql(post.dir, "SELECT body FROM mail_out WHERE id = 1");
    const char *const echoes[] = {report, receipt, help, welcome};
    for (size_t i = 0; i < G_N_ELEMENTS(echoes); i++) {
        post_write(&post, VEGA_MAIL, echoes[i]);
        assert_string_equal(post_outcome(&post), "to_master");
    }
    assert_contains(post_held(&post, VEGA, 2), "kept");
}

TEST(a_loop_dies_out_and_receipts_still_go)
{
    Season post = post_open(fixture_game(cli_games[0]), DAILY);
    int answers = 0;
    while (*post_write(&post, VEGA_MAIL, "I am on holiday.\n"))
        assert_in_range(++answers, 1, 10 + 3); /* passed on, then refused */
    assert_string_equal(post_write(&post, VEGA_MAIL, vega_orders(&post, "")), "vega:receipt");
    post.now += DAY;
    assert_contains(post_write(&post, VEGA_MAIL, "Hello\n"), "vega:passed_on");
}

TEST(a_player_with_no_address_is_answered_where_he_writes_from)
{
    Season post = post_open(fixture_game(cli_games[0]), DAILY);
    fixture_sql(post.dir, "UPDATE players SET email = NULL");
    assert_string_equal(post_write(&post, STRANGER, vega_orders(&post, "")), "stranger:receipt");
    assert_string_equal(post_write(&post, "", vega_orders(&post, "RESIGN\nunsigned")), "");
    assert_contains(post_held(&post, VEGA, 1), "unsigned");
}

TEST(no_mail_blocks_those_after_it)
{
    Season post = post_open(fixture_game(cli_games[0]), DAILY);
    g_autofree char *lines = g_strnfill(MAIL_MAX_LINES + 1, '\n');
    g_autoptr(GString) orders = g_string_new("");
    for (int i = 0; i <= BLOCK_MAX_LINES; i++)
        g_string_append(orders, "x\n");
    post_drop(&post, "");
    post_drop(&post, "\xFF\xD8\xFF");
    post_drop(&post, post_mail(&post, VEGA_MAIL, "", lines, 0));
    post_drop(&post, post_mail(&post, VEGA_MAIL, "", vega_block(orders->str), 0));
    assert_int_equal(
        truncate(post_drop(&post, post_mail(&post, VEGA_MAIL, "", "", 0)), MAIL_MAX_BYTES + 1), 0);
    post.now += MINUTE;
    assert_string_equal(post_write(&post, VEGA_MAIL, vega_orders(&post, "")),
                        "vega:refusal vega:refusal vega:refusal vega:receipt");
    assert_int_equal(post_waiting(&post), 0);
    assert_string_equal(fixture_sql(post.dir, "SELECT outcome FROM mail_in ORDER BY outcome"),
                        "orders refused unreadable unreadable unreadable unreadable");
}

GAME_TEST(a_pipe_feeds_receive_and_a_sendmail_command_gets_the_answer)
{
    Season post = post_open(fixture_game(game), DAILY);
    write_file(path_in(post.dir, "mta"), "echo \"$@\" >words; cat >piped\n");
    post_configure(&post, "sendmail: sh mta\n");
    const char *input = write_file(path_in(scratch_folder(), "mail"),
                                   post_mail(&post, VEGA_MAIL, "", vega_orders(&post, ""), 0));
    assert_int_equal(stellaire_fed(input, "receive", post.dir).status, 0);
    stellaire_ok("send", post.dir);
    assert_string_equal(read_file(path_in(post.dir, "words")),
                        "-i -f " GAME_ADDRESS " -- " VEGA_MAIL "\n");
    assert_contains(read_file(path_in(post.dir, "piped")), "\nAuto-Submitted: auto-replied\n");

    post_configure(&post, "typo: 1\n");
    assert_refused(stellaire_fed(input, "receive", post.dir), 75, "typo");
    assert_refused(stellaire_fed(input, "receive", scratch_folder()), 1, "no game");
}

TEST(a_command_gives_all_its_output_or_its_complaint_and_may_leave_an_agent_running)
{
    const char *const no_words[] = {NULL};
    const char *folder = scratch_folder();
    int code = 0;
    g_autoptr(GError) error = NULL;
    g_autofree char *lines = program_run(folder, "seq 100000", no_words, NULL, &code, &error);
    assert_true(g_str_has_suffix(lines, "\n100000\n"));

    g_autofree char *secret = program_run(
        folder, "mkfifo agent; { read -r _ <agent; } & echo secret", no_words, NULL, &code, &error);
    assert_string_equal(secret, "secret\n");
    g_free(program_run(folder, "echo >agent", no_words, NULL, &code, &error));

    assert_null(program_run(folder, "echo refusé >&2; exit 3", no_words, NULL, &code, &error));
    assert_int_equal(code, 3);
    assert_string_equal(error->message, "ended with status 3: refusé");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_password_decides_and_the_receipt_goes_home),
        cmocka_unit_test(a_receipt_holds_what_check_and_forecast_say),
        cmocka_unit_test(only_a_registered_address_hears_of_a_useless_mail),
        cmocka_unit_test(the_latest_sending_wins_and_no_date_is_later_than_its_arrival),
        cmocka_unit_test(the_same_message_counts_once),
        cmocka_unit_test(a_mail_with_no_valid_order_wipes_nothing),
        cmocka_unit_test(orders_for_a_later_turn_are_kept_for_it),
        cmocka_unit_test(a_block_with_no_end_is_taken_and_the_receipt_says_so),
        cmocka_unit_test(a_line_that_the_client_wrapped_is_joined),
        cmocka_unit_test(the_ready_block_wrapped_by_a_client_has_nothing_to_refuse),
        cmocka_unit_test(our_own_mail_sent_back_unquoted_does_nothing),
        cmocka_unit_test(a_loop_dies_out_and_receipts_still_go),
        cmocka_unit_test(a_player_with_no_address_is_answered_where_he_writes_from),
        cmocka_unit_test(no_mail_blocks_those_after_it),
        cmocka_unit_test(
            a_command_gives_all_its_output_or_its_complaint_and_may_leave_an_agent_running),
        cmocka_unit_test(a_pipe_feeds_receive_and_a_sendmail_command_gets_the_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
