/* What the game master is told, in English. Failures are kept by the Db. */
#pragma once

#include <jansson.h>

#include "mail/context/mail_context.h"

typedef enum {
    TROUBLE_CLOCK,
    TROUBLE_MAILBOX,
    TROUBLE_STUCK_MAIL, /* in the mailbox, where it holds nothing up */
    TROUBLE_TURN,
    TROUBLE_SENDING,
    TROUBLE_RECIPIENT,
    TROUBLE_COUNT
} Trouble;

typedef struct {
    bool is_news;  /* it is time to tell him, which is once a day at most: a mail is then queued */
    bool recorded; /* false if the database failed, and nothing was queued */
    int64_t lasted;
} TroubleNote;

/* Records how one part of cron's work went, in its own transaction; `problem` is NULL if it went
 * well. No mail is queued about TROUBLE_SENDING, since it could not leave. */
TroubleNote master_note(MailContext *context, Trouble trouble, const GError *problem);

/* In the caller's transaction. These do nothing unless `master` is set. */
void master_tell(MailContext *context, const Message *subject, const Phrase *news);
void master_queue_digest(MailContext *context, Revision revision);

/* For `status`: the deadline, the queue, failed deliveries and troubles. */
void master_status_print(const MailContext *context, GString *out);
void master_status_json(const MailContext *context, json_t *status);
