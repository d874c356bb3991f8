/* Running the next turn: one transaction, with its order files and its reports. */
#pragma once

#include "host/summary.h"

typedef enum { ADVANCE_FOR_REAL, ADVANCE_DRY_RUN } AdvanceMode;

/* The folder must be locked, and in no transaction. Whether it succeeds or fails, folder->latest
 * says if the turn was committed; the next opening finishes its files. */
Summary *advance_turn(Folder *folder, AdvanceMode mode, GError **error);
