/* From typed lines to accepted orders and back, by what the player knows. */
#pragma once

#include "quadrant/model/order.h"
#include "quadrant/view/view.h"

/* Parses and judges a block, giving a verdict on every line. The result is an array of QuadOrder
 * that owns their texts. */
GArray *quad_orders_read(const QuadView *view, const Block *block, Verdicts *verdicts);

/* Appends an order as a player would type it, with no line end. For a message, its first line. */
void quad_order_write(GString *out, const QuadView *view, const QuadOrder *order);
/* Appends one side of a deal, after a space. */
void quad_goods_write(GString *out, const QuadView *view, const QuadGoods *goods);
