/* Step 4 of the way in for orders: one player's block, judged against his view. */
#pragma once

#include "host/folder/loaded_state.h"

typedef struct {
    const Folder *folder;
    const Game *game;
    int32_t seat;
    GameView *view;     /* valid until the loaded state changes */
    GameOrders *orders; /* those accepted in the last block judged */
    Verdicts *verdicts; /* on that block, in the player's language */
    GPtrArray *press;   /* the texts of its accepted MESSAGE ALL, which belong to the block */
} OrderCheck;

/* With a view and no orders yet. */
OrderCheck *order_check_open(const LoadedState *loaded, int32_t seat);
void order_check_free(OrderCheck *check);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrderCheck, order_check_free)

/* For a block as a person typed it. The block is mended for good: its wrapped lines are joined, and
 * the seat's passwords are masked in the lines that are refused, since those are echoed. */
void order_check_mend_and_judge(OrderCheck *check, Block *block);
/* For a block as it stands: a computer's, or one that is replayed. */
void order_check_judge(OrderCheck *check, const Block *block);
bool order_check_accepts_any(const OrderCheck *check);

/* Each verdict, the count of accepted and refused orders, and the quotas left. */
void order_check_print(const OrderCheck *check, GString *out);
