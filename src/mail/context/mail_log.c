#include "mail/context/mail_log.h"

#include "base/enum_names.h"
#include "render/text_layout.h"

#define ENTRIES "SELECT id, received_at, outcome, sender, subject FROM mail_in"

enum { DIGEST_MAX_LINES = 50, SUBJECT_WIDTH = 40 };
/* Of mail with no right password. A row's other columns count as ROW_BYTES. */
enum {
    HEAD_BYTES = 8 << 10,
    START_BYTES = 64 << 10,
    KEPT_DAYS = 30,
    KEPT_BYTES = 2 << 20,
    ROW_BYTES = 1 << 10
};

static const char *const outcome_names[OUTCOME_COUNT] = {
    [OUTCOME_ORDERS] = "orders",           [OUTCOME_REQUEST] = "request",
    [OUTCOME_TO_MASTER] = "to_master",     [OUTCOME_DUPLICATE] = "duplicate",
    [OUTCOME_AUTOMATIC] = "automatic",     [OUTCOME_BOUNCE] = "bounce",
    [OUTCOME_REFUSED] = "refused",         [OUTCOME_WRONG_PASSWORD] = "wrong_password",
    [OUTCOME_UNCONFIRMED] = "unconfirmed", [OUTCOME_NO_ORDERS] = "no_orders",
    [OUTCOME_UNREADABLE] = "unreadable",   [OUTCOME_UNATTRIBUTED] = "unattributed",
};

void mail_log_add(MailContext *context, const LoggedMail *mail)
{
    bool whole = mail->keeping == KEEP_WHOLE_MAIL;
    size_t size = g_bytes_get_size(mail->raw);
    size_t limit = whole ? size : mail->keeping == KEEP_START_OF_MAIL ? START_BYTES : HEAD_BYTES;
    g_autoptr(GBytes) kept = g_bytes_new_from_bytes(mail->raw, 0, MIN(size, limit));
    db_run(context->db,
           "INSERT INTO mail_in (hash, received_at, message_id, sender, subject, seat, outcome, "
           "reason,"
           " raw, text_hash, block, expires_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, coalesce(?, x''), "
           "?, ?, nullif(?, 0))",
           DB_TEXT(mail->hash), DB_INT(context->now), DB_TEXT(mail->message_id),
           DB_TEXT(mail->sender), DB_TEXT(mail->subject), DB_INT(mail->seat),
           DB_TEXT(outcome_names[mail->outcome]), DB_TEXT(mail->reason ? mail->reason->key : NULL),
           DB_BYTES(kept), DB_TEXT(mail->text_hash), DB_TEXT(mail->block),
           DB_INT(whole ? 0 : context->now + (int64_t)KEPT_DAYS * DAY));
}

/* Strangers and registered addresses each have a total. The last mail stays, so that its number is
 * not given again. */
void mail_log_prune(MailContext *context)
{
    db_run(
        context->db,
        "DELETE FROM mail_in WHERE id < (SELECT max(id) FROM mail_in) AND id IN (SELECT id FROM"
        " (SELECT id, expires_at, sum(length(raw) + ?) OVER (PARTITION BY seat < 0 ORDER BY id "
        "DESC)"
        " AS total FROM mail_in WHERE expires_at IS NOT NULL) WHERE total > ? OR expires_at < ?)",
        DB_INT(ROW_BYTES), DB_INT(KEPT_BYTES), DB_INT(context->now));
}

int64_t mail_log_number(const MailContext *context, const char *hash)
{
    return db_integer(context->db, "SELECT id FROM mail_in WHERE hash = ?", DB_TEXT(hash));
}

bool mail_log_holds_copy(const MailContext *context, const LoggedMail *mail)
{
    return *mail->message_id &&
           db_integer(context->db,
                      "SELECT 1 FROM mail_in WHERE message_id = ? AND sender = ? AND text_hash = ?",
                      DB_TEXT(mail->message_id), DB_TEXT(mail->sender), DB_TEXT(mail->text_hash));
}

int64_t mail_log_last_number(const MailContext *context)
{
    return db_integer(context->db, "SELECT max(id) FROM mail_in");
}

StoredMail mail_log_load(const MailContext *context, int64_t number)
{
    g_autoptr(Query) row = db_query(
        context->db, "SELECT raw, received_at, block FROM mail_in WHERE id = ?", DB_INT(number));
    if (!query_next(row))
        return (StoredMail){0};
    return (StoredMail){query_bytes(row, 0), query_int64(row, 1), g_strdup(query_text(row, 2))};
}

void stored_mail_clear(StoredMail *mail)
{
    g_clear_pointer(&mail->raw, g_bytes_unref);
    g_free(mail->block);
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
