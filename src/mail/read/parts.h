/* The texts of a mail's MIME tree. */
#pragma once

#include "base/mime.h"
#include "mail/read/letter.h"

/* Sets the letter's body, attachments, unreadable and flaw. */
void parts_read(GMimeMessage *message, const char *charset, Letter *letter);
