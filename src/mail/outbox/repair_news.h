/* What the players are told of a game master's repairs, in the transaction that makes them. */
#pragma once

#include "host/repair/rule_change.h"
#include "mail/context/mail_context.h"

/* An UndoListener, whose data is a MailContext. */
void repair_news_of_undo(Revision restored, const GArray *sent_since, void *data);
/* Once the edit is stored. Unlike other edits, it then leaves the deadline as it is. */
void repair_news_of_rules(MailContext *context, const RuleEdit *edit);
