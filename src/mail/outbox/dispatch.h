/* Sending what is queued. A mail is marked as sent only once it has been taken, so a crash can
 * repeat it, under the same Message-ID, but never lose it. */
#pragma once

#include "mail/context/mail_context.h"

typedef enum {
    RETRY_WHEN_DUE, /* a refused mail waits twice as long each time, and is given up in the end */
    RETRY_NOW,
} Retry;

/* Fails if anything that it tried has not gone. The context must be in no transaction. */
bool dispatch_queue(MailContext *context, Retry retry, GError **error);
