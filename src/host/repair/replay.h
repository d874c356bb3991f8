/* Running past turns again, to show that they came out as the seed and the orders dictate. */
#pragma once

#include "base/progress.h"
#include "host/folder/loaded_state.h"

typedef struct {
    int32_t turns; /* replayed, and found the same */
    GString *log;  /* a line for each edit and rollback, and on where a record starts from */
    ProgressFunction progress;
} Audit;

void audit_log_edit(Audit *audit, int32_t turn, const char *reason);

/* Runs the loaded state's next turn with these texts, one a seat and NULL for none. */
void replay_turn(LoadedState *loaded, const char *const *orders);

/* The error for a turn that came out otherwise, which tells a change of rules from tampering. */
bool replay_fail(const Game *game, int32_t turn, int32_t rules_revision, const char *difference,
                 GError **error);

/* Replays every turn of a game. The error names the first difference. */
bool replay_game(Folder *folder, Audit *audit, GError **error);
