/* Mail clients break long lines. Where they have, the game itself tells: the second half is no
 * order, and the two together are one. */
#pragma once

#include "host/orders/order_check.h"

/* Joins such halves in the block, and drops what was broken off the ready block's own comments. The
 * check lends its view, and is not judged. */
void unwrap_orders(Block *block, const OrderCheck *check, Language language);
