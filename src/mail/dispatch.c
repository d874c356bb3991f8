#include "mail/dispatch.h"

#include "base/array.h"
#include "base/error.h"
#include "mail/carry/carrier.h"
#include "mail/parcel.h"
#include "mail/queue.h"

enum { FIRST_WAIT = 5 * MINUTE, MAX_DOUBLINGS = 7, PATIENCE = 5 * DAY };

/* Each mail is marked as it goes; only in a long queue do several share the wait for the disk. */
enum { MAX_COMMITS = 64 };

/* What was tried longest ago goes first, so a mail that cuts the line cannot block the others. */
static GArray *list_due(const Office *office, Retry retry)
{
    g_autoptr(Query) row = db_query(
        office->db,
        "SELECT id FROM mail_out WHERE state = 'queued' AND (? OR refusals = 0"
        " OR abs(? - tried_at) >= ? << min(refusals - 1, ?)) ORDER BY tried_at, id",
        DB_INT(retry == RETRY_NOW), DB_INT(office->now), DB_INT(FIRST_WAIT), DB_INT(MAX_DOUBLINGS));
    GArray *numbers = ARRAY_OF(int64_t);
    while (query_next(row)) {
        int64_t number = query_int64(row, 0);
        g_array_append_val(numbers, number);
    }
    return numbers;
}

static void record_refusal(Office *office, int64_t number, const char *problem)
{
    db_run(office->db,
           "UPDATE mail_out SET refusals = refusals + 1, problem = ?,"
           " state = iif(refusals > ? AND queued_at < ?, 'failed', state) WHERE id = ?",
           DB_TEXT(problem), DB_INT(MAX_DOUBLINGS), DB_INT(office->now - PATIENCE), DB_INT(number));
}

static Reply try_one(Office *office, Carrier *carrier, int64_t number, GError **problem)
{
    g_autoptr(Parcel) parcel = parcel_make(office, number, problem);
    Reply reply = !parcel        ? REPLY_REFUSED
                  : parcel->mail ? carrier_deliver(carrier, parcel->recipient, parcel->name,
                                                   parcel->mail, problem)
                                 : REPLY_DONE;
    db_run(office->db, "UPDATE mail_out SET tried_at = ? WHERE id = ?", DB_INT(office->now),
           DB_INT(number));
    if (reply == REPLY_DONE)
        db_run(office->db, "UPDATE mail_out SET state = ?, problem = NULL WHERE id = ?",
               DB_TEXT(parcel->mail ? "sent" : "cancelled"), DB_INT(number));
    if (reply == REPLY_REFUSED)
        record_refusal(office, number, (*problem)->message);
    if (reply == REPLY_REFUSED && parcel)
        g_prefix_error(problem,
                       "mail to %s was refused, and will be tried again: ", parcel->recipient);
    return reply;
}

/* Keeps in `*problem` the last one met. False if it is no use going on. */
static bool try_batch(Office *office, Carrier *carrier, const int64_t *numbers, size_t count,
                      GError **problem)
{
    Reply reply = REPLY_DONE;
    db_begin(office->db);
    for (size_t i = 0; i < count && reply != REPLY_FAILED && db_ok(office->db, NULL); i++) {
        GError *cause = NULL;
        reply = try_one(office, carrier, numbers[i], &cause);
        if (cause) {
            g_clear_error(problem);
            *problem = cause;
        }
    }
    return db_commit(office->db, *problem ? NULL : problem) && reply != REPLY_FAILED;
}

bool dispatch_queue(Office *office, Retry retry, GError **error)
{
    db_begin(office->db);
    queue_follow_addresses(office);
    if (!db_commit(office->db, error))
        return false;
    g_autoptr(GArray) due = list_due(office, retry);
    if (!db_ok(office->db, error))
        return false;
    if (due->len == 0)
        return true;
    g_autoptr(Carrier) carrier = carrier_open(&office->settings, error);
    if (!carrier)
        return false;

    g_autoptr(GError) problem = NULL;
    size_t batch = 1 + due->len / MAX_COMMITS;
    for (size_t done = 0; done < due->len; done += batch)
        if (!try_batch(office, carrier, ITEMS(int64_t, due) + done, MIN(batch, due->len - done),
                       &problem))
            break;
    return !problem || fail_as(error, FAILURE_TRY_LATER, "%s", problem->message);
}
