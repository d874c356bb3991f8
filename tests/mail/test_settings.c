/* game.yaml and the calendar. No connection is opened here. */
#include "support/support.h"

#include "host/schedule/timetable.h"
#include "mail/context/settings.h"

static const char *complaint_about(const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(YamlReader) yaml = yaml_reader_parse("game.yaml", text, NULL);
    mail_settings_read(yaml_reader_root(yaml), ".");
    schedule_free(schedule_read(node_get(yaml_reader_root(yaml), "schedule")));
    return yaml_reader_finish(yaml, &error) ? "" : format_text("%s", error->message);
}

static bool uses_tls(const char *server)
{
    g_autoptr(YamlReader) yaml = yaml_reader_parse(
        "game.yaml", format_text("address: a@example.org\nsmtp: {%s}", server), NULL);
    MailSettings settings = mail_settings_read(yaml_reader_root(yaml), ".");
    assert_true(yaml_reader_finish(yaml, NULL));
    return settings.smtp.tls;
}

static Schedule *schedule_of(const char *days, const char *hour)
{
    g_autoptr(YamlReader) yaml = yaml_reader_parse(
        "game.yaml", format_text("{days: %s, hour: '%s', zone: Europe/Paris}", days, hour), NULL);
    Schedule *schedule = schedule_read(yaml_reader_root(yaml));
    assert_true(yaml_reader_finish(yaml, NULL));
    return schedule;
}

static int64_t utc(const char *text)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(format_text("%s:00Z", text), NULL);
    return g_date_time_to_unix(time);
}

TEST(tls_is_the_default_off_loopback)
{
    static const char *const remote[] = {
        "smtp://mail.example.org",      "smtp://192.0.2.1:587", "smtp://127.0.0.1.example.org",
        "smtp://localhost.example.org", "smtp://[2001:db8::1]", "smtps://127.0.0.1"};
    for (size_t i = 0; i < G_N_ELEMENTS(remote); i++)
        assert_true(uses_tls(format_text("url: '%s'", remote[i])));
    assert_false(uses_tls("url: 'smtp://127.0.0.1:25'"));
    assert_false(uses_tls("url: 'smtp://[::1]'"));
    assert_false(uses_tls("url: 'smtp://localhost'"));
    assert_true(uses_tls("url: 'smtp://localhost', tls: true"));
    assert_false(uses_tls("url: 'smtp://mail.example.org', tls: false"));
}

TEST(a_wrong_setting_is_named_and_no_secret_is_repeated)
{
#define ADDRESS "address: a@example.org\n"
#define SCHEDULE(keys) "schedule: {" keys "}"
    static const char *const cases[][2] = {
        {ADDRESS "imap: {url: 'imaps://me:hunter2@example.org'}", "no user or password"},
        {ADDRESS "imap: {url: 'imaps://example.org', password: hunter2}", "password_file"},
        {ADDRESS "imap: {url: 'file:///etc/passwd'}", "imaps://"},
        {ADDRESS "smtp: {url: example.org}", "smtps://"},
        {ADDRESS "smtp: {url: 'smtp://x', user: me}", "needs a password_file"},
        {ADDRESS "smtp: {url: 'smtp://x', password_file: a, token_command: b}", "password_file"},
        {ADDRESS "smtp: {url: 'smtp://x'}\nsendmail: x", "not both"},
        {ADDRESS "imap: {url: 'imap://x'}\nmaildir: x", "not both"},
        {ADDRESS "master: a@example.org", "your own address"},
        {"sendmail: x", "address"},
        {"processed: \"a\\\"\\r\\nb\"", "processed"},
        {SCHEDULE("days: [lundi], hour: 20, zone: UTC"), "days"},
        {SCHEDULE("days: [], hour: 20, zone: UTC"), "at least one day"},
        {SCHEDULE("days: mon, hour: '24:00', zone: UTC"), "hour"},
        {SCHEDULE("days: mon, hour: 20"), "zone"},
        {SCHEDULE("days: mon, hour: 20, zone: Europe/Pariss"), "time zone"},
        {SCHEDULE("days: mon, hour: 20, zone: UTC+1"), "time zone"},
        {SCHEDULE("days: daily, hour: 20, zone: UTC, remind: 24"), "remind"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_contains(complaint_about(cases[i][0]), cases[i][1]);
        assert_lacks(complaint_about(cases[i][0]), "hunter2");
    }
    assert_string_equal(complaint_about(SCHEDULE("early: true")), "");
}

TEST(the_examples_in_a_new_game_are_valid)
{
    g_autoptr(GRegex) example =
        g_regex_new("^#(?!maildir|sendmail|public_address)(?=\\w|  )", G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *settings = g_regex_replace_literal(
        example, read_file(SOURCE_DIR "/data/game.yaml"), -1, 0, "", 0, NULL);
    assert_contains(settings, "\nschedule:\n  days:");
    assert_string_equal(complaint_about(settings), "");
}

TEST(the_hour_holds_across_summer_time)
{
    g_autoptr(Schedule) daily = schedule_of("daily", "20:00");
    assert_int_equal(schedule_next_deadline(daily, utc("2027-03-27T19:00")),
                     utc("2027-03-28T18:00"));
    assert_int_equal(schedule_next_deadline(daily, utc("2027-10-30T18:00")),
                     utc("2027-10-31T19:00"));
}

TEST(an_hour_that_is_skipped_or_repeated_falls_due_once)
{
    g_autoptr(Schedule) night = schedule_of("daily", "2h30");
    assert_int_equal(schedule_next_deadline(night, utc("2027-03-27T01:30")),
                     utc("2027-03-28T01:00"));
    int64_t deadline = utc("2027-01-01T01:30");
    for (int day = 0; day < 365; day++)
        deadline = schedule_next_deadline(night, deadline + MINUTE);
    assert_int_equal(deadline, utc("2028-01-01T01:30"));
}

TEST(a_late_turn_skips_a_slot_that_is_too_near)
{
    g_autoptr(Schedule) twice = schedule_of("[Monday, thu]", "20");
    assert_int_equal(schedule_next_deadline(twice, utc("2027-01-04T19:55")),
                     utc("2027-01-07T19:00"));
    assert_int_equal(schedule_next_deadline(twice, utc("2027-01-05T09:00")),
                     utc("2027-01-11T19:00"));
    assert_int_equal(schedule_next_deadline(twice, utc("2027-01-07T19:00")),
                     utc("2027-01-11T19:00"));
    assert_int_equal(twice->reminder, DAY);
}

TEST(a_pause_gives_back_the_time_that_was_left)
{
    g_autoptr(Schedule) twice = schedule_of("[mon, thu]", "20");
    Timetable paused = {.run = 1,
                        .deadline = utc("2027-01-07T19:00"),
                        .paused_at = utc("2027-01-05T19:00"),
                        .seen_at = utc("2027-01-05T19:00")};
    Timetable briefly = paused;
    timetable_resume(&briefly, twice, utc("2027-01-05T19:30"));
    assert_int_equal(briefly.deadline, paused.deadline);
    timetable_resume(&paused, twice, utc("2027-01-10T19:00"));
    assert_int_equal(paused.deadline, utc("2027-01-14T19:00"));
    assert_true(timetable_is_running(&paused));
}

TEST(dates_are_read_in_the_schedules_zone)
{
    g_autoptr(Schedule) daily = schedule_of("daily", "20:00");
    int64_t time = 0;
    assert_true(schedule_parse_time(daily, "2027-07-01", &time));
    assert_int_equal(time, utc("2027-07-01T18:00"));
    assert_true(schedule_parse_time(daily, "2027-01-01 9:30", &time));
    assert_int_equal(time, utc("2027-01-01T08:30"));
    assert_false(schedule_parse_time(daily, "2027-02-30", &time));
    assert_false(schedule_parse_time(daily, "01/02/2027", &time));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tls_is_the_default_off_loopback),
        cmocka_unit_test(a_wrong_setting_is_named_and_no_secret_is_repeated),
        cmocka_unit_test(the_examples_in_a_new_game_are_valid),
        cmocka_unit_test(the_hour_holds_across_summer_time),
        cmocka_unit_test(an_hour_that_is_skipped_or_repeated_falls_due_once),
        cmocka_unit_test(a_late_turn_skips_a_slot_that_is_too_near),
        cmocka_unit_test(a_pause_gives_back_the_time_that_was_left),
        cmocka_unit_test(dates_are_read_in_the_schedules_zone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
