/* Step 6 of the way in for orders: holding them in the database. From then on they belong to their
 * seat and turn, and nothing checks their password or their game again. Failures are kept by the
 * Db, and changes are made in the caller's transaction. */
#pragma once

#include "host/orders/choose.h"

/* A new array of sendings, which all count. */
GArray *stored_orders_load(const Folder *folder, int32_t seat, int32_t turn);
/* A new array of the turns after the next for which some are held. */
GArray *stored_orders_later_turns(const Folder *folder, int32_t seat);
/* Holds those of the sendings that count, in place of all that was held. */
void stored_orders_save(const Folder *folder, int32_t seat, int32_t turn, const GArray *sendings);

/* Forgets a seat's orders for the turns to come, as when it changes hands. */
void stored_orders_forget(const Folder *folder, int32_t seat);
/* Forgets one block of them, by its fingerprint. */
void stored_orders_forget_block(const Folder *folder, int32_t seat, const char *fingerprint);
/* For a rollback to `turn`. Orders that have not run stay, and so do those of the turn after it. */
void stored_orders_rewind(const Folder *folder, int32_t turn);

/* Orders that came after a rollback which is then taken back. */
typedef struct {
    int32_t seat, turn;
    bool carried; /* they named no turn, so they are now held for the next; else they are dropped */
} SentSince;

/* Takes back a rollback from `last_turn` to `turn`, and gives an array of SentSince. */
GArray *stored_orders_undo_rewind(const Folder *folder, int32_t turn, int32_t last_turn);
