#include "quadrant/orders/parser.h"

#include "catalogs/quad_order.h"
#include "quadrant/orders/parse_words.h"
#include "quadrant/orders/syntax.h"

/* A verb that a switch leaves out must stop every build. */
#pragma GCC diagnostic error "-Wswitch"

/* Whether the item just read, the last of `count`, is new. */
static bool is_new(QuadParser *parser, const int32_t *items, int32_t count)
{
    EACH_IN (const int32_t, item, items, count - 1)
        if (*item == items[count - 1])
            return quad_refuse(parser, PHRASE(&QUAD_ORDER_REPEATED, parser->cursor.word[-1]));
    return true;
}

/* "SHIP" or "ZEUS" may come before a number. */
static void skip_ship_kind(QuadParser *parser)
{
    QuadCursor ahead = parser->cursor;
    int32_t kind = 0;
    if (quad_take(&ahead, QUAD_A_SHIP_KIND, &kind) && *ahead.word && g_ascii_isdigit(**ahead.word))
        parser->cursor = ahead;
}

static bool read_item(QuadParser *parser, const QuadSyntax *syntax)
{
    QuadOrder *order = parser->order;
    quad_skip_and(parser);
    skip_ship_kind(parser);
    bool is_numeric = g_ascii_isdigit(**parser->cursor.word);
    quad_skip_preposition(parser);
    if (order->ship_count < syntax->ships.most &&
        quad_take_number(&parser->cursor, &order->ships[order->ship_count]))
        return is_new(parser, order->ships, ++order->ship_count);
    QuadCursor ahead = parser->cursor;
    QuadEmpireId named = QUAD_NOBODY;
    bool is_place = is_numeric || (*ahead.word && quad_looks_like_cell(*ahead.word));
    if (syntax->addressing == QUAD_MAYBE_EMPIRE && order->other == QUAD_NOBODY &&
        (!is_place || quad_take(&ahead, QUAD_AN_EMPIRE, &named)))
        return quad_read_empire(parser);
    if (order->cell_count == syntax->cells.most)
        return quad_refuse_shape(parser);
    return quad_read_cell(parser, &order->cells[order->cell_count]) &&
           is_new(parser, order->cells, ++order->cell_count);
}

/* Ships, cells and an empire, in any order. */
static bool read_items(QuadParser *parser)
{
    const QuadOrder *order = parser->order;
    const QuadSyntax *syntax = &quad_syntax[order->verb];
    while (!quad_at_end(parser))
        if (!read_item(parser, syntax))
            return false;
    return (order->ship_count >= syntax->ships.least && order->cell_count >= syntax->cells.least) ||
           quad_refuse_shape(parser);
}

static bool read_building(QuadParser *parser)
{
    QuadOrder *order = parser->order;
    quad_skip_preposition(parser);
    return quad_read_cell(parser, &order->cells[order->cell_count++]) &&
           (!quad_take_particle(&parser->cursor, QUAD_FROM) ||
            quad_read_cell(parser, &order->cells[order->cell_count++]));
}

/* "BUILD BASE" is "BASE". */
static bool read_build(QuadParser *parser)
{
    QuadOrder *order = parser->order;
    QuadCursor ahead = parser->cursor;
    int32_t meaning = 0;
    if (quad_take(&ahead, QUAD_A_VERB, &meaning) &&
        (meaning == QUAD_DO_BASE || meaning == QUAD_DO_MEGAPOLIS)) {
        parser->cursor = ahead;
        order->verb = (QuadVerb)meaning;
        return read_building(parser);
    }
    order->count = 1;
    meaning = QUAD_BASIC;
    bool counted = quad_take_number(&parser->cursor, &order->count);
    if (!quad_take(&parser->cursor, QUAD_A_SHIP_KIND, &meaning) && !counted)
        return quad_refuse_shape(parser);
    order->kind = (QuadShipKind)meaning;
    quad_skip_ship_noun(&parser->cursor);
    return true;
}

static bool read_good(QuadParser *parser, QuadGoods *goods)
{
    QuadCursor *cursor = &parser->cursor;
    const QuadGoods before = *goods;
    int32_t treaty = 0;
    bool doubled = false;
    quad_skip_and(parser);
    quad_skip_preposition(parser);
    if (quad_skip_before(parser, QUAD_THE_TECHNOLOGY, QUAD_A_TECHNOLOGY)) {
        if (!quad_read_technology(parser, &goods->technology))
            return false;
        doubled = before.technology != QUAD_NO_TECHNOLOGY;
    } else if (quad_take_number(cursor, &goods->points)) {
        quad_take_particle(cursor, QUAD_POINTS);
        doubled = before.points != 0;
    } else if (quad_take(cursor, QUAD_A_TECHNOLOGY, &goods->technology)) {
        doubled = before.technology != QUAD_NO_TECHNOLOGY;
    } else if (quad_take(cursor, QUAD_A_TREATY, &treaty)) {
        goods->promises[treaty] = true;
    } else if (!quad_at_cell(cursor)) {
        return quad_refuse_unknown(parser, &QUAD_ORDER_UNKNOWN_GOODS,
                                   QUAD_A_TREATY | QUAD_A_TECHNOLOGY);
    } else if (!quad_read_cell(parser, &goods->planet)) {
        return false;
    } else {
        doubled = before.planet != QUAD_NOWHERE;
    }
    return !doubled || quad_refuse(parser, PHRASE(&QUAD_ORDER_ONE_OF_EACH));
}

static bool read_offer(QuadParser *parser)
{
    QuadOffer *offer = &parser->order->offer;
    QuadGoods *side = &offer->give;
    while (!quad_at_end(parser)) {
        if (side == &offer->give && quad_take_particle(&parser->cursor, QUAD_FOR))
            side = &offer->take;
        else if (!read_good(parser, side))
            return false;
    }
    return true;
}

static bool read_letter(QuadParser *parser)
{
    const char *body = parser->line->body;
    if (parser->line->unclosed)
        return quad_refuse(parser, PHRASE(&QUAD_ORDER_UNCLOSED));
    if (!quad_read_empire(parser))
        return false;
    if (!body || !*body)
        return quad_refuse(parser, PHRASE(&QUAD_ORDER_EMPTY_MESSAGE));
    parser->order->text = body;
    return g_utf8_strlen(body, -1) <= QUAD_MAX_MESSAGE ||
           quad_refuse(parser, PHRASE(&QUAD_ORDER_LONG_MESSAGE, QUAD_MAX_MESSAGE));
}

static bool read_spy(QuadParser *parser)
{
    if (quad_at_end(parser))
        return true;
    /* In Russian, the "on" of "SPY ON" is the "FOR" of an offer. */
    if (!quad_skip_before(parser, QUAD_FOR, QUAD_AN_EMPIRE))
        quad_skip_before(parser, QUAD_AGAINST, QUAD_AN_EMPIRE);
    if (!quad_read_empire(parser))
        return false;
    quad_skip_and(parser);
    parser->order->steals = quad_take_particle(&parser->cursor, QUAD_STEAL);
    return true;
}

static bool read_stance(QuadParser *parser)
{
    if (parser->order->verb == QUAD_DO_PROTEST)
        quad_skip_before(parser, QUAD_AGAINST, QUAD_AN_EMPIRE);
    return quad_take_particle(&parser->cursor, QUAD_ALL) || quad_read_empire(parser);
}

static bool read_arguments(QuadParser *parser)
{
    switch (parser->order->verb) {
    case QUAD_DO_HOME:
    case QUAD_DO_COLONIES:
    case QUAD_DO_LAUNCH:
    case QUAD_DO_MOVE:
    case QUAD_DO_JUMP:
    case QUAD_DO_COLONIZE:
    case QUAD_DO_CAPTURE:
    case QUAD_DO_ATTACK:
    case QUAD_DO_CRYPTO:
    case QUAD_DO_BOARD:
    case QUAD_DO_ABANDON:
        return read_items(parser);
    case QUAD_DO_SKIP:
        quad_take_particle(&parser->cursor, QUAD_THE_TURN);
        return true;
    case QUAD_DO_BUILD:
        return read_build(parser);
    case QUAD_DO_RESEARCH:
        return quad_read_technology(parser, &parser->order->technology);
    case QUAD_DO_BASE:
    case QUAD_DO_MEGAPOLIS:
        return read_building(parser);
    case QUAD_DO_OFFER:
        return quad_read_empire(parser) && read_offer(parser);
    case QUAD_DO_ACCEPT:
        return quad_read_empire(parser);
    case QUAD_DO_ALLOW:
    case QUAD_DO_DENY:
    case QUAD_DO_PROTEST:
    case QUAD_DO_TOLERATE:
        return read_stance(parser);
    case QUAD_DO_SPY:
        return read_spy(parser);
    case QUAD_DO_MESSAGE:
        return read_letter(parser);
    case QUAD_VERBS:
        break;
    }
    g_assert_not_reached();
}

bool quad_parse(const QuadView *view, const QuadLexicon *lexicon, const OrderLine *line,
                QuadOrder *order, Verdicts *verdicts)
{
    g_auto(GStrv) words = quad_split_words(line->folded);
    QuadParser parser = {view, line, verdicts, {lexicon, words}, order};
    int32_t verb = 0;
    if (quad_at_end(&parser))
        return quad_refuse(&parser, PHRASE(&QUAD_ORDER_UNKNOWN_VERB, "…", ""));
    if (!quad_take(&parser.cursor, QUAD_A_VERB, &verb))
        return quad_refuse_unknown(&parser, &QUAD_ORDER_UNKNOWN_VERB, QUAD_A_VERB);
    *order = (QuadOrder){.verb = (QuadVerb)verb, .line = line->number};
    return read_arguments(&parser) && (quad_at_end(&parser) || quad_refuse_shape(&parser));
}
