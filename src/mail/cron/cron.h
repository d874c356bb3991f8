/* One round of the whole service, for any number of games. */
#pragma once

#include "stellaire/game.h"

typedef struct {
    const Game *const *games;
    int64_t now;
    bool verbose; /* also repeat the problems that the game master has already been told */
    void (*alarm)(const char *path, const char *problem, void *data);
    void *data;
} Cron;

/* `paths` is NULL-ended. Returns the exit status: 0, or the Failure of a game that had one. */
int cron_run(const Cron *cron, const char *const *paths);
