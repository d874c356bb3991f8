/* The mail that nobody asked for: welcomes, reports, digests and news of the deadline. All of it is
 * worked out from what the database holds, so none goes for a turn that did not commit and none is
 * forgotten, whichever command ran the turn. */
#pragma once

#include "mail/outbox/queue.h"

/* Brings the timetable, the queue and reports/ up to date with the game, in its own transaction.
 * It does nothing while the clock is not believed. */
bool notifications_catch_up(MailContext *context, GError **error);
/* The error is for a clock that has jumped. */
bool notifications_check_clock(const MailContext *context, GError **error);

/* The rest work in the caller's transaction. */

/* Tells every player `news`, the game master's `reason` and the deadline as it now stands. Either
 * of the first two may be NULL. */
void notifications_announce_deadline(MailContext *context, const Phrase *news, const char *reason);
/* Moves a deadline that would leave a seat's new holder less than a day, and tells everybody. False
 * if there was no need. */
bool notifications_give_newcomer_time(MailContext *context);
/* What a player or substitute needs to start: how to play, the password, rules and report. */
void notifications_welcome(MailContext *context, Recipient recipient);
/* The password, and a ready block that holds it. */
void notifications_say_password(const MailContext *context, Recipient recipient, GString *out);
