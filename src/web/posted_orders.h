/* Orders that come from a page, on the way in that host/orders/ describes. */
#pragma once

#include "host/orders/order_check.h"
#include "host/orders/submit.h"
#include "web/exchange.h"

typedef struct {
    HttpStatus status;
    char *error;       /* unless that is HTTP_OK: why nothing was done, for the player */
    int32_t turn;      /* that they are for */
    OrderCheck *check; /* with the verdicts; NULL if they were not judged */
    GString *forecast; /* may be empty */
    GString *receipt;  /* empty unless they were sent */
    LoadedState *loaded;
} PostedOrders;

/* These give NULL, with an error, only if the game cannot be read or written. */
PostedOrders *posted_orders_check(const Exchange *exchange, const char *text, GError **error);
/* Also stores them with their receipt by mail, in one transaction; or, in a solo game, stores them
 * and runs the turn. A text with no order leaves those that are held, unless it `withdraws` them.
 */
PostedOrders *posted_orders_send(const Exchange *exchange, const char *text, bool withdraws,
                                 GError **error);

void posted_orders_free(PostedOrders *posted);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PostedOrders, posted_orders_free)
