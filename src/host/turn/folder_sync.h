/* The files around game.db. The database alone says where the game stands: order files move and
 * reports appear so that folder_sync_settle can always make the folder agree with it again. */
#pragma once

#include "host/folder/loaded_state.h"
#include "host/orders/pending_orders.h"

#define UNDONE_DIRECTORY "undone"

/* A new path: orders/NNNN. */
char *orders_path(const Folder *folder, int32_t turn);

/* Whether an interrupted command, or a restored database, has left anything to do. */
bool folder_sync_is_unsettled(const Folder *folder);
/* Does it. The folder must be locked, as for all that follows. */
bool folder_sync_settle(Folder *folder, GError **error);
/* Writes the latest reports and order blocks again, after a player has changed. */
bool folder_sync_refresh(Folder *folder, GError **error);

/* Before a turn's commit: moves its order files to orders/NNNN/, for good if it commits. */
bool folder_sync_take_orders(const PendingOrders *pending, GError **error);
/* Before an edit's commit: moves the latest reports to undone/. */
bool folder_sync_withdraw_reports(const Folder *folder, GError **error);
/* Before turns are undone: folder_sync_settle knows them by their folders in reports/, so those
 * that were deleted are made again, empty. */
bool folder_sync_mark_turns(const Folder *folder, int32_t first, int32_t last, GError **error);
/* Likewise: if a turn's orders/NNNN is gone, writes its files again from the database. */
bool folder_sync_recall_orders(const Folder *folder, int32_t turn, GError **error);
/* Before a rollback's commit: holds the waiting files until their turn comes again. */
bool folder_sync_hold_orders(Folder *folder, int32_t *count, GError **error);

/* After a rollback is taken back: moves the folders of the turns from `first` on out of undone/, as
 * far as it can. They are only copies of what the database holds. */
void folder_sync_bring_back_turns(const Folder *folder, int32_t first);

/* Commits if all is `ready`, else undoes the transaction; then puts the draft in its place or the
 * files back in theirs. */
bool folder_sync_conclude(Folder *folder, bool ready, GError **error);
