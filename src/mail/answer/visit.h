/* One mail being dealt with, and the answer that is growing for it. */
#pragma once

#include "host/hearing.h"
#include "mail/journal.h"
#include "mail/queue.h"

/* What the sender has shown of himself. Each may do all that the one before may. */
typedef enum {
    TRUST_STRANGER,
    TRUST_ADDRESS, /* a registered address, which anyone can forge: it only ever gets mail */
    TRUST_SUBSTITUTE,
    TRUST_PLAYER,
} Trust;

typedef struct {
    Office *office;
    const Arrival *arrival;
    Trust trust;
    Reader reader;    /* who is answered */
    Hearing *hearing; /* of the reader's seat; NULL for a stranger */
    GString *answer;
    MailOutcome outcome;
    bool none_valid;       /* it had orders, and all were refused */
    const Message *reason; /* of the last refusal */
} Visit;

/* These add a paragraph to the answer. */
void visit_say(Visit *visit, const Phrase *phrase);
void visit_refuse(Visit *visit, const Phrase *reason);

Allowance visit_allowance(const Visit *visit);
/* Answers with a mail of its own; the post's reader, thread and allowance are filled in. */
void visit_post(Visit *visit, Post post);
const Player *visit_player(const Visit *visit);
