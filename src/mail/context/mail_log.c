#include "mail/context/mail_log.h"

#include "base/enum_names.h"
#include "render/text_layout.h"

#define ENTRIES "SELECT id, received_at, outcome, sender, subject FROM mail_in"

enum { DIGEST_MAX_LINES = 50, SUBJECT_WIDTH = 40 };

static const char *const outcome_names[OUTCOME_COUNT] = {
    [OUTCOME_ORDERS] = "orders",
    [OUTCOME_REQUEST] = "request",
    [OUTCOME_DUPLICATE] = "duplicate",
    [OUTCOME_AUTOMATIC] = "automatic",
    [OUTCOME_BOUNCE] = "bounce",
    [OUTCOME_REFUSED] = "refused",
    [OUTCOME_WRONG_PASSWORD] = "wrong_password",
    [OUTCOME_LOCKED_OUT] = "locked_out",
    [OUTCOME_NO_ORDERS] = "no_orders",
    [OUTCOME_UNREADABLE] = "unreadable",
    [OUTCOME_UNATTRIBUTED] = "unattributed",
};

void mail_log_add(MailContext *context, const LoggedMail *mail)
{
    db_run(context->db,
           "INSERT INTO mail_in (hash, received_at, message_id, sender, subject, seat, outcome,"
           " reason, raw) VALUES (?, ?, ?, ?, ?, ?, ?, ?, coalesce(?, x''))",
           DB_TEXT(mail->hash), DB_INT(context->now), DB_TEXT(mail->message_id),
           DB_TEXT(mail->sender), DB_TEXT(mail->subject), DB_INT(mail->seat),
           DB_TEXT(outcome_names[mail->outcome]), DB_TEXT(mail->reason ? mail->reason->key : NULL),
           DB_BYTES(mail->raw));
}

bool mail_log_holds(const MailContext *context, const char *hash)
{
    return db_integer(context->db, "SELECT 1 FROM mail_in WHERE hash = ?", DB_TEXT(hash));
}

bool mail_log_holds_copy(const MailContext *context, const LoggedMail *mail)
{
    return *mail->message_id &&
           db_integer(context->db, "SELECT 1 FROM mail_in WHERE message_id = ? AND sender = ?",
                      DB_TEXT(mail->message_id), DB_TEXT(mail->sender));
}

int64_t mail_log_last_number(const MailContext *context)
{
    return db_integer(context->db, "SELECT max(id) FROM mail_in");
}

int64_t mail_log_guesses(const MailContext *context, int32_t seat, const char *address,
                         bool from_it)
{
    return db_integer(context->db,
                      "SELECT count(*) FROM mail_in WHERE outcome = 'wrong_password'"
                      " AND seat = ? AND received_at > ? AND (sender IS ?) = ?",
                      DB_INT(seat), DB_INT(context->now - DAY), DB_TEXT(address), DB_INT(from_it));
}

static void print_entry(const MailContext *context, Query *row, GString *out)
{
    g_autoptr(GDateTime) local = schedule_local_time(context->schedule, query_int64(row, 1));
    g_autofree char *time = g_date_time_format(local, "%F %R");
    g_string_append_printf(out, "%5d  %s  %-14s  %s  ", query_int(row, 0), time, query_text(row, 2),
                           *query_text(row, 3) ? query_text(row, 3) : "(no sender)");
    layout_left(out, query_text(row, 4), SUBJECT_WIDTH);
    layout_end_line(out);
}

void mail_log_print(const MailContext *context, GString *out)
{
    g_autoptr(Query) row = db_query(context->db, ENTRIES " ORDER BY id");
    while (query_next(row))
        print_entry(context, row, out);
}

static bool is_unusual(const char *name)
{
    return name_index(outcome_names, OUTCOME_COUNT, name) >= OUTCOME_BOUNCE;
}

void mail_log_print_unusual(const MailContext *context, int64_t after, GString *out)
{
    g_autoptr(Query) row =
        db_query(context->db, ENTRIES " WHERE id > ? ORDER BY id", DB_INT(after));
    int count = 0;
    while (query_next(row))
        if (is_unusual(query_text(row, 2)) && ++count <= DIGEST_MAX_LINES)
            print_entry(context, row, out);
    if (count > DIGEST_MAX_LINES)
        g_string_append_printf(out, "and %d more\n", count - DIGEST_MAX_LINES);
}

GBytes *mail_log_raw(const MailContext *context, int64_t number)
{
    g_autoptr(Query) row =
        db_query(context->db, "SELECT raw FROM mail_in WHERE id = ?", DB_INT(number));
    return query_next(row) ? query_bytes(row, 0) : NULL;
}
