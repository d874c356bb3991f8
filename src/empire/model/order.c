#include "empire/model/order.h"

#include "base/array.h"

enum { ORDER_TEXTS_CHUNK = 256 };

int32_t order_step(OrderKind kind)
{
    static const int32_t steps[ORDER_KINDS] = {
        [ORDER_WAR] = 1,
        [ORDER_PEACE] = 1,
        [ORDER_ALLEGIANCE] = 2,
        [ORDER_ALLIANCE_ACCEPT] = 3,
        [ORDER_ALLIANCE_REFUSE] = 3,
        [ORDER_ALLIANCE_LEAVE] = 4,
        [ORDER_DIRECTIVE] = 5,
        [ORDER_SQUADRON_MODE] = 6,
        [ORDER_SQUADRON_REDEPLOY] = 6,
        [ORDER_SQUADRON_ATTACK] = 6,
        [ORDER_STANDING_SET] = 6,
        [ORDER_STANDING_CANCEL] = 6,
        [ORDER_DETACHMENT] = 7,
        [ORDER_BUDGET] = 15,
        [ORDER_BUDGET_RESET] = 15,
        [ORDER_ALLIANCE_PROPOSE] = 21,
        [ORDER_MESSAGE] = 25,
    };
    return steps[kind];
}

Orders *orders_new(void)
{
    Orders *orders = g_new(Orders, 1);
    *orders = (Orders){ARRAY_OF(Order), g_string_chunk_new(ORDER_TEXTS_CHUNK)};
    return orders;
}

void orders_free(Orders *orders)
{
    if (!orders)
        return;
    g_array_unref(orders->items);
    g_string_chunk_free(orders->texts);
    g_free(orders);
}
