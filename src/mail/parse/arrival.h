/* A mail that came, and the order block that counts in it. */
#pragma once

#include "base/order_block.h"
#include "mail/parse/parsed_mail.h"

/* It owns all that it points to. */
typedef struct {
    GBytes *raw;
    char *hash;
    int64_t arrived;
    ParsedMail *parsed;
    Block *block;      /* the one that counts, or NULL */
    bool other_blocks; /* a later one in the same text has orders too */
} Arrival;

/* Takes the letter. */
Arrival *arrival_new(GBytes *raw, ParsedMail *parsed, int64_t arrived);
void arrival_free(Arrival *arrival);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Arrival, arrival_free)
