/* The record of every mail that came. Failures are kept by the Db. */
#pragma once

#include "mail/context/mail_context.h"

typedef enum {
    OUTCOME_ORDERS,
    OUTCOME_REQUEST,
    OUTCOME_TO_MASTER,
    OUTCOME_DUPLICATE,
    OUTCOME_AUTOMATIC,
    /* From here on, the digest lists them. */
    OUTCOME_BOUNCE,
    OUTCOME_REFUSED,
    OUTCOME_WRONG_PASSWORD,
    OUTCOME_UNCONFIRMED,
    OUTCOME_NO_ORDERS,
    OUTCOME_UNREADABLE,
    OUTCOME_UNATTRIBUTED,
    OUTCOME_COUNT
} MailOutcome;

/* How much of a mail is kept. All but whole mail is dropped after a month, or sooner if it is much.
 */
typedef enum { KEEP_HEAD_OF_MAIL, KEEP_START_OF_MAIL, KEEP_WHOLE_MAIL } MailKeeping;

typedef struct {
    GBytes *raw;
    const char *hash;      /* of those bytes */
    const char *text_hash; /* of what it says */
    const char *message_id, *sender, *subject;
    const char *block; /* the fingerprint of the one that was read, if its password was right */
    int32_t seat;      /* the one that it concerns, or NO_SEAT */
    MailOutcome outcome;
    const Message *reason; /* of the last refusal, or NULL */
    MailKeeping keeping;
} LoggedMail;

/* Owns what it points to. `raw` is NULL if there is no such mail. */
typedef struct {
    GBytes *raw;
    int64_t received_at;
    char *block;
} StoredMail;

void mail_log_add(MailContext *context, const LoggedMail *mail);
/* Drops what is no longer to be kept. */
void mail_log_prune(MailContext *context);
/* The number of the mail that has these very bytes, or 0. */
int64_t mail_log_number(const MailContext *context, const char *hash);
/* Whether the same message has come by another way. */
bool mail_log_holds_copy(const MailContext *context, const LoggedMail *mail);
int64_t mail_log_last_number(const MailContext *context);
StoredMail mail_log_load(const MailContext *context, int64_t number);
void stored_mail_clear(StoredMail *mail);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StoredMail, stored_mail_clear)

/* One line a mail: all of them, or those after a number that may need the game master. */
void mail_log_print(const MailContext *context, GString *out);
void mail_log_print_unusual(const MailContext *context, int64_t after, GString *out);
