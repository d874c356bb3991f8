/* Step 6 of the way in for orders: holding them in the database. From then on they belong to their
 * seat and turn, and nothing checks their password or their game again. Failures are kept by the
 * Db, and changes are made in the caller's transaction. */
#pragma once

#include "host/orders/choose.h"

/* A new array of sendings, which all count. */
GArray *stored_orders_load(const Folder *folder, int32_t seat, int32_t turn);
/* Holds those of the sendings that count, in place of all that was held. */
void stored_orders_save(const Folder *folder, int32_t seat, int32_t turn, const GArray *sendings);

/* Forgets a seat's orders for the turns to come, as when it changes hands. */
void stored_orders_forget(const Folder *folder, int32_t seat);
/* For a rollback to `turn`. Orders that have not run stay, and so do those of the turn after it. */
void stored_orders_rewind(const Folder *folder, int32_t turn);
