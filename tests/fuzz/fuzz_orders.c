/* Any bytes, as an Empire player's orders. Each order that is accepted must be accepted again from
 * its own echo, and the turn must run with them all. */
#include <stdlib.h>

#include "base/array.h"
#include "base/text.h"
#include "empire/marches.h"
#include "empire/orders/orders.h"
#include "support/proportion.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void check_echoes(const View *view, const Orders *orders)
{
    g_autoptr(GString) echoes = g_string_new(NULL);
    EACH (const Order, order, orders->items) {
        order_write(echoes, view, order);
        g_string_append(echoes, order->kind == ORDER_MESSAGE ? "\nText\nFIN_MESSAGE\n" : "\n");
    }
    g_autoptr(Block) block = block_bare(echoes->str);
    g_autoptr(Verdicts) verdicts = verdicts_new(view->language);
    g_autoptr(Orders) again = orders_read(view, block, verdicts);
    if (again->items->len != orders->items->len)
        abort();
}

static void check_printed(const Verdicts *verdicts)
{
    g_autoptr(GString) printed = g_string_new(NULL);
    EACH (const Verdict, verdict, verdicts->items)
        verdict_print(printed, verdicts->language, verdict);
    if (!g_utf8_validate_len(printed->str, printed->len, NULL))
        abort();
}

static void try_orders(const char *text, void *game)
{
    fixture_try_orders(game, "vega", text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    g_autoptr(Fixture) game = marches_new();
    g_autofree char *text = text_decode(bytes, size, NULL);
    fuzz_proportion(text, try_orders, game);
    try_orders(text, game);
    check_printed(game->verdicts);

    View *view = fixture_view(game, "vega");
    check_echoes(view, game->orders[view->self]);
    view_free(view);
    fixture_turn(game);
    return 0;
}
