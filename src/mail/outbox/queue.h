/* Queuing mail, in the transaction that causes it. Failures are kept by the Db. */
#pragma once

#include "mail/context/confirmations.h"
#include "mail/context/mail_context.h"

#define MESSAGE_ID_PREFIX "stellaire-"

/* What is added to a mail as it leaves. */
typedef enum {
    ENCLOSE_NOTHING,
    ENCLOSE_REPORT,
    ENCLOSE_OPENING_REPORT, /* the one that everybody gets; the turn's time runs from it */
    ENCLOSE_FULL_REPORT,
    ENCLOSE_BLOCK,
    ENCLOSE_RULES,
    ENCLOSE_BLOCK_AND_RULES,
    ENCLOSURE_COUNT
} Enclosure;

extern const char *const enclosure_names[ENCLOSURE_COUNT];

/* Each has its own daily cap for each address and matter, so that no loop lasts, and so that mail
 * with a forged sender cannot use up a player's receipts, or his answers to another request. */
typedef enum {
    ALLOWANCE_UNLIMITED,
    ALLOWANCE_NOTICE,   /* that a mail was of no use */
    ALLOWANCE_ANSWER,   /* to a request made without the password */
    ALLOWANCE_RECEIPT,  /* to anything sent with it, or with a code */
    ALLOWANCE_STRANGER, /* to an address that holds no seat; these also have one cap in all */
    ALLOWANCE_COUNT
} Allowance;

/* What a mail counts against. */
typedef struct {
    Allowance allowance;
    const Message *matter; /* the request or the reason, for a notice or an answer */
    const char *email;     /* NULL for the recipient's */
} Charge;

/* Somebody to write to. */
typedef struct {
    const char *email; /* NULL for nobody */
    Language language;
    int32_t seat; /* whose secrets he may read, or NO_SEAT */
    bool substitute;
} Recipient;

typedef struct {
    Recipient recipient;
    const Phrase *subject;
    const char *body;
    Enclosure enclosure;
    int32_t run;             /* of the enclosed report */
    const char *in_reply_to; /* NULL or "" for none */
    const char *reply_to;    /* a valid address, or NULL */
    Charge charge;
} QueuedMail;

char *queue_new_message_id(const MailContext *context);

bool queue_allows(const MailContext *context, Charge charge);
/* Does nothing if there is nobody to write to, or his allowance is used up. */
void queue_add(MailContext *context, const QueuedMail *post);
/* Drops old answers, which anybody can bring about, and old receipts, which would outgrow the game.
 */
void queue_prune(MailContext *context);
/* Asks for a confirmation: mails its code to its address, after an explanation. `post` gives the
 * mail's thread and charge. */
void queue_code(MailContext *context, const Confirmation *asked, const Phrase *explanation,
                QueuedMail post);
/* A mail of one paragraph. */
void queue_note(MailContext *context, Recipient recipient, const Message *subject,
                const Phrase *text);

/* What came of trying a mail. One that is done but not sent had lost its purpose. */
void queue_note_tried(MailContext *context, int64_t number);
void queue_note_done(MailContext *context, int64_t number, bool sent);
void queue_note_refused(MailContext *context, int64_t number, const char *problem, bool give_up);

/* Drops what is waiting for one who no longer has access to a seat. */
void queue_cancel(MailContext *context, int32_t seat, bool substitute);
/* Sends each seat's unsent mail to its present address, however that was changed. */
void queue_follow_addresses(MailContext *context);
/* Whether the latest reports are still waiting for the mail server. */
bool queue_holds_reports(const MailContext *context);
/* Marks as failed the mail that a bounce quotes. Returns its seat, or NO_SEAT. */
int32_t queue_note_bounce(MailContext *context, GBytes *bounce);
/* The number of a mail of ours that these bytes quote or answer, or 0. */
int64_t queue_find_quoted(const MailContext *context, GBytes *raw);
