/* A mail's block whose password was right: its orders, its requests, and a word on each other
 * block that the mail holds. */
#pragma once

#include "mail/requests/reply.h"

/* `block` is the one of `found` that is read, and has its requests removed. The reply is to its
 * seat, and has its check. */
void mailed_block_take(Reply *reply, const GArray *found, const FoundBlock *block);
