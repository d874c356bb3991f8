/* One mail being dealt with, and the answer that is growing for it. */
#pragma once

#include "host/orders/order_check.h"
#include "mail/context/confirmations.h"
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
    OrderCheck *check;   /* of the recipient's seat; NULL for a stranger */
    GString *answer;
    MailOutcome outcome;
    bool none_valid;        /* it had orders, and all were refused */
    const Message *reason;  /* of the last refusal */
    const Message *request; /* the keyword of the one being served */
    bool knows_code;        /* he has sent back one that was mailed to him */
    Confirmation confirmed; /* orders that this code lets in, if it has a `mail` */
} Reply;

/* These add a paragraph to the answer. */
void reply_say(Reply *reply, const Phrase *phrase);
void reply_refuse(Reply *reply, const Phrase *reason);

/* It has no address, and so allows nothing, for a forged mail. */
Charge reply_charge(const Reply *reply);
/* Answers with a mail of its own; its recipient, thread and charge are filled in. */
void reply_post(Reply *reply, QueuedMail post);
const Player *reply_player(const Reply *reply);
