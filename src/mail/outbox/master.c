#include "mail/outbox/master.h"

#include "catalogs/mail.h"
#include "host/turn/summary.h"
#include "mail/context/mail_log.h"
#include "mail/context/mail_progress.h"
#include "mail/outbox/queue.h"
#include "render/text_layout.h"

/* A failure stands until later mail has reached the address, or nobody has that address. */
#define FAILED_DELIVERIES                                                                       \
    "SELECT recipient, subject, problem, max(id)"                                               \
    " FROM mail_out AS failed INDEXED BY mail_out_problems"                                     \
    " WHERE problem IS NOT NULL AND NOT EXISTS (SELECT 1 FROM mail_out WHERE recipient ="       \
    " failed.recipient AND id > failed.id AND state = 'sent' AND tried_at > failed.tried_at)"   \
    " AND (state = 'queued' OR recipient IN (SELECT email FROM players UNION SELECT email FROM" \
    " substitutes UNION SELECT ?)) GROUP BY recipient"

#define TROUBLES "SELECT text FROM troubles WHERE text IS NOT NULL ORDER BY topic"

static Recipient master_reader(const MailContext *context)
{
    return (Recipient){.email = context->settings.master, .language = LANGUAGE_EN, .seat = NO_SEAT};
}

static TroubleNote raise_trouble(MailContext *context, const char *topic, const char *text,
                                 bool by_mail)
{
    Db *db = context->db;
    int64_t told_at =
        db_integer(db, "SELECT told_at FROM troubles WHERE topic = ?", DB_TEXT(topic));
    int64_t since = db_integer(
        db, "SELECT since FROM troubles WHERE topic = ? AND text IS NOT NULL", DB_TEXT(topic));
    TroubleNote note = {.is_news = ABS(context->now - told_at) >= DAY,
                        .lasted = since ? context->now - since : 0};
    if (note.is_news && by_mail)
        master_tell(context, &MAIL_SUBJECT_ALERT, PHRASE(&MAIL_MASTER_ALERT, text));
    db_run(db, "REPLACE INTO troubles VALUES (?, ?, ?, ?)", DB_TEXT(topic), DB_TEXT(text),
           DB_INT(note.is_news ? context->now : told_at), DB_INT(context->now - note.lasted));
    return note;
}

TroubleNote master_note(MailContext *context, Trouble trouble, const GError *problem)
{
    static const char *const topics[TROUBLE_COUNT] = {"clock", "mailbox", "stuck mail",
                                                      "turn",  "sending", "recipient"};
    db_rollback(context->db);
    db_begin(context->db);
    TroubleNote note = {0};
    if (problem)
        note =
            raise_trouble(context, topics[trouble], problem->message, trouble != TROUBLE_SENDING);
    else
        db_run(context->db, "UPDATE troubles SET text = NULL WHERE topic = ? AND text IS NOT NULL",
               DB_TEXT(topics[trouble]));
    note.recorded = db_commit(context->db, NULL);
    return note;
}

void master_tell(MailContext *context, const Message *subject, const Phrase *news)
{
    queue_note(context, master_reader(context), subject, news);
}

static Query *failed_deliveries(const MailContext *context)
{
    return db_query(context->db, FAILED_DELIVERIES, DB_TEXT(context->settings.master));
}

static void print_failed_deliveries(const MailContext *context, GString *out)
{
    g_autoptr(Query) row = failed_deliveries(context);
    while (query_next(row))
        g_string_append_printf(out, "Not delivered to %s: %s (%s)\n", query_text(row, 0),
                               query_text(row, 1), query_text(row, 2));
}

void master_queue_digest(MailContext *context, Revision revision)
{
    if (!context->settings.master)
        return;
    g_autoptr(GString) body = g_string_new("");
    g_autoptr(Summary) summary = summary_load(context->folder, revision);
    summary_print(summary, context->folder, body);
    for (guint i = 0; i < summary->remarks->items->len; i++)
        layout_wrap(body, "! ", "  ", g_array_index(summary->remarks->items, Notice, i).text);
    mail_context_say_deadline(context, LANGUAGE_EN, body);

    g_autoptr(GString) mail = g_string_new("");
    print_failed_deliveries(context, mail);
    mail_log_print_unusual(context, mail_progress_load(context->db).digested, mail);
    if (mail->len > 0) {
        layout_heading(body, "Mail that may need you (stellaire mail-log)", '-');
        g_string_append(body, mail->str);
    }
    mail_progress_set_digested(context->db, mail_log_last_number(context));
    queue_add(context, &(QueuedMail){.recipient = master_reader(context),
                                     .subject = PHRASE(&MAIL_SUBJECT_DIGEST, revision.turn),
                                     .body = body->str});
}

static int64_t queued_count(const MailContext *context)
{
    return db_integer(context->db, "SELECT count(*) FROM mail_out WHERE state = 'queued'");
}

void master_status_print(const MailContext *context, GString *out)
{
    int64_t deadline = mail_context_deadline(context);
    g_autofree char *time = mail_context_time_text(context, LANGUAGE_EN, deadline);
    if (deadline)
        g_string_append_printf(out, "Deadline: %s\n", time);
    else if (context->timetable.paused_at)
        g_string_append(out, "Deadline: paused until `stellaire resume`\n");
    else if (context->schedule->days && context->timetable.run == 0)
        g_string_append(out, "Deadline: none until cron finds every seat taken\n");
    if (queued_count(context) > 0)
        g_string_append_printf(out, "Mail waiting to be sent: %" G_GINT64_FORMAT "\n",
                               queued_count(context));
    print_failed_deliveries(context, out);
    g_autoptr(Query) row = db_query(context->db, TROUBLES);
    while (query_next(row))
        g_string_append_printf(out, "Trouble: %s\n", query_text(row, 0));
}

void master_status_json(const MailContext *context, json_t *status)
{
    json_t *failed = json_array();
    g_autoptr(Query) row = failed_deliveries(context);
    while (query_next(row))
        json_array_append_new(failed, json_pack("{ss ss ss}", "to", query_text(row, 0), "subject",
                                                query_text(row, 1), "problem", query_text(row, 2)));
    json_t *troubles = json_array();
    g_autoptr(Query) trouble = db_query(context->db, TROUBLES);
    while (query_next(trouble))
        json_array_append_new(troubles, json_string(query_text(trouble, 0)));

    int64_t deadline = mail_context_deadline(context);
    g_autoptr(GDateTime) local = schedule_local_time(context->schedule, deadline);
    g_autofree char *time = deadline ? g_date_time_format_iso8601(local) : NULL;
    json_object_update_new(status, json_pack("{ss? sb s{sI so so}}", "deadline", time, "paused",
                                             context->timetable.paused_at != 0, "mail", "queued",
                                             (json_int_t)queued_count(context), "failed", failed,
                                             "troubles", troubles));
}
