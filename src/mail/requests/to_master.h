/* Passing a player's or a newcomer's own words on to the game master. */
#pragma once

#include "mail/requests/reply.h"

/* Queues them with the writer's address to reply to, and says so in the answer. False, and nothing
 * is done, if the game has no master's address or the day's allowance is used up. */
bool pass_to_master(Reply *reply, const char *words);
