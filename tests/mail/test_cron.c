/* The clock, the queue, and many games at once. */
#include "mail/post.h"

#include <glib/gstdio.h>

#include "base/error.h"

#define EARLY "schedule: {days: [mon], hour: '20:00', zone: UTC, early: true}\n"
#define BOTH_REPORTS "vega:report altair:report master:digest"

static const char *status_of(const Season *post)
{
    return stellaire_ok("status", post->dir);
}

GAME_TEST(a_turn_runs_once_at_its_deadline_after_one_reminder)
{
    Season post = post_open(fixture_game(game), DAILY);
    assert_contains(status_of(&post), "at 20:00 (Europe/Paris)");
    assert_contains(stellaire_ok("status", post.dir, "--json"), "T20:00:00+0");
    post_write(&post, VEGA_MAIL, vega_orders(&post, ""));
    post.now = post_deadline(&post) - 9 * (int64_t)HOUR;
    assert_string_equal(post_tick(&post), "");
    post.now += HOUR;
    assert_string_equal(post_tick(&post), "altair:reminder");
    post.now = post_deadline(&post) - 1;
    assert_string_equal(post_tick(&post), "");
    assert_string_equal(post_next_turn(&post), BOTH_REPORTS);
    assert_string_equal(post_tick(&post), "");
    assert_int_equal(fixture_turn(post.dir), 1);
}

TEST(an_idle_cron_writes_nothing)
{
    Season post = post_open(fixture_game(cli_games[0]), DAILY);
    const char *before = fixture_listing(post.dir);
    post.now += MINUTE;
    post_tick(&post);
    assert_string_equal(fixture_listing(post.dir), before);
}

TEST(after_a_months_outage_one_turn_runs_with_the_waiting_mail)
{
    Season post = post_open(fixture_game(cli_games[0]), DAILY);
    post_drop(&post, post_mail(&post, VEGA_MAIL, "", vega_orders(&post, ""), 0));
    post.now = post_deadline(&post) + 31 * (int64_t)DAY - 3 * (int64_t)HOUR;
    assert_string_equal(post_tick(&post), "vega:receipt " BOTH_REPORTS);
    assert_int_equal(fixture_source(post.dir, VEGA), SOURCE_MAIL);
    assert_true(post_deadline(&post) - post.now >= DAY);
    assert_string_equal(post_tick(&post), "");
}

TEST(a_second_cron_leaves_a_locked_game_alone_and_says_nothing)
{
    Season post = post_open(fixture_game(cli_games[0]), DAILY);
    post_drop(&post, post_mail(&post, VEGA_MAIL, "", vega_orders(&post, ""), 0));
    Folder *first = fixture_open(post.dir, ACCESS_WRITE);
    Outcome second = stellaire("cron", post.dir);
    assert_int_equal(second.status, FAILURE_TRY_LATER);
    assert_string_equal(second.err, "");
    assert_contains(stellaire("cron", post.dir, "--verbose").err, "locked");
    assert_int_equal(post_waiting(&post), 1);
    folder_close(first);
}

TEST(piped_orders_that_met_a_lock_are_not_left_behind_by_the_turn)
{
    Season post = post_open(fixture_game(cli_games[0]), DAILY);
    const char *mail = post_mail(&post, VEGA_MAIL, "", vega_orders(&post, ""), 0);
    Folder *lock = fixture_open(post.dir, ACCESS_WRITE);
    assert_false(post_receive(&post, mail));
    folder_close(lock);
    assert_string_equal(post_next_turn(&post), "vega:receipt " BOTH_REPORTS);
    assert_int_equal(fixture_source(post.dir, VEGA), SOURCE_MAIL);
    assert_true(post_receive(&post, mail));
    assert_string_equal(post_tick(&post), "");
}

TEST(a_clock_that_jumps_stops_the_game_and_tells_the_master_once)
{
    for (int64_t jump = -365 * (int64_t)DAY; jump <= 365 * (int64_t)DAY;
         jump += 730 * (int64_t)DAY) {
        Season post = post_open(fixture_game(cli_games[0]), DAILY);
        int64_t deadline = post_deadline(&post);
        post.now += jump;
        assert_contains(post_cron(&post).alarms, "clock");
        assert_string_equal(post_sent(&post), "master:alert");
        CronOutcome again = post_cron(&post);
        assert_int_equal(again.status, FAILURE_REFUSED);
        assert_string_equal(again.alarms, "");
        assert_contains(status_of(&post), "clock");

        post.now -= jump;
        assert_string_equal(post_tick(&post), "");
        assert_int_equal(post_deadline(&post), deadline);
        assert_lacks(status_of(&post), "clock");
    }
}

TEST(resume_accepts_a_long_outage_and_gives_a_whole_turn)
{
    Season post = post_open(fixture_game(cli_games[0]), DAILY);
    fixture_sql(post.dir, "UPDATE timetable SET (seen_at, deadline) = (1, 2)");
    assert_refused(stellaire("cron", post.dir), 1, "stellaire resume");
    stellaire_ok("resume", post.dir);
    assert_string_equal(post_tick(&post), "master:alert vega:deadline altair:deadline");
    assert_int_equal(fixture_turn(post.dir), 0);
}

TEST(no_turn_runs_while_the_mailbox_cannot_be_read)
{
    Season post = post_open(fixture_game(cli_games[0]), DAILY);
    post_drop(&post, post_mail(&post, VEGA_MAIL, "", vega_orders(&post, ""), 0));
    const char *away = format_text("%s.away", post.maildir);
    assert_int_equal(g_rename(post.maildir, away), 0);
    post.now = post_deadline(&post);
    CronOutcome outcome = post_cron(&post);
    assert_int_equal(outcome.status, FAILURE_TRY_LATER);
    assert_contains(outcome.alarms, "Maildir");
    assert_refused(stellaire("mail-test", post.dir), 1, "");
    assert_int_equal(fixture_turn(post.dir), 0);

    assert_int_equal(g_rename(away, post.maildir), 0);
    assert_string_equal(post_tick(&post), "master:alert vega:receipt " BOTH_REPORTS);
}

TEST(the_turns_time_runs_only_once_its_reports_have_left)
{
    Season post = post_open(fixture_game(cli_games[0]), DAILY);
    post_configure(&post, DAILY "sendmail: exit 75;\n");
    post.now = post_deadline(&post);
    for (int day = 0; day < 4; day++, post.now += DAY)
        assert_int_equal(post_cron(&post).status, day == 0 ? FAILURE_TRY_LATER : FAILURE_REFUSED);
    post_configure(&post, DAILY);
    assert_contains(post_tick(&post), "vega:report altair:report");
    assert_int_equal(fixture_turn(post.dir), 1);
    assert_true(post_deadline(&post) - post.now >= 22 * (int64_t)HOUR);
}

TEST(one_refused_recipient_holds_up_nobody_and_is_tried_again)
{
    Season post = post_open(fixture_game(cli_games[0]), DAILY);
    write_file(path_in(post.dir, "mta"), "echo $5 >>tried; test $5 != " VEGA_MAIL " || exit 67\n");
    post_configure(&post, DAILY "sendmail: sh mta\n");
    post.now = post_deadline(&post);
    assert_contains(post_cron(&post).alarms, VEGA_MAIL);
    assert_string_equal(post_sent(&post), "altair:report master:digest master:alert");
    assert_contains(status_of(&post), "Not delivered to " VEGA_MAIL);
    post_tick(&post);
    assert_string_equal(read_file(path_in(post.dir, "tried")),
                        VEGA_MAIL "\n" ALTAIR_MAIL "\n" MASTER_MAIL "\n" MASTER_MAIL "\n");

    post_configure(&post, DAILY);
    post.now += HOUR;
    post_tick(&post);
    assert_contains(post_last_body(&post, VEGA_MAIL), fixture_report(post.dir, 1, "vega"));
    assert_lacks(status_of(&post), "Not delivered");
}

TEST(a_bounce_shows_in_status_and_in_the_digest)
{
    Season post = post_open(fixture_game(cli_games[0]), DAILY);
    assert_string_equal(
        post_write(&post, "MAILER-DAEMON@example.org",
                   format_text("No such user\n\n%s", post_last_raw(&post, VEGA_MAIL))),
        "");
    assert_string_equal(post_outcome(&post), "bounce");
    assert_contains(status_of(&post), "Not delivered to " VEGA_MAIL);
    assert_contains(stellaire_ok("status", post.dir, "--json"), "\"bounced\"");
    post_next_turn(&post);
    assert_contains(post_last_body(&post, MASTER_MAIL), "Not delivered to " VEGA_MAIL);
}

GAME_TEST(a_turn_runs_early_when_all_have_answered_the_last_report)
{
    Season post = post_open(fixture_game(game), EARLY);
    post_write(&post, VEGA_MAIL, vega_orders(&post, "TURN 2"));
    post_write(&post, ALTAIR_MAIL, block_of("altair", "altair7pass", "TURN 2"));
    post_write(&post, VEGA_MAIL, vega_orders(&post, ""));
    post_write(&post, ALTAIR_MAIL, block_of("altair", "altair7pass", "nonsense"));
    assert_int_equal(fixture_turn(post.dir), 0);
    assert_string_equal(post_write(&post, ALTAIR_MAIL, block_of("altair", "altair7pass", "")),
                        "altair:receipt " BOTH_REPORTS);
    assert_string_equal(post_tick(&post), "");

    stellaire_ok("rollback", post.dir, "--to", "0");
    assert_string_equal(post_tick(&post), "vega:deadline altair:deadline");
    assert_string_equal(post_next_turn(&post), "vega:new_report altair:new_report master:digest");
}

TEST(a_report_that_was_rolled_back_is_never_sent)
{
    Season post = post_open(fixture_game(cli_games[0]), DAILY);
    stellaire_ok("turn", post.dir);
    stellaire_fed("/dev/null", "receive", post.dir);
    assert_contains(status_of(&post), "waiting to be sent: 3");
    stellaire_ok("rollback", post.dir, "--to", "0");
    assert_lacks(post_tick(&post), "report");
}

TEST(pause_and_postpone_hold_the_turn_and_tell_the_players)
{
    Season post = post_open(fixture_game(cli_games[0]), DAILY);
    int64_t deadline = post_deadline(&post);
    stellaire_ok("postpone", post.dir, "5");
    assert_int_equal(post_deadline(&post), deadline + 5 * (int64_t)HOUR);
    assert_refused(stellaire("postpone", post.dir, "2001-01-01"), 1, "after the present one");
    assert_refused(stellaire("postpone", post.dir, "soon"), 2, "usage");
    assert_string_equal(post_tick(&post), "vega:deadline altair:deadline");

    stellaire_ok("pause", post.dir);
    stellaire_ok("resume", post.dir);
    assert_true(post_deadline(&post) >= deadline + 5 * (int64_t)HOUR);
    stellaire_ok("pause", post.dir);
    assert_contains(status_of(&post), "paused");
    post_next_turn(&post);
    assert_string_equal(post_write(&post, VEGA_MAIL, vega_orders(&post, "")), "vega:receipt");
    assert_int_equal(fixture_turn(post.dir), 0);
}

TEST(a_changed_schedule_never_brings_the_deadline_forward)
{
    Season post = post_open(fixture_game(cli_games[0]), "");
    post.now += 100 * (int64_t)DAY;
    post_configure(&post, DAILY);
    assert_lacks(post_tick(&post), "report");
    int64_t deadline = post_deadline(&post);
    post_configure(&post, "schedule: {days: daily, hour: '19:00', zone: Europe/Paris}\n");
    assert_string_equal(post_tick(&post), "vega:deadline altair:deadline");
    assert_in_range(post_deadline(&post) - deadline, 22 * HOUR, 24 * HOUR);
}

GAME_TEST(a_finished_game_sends_its_last_report_and_rests)
{
    Season post = post_open(fixture_finished_game(game), DAILY);
    assert_int_equal(post_deadline(&post), 0);
    g_autoptr(ParsedMail) report = post_last(&post, VEGA_MAIL);
    assert_null(report->attachments[0]);
    post.now += 100 * (int64_t)DAY;
    assert_string_equal(post_write(&post, VEGA_MAIL, vega_block("x")), "vega:refusal");
}

/* Another game on the same Maildir, where vega has the password other7pass. */
static Season neighbour_of(const Season *first)
{
    NewGame new_game = fixture_new_game(cli_games[0]);
    new_game.name = "other";
    write_file(new_game.players_file, "- {id: vega, email: " VEGA_MAIL ", password: other7pass}\n");
    fixture_create(&new_game);
    Season second = {.dir = new_game.path, .maildir = first->maildir, .now = first->now};
    post_configure(&second, DAILY);
    post_tick(&second);
    return second;
}

TEST(games_that_share_a_mailbox_each_get_their_own_mail)
{
    Season first = post_open(fixture_game(cli_games[0]), DAILY);
    Season second = neighbour_of(&first);
    post_drop(&first, post_mail(&first, VEGA_MAIL, "Subject: Re: [trial]\n",
                                block_of("vega", "other7pass", "second"), 0));
    post_drop(&first, post_mail(&first, VEGA_MAIL, "", vega_block("first"), 0));
    post_drop(&first, post_mail(&first, VEGA_MAIL, "Subject: [Other] PASSWORD\n", "", 0));
    assert_int_equal(post_cron_of((const char *[]){first.dir, second.dir, NULL}, first.now).status,
                     0);
    assert_string_equal(post_sent(&first), "vega:none_valid");
    assert_string_equal(post_sent(&second), "vega:none_valid vega:password");
    assert_contains(post_held(&second, VEGA, 1), "second");
    assert_int_equal(post_waiting(&first), 0);
}

GAME_TEST(an_unlabelled_file_is_in_the_charset_of_its_own_game)
{
    Season own = post_open(fixture_game(game), DAILY);
    Season other = neighbour_of(&own);
    Language language = game->languages[0];
    const char *word = language == LANGUAGE_RU ? "Ёж" : "Cœur";
    const char *block =
        format_text("%s vega vega7pass\n%s\n%s\n", keyword_text(KEYWORD_DOMAIN, language), word,
                    keyword_text(KEYWORD_END, language));
    g_autofree char *file =
        g_convert(block, -1, language_charset(language), "UTF-8", NULL, NULL, NULL);
    post_drop(
        &own,
        post_mail(&own, VEGA_MAIL,
                  "Subject: Re: [trial]\nContent-Type: application/octet-stream; name=o.txt\n",
                  file, 0));
    post_cron_of((const char *[]){other.dir, own.dir, NULL}, own.now);
    assert_contains(post_held(&own, VEGA, 1), word);
}

TEST(a_broken_game_stops_no_other_and_its_mail_waits_for_it)
{
    static const char *const files[] = {SETTINGS_FILE, DATABASE_FILE};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        Season first = post_open(fixture_game(cli_games[0]), DAILY);
        Season second = neighbour_of(&first);
        const char *broken = path_in(second.dir, files[i]);
        const char *sound = format_text("%s.sound", broken);
        assert_int_equal(g_rename(broken, sound), 0);
        write_file(broken, "[not what it should be");
        post_drop(&first, post_mail(&first, VEGA_MAIL, "", block_of("vega", "other7pass", "x"), 0));
        post_drop(&first, post_mail(&first, VEGA_MAIL, "", vega_block("y"), 0));

        const char *const dirs[] = {second.dir, first.dir, NULL};
        CronOutcome outcome = post_cron_of(dirs, post_deadline(&first));
        assert_int_equal(outcome.status, FAILURE_REFUSED);
        assert_contains(outcome.alarms, broken);
        assert_string_equal(post_sent(&first), "vega:none_valid " BOTH_REPORTS);
        assert_int_equal(g_rename(sound, broken), 0);
        post_cron_of(dirs, post_deadline(&second));
        assert_string_equal(fixture_ran(second.dir, VEGA), "x");
    }
}

TEST(mail_that_names_another_game_is_left_for_its_own_cron)
{
    Season first = post_open(fixture_game(cli_games[0]), DAILY);
    Season second = neighbour_of(&first);
    post_write(&first, VEGA_MAIL, block_of("vega", "other7pass", "GAME other\nx"));
    assert_string_equal(post_tick(&second), "vega:none_valid");
    assert_int_equal(post_waiting(&first), 0);
}

GAME_TEST(a_late_mail_can_be_run_after_a_rollback)
{
    Season post = post_open(fixture_game(game), DAILY);
    const char *late = vega_orders(&post, "TURN 1");
    post_next_turn(&post);
    assert_string_equal(post_write(&post, VEGA_MAIL, late), "vega:refusal");
    post_write(&post, VEGA_MAIL, "Please!\n");
    assert_refused(stellaire("mail-log", post.dir, "2", "--orders"), 1, "no order block");
    assert_refused(stellaire("mail-log", post.dir, "--orders"), 2, "number");

    stellaire_ok("rollback", post.dir, "--to", "0");
    write_file(path_in(post.dir, "orders/late.txt"),
               stellaire_ok("mail-log", post.dir, "1", "--orders"));
    stellaire_ok("turn", post.dir, "--expect", "1");
    assert_int_equal(fixture_source(post.dir, VEGA), SOURCE_FILE);
    assert_string_equal(post_tick(&post), "vega:new_report altair:new_report master:digest");
}

GAME_TEST(a_restored_backup_reads_its_mail_again_and_waits_for_the_master)
{
    Season post = post_open(fixture_game(game), DAILY);
    const char *backup = format_text("%s/backup.db", post.dir);
    stellaire_ok("backup", post.dir, backup);
    int64_t seen = post.seen;
    post_write(&post, VEGA_MAIL, vega_orders(&post, ""));
    post_next_turn(&post);
    assert_int_equal(g_rename(backup, format_text("%s/game.db", post.dir)), 0);
    post.seen = seen;

    assert_string_equal(post_tick(&post),
                        "vega:deadline altair:deadline master:alert vega:receipt");
    assert_contains(status_of(&post), "paused");
    post.now += 3 * (int64_t)DAY;
    assert_string_equal(post_tick(&post), "");
    assert_string_equal(post_write(&post, VEGA_MAIL, vega_orders(&post, "")), "vega:receipt");
    assert_int_equal(fixture_turn(post.dir), 0);
}

TEST(after_a_restore_no_request_is_served_again_and_no_later_orders_win)
{
    Season post = post_open(fixture_game(cli_games[0]), DAILY);
    const char *backup = format_text("%s/backup.db", post.dir);
    stellaire_ok("backup", post.dir, backup);
    int64_t seen = post.seen;
    assert_contains(post_write(&post, VEGA_MAIL,
                               vega_orders(&post, "; first\nMESSAGE MASTER\nHello\nEND_MESSAGE")),
                    "master:");
    post_next_turn(&post);
    post.now += HOUR;
    post_write(&post, VEGA_MAIL, vega_block("second"));
    assert_int_equal(g_rename(backup, format_text("%s/game.db", post.dir)), 0);
    post.seen = seen;

    post.now += 10 * (int64_t)DAY;
    assert_string_equal(post_tick(&post),
                        "vega:deadline altair:deadline master:alert vega:receipt vega:refusal");
    assert_string_equal(post_outcome(&post), "refused for_undone_turn");
    assert_string_not_equal(post_held(&post, VEGA, 1), "");
    assert_lacks(post_held(&post, VEGA, 1), "second");
}

TEST(queued_mail_follows_an_address_that_an_import_changes)
{
    Season post = post_open(fixture_game(cli_games[0]), DAILY);
    stellaire_ok("postpone", post.dir, "1");
    g_autoptr(GString) edit = g_string_new(stellaire_ok("export", post.dir));
    assert_int_equal(g_string_replace(edit, ALTAIR_MAIL, "moved@example.org", 0), 1);
    assert_int_equal(g_string_replace(edit, VEGA_MAIL, "null", 0), 1);
    stellaire_ok("import", post.dir, write_file(path_in(post.dir, "edit.yaml"), edit->str),
                 "--reason", "wrong addresses");
    assert_string_equal(post_tick(&post), "moved:deadline moved:new_report");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turn_runs_once_at_its_deadline_after_one_reminder),
        cmocka_unit_test(an_idle_cron_writes_nothing),
        cmocka_unit_test(after_a_months_outage_one_turn_runs_with_the_waiting_mail),
        cmocka_unit_test(a_second_cron_leaves_a_locked_game_alone_and_says_nothing),
        cmocka_unit_test(piped_orders_that_met_a_lock_are_not_left_behind_by_the_turn),
        cmocka_unit_test(a_clock_that_jumps_stops_the_game_and_tells_the_master_once),
        cmocka_unit_test(resume_accepts_a_long_outage_and_gives_a_whole_turn),
        cmocka_unit_test(no_turn_runs_while_the_mailbox_cannot_be_read),
        cmocka_unit_test(the_turns_time_runs_only_once_its_reports_have_left),
        cmocka_unit_test(one_refused_recipient_holds_up_nobody_and_is_tried_again),
        cmocka_unit_test(a_bounce_shows_in_status_and_in_the_digest),
        cmocka_unit_test(a_turn_runs_early_when_all_have_answered_the_last_report),
        cmocka_unit_test(a_report_that_was_rolled_back_is_never_sent),
        cmocka_unit_test(pause_and_postpone_hold_the_turn_and_tell_the_players),
        cmocka_unit_test(a_changed_schedule_never_brings_the_deadline_forward),
        cmocka_unit_test(a_finished_game_sends_its_last_report_and_rests),
        cmocka_unit_test(games_that_share_a_mailbox_each_get_their_own_mail),
        cmocka_unit_test(an_unlabelled_file_is_in_the_charset_of_its_own_game),
        cmocka_unit_test(a_broken_game_stops_no_other_and_its_mail_waits_for_it),
        cmocka_unit_test(mail_that_names_another_game_is_left_for_its_own_cron),
        cmocka_unit_test(a_late_mail_can_be_run_after_a_rollback),
        cmocka_unit_test(a_restored_backup_reads_its_mail_again_and_waits_for_the_master),
        cmocka_unit_test(after_a_restore_no_request_is_served_again_and_no_later_orders_win),
        cmocka_unit_test(queued_mail_follows_an_address_that_an_import_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
