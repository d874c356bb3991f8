/* Which of a mail's blocks is read, and what it does to the orders that are held. */
#include "mail/post.h"

#include <string.h>

#include "catalogs/mail.h"
#include "mail/requests/request.h"

#define ORIGINAL "\n-----Original Message-----\nFrom: Vega\nSent: Monday\n\n"
#define PARTS "Content-Type: multipart/mixed; boundary=b\n"
#define PART(headers) "--b\n" headers "\n%s\n"
#define FILE_NAMED(name) "Content-Disposition: attachment; filename=" name "\n"
#define ATTACHED_MAIL "Content-Type: message/rfc822\n\nSubject: orders\n"

static const char *write_with(Season *post, const char *headers, const char *body)
{
    post->now += MINUTE;
    post_drop(post, post_mail(post, VEGA_MAIL, headers, body, 0));
    return post_tick(post);
}

static Season season_holding(const Game *game, const char *first, const char *second)
{
    Season post = post_open(fixture_game(game), DAILY);
    write_with(&post, "", vega_orders(&post, first));
    write_with(&post, "", vega_orders(&post, second));
    return post;
}

#define assert_holds(post, mark) assert_contains(post_held(post, VEGA, 1), mark)

GAME_TEST(a_block_that_comes_back_unchanged_replaces_nothing_and_its_player_is_told)
{
    Season post = season_holding(game, "first", "second");
    const char *old = vega_orders(&post, "first");
    const char *const mails[][2] = {
        {"", format_text("Thanks!" ORIGINAL "%s", old)},
        {PARTS, format_text(PART("") PART(ATTACHED_MAIL), "Thanks!", old)},
        {"Subject: Fwd: orders\n" PARTS,
         format_text(PART("") PART(FILE_NAMED("o.txt")), "Thanks!", old)},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(mails); i++) {
        assert_contains(write_with(&post, mails[i][0], mails[i][1]), "vega:refusal");
        assert_string_equal(post_outcome(&post), "refused old_block");
        assert_holds(&post, "second");
    }
    assert_contains(post_write(&post, STRANGER, "> DOMAIN vega vega7pass\nx\n> END"),
                    "vega:refusal");
    assert_string_equal(post_outcome(&post), "refused quoted_block");
    assert_string_equal(write_with(&post, "", format_text("HELP" ORIGINAL "%s", old)), "vega:help");

    post_next_turn(&post);
    write_with(&post, "", mails[0][1]);
    assert_string_equal(post_held(&post, VEGA, 2), "");
}

GAME_TEST(a_block_that_is_edited_or_typed_again_is_new)
{
    Season post = season_holding(game, "first", "second");
    write_with(&post, "", format_text("See below." ORIGINAL "%s", vega_orders(&post, "edited")));
    assert_holds(&post, "edited");
    write_with(
        &post, "",
        format_text("%s" ORIGINAL "%s", vega_orders(&post, "first"), vega_orders(&post, "second")));
    assert_holds(&post, "first");
    assert_lacks(post_last_body(&post, VEGA_MAIL), "NOT read");
}

TEST(an_old_block_sends_no_letter_again)
{
    const NewGame neighbours = {.path = path_in(scratch_folder(), "trial"),
                                .scenario_file = SOURCE_DIR "/tests/mail/neighbours.yaml"};
    Season post = post_open(fixture_create(&neighbours), DAILY);
    const char *block = vega_block("MESSAGE altair NOW\nHello\nEND_MESSAGE");
    assert_contains(write_with(&post, "", block), "altair:letter");
    assert_lacks(write_with(&post, "", format_text(ORIGINAL "%s", block)), "altair");
}

GAME_TEST(a_file_beats_the_body_and_the_body_an_attached_mail)
{
    Season post = post_open(fixture_game(game), DAILY);
    const char *forwarded = vega_orders(&post, "forwarded");
    write_with(&post, PARTS,
               format_text(PART("") PART(FILE_NAMED("o.txt")), vega_orders(&post, "body"),
                           vega_orders(&post, "file")));
    assert_holds(&post, "file");
    assert_contains(post_last_body(&post, VEGA_MAIL), "line 1 of your mail's text was NOT read");
    write_with(&post, PARTS,
               format_text(PART("") PART(FILE_NAMED("o.txt")) PART(ATTACHED_MAIL),
                           vega_orders(&post, "body"), vega_block("; example"), forwarded));
    assert_holds(&post, "body");
    write_with(&post, PARTS,
               format_text(PART("") PART(ATTACHED_MAIL), "Here.", vega_orders(&post, "alone")));
    assert_holds(&post, "alone");
}

GAME_TEST(no_other_block_hides_the_one_with_the_right_password)
{
    Season post = post_open(fixture_game(game), DAILY);
    write_with(&post, "",
               format_text("Domain of Vega, hello\n%s%s%s%s", block_of("deneb", "k7mq2xw9", "x"),
                           block_of("vega", "k7mq2xw9", "x"), vega_orders(&post, "good"),
                           block_of("altair", "altair7pass", "x")));
    assert_holds(&post, "good");
    assert_string_equal(post_held(&post, ALTAIR, 1), "");
    assert_string_equal(
        fixture_sql(post.dir, "SELECT topic FROM mail_out WHERE seat = 1 ORDER BY id DESC LIMIT 1"),
        "subject_refusal");
}

GAME_TEST(the_password_decides_whatever_the_headers_suggest)
{
    Season post = post_open(fixture_game(game), DAILY);
    static const char *const relayed[] = {"List-Id: <a.b>\n", "Precedence: bulk\n",
                                          "Auto-Submitted: auto-generated\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(relayed); i++) {
        assert_string_equal(write_with(&post, relayed[i], vega_orders(&post, "relayed")),
                            "vega:receipt");
        assert_string_equal(write_with(&post, relayed[i], "HELP\n"), "");
    }
    assert_string_equal(post_write(&post, "postmaster@example.net", vega_orders(&post, "kept")),
                        "vega:receipt");
    assert_string_equal(
        write_with(&post, "Auto-Submitted: auto-replied\n", vega_orders(&post, "away")), "");
    assert_string_equal(post_write(&post, "mailer-daemon@example.net", vega_orders(&post, "lost")),
                        "");
    assert_string_equal(
        post_write(&post, "postmaster@example.net", format_text(ORIGINAL "%s", vega_block(""))),
        "");
    assert_string_equal(post_outcome(&post), "bounce");
    assert_holds(&post, "kept");
}

GAME_TEST(a_new_text_under_a_used_message_id_is_no_duplicate)
{
    Season post = post_open(fixture_game(game), DAILY);
    const char *head = "From: " VEGA_MAIL "\nMessage-ID: <1@client>\n\n";
    post_drop(&post, format_text("%s%s", head, vega_orders(&post, "first")));
    post_drop(&post, format_text("%s%s", head, vega_orders(&post, "second")));
    assert_string_equal(post_tick(&post), "vega:receipt vega:receipt");
    assert_holds(&post, "second");
}

GAME_TEST(a_mail_is_dated_by_its_first_stamp_unless_the_clock_is_wrong)
{
    Season post = season_holding(game, "first", "second");
    g_autoptr(GDateTime) earlier = g_date_time_new_from_unix_utc(post.now - HOUR);
    g_autofree char *stamp = g_date_time_format(earlier, "%d %b %Y %T +0000");
    write_with(&post,
               format_text("Received: by b; 1 Jan 2100 00:00 +0000\nReceived: by a; %s\n", stamp),
               vega_orders(&post, "delayed"));
    assert_string_equal(post_outcome(&post), "refused overtaken");
    post_drop(&post, post_mail(&post, VEGA_MAIL, "", vega_orders(&post, "behind"), 900 * DAY));
    post_tick(&post);
    assert_holds(&post, "behind");
}

GAME_TEST(a_file_dated_in_the_future_counts_from_its_last_change)
{
    Season post = post_open(fixture_game(game), DAILY);
    fixture_file(post.dir, "vega.txt", vega_orders(&post, "file"), -2 * HOUR);
    write_with(&post, "", vega_orders(&post, "mail"));
    fixture_play(post.dir, 1);
    assert_contains(fixture_ran(post.dir, VEGA), "mail");
}

TEST(a_receipt_opens_with_what_it_cancels_and_an_added_line_cancels_nothing)
{
    Season post = post_open(fixture_game(cli_games[0]), DAILY);
    write_with(&post, "", vega_block("BUDGET IMPERIAL RESEARCH 100\nMESSAGE altair\nno end"));
    write_with(&post, "", vega_block("ADD\nFL_I DEFEND"));
    const char *added = post_last_body(&post, VEGA_MAIL);
    assert_lacks(added, "CANCELLED");
    assert_contains(added, "Orders accepted: 2. Orders refused: 0.");
    write_with(&post, "", vega_block("FL_I DEFEND"));
    const char *replaced = post_last_body(&post, VEGA_MAIL);
    const char *opening =
        format_text("%.*s", (int)(strstr(replaced, "recorded") - replaced), replaced);
    assert_contains(opening, "| BUDGET IMPERIAL");
    assert_lacks(opening, "FL_I");
}

GAME_TEST(additions_count_in_the_order_in_which_they_were_sent)
{
    Season post = post_open(fixture_game(game), DAILY);
    post_drop(&post, post_mail(&post, VEGA_MAIL, "", vega_block("ADD\nlast"), MINUTE));
    post_drop(&post, post_mail(&post, VEGA_MAIL, "", vega_orders(&post, "whole"), 2 * MINUTE));
    post_drop(&post, post_mail(&post, VEGA_MAIL, "", vega_block("ADD\nsuperseded"), 3 * MINUTE));
    post_next_turn(&post);
    assert_true(g_regex_match_simple("whole\\s+last$", fixture_ran(post.dir, VEGA), 0, 0));
}

GAME_TEST(wait_holds_an_early_turn_back_until_its_player_says_otherwise)
{
    Season post = post_open(fixture_game(game), "schedule: {early: true}\n");
    write_with(&post, "", vega_orders(&post, "kept\nWAIT"));
    post_write(&post, ALTAIR_MAIL, block_of("altair", "altair7pass", ""));
    assert_int_equal(fixture_turn(post.dir), 0);
    write_with(&post, "", vega_block(""));
    assert_int_equal(fixture_turn(post.dir), 1);
    assert_contains(fixture_ran(post.dir, VEGA), "kept");
}

TEST(each_game_takes_its_own_block_of_a_mail)
{
    Season posts[2];
    const char *dirs[3] = {0};
    const char *text = "";
    for (int i = 0; i < 2; i++) {
        NewGame new_game = fixture_new_game(cli_games[i]);
        new_game.name = i == 0 ? "Orion #2" : "Orion #3";
        posts[i] = post_open(fixture_create(&new_game), DAILY);
        posts[i].maildir = posts[0].maildir;
        post_configure(&posts[i], DAILY);
        dirs[i] = posts[i].dir;
        text = format_text("%sGAME %s\n%s", text, new_game.name,
                           vega_orders(&posts[i], format_text("mark%d", i)));
    }
    post_drop(&posts[0], post_mail(&posts[0], VEGA_MAIL, "", text, 0));
    assert_int_equal(post_cron_of(dirs, posts[0].now).status, 0);
    for (int i = 0; i < 2; i++) {
        assert_holds(&posts[i], format_text("mark%d", i));
        assert_lacks(post_last_body(&posts[i], VEGA_MAIL), "NOT read");
    }
    assert_int_equal(post_waiting(&posts[0]), 0);
}

TEST(the_orders_of_a_logged_mail_run_as_its_receipt_said)
{
    Season post = post_open(fixture_game(games_find(cli_games, "quadrant", NULL)), DAILY);
    write_with(
        &post, "",
        format_text(ORIGINAL "%s", vega_block(format_text("HTML NO\n1. HOME %62s\nF1", "A8"))));
    stellaire_ok("player", post.dir, "password", "vega");
    const char *file = write_file(path_in(scratch_folder(), "late.txt"),
                                  stellaire_ok("mail-log", post.dir, "1", "--orders"));
    assert_contains(post_last_body(&post, VEGA_MAIL), "Orders accepted: 1. Orders refused: 0.");
    assert_contains(stellaire_ok("check", post.dir, file),
                    "Orders accepted: 1. Orders refused: 0.");
}

TEST(a_request_may_be_the_subject_of_a_reply_but_none_of_our_subjects_is_one)
{
    Season post = post_open(fixture_game(cli_games[0]), DAILY);
    assert_string_equal(write_with(&post, "Subject: Re: [trial] RE : help\n", ""), "vega:help");
    for (const Message *const *message = MAIL_MESSAGES; *message; message++) {
        for (Language language = 0;
             language < LANGUAGE_COUNT && strstr((*message)->key, "subject_"); language++) {
            g_autofree char *subject = said(language, *message, 3, "x");
            g_autoptr(Request) request =
                request_of_mail(&(ParsedMail){.subject = subject, .body = (char[]){""}},
                                &(Folder){.setup.name = "trial"});
            assert_null(request);
        }
    }
}

GAME_TEST(a_late_mail_joins_a_rerun_and_runs_once)
{
    Season post = post_open(fixture_game(game), DAILY);
    const char *late = vega_orders(&post, "late");
    post_next_turn(&post);
    write_with(&post, "", late);
    stellaire_ok("player", post.dir, "password", "vega");
    stellaire_ok("rerun", post.dir, "--mail", "1");
    assert_contains(fixture_ran(post.dir, VEGA), "late");
    assert_string_equal(post_held(&post, VEGA, 2), "");
}

GAME_TEST(players_hear_that_a_rollback_is_taken_back_and_what_became_of_their_orders)
{
    Season post = post_open(fixture_game(game), DAILY);
    post_next_turn(&post);
    stellaire_ok("rollback", post.dir, "--to", "0");
    write_with(&post, "", vega_orders(&post, "TURN 1"));
    stellaire_ok("rollback", post.dir, "--undo");
    assert_string_equal(post_tick(&post), "vega:undone altair:undone");
    assert_contains(post_last_body(&post, VEGA_MAIL), "will NOT run");
    assert_string_equal(post_held(&post, VEGA, 2), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_block_that_comes_back_unchanged_replaces_nothing_and_its_player_is_told),
        cmocka_unit_test(a_block_that_is_edited_or_typed_again_is_new),
        cmocka_unit_test(an_old_block_sends_no_letter_again),
        cmocka_unit_test(a_file_beats_the_body_and_the_body_an_attached_mail),
        cmocka_unit_test(no_other_block_hides_the_one_with_the_right_password),
        cmocka_unit_test(the_password_decides_whatever_the_headers_suggest),
        cmocka_unit_test(a_new_text_under_a_used_message_id_is_no_duplicate),
        cmocka_unit_test(a_mail_is_dated_by_its_first_stamp_unless_the_clock_is_wrong),
        cmocka_unit_test(a_file_dated_in_the_future_counts_from_its_last_change),
        cmocka_unit_test(a_receipt_opens_with_what_it_cancels_and_an_added_line_cancels_nothing),
        cmocka_unit_test(additions_count_in_the_order_in_which_they_were_sent),
        cmocka_unit_test(wait_holds_an_early_turn_back_until_its_player_says_otherwise),
        cmocka_unit_test(each_game_takes_its_own_block_of_a_mail),
        cmocka_unit_test(the_orders_of_a_logged_mail_run_as_its_receipt_said),
        cmocka_unit_test(a_request_may_be_the_subject_of_a_reply_but_none_of_our_subjects_is_one),
        cmocka_unit_test(a_late_mail_joins_a_rerun_and_runs_once),
        cmocka_unit_test(
            players_hear_that_a_rollback_is_taken_back_and_what_became_of_their_orders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
