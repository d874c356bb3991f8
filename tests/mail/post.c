#include "mail/post.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>

#include "host/folder/files.h"
#include "mail/context/gmime.h"
#include "mail/cron/cron.h"
#include "mail/inbox/inbox.h"
#include "support/sanitizer.h"

/* A mail is read by a fork, which copies the sanitizer's page tables: keep them small. */
const char *__asan_default_options(void)
{
    return SANITIZER_OPTIONS ":quarantine_size_mb=4:malloc_context_size=4";
}

void post_configure(const Season *post, const char *settings)
{
    write_file(path_in(post->dir, SETTINGS_FILE),
               format_text("address: " GAME_ADDRESS "\nmaster: " MASTER_MAIL "\nmaildir: %s\n%s",
                           post->maildir, settings));
}

Season post_open(const char *dir, const char *settings)
{
    Season post = {.dir = dir,
                   .maildir = path_in(scratch_folder(), "Maildir"),
                   .now = g_get_real_time() / G_USEC_PER_SEC};
    assert_true(directory_make(path_in(post.maildir, "new"), NULL));
    assert_true(directory_make(path_in(post.maildir, "cur"), NULL));
    post_configure(&post, settings);
    post_tick(&post);
    return post;
}

const char *post_mail(const Season *post, const char *from, const char *headers, const char *body,
                      int age)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(post->now - age);
    g_autofree char *date = g_mime_utils_header_format_date(time);
    g_autofree char *id = g_uuid_string_random();
    return format_text("From: %s\nTo: " GAME_ADDRESS "\nDate: %s\nMessage-ID: <%s@client>\n%s\n%s",
                       from, date, id, headers, body);
}

const char *post_drop(const Season *post, const char *mail)
{
    g_autofree char *name = g_uuid_string_random();
    const char *path = write_file(format_text("%s/new/%s", post->maildir, name), mail);
    struct timespec arrival = {post->now, (long)post_waiting(post)};
    assert_int_equal(utimensat(AT_FDCWD, path, (struct timespec[]){arrival, arrival}, 0), 0);
    return path;
}

size_t post_waiting(const Season *post)
{
    g_autoptr(GPtrArray) names = directory_list(path_in(post->maildir, "new"), NULL);
    return names->len;
}

bool post_receive(const Season *post, const char *mail)
{
    g_autoptr(GBytes) raw = g_bytes_new(mail, strlen(mail));
    g_autoptr(Inbox) inbox =
        inbox_open((const char *[]){post->dir, NULL}, ACCESS_WRITE, cli_games, post->now);
    return inbox_receive(inbox, raw, strlen(mail), post->now, NULL);
}

static void note_alarm(const char *path, const char *problem, void *alarms)
{
    g_string_append_printf(alarms, "%s: %s\n", path, problem);
}

CronOutcome post_cron_of(const char *const *dirs, int64_t now)
{
    g_autoptr(GString) alarms = g_string_new("");
    Cron cron = {.games = cli_games, .now = now, .alarm = note_alarm, .data = alarms};
    int status = cron_run(&cron, dirs);
    return (CronOutcome){status, format_text("%s", alarms->str)};
}

CronOutcome post_cron(const Season *post)
{
    return post_cron_of((const char *const[]){post->dir, NULL}, post->now);
}

const char *post_tick(Season *post)
{
    CronOutcome outcome = post_cron(post);
    assert_string_equal(outcome.alarms, "");
    assert_int_equal(outcome.status, 0);
    return post_sent(post);
}

const char *post_write(Season *post, const char *from, const char *body)
{
    post_drop(post, post_mail(post, from, "", body, 0));
    return post_tick(post);
}

static int64_t number_in(const Season *post, const char *sql)
{
    return g_ascii_strtoll(fixture_sql(post->dir, sql), NULL, 10);
}

int64_t post_deadline(const Season *post)
{
    return number_in(post, "SELECT deadline FROM timetable");
}

const char *post_next_turn(Season *post)
{
    post->now = post_deadline(post);
    return post_tick(post);
}

const char *post_sent(Season *post)
{
    const char *sent = fixture_sql(
        post->dir, format_text("SELECT substr(recipient, 1, instr(recipient, '@') - 1) || ':' ||"
                               " substr(topic, instr(topic, 'subject_') + 8) FROM mail_out"
                               " WHERE state = 'sent' AND id > %" G_GINT64_FORMAT " ORDER BY id",
                               post->seen));
    post->seen = number_in(post, "SELECT coalesce(max(id), 0) FROM mail_out WHERE state = 'sent'");
    return sent;
}

const char *post_last_raw(const Season *post, const char *to)
{
    const char *outbox = path_in(post->dir, "outbox");
    g_autoptr(GPtrArray) names = directory_list(outbox, NULL);
    for (guint i = names->len; i-- > 0;)
        if (g_str_has_suffix(names->pdata[i], format_text("-%s.eml", to)))
            return read_file(path_in(outbox, names->pdata[i]));
    fail_msg("nothing was sent to %s", to);
    return "";
}

ParsedMail *post_last(const Season *post, const char *to)
{
    const char *raw = post_last_raw(post, to);
    g_autoptr(GBytes) bytes = g_bytes_new_static(raw, strlen(raw));
    return parsed_mail_parse(bytes, NULL);
}

const char *post_last_body(const Season *post, const char *to)
{
    g_autoptr(ParsedMail) parsed = post_last(post, to);
    return format_text("%s", parsed->body);
}

const char *post_confirmation(const Season *post, const char *to)
{
    const char *code = fixture_sql(
        post->dir,
        format_text("SELECT code FROM confirmations WHERE email = '%s' ORDER BY rowid DESC LIMIT 1",
                    to));
    assert_contains(post_last_body(post, to), code);
    return format_text("CONFIRM %s\n", code);
}

const char *post_outcome(const Season *post)
{
    return fixture_sql(post->dir, "SELECT outcome || coalesce(' ' || reason, '') FROM mail_in"
                                  " ORDER BY id DESC LIMIT 1");
}

const char *block_of(const char *id, const char *password, const char *lines)
{
    return format_text("DOMAIN %s %s\n%s\nEND\n", id, password, lines);
}

const char *vega_block(const char *lines)
{
    return block_of("vega", "vega7pass", lines);
}

const char *vega_orders(const Season *post, const char *mark)
{
    return vega_block(format_text("%s\n%s", fixture_orders(post->dir, VEGA), mark));
}

const char *post_held(const Season *post, int32_t seat, int32_t turn)
{
    return fixture_sql(
        post->dir,
        format_text("SELECT text FROM stored_orders WHERE seat = %d AND turn = %d", seat, turn));
}
