/* One mail being dealt with, and the answer that is growing for it. */
#pragma once

#include "host/orders/order_check.h"
#include "mail/context/mail_log.h"
#include "mail/outbox/queue.h"
#include "mail/parse/arrival.h"

/* What the sender has shown of himself. Each may do all that the one before may. */
typedef enum {
    TRUST_STRANGER,
    TRUST_ADDRESS, /* a registered address, which anyone can forge: it only ever gets mail */
    TRUST_SUBSTITUTE,
    TRUST_PLAYER,
} Trust;

typedef struct {
    MailContext *context;
    const Arrival *arrival;
    Trust trust;
    Recipient recipient; /* who is answered */
    OrderCheck *check;   /* of the reader's seat; NULL for a stranger */
    GString *answer;
    MailOutcome outcome;
    bool none_valid;       /* it had orders, and all were refused */
    const Message *reason; /* of the last refusal */
} Reply;

/* These add a paragraph to the answer. */
void reply_say(Reply *reply, const Phrase *phrase);
void reply_refuse(Reply *reply, const Phrase *reason);

Allowance reply_allowance(const Reply *reply);
/* Answers with a mail of its own; the post's reader, thread and allowance are filled in. */
void reply_post(Reply *reply, QueuedMail post);
const Player *reply_player(const Reply *reply);
