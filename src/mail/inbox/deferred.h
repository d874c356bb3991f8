/* Copies of piped mail that `receive` had to hand back to the mail server. The server may not try
 * again before the turn, so cron takes the orders among them from here. */
#pragma once

#include "mail/context/mail_context.h"
#include "mail/parse/arrival.h"

/* It needs no lock. Nothing is lost if it fails, as the server still has the mail. */
void deferred_keep(const char *folder, const Arrival *arrival);
/* The context must be in no transaction. */
bool deferred_collect(MailContext *context, GError **error);
