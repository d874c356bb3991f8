#include "mail/outbox/dispatch.h"

#include <string.h>

#include "base/array.h"
#include "base/error.h"
#include "mail/context/address.h"
#include "mail/outbox/direct_mail.h"
#include "mail/outbox/outgoing_mail.h"
#include "mail/outbox/queue.h"

enum { FIRST_WAIT = 5 * MINUTE, MAX_DOUBLINGS = 7, PATIENCE = 5 * DAY };

/* Each mail is marked as it goes; only in a long queue do several share the wait for the disk. */
enum { MAX_COMMITS = 64 };

typedef struct {
    int64_t number;
    int refusals;
    bool for_a_seat;
    int64_t queued_at;
} Due;

typedef struct {
    MailContext *context;
    Carrier *carrier;
    Retry retry;
    Dispatch outcome;
} Dispatcher;

/* What was tried longest ago goes first, so a mail that cuts the line cannot block the others. */
static GArray *list_due(const MailContext *context, Retry retry)
{
    g_autoptr(Query) row =
        db_query(context->db,
                 "SELECT id, refusals, seat, queued_at FROM mail_out WHERE state = 'queued' AND (? "
                 "OR refusals = 0"
                 " OR abs(? - tried_at) >= ? << min(refusals - 1, ?)) ORDER BY tried_at, id",
                 DB_INT(retry == RETRY_NOW), DB_INT(context->now), DB_INT(FIRST_WAIT),
                 DB_INT(MAX_DOUBLINGS));
    GArray *due = ARRAY_OF(Due);
    while (query_next(row)) {
        Due mail = {query_int64(row, 0), query_int(row, 1), query_int(row, 2) != NO_SEAT,
                    query_int64(row, 3)};
        g_array_append_val(due, mail);
    }
    return due;
}

/* If the server does not say whom it refuses, a mail to the game's own address shows it. */
static Carriage deliver(Dispatcher *dispatcher, const Due *due, const OutgoingMail *outgoing,
                        GError **problem)
{
    const MailSettings *settings = &dispatcher->context->settings;
    Carriage carriage = carrier_deliver(dispatcher->carrier, outgoing->recipient, outgoing->name,
                                        outgoing->mail, problem);
    if (carriage != CARRIAGE_UNCLEAR)
        return carriage;
    if (due->refusals > 0)
        return CARRIAGE_REFUSED;
    Carriage test = direct_mail_test(dispatcher->carrier, settings, settings->address,
                                     dispatcher->context->now, NULL);
    return test == CARRIAGE_DONE || test == CARRIAGE_REFUSED ? CARRIAGE_REFUSED : CARRIAGE_FAILED;
}

static void name_refusal(Dispatcher *dispatcher, const Due *due, const OutgoingMail *outgoing,
                         const char *problem)
{
    Dispatch *outcome = &dispatcher->outcome;
    bool for_master =
        outgoing && address_equal(outgoing->recipient, dispatcher->context->settings.master);
    outcome->master_refused |= for_master;
    if (outgoing && !due->for_a_seat && !for_master && dispatcher->retry != RETRY_NOW)
        return;
    g_autofree char *text =
        outgoing ? g_strdup_printf("mail to %s was refused: %s", outgoing->recipient, problem)
                 : g_strdup(problem);
    if (!outcome->refusal)
        fail_as(&outcome->refusal, FAILURE_TRY_LATER, "%s", text);
    else if (!strstr(outcome->refusal->message, text))
        g_prefix_error(&outcome->refusal, "%s; ", text);
}

static void try_one(Dispatcher *dispatcher, const Due *due)
{
    MailContext *context = dispatcher->context;
    g_autoptr(GError) problem = NULL;
    g_autoptr(OutgoingMail) outgoing = outgoing_mail_make(context, due->number, &problem);
    Carriage carriage = !outgoing        ? CARRIAGE_REFUSED
                        : outgoing->mail ? deliver(dispatcher, due, outgoing, &problem)
                                         : CARRIAGE_DONE;
    queue_note_tried(context, due->number);
    if (carriage == CARRIAGE_DONE) {
        queue_note_done(context, due->number, outgoing->mail != NULL);
    } else if (carriage == CARRIAGE_REFUSED) {
        bool give_up = due->refusals > MAX_DOUBLINGS && due->queued_at < context->now - PATIENCE;
        queue_note_refused(context, due->number, problem->message, give_up);
        name_refusal(dispatcher, due, outgoing, problem->message);
    } else {
        dispatcher->outcome.failure = g_steal_pointer(&problem);
    }
}

static void try_batch(Dispatcher *dispatcher, const Due *due, size_t count)
{
    Db *db = dispatcher->context->db;
    GError **failure = &dispatcher->outcome.failure;
    db_begin(db);
    for (size_t i = 0; i < count && !*failure && db_ok(db, NULL); i++)
        try_one(dispatcher, &due[i]);
    db_commit(db, *failure ? NULL : failure);
}

Dispatch dispatch_queue(MailContext *context, Retry retry)
{
    Dispatcher dispatcher = {.context = context, .retry = retry};
    GError **failure = &dispatcher.outcome.failure;
    db_begin(context->db);
    queue_follow_addresses(context);
    if (!db_commit(context->db, failure))
        return dispatcher.outcome;
    g_autoptr(GArray) due = list_due(context, retry);
    if (!db_ok(context->db, failure) || due->len == 0)
        return dispatcher.outcome;
    g_autoptr(Carrier) carrier = carrier_open(&context->settings, failure);
    dispatcher.carrier = carrier;
    size_t batch = 1 + due->len / MAX_COMMITS;
    for (size_t done = 0; done < due->len && !*failure; done += batch)
        try_batch(&dispatcher, ITEMS(Due, due) + done, MIN(batch, due->len - done));
    return dispatcher.outcome;
}

void dispatch_clear(Dispatch *dispatch)
{
    g_clear_error(&dispatch->failure);
    g_clear_error(&dispatch->refusal);
}
