/* The games that share an address, as those who write to it see them. */
#pragma once

#include "mail/requests/request.h"

void serve_games(const Request *request, Reply *reply);
/* For a request that names an unknown game, or that several could be meant by. */
void ask_which_game(const Request *request, Reply *reply);
