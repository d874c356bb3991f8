/* The record of every mail that came. Failures are kept by the Db. */
#pragma once

#include "mail/context/mail_context.h"
#include "mail/parse/arrival.h"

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

/* `reason` may be NULL. */
void journal_add(MailContext *context, const Arrival *arrival, int32_t seat, MailOutcome outcome,
                 const Message *reason);
/* These very bytes. */
bool journal_holds(const MailContext *context, const Arrival *arrival);
/* Another copy of the same message. */
bool journal_holds_copy(const MailContext *context, const Arrival *arrival);
/* The day's wrong passwords for a seat: those from the address given, or from all the others. */
int64_t journal_guesses(const MailContext *context, int32_t seat, const char *address,
                        bool from_it);

/* One line a mail: all of them, or those after a number that may need the game master. */
void journal_print(const MailContext *context, GString *out);
void journal_print_unusual(const MailContext *context, int64_t after, GString *out);
/* NULL if no mail has that number. */
GBytes *journal_raw(const MailContext *context, int64_t number);
