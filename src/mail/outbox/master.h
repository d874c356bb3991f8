/* What the game master is told, in English. Failures are kept by the Db. */
#pragma once

#include <jansson.h>

#include "mail/context/mail_context.h"

typedef enum {
    TROUBLE_CLOCK,
    TROUBLE_MAILBOX,
    TROUBLE_TURN,
    TROUBLE_SENDING,
    TROUBLE_COUNT
} Trouble;

/* Records how one part of cron's work went, in its own transaction; `problem` is NULL if it went
 * well. True if it is time to tell him, which is once a day at most: he is then also mailed. */
bool master_note(MailContext *context, Trouble trouble, const GError *problem);

/* In the caller's transaction. These do nothing unless `master` is set. */
void master_tell(MailContext *context, const Message *subject, const Phrase *news);
void master_queue_digest(MailContext *context, Revision revision);

/* For `status`: the deadline, the queue, failed deliveries and troubles. */
void master_status_print(const MailContext *context, GString *out);
void master_status_json(const MailContext *context, json_t *status);
