/* Dealing with one mail for one game. */
#pragma once

#include "mail/requests/reply.h"

/* In the caller's transaction: stores the mail with its outcome, acts on it and queues the
 * answers. Bytes that are already stored change nothing. It fails only if the game is damaged. */
bool intake_take(MailContext *context, Arrival *arrival, GError **error);

/* What a block's id and password prove: TRUST_STRANGER if nothing. */
Trust intake_trust(const MailContext *context, const Block *block);
