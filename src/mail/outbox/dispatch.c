#include "mail/outbox/dispatch.h"

#include "base/array.h"
#include "base/error.h"
#include "mail/outbox/outgoing_mail.h"
#include "mail/outbox/queue.h"
#include "mail/transport/carrier.h"

enum { FIRST_WAIT = 5 * MINUTE, MAX_DOUBLINGS = 7, PATIENCE = 5 * DAY };

/* Each mail is marked as it goes; only in a long queue do several share the wait for the disk. */
enum { MAX_COMMITS = 64 };

/* What was tried longest ago goes first, so a mail that cuts the line cannot block the others. */
static GArray *list_due(const MailContext *context, Retry retry)
{
    g_autoptr(Query) row =
        db_query(context->db,
                 "SELECT id FROM mail_out WHERE state = 'queued' AND (? OR refusals = 0"
                 " OR abs(? - tried_at) >= ? << min(refusals - 1, ?)) ORDER BY tried_at, id",
                 DB_INT(retry == RETRY_NOW), DB_INT(context->now), DB_INT(FIRST_WAIT),
                 DB_INT(MAX_DOUBLINGS));
    GArray *numbers = ARRAY_OF(int64_t);
    while (query_next(row)) {
        int64_t number = query_int64(row, 0);
        g_array_append_val(numbers, number);
    }
    return numbers;
}

static void record_refusal(MailContext *context, int64_t number, const char *problem)
{
    db_run(context->db,
           "UPDATE mail_out SET refusals = refusals + 1, problem = ?,"
           " state = iif(refusals > ? AND queued_at < ?, 'failed', state) WHERE id = ?",
           DB_TEXT(problem), DB_INT(MAX_DOUBLINGS), DB_INT(context->now - PATIENCE),
           DB_INT(number));
}

static ServerResult try_one(MailContext *context, Carrier *carrier, int64_t number,
                            GError **problem)
{
    g_autoptr(OutgoingMail) outgoing = outgoing_mail_make(context, number, problem);
    ServerResult result =
        !outgoing ? SERVER_REFUSED
        : outgoing->mail
            ? carrier_deliver(carrier, outgoing->recipient, outgoing->name, outgoing->mail, problem)
            : SERVER_DONE;
    db_run(context->db, "UPDATE mail_out SET tried_at = ? WHERE id = ?", DB_INT(context->now),
           DB_INT(number));
    if (result == SERVER_DONE)
        db_run(context->db, "UPDATE mail_out SET state = ?, problem = NULL WHERE id = ?",
               DB_TEXT(outgoing->mail ? "sent" : "cancelled"), DB_INT(number));
    if (result == SERVER_REFUSED)
        record_refusal(context, number, (*problem)->message);
    if (result == SERVER_REFUSED && outgoing)
        g_prefix_error(problem,
                       "mail to %s was refused, and will be tried again: ", outgoing->recipient);
    return result;
}

/* Keeps in `*problem` the last one met. False if it is no use going on. */
static bool try_batch(MailContext *context, Carrier *carrier, const int64_t *numbers, size_t count,
                      GError **problem)
{
    ServerResult result = SERVER_DONE;
    db_begin(context->db);
    for (size_t i = 0; i < count && result != SERVER_FAILED && db_ok(context->db, NULL); i++) {
        GError *cause = NULL;
        result = try_one(context, carrier, numbers[i], &cause);
        if (cause) {
            g_clear_error(problem);
            *problem = cause;
        }
    }
    return db_commit(context->db, *problem ? NULL : problem) && result != SERVER_FAILED;
}

bool dispatch_queue(MailContext *context, Retry retry, GError **error)
{
    db_begin(context->db);
    queue_follow_addresses(context);
    if (!db_commit(context->db, error))
        return false;
    g_autoptr(GArray) due = list_due(context, retry);
    if (!db_ok(context->db, error))
        return false;
    if (due->len == 0)
        return true;
    g_autoptr(Carrier) carrier = carrier_open(&context->settings, error);
    if (!carrier)
        return false;

    g_autoptr(GError) problem = NULL;
    size_t batch = 1 + due->len / MAX_COMMITS;
    for (size_t done = 0; done < due->len; done += batch)
        if (!try_batch(context, carrier, ITEMS(int64_t, due) + done, MIN(batch, due->len - done),
                       &problem))
            break;
    return !problem || fail_as(error, FAILURE_TRY_LATER, "%s", problem->message);
}
