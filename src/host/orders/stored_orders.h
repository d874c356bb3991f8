/* Orders held in the database until their turn. Failures are kept by the Db. */
#pragma once

#include "host/orders/order_owner.h"

/* In the caller's transaction, keeps a mailed block as the orders of a good claim, in place of
 * any that were sent no later. False, and nothing changes, if later ones are already held.
 * Between a sending and a file in orders/, the turn also takes the later. */
bool stored_orders_keep(Folder *folder, OrderOwner owner, const Block *block, int64_t sent_at);
/* The same for a file that the next turn has read and that names a later one. */
void stored_orders_keep_from_file(Folder *folder, OrderOwner owner, const Block *block,
                                  int64_t sent_at);

/* Forgets a seat's orders for the turns to come, as when it changes hands. */
void stored_orders_forget(Folder *folder, int32_t seat);
/* For a rollback to `turn`. Orders that have not run stay, and so do those of the turn after it. */
void stored_orders_rewind(Folder *folder, int32_t turn);
