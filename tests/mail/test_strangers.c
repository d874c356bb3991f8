/* What somebody who has no password can do to a game: nothing. */
#include "mail/post.h"

#include <string.h>

#include "base/array.h"
#include "host/folder/turn_log.h"
#include "host/lifecycle/open_folder.h"
#include "host/orders/letters.h"
#include "mail/inbox/crash_guard.h"
#include "mail/inbox/intake.h"

static int64_t number(const Season *post, const char *sql)
{
    return g_ascii_strtoll(fixture_sql(post->dir, sql), NULL, 10);
}

/* Each block is a guess, however few mails they come in. */
static void guess_all_day(Season *post, const char *from)
{
    g_autoptr(GString) guesses = g_string_new("");
    for (int i = 0; i < GUESSES_A_DAY; i++)
        g_string_append(guesses, block_of("vega", format_text("guess%d", i), "x"));
    post_write(post, from, guesses->str);
}

static Season open_season(void)
{
    NewGame new_game = fixture_new_game(cli_games[0]);
    new_game.open_seats = 1;
    new_game.computers = 0;
    return post_open(fixture_create(&new_game), DAILY);
}

TEST(after_many_guesses_only_orders_from_elsewhere_wait_for_a_code)
{
    Season post = post_open(fixture_game(cli_games[0]), DAILY);
    guess_all_day(&post, VEGA_MAIL);
    assert_string_equal(post_write(&post, VEGA_MAIL, vega_orders(&post, "home")), "vega:receipt");
    post.now += MINUTE;
    assert_string_equal(post_write(&post, STRANGER, vega_orders(&post, "hotel")), "vega:confirm");
    assert_string_equal(post_outcome(&post), "unconfirmed");
    assert_contains(post_held(&post, VEGA, 1), "home");
    assert_string_equal(post_write(&post, VEGA_MAIL, post_confirmation(&post, VEGA_MAIL)),
                        "vega:receipt");
    assert_contains(post_held(&post, VEGA, 1), "hotel");
}

TEST(orders_confirmed_after_their_turn_run_in_no_other)
{
    Season post = post_open(fixture_game(cli_games[0]), DAILY);
    guess_all_day(&post, STRANGER);
    post_write(&post, STRANGER, vega_orders(&post, "hotel"));
    const char *code = post_confirmation(&post, VEGA_MAIL);
    post_next_turn(&post);
    assert_string_equal(post_write(&post, VEGA_MAIL, code), "vega:refusal");
    assert_string_equal(post_held(&post, VEGA, 2), "");
    post.now += (int64_t)3 * HOUR; /* a daily turn may be two hours short */
    assert_string_equal(post_write(&post, STRANGER, vega_orders(&post, "next day")),
                        "vega:receipt");
}

TEST(forged_mail_uses_up_no_other_answer)
{
    Season post = post_open(fixture_game(cli_games[0]), DAILY);
    for (int i = 0; i < 12; i++) {
        post_drop(&post, post_mail(&post, VEGA_MAIL, "", i % 2 ? "HELP\n" : "HELP.\n", 0));
        post_drop(&post, post_mail(&post, VEGA_MAIL, "Authentication-Results: mx; dmarc=fail\n",
                                   "PASSWORD\n", 0));
    }
    assert_lacks(post_tick(&post), "password");
    assert_string_equal(post_write(&post, VEGA_MAIL, "HELP\n"), "");
    assert_string_equal(post_write(&post, VEGA_MAIL, "PASSWORD\n"), "vega:password");
    assert_string_equal(post_write(&post, VEGA_MAIL, vega_block("HELP")), "vega:help");
}

TEST(all_strangers_together_get_fifty_answers_a_day_and_forgers_none)
{
    Season post = open_season();
    post_drop(&post, post_mail(&post, STRANGER, "Authentication-Results: mx; dmarc=fail\n",
                               "JOIN Deneb\n", 0));
    assert_string_equal(post_tick(&post), "");
    for (int i = 0; i < 60; i++)
        post_drop(&post, post_mail(&post, format_text("x+%d@example.net", i), "",
                                   i % 2 ? "HELP\n" : "JOIN\n", 0));
    post_tick(&post);
    assert_int_equal(number(&post, "SELECT count(*) FROM mail_out WHERE seat < 0"), 50);
    assert_string_equal(post_write(&post, VEGA_MAIL, "HELP\n"), "vega:help");
    post.now += (int64_t)31 * DAY;
    assert_string_equal(post_write(&post, STRANGER, "HELP\n"), "stranger:help");
    assert_int_equal(number(&post, "SELECT count(*) FROM mail_out WHERE seat < 0"), 1);
}

TEST(a_receipt_is_kept_for_a_month_after_it_has_left)
{
    const char *const count = "SELECT count(*) FROM mail_out WHERE topic = 'subject_receipt'";
    Season post = open_season();
    post_write(&post, VEGA_MAIL, vega_orders(&post, "first"));
    post.now += (int64_t)29 * DAY;
    post_write(&post, VEGA_MAIL, vega_orders(&post, "second"));
    assert_int_equal(number(&post, count), 2);
    post.now += (int64_t)2 * DAY;
    post_write(&post, VEGA_MAIL, "HELP\n");
    assert_int_equal(number(&post, count), 1);
}

TEST(of_mail_with_no_password_only_the_start_is_kept_for_a_while_within_a_total)
{
    Season post = open_season();
    g_autofree char *filler = g_strnfill(100000, 'x');
    post_write(&post, VEGA_MAIL, format_text("%s%s", vega_orders(&post, ""), filler));
    post_write(&post, STRANGER, filler);
    for (int i = 0; i < 40; i++)
        post_drop(&post, post_mail(&post, VEGA_MAIL, "", filler, 0));
    post_tick(&post);
    assert_in_range(number(&post, "SELECT length(raw) FROM mail_in WHERE id = 1"), 100000, 110000);
    assert_int_equal(number(&post, "SELECT length(raw) FROM mail_in WHERE id = 2"), 8 << 10);
    assert_in_range(number(&post, "SELECT sum(length(raw)) FROM mail_in WHERE id > 2"), 1 << 20,
                    2 << 20);
    post.now += (int64_t)31 * DAY;
    post_write(&post, STRANGER, "Hello\n");
    assert_string_equal(fixture_sql(post.dir, "SELECT id FROM mail_in ORDER BY id"), "1 43");
}

TEST(a_mail_that_stopped_the_program_three_times_is_set_aside)
{
    Season post = post_open(fixture_game(cli_games[0]), DAILY);
    const char *mail = post_mail(&post, VEGA_MAIL, "", vega_orders(&post, "poison"), 0);
    g_autoptr(GBytes) raw = g_bytes_new_static(mail, strlen(mail));
    for (int i = 0; i < 3; i++) {
        CrashGuard never_left = crash_guard_enter(post.dir, raw);
        assert_false(never_left.tripped);
        g_free(never_left.path);
    }
    post_drop(&post, mail);
    assert_string_equal(post_write(&post, ALTAIR_MAIL, block_of("altair", "altair7pass", "")),
                        "master:alert vega:refusal altair:receipt");
    assert_int_equal(post_waiting(&post), 0);
    assert_lacks(fixture_listing(post.dir), ".reading");
}

GAME_TEST(a_letter_and_all_of_a_turns_letters_have_a_limit)
{
    const char *dir = fixture_game(game);
    g_autofree char *longest = g_strnfill(LETTER_MAX, 'x');
    const char *letter = format_text("MESSAGE altair\n%s\nEND_MESSAGE\n", longest);
    fixture_file(
        dir, "vega.txt",
        format_text("MESSAGE altair\nx%s\nEND_MESSAGE\n%s%s%s", longest, letter, letter, letter),
        0);
    fixture_play(dir, 1);
    g_autoptr(Folder) folder = folder_open(dir, ACCESS_READ, cli_games, NULL);
    g_autoptr(Verdicts) verdicts = turn_log_verdicts(folder, 1, 0);
    g_autoptr(GString) refusals = g_string_new(NULL);
    EACH (const Verdict, verdict, verdicts->items)
        if (verdict->refusal && strstr(verdict->refusal, "letter"))
            g_string_append_printf(refusals, "%d %s;", verdict->line, verdict->refusal);
    assert_string_equal(refusals->str, "1 long_letter;10 many_letters;");
}

TEST(letters_sent_at_once_have_the_same_limits_for_a_day)
{
    const NewGame neighbours = {.path = path_in(scratch_folder(), "trial"),
                                .scenario_file = SOURCE_DIR "/tests/mail/neighbours.yaml"};
    Season post = post_open(fixture_create(&neighbours), "");
    g_autofree char *longest = g_strnfill(LETTER_MAX, 'x');
    const char *block = vega_block(format_text("MESSAGE altair NOW\n%s\nEND_MESSAGE", longest));
    for (int i = 0; i < 2; i++)
        assert_contains(post_write(&post, VEGA_MAIL, block), "altair:letter");
    post_write(&post, VEGA_MAIL, block);
    assert_string_equal(post_outcome(&post), "request many_letters");
    post.now += DAY;
    assert_contains(post_write(&post, VEGA_MAIL, block), "altair:letter");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_many_guesses_only_orders_from_elsewhere_wait_for_a_code),
        cmocka_unit_test(orders_confirmed_after_their_turn_run_in_no_other),
        cmocka_unit_test(forged_mail_uses_up_no_other_answer),
        cmocka_unit_test(all_strangers_together_get_fifty_answers_a_day_and_forgers_none),
        cmocka_unit_test(a_receipt_is_kept_for_a_month_after_it_has_left),
        cmocka_unit_test(
            of_mail_with_no_password_only_the_start_is_kept_for_a_while_within_a_total),
        cmocka_unit_test(a_mail_that_stopped_the_program_three_times_is_set_aside),
        cmocka_unit_test(a_letter_and_all_of_a_turns_letters_have_a_limit),
        cmocka_unit_test(letters_sent_at_once_have_the_same_limits_for_a_day),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
