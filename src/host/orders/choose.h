/* Step 5 of the way in for orders: which of a seat's sendings for a turn count. No other code
 * decides it. */
#pragma once

#include "host/folder/turn_log.h"

/* One block, as it was handed in by mail, in a file or from the page. */
typedef struct {
    Block *block;
    Source source;
    const char *file; /* its name while it waits in orders/; else NULL */
    int64_t sent_at;
    int32_t sent_in; /* the turn that was next then */
    bool valid;      /* it has an order that is accepted, or it withdraws them all */
    bool only_press; /* it adds to the orders, and does not make its writer ready */
    bool counts;     /* set by choose_sendings */
} Sending;

/* Takes the block, which is taken to be valid unless it is blank. */
Sending sending_of(const Folder *folder, Block *block, Source source, int64_t sent_at);
bool sending_withdraws(const Sending *sending);

/* A new array, which frees the blocks of its sendings. */
GArray *sendings_new(void);

/* Sorts them by time, and of two at the same time the one that was appended first comes first. The
 * latest valid one counts, with all those after it that add to it: a block that says ADD, or that
 * is empty. One with no valid order replaces nothing. */
void choose_sendings(GArray *sendings);

/* Of chosen sendings: the last that counts, or NULL. */
const Sending *sendings_last(const GArray *sendings);
/* The orders of all that count, as one new block; NULL if none does, or they are withdrawn. */
Block *sendings_join(const Folder *folder, const GArray *sendings);
/* Whether their player has seen the report before that turn, and lets it run early. */
bool sendings_are_ready(const GArray *sendings, int32_t turn);
