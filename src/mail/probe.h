/* Trying the mail settings, with no change to the game or the mailbox. */
#pragma once

#include "mail/office.h"

/* Appends a line on each setting, and sends a test mail to `to` or, if that is NULL, to the game
 * master or the game. False if anything is wrong. */
bool probe_settings(const Office *office, const char *to, GString *out);
