/* Tells people's mail from that of machines, which must be neither answered nor obeyed. */
#pragma once

#include "mail/context/gmime.h"
#include "mail/parse/parsed_mail.h"

Author author_of(GMimeMessage *message);
