/* Which of the games that share an address a mail is for. */
#pragma once

#include "mail/context/mail_context.h"
#include "mail/parse/arrival.h"

typedef struct {
    MailContext *context; /* the likeliest; NULL if there is none */
    bool sure;            /* no game that is missing from the list could have a better claim */
    bool foreign;         /* it names a game that is not in the list */
} Routing;

Routing route_arrival(const GPtrArray *contexts, const Arrival *arrival);

/* Reads a mail as the game that it is for would: see parsed_mail_read. */
Arrival *read_arrival(const GPtrArray *contexts, GBytes *raw, size_t size, int64_t arrived,
                      GError **error);
