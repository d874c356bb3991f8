/* The texts of a mail's MIME tree. */
#pragma once

#include "mail/context/gmime.h"
#include "mail/parse/parsed_mail.h"

/* Sets the mail's texts and its flaw. */
void parts_read(GMimeMessage *message, const char *charset, ParsedMail *parsed);
