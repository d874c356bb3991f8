/* Step 1 of the way in for orders: from texts to their blocks. */
#pragma once

#include "host/orders/identify.h"

typedef struct {
    const char *text;
    const char *file; /* its name, safe to print; NULL for the body of a mail */
    bool returned;    /* all of it was forwarded */
} OrderText;

/* FoundBlock, in the order of the texts and not yet identified. The array frees the blocks. */
GArray *extract_blocks(const Folder *folder, const OrderText *texts, size_t count);
/* The same for a text whose owner may be known in another way. If it has no DOMAINE line, it is one
 * bare block. */
GArray *extract_blocks_or_bare(const Folder *folder, OrderText text);
/* Reads a text of block_orders_text again. */
Block *extract_stored(const Folder *folder, const char *text);
