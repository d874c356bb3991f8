/* A mail of the log, read again. */
#pragma once

#include "mail/context/mail_log.h"
#include "mail/parse/arrival.h"

typedef struct {
    Arrival *arrival;
    GArray *found;     /* its FoundBlocks */
    FoundBlock *block; /* the one that was read when it came or, if none was, the best; or NULL */
    bool proven;       /* that block's password was right then */
} RereadMail;

/* Fails if no mail has that number. */
RereadMail *reread_mail(const MailContext *context, int64_t number, GError **error);
/* The same for its orders: it also fails if there is no block, and takes the block's requests out.
 */
RereadMail *reread_mail_orders(const MailContext *context, int64_t number, GError **error);
void reread_mail_free(RereadMail *mail);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RereadMail, reread_mail_free)
