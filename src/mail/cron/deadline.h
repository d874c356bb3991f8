/* What the clock brings about: reminders, and the turn. */
#pragma once

#include "mail/context/mail_context.h"

/* Call it only once the mailbox has been read to its end. It runs one turn at most. */
bool deadline_attend(MailContext *context, GError **error);
