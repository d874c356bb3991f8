/* Sending what is queued. A mail is marked as sent only once it has been taken, so a crash can
 * repeat it, under the same Message-ID, but never lose it. */
#pragma once

#include "mail/context/mail_context.h"

typedef enum {
    RETRY_WHEN_DUE, /* a refused mail waits twice as long each time, and is given up in the end */
    RETRY_NOW,
} Retry;

/* What did not go. */
typedef struct {
    /* The server is down or refuses the game's account, or the database failed. What is left in the
     * queue does not count as refused, so no deadline starts while it holds reports. */
    GError *failure;
    /* Names the recipients who were refused. Strangers are named only for RETRY_NOW. */
    GError *refusal;
    bool master_refused;
} Dispatch;

/* The context must be in no transaction. */
Dispatch dispatch_queue(MailContext *context, Retry retry);
void dispatch_clear(Dispatch *dispatch);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Dispatch, dispatch_clear)
