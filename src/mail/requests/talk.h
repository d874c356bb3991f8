/* The letters of a block that leave at once. */
#pragma once

#include "mail/requests/request.h"

void serve_letter(const Request *request, Reply *reply);
void serve_letter_to_master(const Request *request, Reply *reply);
/* MESSAGE ALL, once the game is over. */
void serve_last_word(const Request *request, Reply *reply);
