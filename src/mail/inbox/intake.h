/* Dealing with one mail for one game. */
#pragma once

#include "mail/requests/reply.h"

/* Past this many for a seat, a right password from an unregistered address must be confirmed. */
enum { GUESSES_A_DAY = 20 };

/* In the caller's transaction: stores the mail with its outcome, acts on it and queues the
 * answers. Bytes that are already stored change nothing. It fails only if the game is damaged,
 * and the caller then undoes the transaction. */
bool intake_take(MailContext *context, const Arrival *arrival, GError **error);
