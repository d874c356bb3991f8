/* The game master and the players talk, and a player looks after his orders. */
#include "mail/post.h"

#include <string.h>

#define LETTER(to, text) "MESSAGE " to "\n" text "\nEND_MESSAGE"

static const char *one_line(const char *text)
{
    g_autofree char *copy = g_strdelimit(g_strdup(text), "\n", ' ');
    return format_text("%s", order_text_squeeze(copy));
}

GAME_TEST(plain_words_reach_the_master_in_the_same_run_even_after_the_last_turn)
{
    const char *const dirs[] = {fixture_game(game), fixture_finished_game(game)};
    for (size_t i = 0; i < G_N_ELEMENTS(dirs); i++) {
        Season post = post_open(dirs[i], DAILY);
        post_drop(&post,
                  post_mail(&post, VEGA_MAIL,
                            "Subject: =?utf-8?Q?D=C3=A9lai=0ABcc:_x?=\nContent-Transfer-Encoding: "
                            "quoted-printable\n",
                            "=C3=80 l'h=C3=B4pital mercredi.\n\nOn Monday, game@example.org "
                            "wrote:\n> Report\n-- \nSignature\n",
                            0));
        assert_string_equal(post_tick(&post), "master:words vega:passed_on");
        assert_string_equal(post_outcome(&post), "to_master");
        const char *passed = post_last_body(&post, MASTER_MAIL);
        assert_contains(passed, "À l'hôpital mercredi.");
        assert_lacks(passed, "On Monday");
        assert_lacks(passed, "Signature");
        assert_contains(post_last_raw(&post, MASTER_MAIL), "\r\nReply-To: " VEGA_MAIL "\r\n");
        assert_lacks(post_last_raw(&post, MASTER_MAIL), "\nBcc:");
        assert_contains(stellaire_ok("mail-log", post.dir, "1"), "À l'hôpital");
        assert_contains(stellaire_ok("mail-log", post.dir, "1", "--raw"), "h=C3=B4pital");
    }
}

GAME_TEST(a_note_beside_orders_is_passed_on_unless_it_is_a_greeting)
{
    Season post = post_open(fixture_game(game), DAILY);
    const char *orders = vega_orders(&post, "");
    static const char *const greetings[] = {
        "Hello,\nHere are my orders for turn 1.\nThanks, Véga\nSent from my iPhone",
        "Bonsoir, voici mes ordres. Bonne soirée !\nGrand Amiral Suprême",
        "Привет! Вот мои приказы."};
    for (size_t i = 0; i < G_N_ELEMENTS(greetings); i++)
        assert_string_equal(
            post_write(&post, VEGA_MAIL, format_text("%s\n%s", greetings[i], orders)),
            "vega:receipt");
    assert_string_equal(
        post_write(&post, VEGA_MAIL, format_text("%sIn hospital from Wednesday.\n", orders)),
        "master:words vega:receipt");
    assert_contains(one_line(post_last_body(&post, VEGA_MAIL)), "passed on to the game master");
    assert_lacks(post_last_body(&post, MASTER_MAIL), "vega7pass");
    assert_string_equal(post_write(&post, VEGA_MAIL, vega_block(LETTER("maître", "Hi"))),
                        "master:words vega:answer");
    assert_string_not_equal(post_held(&post, VEGA, 1), "");
}

TEST(a_newcomers_question_is_passed_on_within_a_cap_and_spam_is_not)
{
    Season post = post_open(fixture_game(cli_games[0]), DAILY);
    assert_string_equal(post_write(&post, STRANGER, "Cheap watches for everybody\n"), "");
    assert_string_equal(post_write(&post, STRANGER, "When does the next game start?\n"),
                        "master:words stranger:passed_on");
    for (int i = 0; i < 15; i++)
        post_drop(&post, post_mail(&post, format_text("x%d@example.net", i), "",
                                   "Want cheap watches?\n", 0));
    post_tick(&post);
    assert_string_equal(
        fixture_sql(post.dir, "SELECT count(*) FROM mail_out WHERE topic = 'subject_words'"), "10");
    assert_contains(post_write(&post, VEGA_MAIL, "Can we delay the turn?\n"), "master:words");
}

GAME_TEST(the_master_announces_and_gives_his_reasons)
{
    Season post = post_open(fixture_game(game), DAILY);
    assert_refused(stellaire("announce", post.dir, "--to", "vaga", "x"), 1, "\"vaga\"");
    stellaire_ok("announce", post.dir, "Pas de tour à Pâques.");
    assert_string_equal(post_tick(&post), "vega:announcement altair:announcement");
    assert_contains(post_last_body(&post, ALTAIR_MAIL), "à Pâques");
    assert_contains(post_last_raw(&post, ALTAIR_MAIL), "Reply-To: " MASTER_MAIL);
    const char *input = write_file(path_in(scratch_folder(), "text"), "One\r\nTwo\x1B\r\n");
    assert_int_equal(stellaire_fed(input, "announce", post.dir, "--to", "Vega", "-").status, 0);
    assert_string_equal(post_tick(&post), "vega:note");
    assert_string_equal(post_last_body(&post, VEGA_MAIL), "One\nTwo\n");
    stellaire_ok("postpone", post.dir, "--reason", "a wedding");
    post_tick(&post);
    assert_contains(post_last_body(&post, VEGA_MAIL), "a wedding");
    stellaire_ok("pause", post.dir, "--reason", "a move");
    post_tick(&post);
    assert_contains(post_last_body(&post, VEGA_MAIL), "a move");
}

GAME_TEST(press_is_signed_and_is_in_every_next_report_and_on_the_site)
{
    Season post = post_open(fixture_game(game), DAILY);
    post_write(&post, VEGA_MAIL, vega_orders(&post, "kept"));
    post_write(&post, VEGA_MAIL, vega_block(LETTER("ALL", "<b>Peace</b> to all\nEND")));
    post_next_turn(&post);
    assert_contains(fixture_ran(post.dir, VEGA), "kept");
    const char *report = fixture_report(post.dir, 1, "altair");
    assert_contains(report, "(vega)");
    assert_contains(report, "<b>Peace</b> to all");
    assert_lacks(report, "\nEND");
    assert_contains(stellaire_ok("report", post.dir, "altair", "--format", "html"),
                    "&lt;b&gt;Peace");
    assert_contains(stellaire_ok("report", post.dir, "altair", "--format", "json"),
                    "\"text\": \"<b>Peace");
    const char *site = path_in(scratch_folder(), "www");
    stellaire_ok("site", post.dir, site);
    assert_contains(read_file(path_in(site, "index.html")), "&lt;b&gt;Peace");
    stellaire_ok("verify", post.dir);
    stellaire_ok("rerun", post.dir);
    assert_string_equal(fixture_sql(post.dir, "SELECT turn FROM press"), "1");
}

GAME_TEST(press_alone_starts_no_early_turn)
{
    Season post = post_open(fixture_game(game), "schedule: {early: true}\n");
    post_write(&post, ALTAIR_MAIL, block_of("altair", "altair7pass", ""));
    post_write(&post, VEGA_MAIL, vega_block(LETTER("ALL", "Hello")));
    assert_int_equal(fixture_turn(post.dir), 0);
}

GAME_TEST(a_last_word_goes_to_the_others_once_and_to_the_site)
{
    Season post = post_open(fixture_finished_game(game), DAILY);
    assert_contains(one_line(post_last_body(&post, VEGA_MAIL)), "leave a last word");
    assert_string_equal(post_write(&post, VEGA_MAIL, vega_block(LETTER("ALL", "Well plaid"))),
                        "altair:last_word vega:answer");
    assert_string_equal(post_write(&post, VEGA_MAIL, vega_block(LETTER("ALL", "Well played"))),
                        "vega:answer");
    const char *site = path_in(scratch_folder(), "www");
    stellaire_ok("site", post.dir, site);
    assert_contains(read_file(path_in(site, "index.html")), "Well played");
    assert_lacks(read_file(path_in(site, "index.html")), "Well plaid");
}

GAME_TEST(status_shows_the_orders_held_and_withdraw_takes_them_back)
{
    Season post = post_open(fixture_game(game), DAILY);
    post_write(&post, VEGA_MAIL, vega_orders(&post, "marker\nWAIT"));
    post_write(&post, VEGA_MAIL, vega_orders(&post, "TURN 3"));
    post_write(&post, VEGA_MAIL, "État\n");
    const char *status = one_line(post_last_body(&post, VEGA_MAIL));
    static const char *const parts[] = {"turn 1 are due", "marker", "asked to wait",
                                        "also held for turn 3"};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        assert_contains(status, parts[i]);
    assert_string_equal(post_write(&post, VEGA_MAIL, vega_block("WITHDRAW")), "vega:receipt");
    assert_contains(post_last_body(&post, VEGA_MAIL), "CANCELLED");
    post_drop(&post, post_mail(&post, VEGA_MAIL, "", vega_orders(&post, "delayed"), HOUR));
    post_write(&post, VEGA_MAIL, "STATUS\n");
    assert_contains(post_last_body(&post, VEGA_MAIL), "No orders");
    post_next_turn(&post);
    assert_int_equal(fixture_source(post.dir, VEGA), SOURCE_NONE);
}

GAME_TEST(a_report_labels_the_regents_orders)
{
    const char *dir = fixture_game(game);
    fixture_file(dir, "vega.txt", fixture_orders(dir, VEGA), 0);
    fixture_play(dir, 1);
    assert_lacks(fixture_report(dir, 1, "vega"), "by the regent");
    fixture_play(dir, 2);
    assert_int_equal(fixture_source(dir, VEGA), SOURCE_REGENT);
    assert_contains(fixture_report(dir, 3, "vega"), "given by the regent");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_words_reach_the_master_in_the_same_run_even_after_the_last_turn),
        cmocka_unit_test(a_note_beside_orders_is_passed_on_unless_it_is_a_greeting),
        cmocka_unit_test(a_newcomers_question_is_passed_on_within_a_cap_and_spam_is_not),
        cmocka_unit_test(the_master_announces_and_gives_his_reasons),
        cmocka_unit_test(press_is_signed_and_is_in_every_next_report_and_on_the_site),
        cmocka_unit_test(press_alone_starts_no_early_turn),
        cmocka_unit_test(a_last_word_goes_to_the_others_once_and_to_the_site),
        cmocka_unit_test(status_shows_the_orders_held_and_withdraw_takes_them_back),
        cmocka_unit_test(a_report_labels_the_regents_orders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
