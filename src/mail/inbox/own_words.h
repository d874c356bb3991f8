/* What the writer of a mail has typed himself, besides its blocks and requests. */
#pragma once

#include "mail/requests/reply.h"

/* A new text, which may be empty. `found` are the mail's FoundBlocks. */
char *own_words_of(const Reply *reply, const GArray *found);
/* Whether they say more than hello, here are my orders, thank you and who writes. */
bool own_words_are_more_than_greeting(const Reply *reply, const char *words);
