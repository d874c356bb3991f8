#include "thinking.h"

#include "base/array.h"
#include "empire/bot/bot.h"

void think(Fixture *fixture, const char *domain, const char *character)
{
    g_autoptr(View) view = fixture_view(fixture, domain);
    g_autoptr(GString) lines = g_string_new(NULL);
    bot_think(view, character, lines);
    fixture_orders(fixture, domain, lines->str);
}

void think_and_play(Fixture *fixture, const char *domain, const char *character, int turns)
{
    for (int turn = 0; turn < turns; turn++) {
        think(fixture, domain, character);
        fixture_turn(fixture);
    }
}

static const GArray *orders_of(const Fixture *fixture, const char *domain)
{
    return fixture->orders[fixture_domain_id(fixture, domain)]->items;
}

const Order *thought(const Fixture *fixture, const char *domain, OrderKind kind)
{
    const GArray *orders = orders_of(fixture, domain);
    EACH (const Order, order, orders) {
        if (order->kind == kind)
            return order;
    }
    return NULL;
}

const Order *thought_toward(const Fixture *fixture, const char *domain, const char *star)
{
    const GArray *orders = orders_of(fixture, domain);
    EACH (const Order, order, orders) {
        if (order->kind == ORDER_DETACHMENT && order->mission != MISSION_STANDARD &&
            order->target == fixture_star_id(fixture, star))
            return order;
    }
    return NULL;
}
