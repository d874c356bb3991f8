/* What the players are told of a game master's repairs, in the transaction that makes them. */
#pragma once

#include "mail/context/mail_context.h"

/* An UndoListener, whose data is a MailContext. */
void repair_news_of_undo(Revision restored, const GArray *sent_since, void *data);
