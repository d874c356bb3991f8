/* One player's block, judged against his view: the same for check, receipts and the turn. */
#pragma once

#include "host/folder/loaded_state.h"

typedef struct {
    const Game *game;
    GameView *view; /* valid until the loaded state's state changes */
    GameOrders *orders;
    Verdicts *verdicts; /* in the player's language */
    const char *password;
    /* What was judged instead, if a refused line would have echoed the password; else NULL. */
    Block *masked;
} OrderCheck;

/* With a view and no orders yet. */
OrderCheck *order_check_open(const LoadedState *loaded, int32_t seat);
/* Once for a check. */
void order_check_judge(OrderCheck *check, const Block *block);
void order_check_free(OrderCheck *check);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrderCheck, order_check_free)

/* Each verdict, the count of accepted and refused orders, and the quotas left. */
void order_check_print(const OrderCheck *check, GString *out);
