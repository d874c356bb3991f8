#include <string.h>

#include "catalogs/quad_order.h"
#include "catalogs/quad_word.h"
#include "quadrant/orders/orders.h"
#include "quadrant/orders/syntax.h"

static void put_keyword(GString *out, const QuadView *view, const Message *keyword)
{
    const char *spellings = keyword->text[view->language];
    g_string_append_len(out, spellings, (gssize)strcspn(spellings, " "));
}

static void add_keyword(GString *out, const QuadView *view, const Message *keyword)
{
    put_keyword(g_string_append_c(out, ' '), view, keyword);
}

static void add_text(GString *out, const char *text)
{
    g_string_append(g_string_append_c(out, ' '), text);
}

static void add_technology(GString *out, const QuadView *view, QuadTechnologyId id)
{
    if (id != QUAD_NO_TECHNOLOGY)
        add_text(out, view->rules->technologies[id].names[view->language]);
}

/* Ends the previous item, if the list that began at `start` has one. */
static GString *next_item(GString *out, size_t start)
{
    return out->len > start ? g_string_append_c(out, ',') : out;
}

void quad_goods_write(GString *out, const QuadView *view, const QuadGoods *goods)
{
    size_t start = out->len;
    if (goods->points > 0)
        say(g_string_append_c(out, ' '), view->language, &QUAD_ORDER_POINTS, goods->points);
    if (goods->planet != QUAD_NOWHERE)
        add_text(next_item(out, start), quad_cell_name(goods->planet).text);
    if (goods->technology != QUAD_NO_TECHNOLOGY)
        add_technology(next_item(out, start), view, goods->technology);
    for (QuadTreaty treaty = 0; treaty < QUAD_TREATY_KINDS; treaty++)
        if (goods->promises[treaty])
            add_keyword(next_item(out, start), view, quad_treaty_words[treaty]);
}

static void add_ships(GString *out, const QuadOrder *order)
{
    EACH_IN (const QuadShipNumber, number, order->ships, order->ship_count)
        g_string_append_printf(out, " %d", *number);
}

static void add_cells(GString *out, const QuadView *view, const QuadOrder *order)
{
    for (int32_t index = 0; index < order->cell_count; index++) {
        if (index > 0 && (order->verb == QUAD_DO_BASE || order->verb == QUAD_DO_MEGAPOLIS))
            add_keyword(out, view, &QUAD_WORD_FROM);
        add_text(out, quad_cell_name(order->cells[index]).text);
    }
}

static void add_construction(GString *out, const QuadView *view, const QuadOrder *order)
{
    if (quad_is_warship(order->kind))
        add_keyword(out, view, quad_ship_words[order->kind]);
    else
        say(g_string_append_c(out, ' '), view->language,
            order->kind == QUAD_TRADER ? &QUAD_ORDER_TRADERS : &QUAD_ORDER_SHIPS, order->count);
}

void quad_order_write(GString *out, const QuadView *view, const QuadOrder *order)
{
    const QuadSyntax *syntax = &quad_syntax[order->verb];
    put_keyword(out, view, syntax->keyword);
    if (syntax->ships.least > 0)
        add_ships(out, order);
    add_cells(out, view, order);
    if (syntax->ships.least == 0)
        add_ships(out, order);
    if (order->other != QUAD_NOBODY)
        add_text(out, view->names.empires[order->other]);
    else if (syntax->addressing == QUAD_EMPIRE_OR_ALL)
        add_keyword(out, view, &QUAD_WORD_ALL);
    add_technology(out, view, order->technology);
    if (order->steals)
        add_keyword(out, view, &QUAD_WORD_STEAL);
    if (order->verb == QUAD_DO_BUILD) {
        add_construction(out, view, order);
    } else if (order->verb == QUAD_DO_OFFER) {
        quad_goods_write(out, view, &order->offer.give);
        add_keyword(out, view, &QUAD_WORD_FOR);
        quad_goods_write(out, view, &order->offer.take);
    }
}
