/* The mail that nobody asked for: welcomes, reports, digests and news of the deadline. All of it is
 * worked out from what the database holds, so none goes for a turn that did not commit and none is
 * forgotten, whichever command ran the turn. */
#pragma once

#include "mail/queue.h"

/* Brings the timetable, the queue and reports/ up to date with the game, in its own transaction.
 * It does nothing while the clock is not believed. */
bool herald_catch_up(Office *office, GError **error);
/* The error is for a clock that has jumped. */
bool herald_check_clock(const Office *office, GError **error);

/* The rest work in the caller's transaction. */

/* Tells every player `news` (or NULL), and the deadline as it now stands. */
void herald_announce_deadline(Office *office, const Phrase *news);
/* What a player or substitute needs to start: how to play, the password, rules and report. */
void herald_welcome(Office *office, Reader reader);
/* The password, and a ready block that holds it. */
void herald_say_password(const Office *office, Reader reader, GString *out);
