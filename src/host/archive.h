/* The files around game.db. The database alone says where the game stands: order files move and
 * reports appear so that archive_settle can always make the folder agree with it again. */
#pragma once

#include "host/moment.h"
#include "host/tray.h"

#define UNDONE_DIRECTORY "undone"

/* Whether an interrupted command, or a restored database, has left anything to do. */
bool archive_is_unsettled(const Folder *folder);
/* Does it. The folder must be locked, as for all that follows. */
bool archive_settle(Folder *folder, GError **error);
/* Writes the latest reports and order blocks again, after a player has changed. */
bool archive_refresh(Folder *folder, GError **error);

/* Before a turn's commit: moves its order files to orders/NNNN/, for good if it commits. */
bool archive_take_orders(const Tray *tray, GError **error);
/* Before an edit's commit: moves the latest reports to undone/. */
bool archive_withdraw_reports(const Folder *folder, GError **error);
/* Before a rollback's commit: holds the waiting files until their turn comes again. */
bool archive_hold_orders(const Folder *folder, int32_t *count, GError **error);

/* Commits if all is `ready`, else undoes the transaction; then puts the draft in its place or the
 * files back in theirs. */
bool archive_conclude(Folder *folder, bool ready, GError **error);
