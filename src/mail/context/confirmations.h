/* What will be done once its code comes back from the address that it was sent to. Failures are
 * kept by the Db. */
#pragma once

#include "mail/context/mail_context.h"

enum { CONFIRMATION_DAYS = 7 };

typedef enum {
    PURPOSE_JOIN,
    PURPOSE_ADDRESS,
    PURPOSE_SUBSTITUTE,
    PURPOSE_RESIGN,
    PURPOSE_ORDERS,
    PURPOSE_FREE_SEAT,
    PURPOSE_COUNT
} Purpose;

typedef struct {
    Purpose purpose;
    const char *email;
    int32_t seat; /* NO_SEAT for a sign-up */
    Language language;
    const char *name;  /* of a sign-up */
    int32_t last_turn; /* of a substitute; or the one that was next when the orders came */
    const char *mail;  /* the hash of the one that holds those orders */
} Confirmation;

/* Gives its code. It voids one of the same seat and purpose for another address. */
Password confirmations_add(MailContext *context, const Confirmation *confirmation);
/* The texts last as long as the folder. */
bool confirmations_find(const MailContext *context, const char *email, const char *code,
                        Confirmation *confirmation);
/* The last code that was sent to an address and not used, as a new text; or NULL. */
char *confirmations_last_code(const MailContext *context, const char *email);

/* Voids its code, and those that asked the same of the same address. */
void confirmations_use(MailContext *context, const Confirmation *confirmation);
void confirmations_forget(MailContext *context, int32_t seat, Purpose purpose);
void confirmations_forget_seat(MailContext *context, int32_t seat);
