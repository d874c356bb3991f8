/* Steps 3 to 6 of the way in for orders, for a block that comes between two turns: it is mended,
 * judged, weighed against what is held, and stored. Files take the same steps at the turn: see
 * pending_orders.h. */
#pragma once

#include "host/orders/identify.h"
#include "host/orders/order_check.h"

typedef enum {
    SUBMITTED_WHOLE,      /* in place of any that were held */
    SUBMITTED_ADDED,      /* to those that were held */
    SUBMITTED_EMPTY,      /* and nothing is held */
    SUBMITTED_UNCHANGED,  /* an empty block, and those that were held stand */
    SUBMITTED_WITHDRAWN,  /* so nothing is held */
    SUBMITTED_NONE_VALID, /* and nothing better is held */
    /* From here on, it was not stored. */
    SUBMITTED_OVERTAKEN, /* later orders are held */
    SUBMITTED_USELESS,   /* it has no valid order, and those that are held stand */
    SUBMITTED_TOO_LONG,
} SubmitResult;

typedef struct {
    SubmitResult result;
    OrderOwner owner;
    bool unclosed, waits;
    GStrv cancelled; /* the held orders that no longer stand, as they were understood */
} Submission;

/* In the caller's transaction. The block's owner must be good, and `check` must be of his seat: it
 * is left with the verdicts on all that he now holds or, if it was not stored, on the block. */
Submission submit_orders(OrderCheck *check, const FoundBlock *found, Source source,
                         int64_t sent_at);
bool submission_is_stored(const Submission *submission);
void submission_clear(Submission *submission);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Submission, submission_clear)
