/* From typed lines to accepted orders and back, by what the player knows. */
#pragma once

#include "base/order_block.h"
#include "empire/model/order.h"
#include "empire/view/view.h"
#include "stellaire/verdict.h"

/* Parses and judges a block, giving a verdict on every order. */
Orders *orders_read(const View *view, const Block *block, Verdicts *verdicts);

/* Appends an order as the player would type it in his language, with no line end. For a message,
 * its first line. */
void order_write(GString *out, const View *view, const Order *order);
/* The same for any squadron's or detachment's order of that verb, with {0} for the unit's id, {1}
 * for its constellation, {2} for the target and {3} for the share. */
void order_write_pattern(GString *out, Language language, const Order *order);

/* Whether a folded word is a keyword or reads as a unit's id, and so cannot name a place. */
bool is_reserved_word(const char *folded);
