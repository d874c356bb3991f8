/* A mail that came, and the order block that counts in it. */
#pragma once

#include "base/block.h"
#include "mail/read/letter.h"

/* It owns all that it points to. */
typedef struct {
    GBytes *raw;
    char *hash;
    int64_t arrived;
    Letter *letter;
    Block *block;      /* the one that counts, or NULL */
    bool other_blocks; /* a later one in the same text has orders too */
} Arrival;

/* Takes the letter. */
Arrival *arrival_new(GBytes *raw, Letter *letter, int64_t arrived);
/* `size` is that of the whole mail, of which `raw` may be just the head. */
Arrival *arrival_read(GBytes *raw, size_t size, int64_t arrived, GError **error);
void arrival_free(Arrival *arrival);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Arrival, arrival_free)
