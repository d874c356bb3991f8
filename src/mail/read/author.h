/* Tells people's mail from that of machines, which must be neither answered nor obeyed. */
#pragma once

#include "base/mime.h"
#include "mail/read/letter.h"

Author author_of(GMimeMessage *message);
