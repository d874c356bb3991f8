/* Trying the mail settings, with no change to the game or to any mail. The mailbox gets its
 * folder for processed mail. */
#pragma once

#include "mail/context/mail_context.h"

/* Appends a line on each setting, and sends a test mail to `to` or, if that is NULL, to the game
 * master or the game. False if anything is wrong. */
bool probe_settings(const MailContext *context, const char *to, GString *out);
