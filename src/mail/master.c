#include "mail/master.h"

#include "base/page.h"
#include "catalogs/mail.h"
#include "host/summary.h"
#include "mail/journal.h"
#include "mail/queue.h"

/* A failure stands until later mail has reached the address, or nobody has that address. */
#define FAILED_DELIVERIES                                                                       \
    "SELECT recipient, subject, problem, max(id) FROM mail_out AS failed"                       \
    " WHERE problem IS NOT NULL AND NOT EXISTS (SELECT 1 FROM mail_out WHERE recipient ="       \
    " failed.recipient AND id > failed.id AND state = 'sent' AND tried_at > failed.tried_at)"   \
    " AND (state = 'queued' OR recipient IN (SELECT email FROM players UNION SELECT email FROM" \
    " substitutes UNION SELECT ?)) GROUP BY recipient"

#define TROUBLES "SELECT text FROM troubles WHERE text IS NOT NULL ORDER BY topic"

static Reader master_reader(const Office *office)
{
    return (Reader){.email = office->settings.master, .language = LANGUAGE_EN, .seat = NO_SEAT};
}

static bool raise_trouble(Office *office, const char *topic, const char *text, bool by_mail)
{
    int64_t told_at =
        db_integer(office->db, "SELECT told_at FROM troubles WHERE topic = ?", DB_TEXT(topic));
    bool news = ABS(office->now - told_at) >= DAY;
    if (news && by_mail)
        master_tell(office, &MAIL_SUBJECT_ALERT, PHRASE(&MAIL_MASTER_ALERT, text));
    db_run(office->db, "REPLACE INTO troubles VALUES (?, ?, ?)", DB_TEXT(topic), DB_TEXT(text),
           DB_INT(news ? office->now : told_at));
    return news;
}

bool master_note(Office *office, Trouble trouble, const GError *problem)
{
    static const char *const topics[TROUBLE_COUNT] = {"clock", "mailbox", "turn", "sending"};
    db_rollback(office->db);
    db_begin(office->db);
    bool news = problem && raise_trouble(office, topics[trouble], problem->message,
                                         trouble != TROUBLE_SENDING);
    if (!problem)
        db_run(office->db, "UPDATE troubles SET text = NULL WHERE topic = ? AND text IS NOT NULL",
               DB_TEXT(topics[trouble]));
    db_commit(office->db, NULL); /* at worst, he is told again */
    return news;
}

void master_tell(Office *office, const Message *subject, const Phrase *news)
{
    queue_note(office, master_reader(office), subject, news);
}

static Query *failed_deliveries(const Office *office)
{
    return db_query(office->db, FAILED_DELIVERIES, DB_TEXT(office->settings.master));
}

static void print_failed_deliveries(const Office *office, GString *out)
{
    g_autoptr(Query) row = failed_deliveries(office);
    while (query_next(row))
        g_string_append_printf(out, "Not delivered to %s: %s (%s)\n", query_text(row, 0),
                               query_text(row, 1), query_text(row, 2));
}

void master_queue_digest(Office *office, Revision revision)
{
    if (!office->settings.master)
        return;
    g_autoptr(GString) body = g_string_new("");
    g_autoptr(Summary) summary = summary_load(office->folder, revision);
    summary_print(summary, office->folder, body);
    for (guint i = 0; i < summary->remarks->items->len; i++)
        page_wrap(body, "! ", "  ", g_array_index(summary->remarks->items, Notice, i).text);
    office_say_deadline(office, LANGUAGE_EN, body);

    g_autoptr(GString) mail = g_string_new("");
    print_failed_deliveries(office, mail);
    journal_print_unusual(office, db_integer(office->db, "SELECT digested FROM mail_progress"),
                          mail);
    if (mail->len > 0) {
        page_heading(body, "Mail that may need you (stellaire mail-log)", '-');
        g_string_append(body, mail->str);
    }
    db_run(office->db,
           "UPDATE mail_progress SET digested = (SELECT coalesce(max(id), 0) FROM mail_in)");
    queue_add(office, &(Post){.reader = master_reader(office),
                              .subject = PHRASE(&MAIL_SUBJECT_DIGEST, revision.turn),
                              .body = body->str});
}

static int64_t queued_count(const Office *office)
{
    return db_integer(office->db, "SELECT count(*) FROM mail_out WHERE state = 'queued'");
}

void master_status_print(const Office *office, GString *out)
{
    int64_t deadline = office_deadline(office);
    g_autofree char *time = office_time_text(office, LANGUAGE_EN, deadline);
    if (deadline)
        g_string_append_printf(out, "Deadline: %s\n", time);
    else if (office->timetable.paused_at)
        g_string_append(out, "Deadline: paused until `stellaire resume`\n");
    else if (office->schedule->days && office->timetable.run == 0)
        g_string_append(out, "Deadline: none until cron finds every seat taken\n");
    if (queued_count(office) > 0)
        g_string_append_printf(out, "Mail waiting to be sent: %" G_GINT64_FORMAT "\n",
                               queued_count(office));
    print_failed_deliveries(office, out);
    g_autoptr(Query) row = db_query(office->db, TROUBLES);
    while (query_next(row))
        g_string_append_printf(out, "Trouble: %s\n", query_text(row, 0));
}

void master_status_json(const Office *office, json_t *status)
{
    json_t *failed = json_array();
    g_autoptr(Query) row = failed_deliveries(office);
    while (query_next(row))
        json_array_append_new(failed, json_pack("{ss ss ss}", "to", query_text(row, 0), "subject",
                                                query_text(row, 1), "problem", query_text(row, 2)));
    json_t *troubles = json_array();
    g_autoptr(Query) trouble = db_query(office->db, TROUBLES);
    while (query_next(trouble))
        json_array_append_new(troubles, json_string(query_text(trouble, 0)));

    int64_t deadline = office_deadline(office);
    g_autoptr(GDateTime) local = schedule_local_time(office->schedule, deadline);
    g_autofree char *time = deadline ? g_date_time_format_iso8601(local) : NULL;
    json_object_update_new(status, json_pack("{ss? sb s{sI so so}}", "deadline", time, "paused",
                                             office->timetable.paused_at != 0, "mail", "queued",
                                             (json_int_t)queued_count(office), "failed", failed,
                                             "troubles", troubles));
}
