/* Several games on one mailbox: joining them, their deadlines, steering one and starting the next.
 */
#include "mail/post.h"

#include <string.h>

#define GRACE "schedule: {days: [monday, thursday], hour: '20:00', zone: Europe/Paris, grace: 12}\n"

typedef struct {
    Season games[3];
    const char *dirs[4];
} Club;

/* Vega plays in all three, and the first two have an open seat. */
static Club open_club(void)
{
    static const char *const names[] = {"Orion", "Orion 2", "Lyra"};
    Club club = {0};
    for (int i = 0; i < 3; i++) {
        NewGame new_game = fixture_new_game(cli_games[1]);
        new_game.name = names[i];
        new_game.open_seats = i < 2;
        club.games[i] = post_open(fixture_create(&new_game), DAILY);
        club.games[i].maildir = club.games[0].maildir;
        post_configure(&club.games[i], DAILY);
        club.dirs[i] = club.games[i].dir;
    }
    return club;
}

/* What each game sends, parted by "|". */
static const char *club_write(Club *club, const char *from, const char *body)
{
    post_drop(&club->games[0], post_mail(&club->games[0], from, "", body, 0));
    assert_int_equal(post_cron_of(club->dirs, club->games[0].now).status, 0);
    const char *first = post_sent(&club->games[0]), *second = post_sent(&club->games[1]);
    return format_text("%s|%s|%s", first, second, post_sent(&club->games[2]));
}

static void join(Season *post, const char *email)
{
    post_write(post, email, "JOIN\n");
    post_write(post, email, post_confirmation(post, email));
}

static const char *manual_sent(const Season *post)
{
    g_autoptr(ParsedMail) mail = post_last(post, VEGA_MAIL);
    return format_text("%s", mail->attachments[0]);
}

TEST(a_games_name_picks_it_and_else_the_writer_is_asked)
{
    Club club = open_club();
    assert_string_equal(club_write(&club, STRANGER, "JOIN Deneb\n"), "stranger:answer||");
    assert_contains(post_last_body(&club.games[0], STRANGER), "Which game");
    assert_string_equal(club_write(&club, STRANGER, "JOIN orion 2 Deneb\n"), "|stranger:confirm|");
    assert_string_equal(fixture_sql(club.dirs[1], "SELECT name FROM confirmations"), "Deneb");
    assert_string_equal(club_write(&club, STRANGER, "JOIN orion\n"), "stranger:confirm||");
    assert_string_equal(fixture_sql(club.dirs[0], "SELECT '<' || name || '>' FROM confirmations"),
                        "<>");
    assert_string_equal(club_write(&club, VEGA_MAIL, "mot de passe lyra\n"), "||vega:password");
    assert_string_equal(club_write(&club, VEGA_MAIL, "REPORT Lyra 0\n"), "||vega:report");
    assert_string_equal(club_write(&club, VEGA_MAIL, "STATUS deneb\n"), "vega:answer||");
    assert_contains(post_last_body(&club.games[0], VEGA_MAIL), "named \"deneb\"");
}

TEST(a_player_of_several_games_hears_from_each_and_anybody_may_list_them)
{
    Club club = open_club();
    assert_string_equal(club_write(&club, VEGA_MAIL, "STATUS\n"),
                        "vega:answer|vega:answer|vega:answer");
    assert_string_equal(club_write(&club, VEGA_MAIL, "I am in hospital\n"),
                        "master:words vega:passed_on||");
    assert_string_equal(club_write(&club, STRANGER, "GAMES\n"), "stranger:answer||");
    const char *list = post_last_body(&club.games[0], STRANGER);
    assert_contains(list, "\"Orion 2\", a game of Quadrant, is at turn 0. It has 1 open seat.");
    assert_contains(list, "\"Lyra\", a game of Quadrant, is at turn 0. It is full");
}

GAME_TEST(a_seat_that_falls_free_is_offered_down_the_waiting_list)
{
    Season post = post_open(fixture_game(game), "");
    join(&post, STRANGER);
    assert_contains(post_last_body(&post, STRANGER), "number 1");
    join(&post, "second@example.net");
    assert_contains(stellaire_ok("player", post.dir), STRANGER ", second@example.net");
    post_write(&post, VEGA_MAIL, vega_block("RESIGN"));
    assert_contains(post_write(&post, VEGA_MAIL, post_confirmation(&post, VEGA_MAIL)),
                    "stranger:confirm");
    const char *lapsed = post_confirmation(&post, STRANGER);
    assert_string_equal(post_tick(&post), "");
    post.now += (int64_t)8 * DAY;
    assert_string_equal(post_tick(&post), "second:confirm");
    assert_lacks(post_write(&post, STRANGER, lapsed), "welcome");
    assert_contains(
        post_write(&post, "second@example.net", post_confirmation(&post, "second@example.net")),
        "master:players second:welcome");
    assert_string_equal(fixture_sql(post.dir, "SELECT email FROM players WHERE seat = 0"),
                        "second@example.net");
    assert_lacks(stellaire_ok("player", post.dir), "free");
    assert_contains(stellaire_ok("player", post.dir, "free", "altair"),
                    "free for the waiting list");
}

TEST(a_replacement_has_a_day_before_his_first_deadline)
{
    Season post = post_open(fixture_game(cli_games[0]), DAILY);
    fixture_sql(post.dir,
                format_text("UPDATE timetable SET deadline = %" G_GINT64_FORMAT, post.now + HOUR));
    assert_contains(stellaire_ok("player", post.dir, "replace", "vega", STRANGER), "put off");
    assert_true(post_deadline(&post) >= post.now + DAY);
    assert_contains(post_tick(&post),
                    "stranger:welcome stranger:report stranger:deadline altair:deadline");
}

TEST(no_turn_falls_due_on_a_holiday)
{
    Season post = post_open(fixture_game(cli_games[0]), DAILY);
    int64_t before = post_deadline(&post);
    g_autoptr(GDateTime) first = g_date_time_new_from_unix_utc(before),
                         last = g_date_time_add_days(first, 2),
                         lone = g_date_time_add_days(first, 3);
    g_autofree char *from = g_date_time_format(first, "%F"), *to = g_date_time_format(last, "%F"),
                    *day = g_date_time_format(lone, "%F");
    const char *start = "schedule: {days: daily, hour: '20:00', zone: Europe/Paris, holidays: ";
    post_configure(&post, format_text("%s[%s to %s, %s]}", start, from, to, day));
    assert_string_equal(post_tick(&post), "vega:deadline altair:deadline");
    assert_in_range(post_deadline(&post) - before, 4 * DAY - HOUR, 4 * DAY + HOUR);
    post_configure(&post, format_text("%s[%s to %s]}", start, to, from));
    assert_refused(stellaire("status", post.dir), 1, "must follow");
    post_configure(&post, format_text("%sEaster}", start));
    assert_refused(stellaire("status", post.dir), 1, "expected a date");
}

GAME_TEST(a_turn_waits_its_grace_for_missing_orders_but_not_twice_for_one_player)
{
    Season post = post_open(fixture_game(game), GRACE);
    post_write(&post, ALTAIR_MAIL, block_of("altair", "altair7pass", ""));
    int64_t deadline = post_deadline(&post);
    assert_string_equal(post_next_turn(&post), "vega:reminder");
    post.now += HOUR;
    assert_contains(post_write(&post, VEGA_MAIL, vega_orders(&post, "")), "vega:report");

    post_next_turn(&post);
    assert_int_equal(fixture_turn(post.dir), 1);
    post_next_turn(&post);
    assert_int_equal(fixture_turn(post.dir), 2);
    assert_in_range(post_deadline(&post) - deadline, 7 * DAY - HOUR, 7 * DAY + HOUR);
    post_next_turn(&post);
    assert_int_equal(fixture_turn(post.dir), 3);
}

GAME_TEST(a_rule_is_changed_and_told_and_moves_no_deadline)
{
    Season post = post_open(fixture_game(game), DAILY);
    post_next_turn(&post);
    fixture_sql(post.dir,
                "UPDATE timetable SET deadline = deadline - 7200, seen_at = strftime('%s')");
    post.now = g_get_real_time() / G_USEC_PER_SEC;
    int64_t deadline = post_deadline(&post);
    const char *export = fixture_export(post.dir);
    assert_refused(stellaire("rules", post.dir, "regent.after=7", "regent.aftr=1", "--reason", "x"),
                   1, "did you mean regent.after?");
    assert_refused(stellaire("rules", post.dir, "regent.after=soon", "--reason", "x"), 1,
                   "regent.after: expected");
    assert_refused(stellaire("rules", post.dir, "regent.after=7"), 2, "--reason");
    assert_string_equal(fixture_export(post.dir), export);

    stellaire_ok("rules", post.dir, "regent.after=7", "--reason", "exams");
    assert_contains(stellaire_ok("rules", post.dir), "\nregent.after=7\n");
    assert_string_equal(post_tick(&post), "vega:rules_changed altair:rules_changed");
    assert_contains(post_last_body(&post, VEGA_MAIL), "rule regent.after from 2 to 7");
    assert_contains(fixture_report(post.dir, 1, "vega"), "exams");
    assert_int_equal(post_deadline(&post), deadline);
    assert_contains(stellaire_ok("verify", post.dir), "regent.after from 2 to 7; exams");
    post_write(&post, VEGA_MAIL, "RULES\n");
    assert_contains(manual_sent(&post), "`regent.after` is 7");
}

TEST(the_rules_that_are_sent_have_the_games_own_figures)
{
    Season post = post_open(fixture_game(cli_games[0]), DAILY);
    stellaire_ok("rules", post.dir, "ships.Cr.cost=12", "population.growth=5", "--reason", "x");
    post_write(&post, VEGA_MAIL, "RULES\n");
    assert_contains(manual_sent(&post), "| Cr, cruiser       | 12   | 36 ");
    assert_contains(manual_sent(&post), "| population.growth            | 5     |");
    assert_lacks(manual_sent(&post), "<!--");
}

GAME_TEST(the_next_game_has_the_same_people_and_mailbox_and_new_passwords)
{
    Season post = post_open(fixture_game(game), DAILY);
    write_file(path_in(post.dir, "secret"), "s3cret\n");
    const char *settings =
        "address: " GAME_ADDRESS "\nimap: {url: 'imap://127.0.0.1:1', password_file: secret}\n";
    write_file(path_in(post.dir, SETTINGS_FILE), settings);
    const char *next = path_in(scratch_folder(), "next");
    assert_refused(stellaire("new", next, "--players-from", path_in(post.dir, "none")), 1,
                   "none holds no game");
    stellaire_ok("new", next, "--players-from", post.dir);
    const char *people = "SELECT kind || id || email || language || players.name FROM players, "
                         "game WHERE email IS NOT NULL";
    assert_string_equal(fixture_sql(next, people), fixture_sql(post.dir, people));
    assert_string_equal(fixture_sql(next, "SELECT coalesce(email, controller) FROM players"),
                        VEGA_MAIL " " ALTAIR_MAIL " computer");
    assert_lacks(fixture_sql(next, "SELECT password FROM players"), "7pass");
    assert_string_equal(read_file(path_in(next, SETTINGS_FILE)), settings);
    assert_string_equal(read_file(path_in(next, "secret")), "s3cret\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_games_name_picks_it_and_else_the_writer_is_asked),
        cmocka_unit_test(a_player_of_several_games_hears_from_each_and_anybody_may_list_them),
        cmocka_unit_test(a_seat_that_falls_free_is_offered_down_the_waiting_list),
        cmocka_unit_test(a_replacement_has_a_day_before_his_first_deadline),
        cmocka_unit_test(no_turn_falls_due_on_a_holiday),
        cmocka_unit_test(a_turn_waits_its_grace_for_missing_orders_but_not_twice_for_one_player),
        cmocka_unit_test(a_rule_is_changed_and_told_and_moves_no_deadline),
        cmocka_unit_test(the_rules_that_are_sent_have_the_games_own_figures),
        cmocka_unit_test(the_next_game_has_the_same_people_and_mailbox_and_new_passwords),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
