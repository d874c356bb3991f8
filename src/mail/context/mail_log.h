/* The record of every mail that came. Failures are kept by the Db. */
#pragma once

#include "mail/context/mail_context.h"

enum { GUESSES_A_DAY = 20 };

typedef enum {
    OUTCOME_ORDERS,
    OUTCOME_REQUEST,
    OUTCOME_DUPLICATE,
    OUTCOME_AUTOMATIC,
    /* From here on, the digest lists them. */
    OUTCOME_BOUNCE,
    OUTCOME_REFUSED,
    OUTCOME_WRONG_PASSWORD,
    OUTCOME_LOCKED_OUT,
    OUTCOME_NO_ORDERS,
    OUTCOME_UNREADABLE,
    OUTCOME_UNATTRIBUTED,
    OUTCOME_COUNT
} MailOutcome;

typedef struct {
    GBytes *raw;
    const char *hash; /* of those bytes */
    const char *message_id, *sender, *subject;
    int32_t seat; /* the one that it concerns, or NO_SEAT */
    MailOutcome outcome;
    const Message *reason; /* of the last refusal, or NULL */
} LoggedMail;

void mail_log_add(MailContext *context, const LoggedMail *mail);
/* These very bytes. */
bool mail_log_holds(const MailContext *context, const char *hash);
/* Another copy of the same message. */
bool mail_log_holds_copy(const MailContext *context, const LoggedMail *mail);
int64_t mail_log_last_number(const MailContext *context);
/* The day's wrong passwords for a seat: those from the address given, or from all the others. */
int64_t mail_log_guesses(const MailContext *context, int32_t seat, const char *address,
                         bool from_it);

/* One line a mail: all of them, or those after a number that may need the game master. */
void mail_log_print(const MailContext *context, GString *out);
void mail_log_print_unusual(const MailContext *context, int64_t after, GString *out);
/* NULL if no mail has that number. */
GBytes *mail_log_raw(const MailContext *context, int64_t number);
