#include "empire/model/order.h"

#include "base/array.h"

enum { ORDER_TEXTS_CHUNK = 256 };

/* A kind that is missing from this switch must not compile, in any build. */
#pragma GCC diagnostic error "-Wswitch"

OrderForm order_form(OrderKind kind)
{
    switch (kind) {
    case ORDER_WAR:
    case ORDER_PEACE:
        return (OrderForm){1, FAMILY_DIPLOMACY};
    case ORDER_ALLEGIANCE:
        return (OrderForm){2, FAMILY_DIPLOMACY};
    case ORDER_ALLIANCE_ACCEPT:
    case ORDER_ALLIANCE_REFUSE:
        return (OrderForm){3, FAMILY_DIPLOMACY};
    case ORDER_ALLIANCE_LEAVE:
        return (OrderForm){4, FAMILY_DIPLOMACY};
    case ORDER_DIRECTIVE:
        return (OrderForm){5, FAMILY_FLEET};
    case ORDER_SQUADRON_MODE:
    case ORDER_SQUADRON_REDEPLOY:
    case ORDER_SQUADRON_ATTACK:
    case ORDER_STANDING_SET:
    case ORDER_STANDING_CANCEL:
        return (OrderForm){6, FAMILY_SQUADRON};
    case ORDER_DETACHMENT:
        return (OrderForm){7, FAMILY_DETACHMENT};
    case ORDER_BUDGET:
    case ORDER_BUDGET_RESET:
        return (OrderForm){15, FAMILY_BUDGET};
    case ORDER_ALLIANCE_PROPOSE:
        return (OrderForm){21, FAMILY_DIPLOMACY};
    case ORDER_MESSAGE:
        return (OrderForm){25, FAMILY_DIPLOMACY};
    case ORDER_KINDS:
        break;
    }
    g_assert_not_reached();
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
