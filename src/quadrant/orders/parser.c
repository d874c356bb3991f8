#include "quadrant/orders/parser.h"

#include "catalogs/quad_order.h"
#include "quadrant/orders/syntax.h"

/* A verb that a switch leaves out must stop every build. */
#pragma GCC diagnostic error "-Wswitch"

enum { ECHO_LETTERS = 30 };

typedef struct {
    const QuadView *view;
    const OrderLine *line;
    Verdicts *verdicts;
    QuadCursor cursor;
    QuadOrder *order;
} Parser;

static bool refuse(Parser *parser, const Phrase *reason)
{
    verdicts_refuse(parser->verdicts, parser->line, reason);
    return false;
}

static bool at_end(const Parser *parser)
{
    return *parser->cursor.word == NULL;
}

static char *echo(const Parser *parser)
{
    const char *word = *parser->cursor.word;
    return g_utf8_substring(word, 0, MIN(g_utf8_strlen(word, -1), ECHO_LETTERS));
}

/* For a next word, or an end, that the order's form does not allow. */
static bool misshapen(Parser *parser)
{
    const Message *usage = quad_syntax[parser->order->verb].usage;
    if (at_end(parser))
        return refuse(parser, PHRASE(&QUAD_ORDER_INCOMPLETE, usage));
    g_autofree char *word = echo(parser);
    return refuse(parser, PHRASE(&QUAD_ORDER_UNEXPECTED, word, usage));
}

/* For a next word that should have been of one of `classes`. */
static bool unknown(Parser *parser, const Message *reason, unsigned classes)
{
    if (at_end(parser))
        return misshapen(parser);
    const char *nearest = quad_suggest(&parser->cursor, classes);
    g_autofree char *word = echo(parser);
    g_autoptr(GString) hint = g_string_new(NULL);
    if (nearest)
        say(g_string_append_c(hint, ' '), parser->verdicts->language, &QUAD_ORDER_SUGGESTION,
            nearest);
    return refuse(parser, PHRASE(reason, word, hint->str));
}

/* Steps over a word that may lead up to a name, unless it is such a name itself. */
static bool skip_before(Parser *parser, QuadParticle particle, QuadWordClass name)
{
    QuadCursor ahead = parser->cursor;
    int32_t meaning = 0;
    return !quad_take(&ahead, name, &meaning) && quad_take_particle(&parser->cursor, particle);
}

static bool read_technology(Parser *parser, QuadTechnologyId *technology)
{
    skip_before(parser, QUAD_THE_TECHNOLOGY, QUAD_A_TECHNOLOGY);
    return quad_take(&parser->cursor, QUAD_A_TECHNOLOGY, technology) ||
           unknown(parser, &QUAD_ORDER_UNKNOWN_TECHNOLOGY, QUAD_A_TECHNOLOGY);
}

static bool read_empire(Parser *parser)
{
    skip_before(parser, QUAD_THE_EMPIRE, QUAD_AN_EMPIRE);
    if (!quad_take(&parser->cursor, QUAD_AN_EMPIRE, &parser->order->other))
        return unknown(parser, &QUAD_ORDER_UNKNOWN_EMPIRE, QUAD_AN_EMPIRE);
    return parser->order->other != parser->view->own->id ||
           refuse(parser, PHRASE(&QUAD_ORDER_YOURSELF));
}

static bool at_cell(const QuadCursor *cursor)
{
    return *cursor->word && quad_cell_parse(*cursor->word) != QUAD_NOWHERE;
}

/* A letter and a number, though the letter may be one that the board lacks, as in "Д8". */
static bool looks_like_cell(const char *word)
{
    return g_unichar_isalpha(g_utf8_get_char(word)) && g_ascii_isdigit(*g_utf8_next_char(word));
}

static bool no_cell(Parser *parser)
{
    const char *word = *parser->cursor.word;
    if (!word || !looks_like_cell(word) || g_ascii_isalpha(*word))
        return misshapen(parser);
    g_autofree char *shown = echo(parser);
    return refuse(parser, PHRASE(&QUAD_ORDER_NOT_LATIN, shown));
}

static bool read_cell(Parser *parser, QuadCell *cell)
{
    if (!at_cell(&parser->cursor))
        return no_cell(parser);
    const QuadBoard *board = &parser->view->rules->board;
    *cell = quad_cell_parse(*parser->cursor.word++);
    QuadCellName name = quad_cell_name(*cell);
    QuadCellName last = quad_cell_name(quad_cell(board->side, board->side));
    return quad_on_board(board, *cell) ||
           refuse(parser, PHRASE(&QUAD_ORDER_OFF_BOARD, name.text, last.text));
}

/* Whether the item just read, the last of `count`, is new. */
static bool is_new(Parser *parser, const int32_t *items, int32_t count)
{
    EACH_IN (const int32_t, item, items, count - 1)
        if (*item == items[count - 1])
            return refuse(parser, PHRASE(&QUAD_ORDER_REPEATED, parser->cursor.word[-1]));
    return true;
}

/* "AND" may join the items of a list. */
static void skip_and(Parser *parser)
{
    QuadCursor ahead = parser->cursor;
    if (quad_take_particle(&ahead, QUAD_AND) && *ahead.word)
        parser->cursor = ahead;
}

/* "SHIP" or "ZEUS" may come before a number. */
static void skip_ship_kind(Parser *parser)
{
    QuadCursor ahead = parser->cursor;
    int32_t kind = 0;
    if (quad_take(&ahead, QUAD_A_SHIP_KIND, &kind) && *ahead.word && g_ascii_isdigit(**ahead.word))
        parser->cursor = ahead;
}

/* "TO", or for a launch "FROM", and then "PLANET" may come before a cell. */
static void skip_preposition(Parser *parser)
{
    QuadCursor ahead = parser->cursor;
    if (!quad_take_particle(&ahead, QUAD_TO) && parser->order->verb == QUAD_DO_LAUNCH)
        quad_take_particle(&ahead, QUAD_FROM);
    quad_take_particle(&ahead, QUAD_THE_PLANET);
    if (at_cell(&ahead))
        parser->cursor = ahead;
}

static bool read_item(Parser *parser, const QuadSyntax *syntax)
{
    QuadOrder *order = parser->order;
    skip_and(parser);
    skip_ship_kind(parser);
    bool is_numeric = g_ascii_isdigit(**parser->cursor.word);
    skip_preposition(parser);
    if (order->ship_count < syntax->ships.most &&
        quad_take_number(&parser->cursor, &order->ships[order->ship_count]))
        return is_new(parser, order->ships, ++order->ship_count);
    QuadCursor ahead = parser->cursor;
    QuadEmpireId named = QUAD_NOBODY;
    bool is_place = is_numeric || (*ahead.word && looks_like_cell(*ahead.word));
    if (syntax->addressing == QUAD_MAYBE_EMPIRE && order->other == QUAD_NOBODY &&
        (!is_place || quad_take(&ahead, QUAD_AN_EMPIRE, &named)))
        return read_empire(parser);
    if (order->cell_count == syntax->cells.most)
        return misshapen(parser);
    return read_cell(parser, &order->cells[order->cell_count]) &&
           is_new(parser, order->cells, ++order->cell_count);
}

/* Ships, cells and an empire, in any order. */
static bool read_items(Parser *parser)
{
    const QuadOrder *order = parser->order;
    const QuadSyntax *syntax = &quad_syntax[order->verb];
    while (!at_end(parser))
        if (!read_item(parser, syntax))
            return false;
    return (order->ship_count >= syntax->ships.least && order->cell_count >= syntax->cells.least) ||
           misshapen(parser);
}

static bool read_building(Parser *parser)
{
    QuadOrder *order = parser->order;
    skip_preposition(parser);
    return read_cell(parser, &order->cells[order->cell_count++]) &&
           (!quad_take_particle(&parser->cursor, QUAD_FROM) ||
            read_cell(parser, &order->cells[order->cell_count++]));
}

/* "BUILD BASE" is "BASE". */
static bool read_build(Parser *parser)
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
        return misshapen(parser);
    order->kind = (QuadShipKind)meaning;
    quad_skip_ship_noun(&parser->cursor);
    return true;
}

static bool read_good(Parser *parser, QuadGoods *goods)
{
    QuadCursor *cursor = &parser->cursor;
    const QuadGoods before = *goods;
    int32_t treaty = 0;
    bool doubled = false;
    skip_and(parser);
    skip_preposition(parser);
    if (skip_before(parser, QUAD_THE_TECHNOLOGY, QUAD_A_TECHNOLOGY)) {
        if (!read_technology(parser, &goods->technology))
            return false;
        doubled = before.technology != QUAD_NO_TECHNOLOGY;
    } else if (quad_take_number(cursor, &goods->points)) {
        quad_take_particle(cursor, QUAD_POINTS);
        doubled = before.points != 0;
    } else if (quad_take(cursor, QUAD_A_TECHNOLOGY, &goods->technology)) {
        doubled = before.technology != QUAD_NO_TECHNOLOGY;
    } else if (quad_take(cursor, QUAD_A_TREATY, &treaty)) {
        goods->promises[treaty] = true;
    } else if (!at_cell(cursor)) {
        return unknown(parser, &QUAD_ORDER_UNKNOWN_GOODS, QUAD_A_TREATY | QUAD_A_TECHNOLOGY);
    } else if (!read_cell(parser, &goods->planet)) {
        return false;
    } else {
        doubled = before.planet != QUAD_NOWHERE;
    }
    return !doubled || refuse(parser, PHRASE(&QUAD_ORDER_ONE_OF_EACH));
}

static bool read_offer(Parser *parser)
{
    QuadOffer *offer = &parser->order->offer;
    QuadGoods *side = &offer->give;
    while (!at_end(parser)) {
        if (side == &offer->give && quad_take_particle(&parser->cursor, QUAD_FOR))
            side = &offer->take;
        else if (!read_good(parser, side))
            return false;
    }
    return true;
}

static bool read_letter(Parser *parser)
{
    const char *body = parser->line->body;
    if (parser->line->unclosed)
        return refuse(parser, PHRASE(&QUAD_ORDER_UNCLOSED));
    if (!read_empire(parser))
        return false;
    if (!body || !*body)
        return refuse(parser, PHRASE(&QUAD_ORDER_EMPTY_MESSAGE));
    parser->order->text = body;
    return g_utf8_strlen(body, -1) <= QUAD_MAX_MESSAGE ||
           refuse(parser, PHRASE(&QUAD_ORDER_LONG_MESSAGE, QUAD_MAX_MESSAGE));
}

static bool read_spy(Parser *parser)
{
    if (at_end(parser))
        return true;
    /* In Russian, the "on" of "SPY ON" is the "FOR" of an offer. */
    if (!skip_before(parser, QUAD_FOR, QUAD_AN_EMPIRE))
        skip_before(parser, QUAD_AGAINST, QUAD_AN_EMPIRE);
    if (!read_empire(parser))
        return false;
    skip_and(parser);
    parser->order->steals = quad_take_particle(&parser->cursor, QUAD_STEAL);
    return true;
}

static bool read_stance(Parser *parser)
{
    if (parser->order->verb == QUAD_DO_PROTEST)
        skip_before(parser, QUAD_AGAINST, QUAD_AN_EMPIRE);
    return quad_take_particle(&parser->cursor, QUAD_ALL) || read_empire(parser);
}

static bool read_arguments(Parser *parser)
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
        return read_technology(parser, &parser->order->technology);
    case QUAD_DO_BASE:
    case QUAD_DO_MEGAPOLIS:
        return read_building(parser);
    case QUAD_DO_OFFER:
        return read_empire(parser) && read_offer(parser);
    case QUAD_DO_ACCEPT:
        return read_empire(parser);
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
    Parser parser = {view, line, verdicts, {lexicon, words}, order};
    int32_t verb = 0;
    if (at_end(&parser))
        return refuse(&parser, PHRASE(&QUAD_ORDER_UNKNOWN_VERB, "…", ""));
    if (!quad_take(&parser.cursor, QUAD_A_VERB, &verb))
        return unknown(&parser, &QUAD_ORDER_UNKNOWN_VERB, QUAD_A_VERB);
    *order = (QuadOrder){.verb = (QuadVerb)verb, .line = line->number};
    return read_arguments(&parser) && (at_end(&parser) || misshapen(&parser));
}
