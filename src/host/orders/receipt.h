/* Step 7 of the way in for orders: telling their writer what became of them. */
#pragma once

#include "host/orders/submit.h"

/* The sentence that sums it up. */
const Message *receipt_headline(const Submission *submission);
/* In the player's language: what is cancelled, what is held, each verdict and the forecast. `check`
 * is as submit_orders left it. `remarks` (or NULL) are the caller's own, to go before the verdicts.
 */
void receipt_print(const Submission *submission, const OrderCheck *check, const char *remarks,
                   GString *out);
