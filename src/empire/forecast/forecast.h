/* What a player can work out for himself. Both take only his view, and use dice of their own. */
#pragma once

#include "empire/model/order.h"
#include "empire/view/view.h"

/* The next turn under these orders (or NULL), if nobody else did anything. */
void forecast_orders(const View *view, const Orders *orders, bool brief, GString *out);

/* The odds of a fight such as "10 Cr 5 To 120% vs 20 Es 4 defenses". Without a view, by the default
 * rules. A question that is not understood is an error, worded in `language`. */
bool forecast_battle(const View *view, const char *question, Language language, GString *out,
                     GError **error);
