/* Undoing turns, and taking that back. The folder must be locked, and in no transaction. `remarks`
 * are lines that say where everything went. */
#pragma once

#include "host/orders/stored_orders.h"

/* Undoes the turns after `turn`. */
bool rollback_to(Folder *folder, int32_t turn, GString *remarks, GError **error);

/* A block that is stored for the next turn, but is to run in the last one. */
typedef struct {
    int32_t seat;
    const char *fingerprint;
} LateBlock;

/* Undoes the last turn, to run it again. `late_blocks` are no longer held for the turn after it. */
bool rollback_for_rerun(Folder *folder, const GArray *late_blocks, GString *remarks,
                        GError **error);

/* Called in the transaction that takes a rollback back. `restored` is about to be the latest
 * revision, and `sent_since` is an array of SentSince. */
typedef void (*UndoListener)(Revision restored, const GArray *sent_since, void *data);

/* Takes the last rollback back, unless a turn or an edit has followed it. */
bool rollback_undo(Folder *folder, UndoListener listener, void *data, GString *remarks,
                   GError **error);
