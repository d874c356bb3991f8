#include "mail/journal.h"

#include "base/page.h"
#include "host/names.h"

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

void journal_add(Office *office, const Arrival *arrival, int32_t seat, MailOutcome outcome,
                 const Message *reason)
{
    const Letter *letter = arrival->letter;
    db_run(office->db,
           "INSERT INTO mail_in (hash, received_at, message_id, sender, subject, seat, outcome,"
           " reason, raw) VALUES (?, ?, ?, ?, ?, ?, ?, ?, coalesce(?, x''))",
           DB_TEXT(arrival->hash), DB_INT(office->now), DB_TEXT(letter->message_id),
           DB_TEXT(letter->sender), DB_TEXT(letter->subject), DB_INT(seat),
           DB_TEXT(outcome_names[outcome]), DB_TEXT(reason ? reason->key : NULL),
           DB_BYTES(arrival->raw));
}

bool journal_holds(const Office *office, const Arrival *arrival)
{
    return db_integer(office->db, "SELECT 1 FROM mail_in WHERE hash = ?", DB_TEXT(arrival->hash));
}

bool journal_holds_copy(const Office *office, const Arrival *arrival)
{
    const Letter *letter = arrival->letter;
    return *letter->message_id &&
           db_integer(office->db, "SELECT 1 FROM mail_in WHERE message_id = ? AND sender = ?",
                      DB_TEXT(letter->message_id), DB_TEXT(letter->sender));
}

int64_t journal_guesses(const Office *office, int32_t seat, const char *address, bool from_it)
{
    return db_integer(office->db,
                      "SELECT count(*) FROM mail_in WHERE outcome = 'wrong_password'"
                      " AND seat = ? AND received_at > ? AND (sender IS ?) = ?",
                      DB_INT(seat), DB_INT(office->now - DAY), DB_TEXT(address), DB_INT(from_it));
}

static void print_entry(const Office *office, Query *row, GString *out)
{
    g_autoptr(GDateTime) local = schedule_local_time(office->schedule, query_int64(row, 1));
    g_autofree char *time = g_date_time_format(local, "%F %R");
    g_string_append_printf(out, "%5d  %s  %-14s  %s  ", query_int(row, 0), time, query_text(row, 2),
                           *query_text(row, 3) ? query_text(row, 3) : "(no sender)");
    page_left(out, query_text(row, 4), SUBJECT_WIDTH);
    page_end_line(out);
}

void journal_print(const Office *office, GString *out)
{
    g_autoptr(Query) row = db_query(office->db, ENTRIES " ORDER BY id");
    while (query_next(row))
        print_entry(office, row, out);
}

static bool is_unusual(const char *name)
{
    return name_index(outcome_names, OUTCOME_COUNT, name) >= OUTCOME_BOUNCE;
}

void journal_print_unusual(const Office *office, int64_t after, GString *out)
{
    g_autoptr(Query) row = db_query(office->db, ENTRIES " WHERE id > ? ORDER BY id", DB_INT(after));
    int count = 0;
    while (query_next(row))
        if (is_unusual(query_text(row, 2)) && ++count <= DIGEST_MAX_LINES)
            print_entry(office, row, out);
    if (count > DIGEST_MAX_LINES)
        g_string_append_printf(out, "and %d more\n", count - DIGEST_MAX_LINES);
}

GBytes *journal_raw(const Office *office, int64_t number)
{
    g_autoptr(Query) row =
        db_query(office->db, "SELECT raw FROM mail_in WHERE id = ?", DB_INT(number));
    return query_next(row) ? query_bytes(row, 0) : NULL;
}
