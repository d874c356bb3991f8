/* What is worth telling a player about an order that is accepted. */
#pragma once

#include "empire/orders/judge.h"

/* Appends sentences, or nothing. Ask before admitting the order; for a squadron's, ask once the
 * detachments' orders are admitted, since it takes what they leave. */
void order_advise(GString *out, const Judge *judge, const Order *order);
/* The same but for the sentence on which ships leave, and when they arrive. */
void order_caution(GString *out, const Judge *judge, const Order *order);
