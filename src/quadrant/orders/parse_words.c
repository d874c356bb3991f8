#include "quadrant/orders/parse_words.h"

#include "catalogs/quad_order.h"
#include "quadrant/orders/syntax.h"

enum { ECHO_LETTERS = 30 };

bool quad_refuse(QuadParser *parser, const Phrase *reason)
{
    verdicts_refuse(parser->verdicts, parser->line, reason);
    return false;
}

bool quad_at_end(const QuadParser *parser)
{
    return *parser->cursor.word == NULL;
}

static char *echo(const QuadParser *parser)
{
    const char *word = *parser->cursor.word;
    return g_utf8_substring(word, 0, MIN(g_utf8_strlen(word, -1), ECHO_LETTERS));
}

bool quad_refuse_shape(QuadParser *parser)
{
    const Message *usage = quad_syntax[parser->order->verb].usage;
    if (quad_at_end(parser))
        return quad_refuse(parser, PHRASE(&QUAD_ORDER_INCOMPLETE, usage));
    g_autofree char *word = echo(parser);
    return quad_refuse(parser, PHRASE(&QUAD_ORDER_UNEXPECTED, word, usage));
}

bool quad_refuse_unknown(QuadParser *parser, const Message *reason, unsigned classes)
{
    if (quad_at_end(parser))
        return quad_refuse_shape(parser);
    const char *nearest = quad_suggest(&parser->cursor, classes);
    g_autofree char *word = echo(parser);
    g_autoptr(GString) hint = g_string_new(NULL);
    if (nearest)
        say(g_string_append_c(hint, ' '), parser->verdicts->language, &QUAD_ORDER_SUGGESTION,
            nearest);
    return quad_refuse(parser, PHRASE(reason, word, hint->str));
}

bool quad_skip_before(QuadParser *parser, QuadParticle particle, QuadWordClass name)
{
    QuadCursor ahead = parser->cursor;
    int32_t meaning = 0;
    return !quad_take(&ahead, name, &meaning) && quad_take_particle(&parser->cursor, particle);
}

bool quad_read_technology(QuadParser *parser, QuadTechnologyId *technology)
{
    quad_skip_before(parser, QUAD_THE_TECHNOLOGY, QUAD_A_TECHNOLOGY);
    return quad_take(&parser->cursor, QUAD_A_TECHNOLOGY, technology) ||
           quad_refuse_unknown(parser, &QUAD_ORDER_UNKNOWN_TECHNOLOGY, QUAD_A_TECHNOLOGY);
}

bool quad_read_empire(QuadParser *parser)
{
    quad_skip_before(parser, QUAD_THE_EMPIRE, QUAD_AN_EMPIRE);
    if (!quad_take(&parser->cursor, QUAD_AN_EMPIRE, &parser->order->other))
        return quad_refuse_unknown(parser, &QUAD_ORDER_UNKNOWN_EMPIRE, QUAD_AN_EMPIRE);
    return parser->order->other != parser->view->own->id ||
           quad_refuse(parser, PHRASE(&QUAD_ORDER_YOURSELF));
}

bool quad_at_cell(const QuadCursor *cursor)
{
    return *cursor->word && quad_cell_parse(*cursor->word) != QUAD_NOWHERE;
}

bool quad_looks_like_cell(const char *word)
{
    return g_unichar_isalpha(g_utf8_get_char(word)) && g_ascii_isdigit(*g_utf8_next_char(word));
}

static bool no_cell(QuadParser *parser)
{
    const char *word = *parser->cursor.word;
    if (!word || !quad_looks_like_cell(word) || g_ascii_isalpha(*word))
        return quad_refuse_shape(parser);
    g_autofree char *shown = echo(parser);
    return quad_refuse(parser, PHRASE(&QUAD_ORDER_NOT_LATIN, shown));
}

bool quad_read_cell(QuadParser *parser, QuadCell *cell)
{
    if (!quad_at_cell(&parser->cursor))
        return no_cell(parser);
    const QuadBoard *board = &parser->view->rules->board;
    *cell = quad_cell_parse(*parser->cursor.word++);
    QuadCellName name = quad_cell_name(*cell);
    QuadCellName last = quad_cell_name(quad_cell(board->side, board->side));
    return quad_on_board(board, *cell) ||
           quad_refuse(parser, PHRASE(&QUAD_ORDER_OFF_BOARD, name.text, last.text));
}

void quad_skip_and(QuadParser *parser)
{
    QuadCursor ahead = parser->cursor;
    if (quad_take_particle(&ahead, QUAD_AND) && *ahead.word)
        parser->cursor = ahead;
}

void quad_skip_preposition(QuadParser *parser)
{
    QuadCursor ahead = parser->cursor;
    if (!quad_take_particle(&ahead, QUAD_TO) && parser->order->verb == QUAD_DO_LAUNCH)
        quad_take_particle(&ahead, QUAD_FROM);
    quad_take_particle(&ahead, QUAD_THE_PLANET);
    if (quad_at_cell(&ahead))
        parser->cursor = ahead;
}
