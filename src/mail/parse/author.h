/* What a mail's headers say of who wrote it. */
#pragma once

#include "mail/context/gmime.h"
#include "mail/parse/parsed_mail.h"

Author author_of(GMimeMessage *message);
bool fails_dmarc(GMimeMessage *message);
