/* Running the next turn: one transaction, with its order files and its reports. */
#pragma once

#include "host/turn/summary.h"

typedef enum { TURN_FOR_REAL, TURN_DRY_RUN } TurnMode;

/* The folder must be locked, and in no transaction. Whether it succeeds or fails, folder->latest
 * says if the turn was committed; the next opening finishes its files. */
Summary *run_next_turn(Folder *folder, TurnMode mode, GError **error);
