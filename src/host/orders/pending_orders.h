/* The orders that wait for the next turn: those that are stored, and the files in orders/, which
 * take the same way in as a mail's when they are looked at. Looking changes nothing. */
#pragma once

#include "host/orders/choose.h"
#include "host/orders/order_files.h"

/* What a seat's turn would be run with. */
typedef struct {
    Source source;    /* SOURCE_NONE if it has sent nothing; the rest is then empty */
    Block *block;     /* all that counts, joined */
    const char *file; /* the name in orders/ of the last sending, or NULL */
    bool unclosed;    /* that file's block has no FIN */
    bool ready;       /* for an early turn */
    bool waits;       /* its player has asked for none */
} SeatOrders;

/* A file that the turn will take, as it was when read. */
typedef struct {
    const char *name;
    struct stat status;
} TakenFile;

typedef struct {
    Folder *folder;
    SeatOrders *seats;
    GArray *taken; /* TakenFile */
    Notices *notices;
    GHashTable *by_turn; /* the sendings of each seat and turn that has some */
    GStringChunk *texts;
} PendingOrders;

PendingOrders *pending_orders_survey(Folder *folder, GError **error);
void pending_orders_free(PendingOrders *pending);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PendingOrders, pending_orders_free)

/* In the turn's transaction: notes the files' blocks as received, and holds those for later turns.
 */
void pending_orders_store(const PendingOrders *pending);
