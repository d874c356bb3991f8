/* A queued mail, made whole as it leaves: reports and rules are never stored in the queue. */
#pragma once

#include "mail/context/mail_context.h"

typedef struct {
    char *recipient;
    char *name;   /* fit for a file */
    GBytes *mail; /* NULL if its report has been rolled back or its reader has lost access */
} OutgoingMail;

OutgoingMail *outgoing_mail_make(MailContext *context, int64_t number, GError **error);
void outgoing_mail_free(OutgoingMail *outgoing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OutgoingMail, outgoing_mail_free)
