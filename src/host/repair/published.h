/* What may be made public of a turn: the orders as the rules understood them, and no other word
 * that a player typed. The text of a private letter is withheld, unless the game was made with
 * public letters. Failures of the database are kept by it. */
#pragma once

#include "host/folder/loaded_state.h"

/* As loaded_state_restore. */
LoadedState *published_state(Folder *folder, Revision revision, const Snapshot *rows,
                             GError **error);

/* The accepted orders, without their remarks. Never NULL. */
Verdicts *published_verdicts(const Folder *folder, int32_t turn, int32_t seat);

/* A new text of orders that gives the turn's published state, or NULL if the seat had none. */
char *published_orders(const Folder *folder, int32_t turn, int32_t seat);
