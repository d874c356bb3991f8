#include "empire/orders/parser.h"

#include <string.h>

#include "catalogs/syntax.h"

Parser *parser_new(const View *view)
{
    Parser *parser = g_new(Parser, 1);
    parser->view = view;
    parser->lookup = name_lookup_new(view);
    return parser;
}

void parser_free(Parser *parser)
{
    name_lookup_free(parser->lookup);
    g_free(parser);
}

bool parser_take(Parser *parser, Term term)
{
    if (parser->next->term != term)
        return false;
    parser->next++;
    return true;
}

bool parser_fail(Parser *parser, const Phrase *reason)
{
    return parser_fail_near(parser, reason, NULL);
}

bool parser_fail_near(Parser *parser, const Phrase *reason, const char *nearest)
{
    parser->fault = (Fault){*reason, nearest};
    return false;
}

const char *parser_nearest_term(const Parser *parser, Term first, Term last)
{
    Speller speller = speller_for(parser->next->text);
    terms_offer(&speller, first, last);
    return word_is_end(parser->next) ? NULL : speller.best;
}

static const char *copy_span(char *copy, const Word *first, const Word *last)
{
    size_t length = (size_t)(last->onward - first->onward) + strlen(last->text);
    g_strlcpy(copy, first->onward, length + 1);
    return copy;
}

const char *parser_quote_from(Parser *parser, const Word *first)
{
    return copy_span(parser->quoted, first, parser->next - 1);
}

static ptrdiff_t count_words(const Words *words)
{
    ptrdiff_t count = 0;
    while (!word_is_end(&words->items[count]))
        count++;
    return count;
}

/* Folding turns some marks into separators. The typed words then no longer match the folded ones,
 * which are echoed instead. */
const char *parser_echo(Parser *parser, const Word *first, const Word *last)
{
    const Word *folded = parser->words.items;
    Words typed;
    if (words_split(&typed, parser->line->typed) &&
        count_words(&typed) == count_words(&parser->words))
        return copy_span(parser->echoed, &typed.items[first - folded], &typed.items[last - folded]);
    return copy_span(parser->echoed, first, last);
}

bool parser_fail_extra(Parser *parser, const Word *first)
{
    const Word *last = &parser->words.items[count_words(&parser->words) - 1];
    return parser_fail(parser, PHRASE(&SYNTAX_EXTRA_WORDS, parser_echo(parser, first, last)));
}

bool parse_percent(Parser *parser, int32_t least, int32_t *percent)
{
    const Word *word = parser->next;
    if (word->number < least || word->number > PERCENT)
        return parser_fail(parser, PHRASE(&SYNTAX_BAD_PERCENT, word->text, least));
    *percent = word->number;
    parser->next += word_is_percent_sign(word + 1) ? 2 : 1;
    return true;
}

const char *parser_term_text(const Parser *parser, Term term)
{
    return term_text(term, parser->view->language);
}

/* "Peace b MOVE" is an order to the detachment there, if he knows a place of that name. */
static bool opens_with_place(Parser *parser)
{
    return word_names_place(parser, parser->next) && words_have_verb(parser->next + 1);
}

static bool parse_words(Parser *parser, Order *order)
{
    Term first = parser->next->term;
    if (first != TERM_NONE && opens_with_place(parser))
        return parse_unit_order(parser, order);
    if (parser_take(parser, TERM_BUDGET))
        return parse_budget(parser, order);
    if (term_between(first, TERM_WAR, TERM_LEAVE))
        return parse_diplomacy(parser, order);
    if (term_is_verb(first))
        return parser_fail(parser, PHRASE(&SYNTAX_UNIT_FIRST, parser_term_text(parser, first)));
    if (term_is_budget_line(first))
        return parser_fail(parser, PHRASE(&SYNTAX_STRAY_BUDGET_LINE));
    if (words_have_verb(parser->next) || place_is_next(parser))
        return parse_unit_order(parser, order);
    return parser_fail_near(parser, PHRASE(&SYNTAX_NOT_AN_ORDER),
                            parser_nearest_term(parser, TERM_BUDGET, TERM_ALLIANCE));
}

static bool parse_message_text(Parser *parser, const OrderLine *line, Order *order)
{
    order->text = line->body;
    if (!line->body || line->body[strspn(line->body, " \n")] == '\0')
        return parser_fail(parser, PHRASE(&SYNTAX_EMPTY_MESSAGE));
    return true;
}

bool parse_order(Parser *parser, const OrderLine *line, Order *order)
{
    *order = (Order){.line = line->number,
                     .other = NONE,
                     .sector = NONE,
                     .constellation = NONE,
                     .destination = NONE,
                     .star = NONE,
                     .target = NONE};
    if (line->unclosed)
        return parser_fail(parser, PHRASE(&SYNTAX_UNCLOSED_MESSAGE));
    if (!words_split(&parser->words, line->folded))
        return parser_fail(parser, PHRASE(&SYNTAX_LINE_TOO_LONG, LINE_MAX_WORDS, LINE_MAX_BYTES));

    /* The envelope knows MESSAGE in every language of the host. */
    if (line->body)
        parser->words.items[0].term = TERM_MESSAGE;
    parser->line = line;
    parser->next = parser->words.items;
    if (!parse_words(parser, order))
        return false;
    if (!word_is_end(parser->next))
        return parser_fail_extra(parser, parser->next);
    return order->kind != ORDER_MESSAGE || parse_message_text(parser, line, order);
}
