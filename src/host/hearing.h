/* One player's block, judged against his view: the same for check, receipts and the turn. */
#pragma once

#include "host/moment.h"

typedef struct {
    const Game *game;
    GameView *view; /* valid until the moment's state changes */
    GameOrders *orders;
    Verdicts *verdicts; /* in the player's language */
    const char *password;
    /* What was judged instead, if a refused line would have echoed the password; else NULL. */
    Block *masked;
} Hearing;

/* With a view and no orders yet. */
Hearing *hearing_open(const Moment *moment, int32_t seat);
/* Once for a hearing. */
void hearing_judge(Hearing *hearing, const Block *block);
void hearing_free(Hearing *hearing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Hearing, hearing_free)

/* Each verdict, the count of accepted and refused orders, and the quotas left. */
void hearing_print(const Hearing *hearing, GString *out);
