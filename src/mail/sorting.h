/* Which of the games that share an address a mail is for. */
#pragma once

#include "mail/office.h"
#include "mail/read/arrival.h"

typedef struct {
    Office *office; /* the likeliest; NULL if there is none */
    bool sure;      /* no game that is missing from the list could have a better claim */
    bool foreign;   /* it names a game that is not in the list */
} Sorting;

Sorting sort_arrival(const GPtrArray *offices, const Arrival *arrival);

/* Reads a mail as the game that it is for would: see letter_read. */
Arrival *read_arrival(const GPtrArray *offices, GBytes *raw, size_t size, int64_t arrived,
                      GError **error);
