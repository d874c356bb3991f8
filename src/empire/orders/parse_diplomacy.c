/* GUERRE, PAIX, ALLEGEANCE, MESSAGE and the four ALLIANCE orders (§7). */
#include "catalogs/syntax.h"
#include "empire/orders/parser.h"

/* The rest of the line, first as it stands, since an id or a name may hold punctuation, then
 * without what a sentence would put around it. */
static bool parse_domain(Parser *parser, Order *order)
{
    const Word *first = parser->next;
    if (word_is_end(first))
        return parser_fail(parser, PHRASE(&SYNTAX_MISSING_DOMAIN));
    while (!word_is_end(parser->next))
        parser->next++;

    const char *typed = parser_quote_from(parser, first);
    order->other = name_lookup_domain(parser->lookup, first->onward);
    if (order->other == NONE)
        order->other = name_lookup_domain(parser->lookup, typed);
    if (order->other != NONE)
        return true;

    if (parser->next > first + 1 && name_lookup_domain(parser->lookup, first->text) != NONE)
        return parser_fail_extra(parser, first + 1);
    const char *echo = parser_echo(parser, first, parser->next - 1);
    return parser_fail_near(parser, PHRASE(&SYNTAX_UNKNOWN_DOMAIN, echo),
                            name_lookup_nearest_contact(parser->lookup, typed));
}

bool parse_diplomacy(Parser *parser, Order *order)
{
    if (parser_take(parser, TERM_ALLIANCE) &&
        !term_between(parser->next->term, TERM_PROPOSE, TERM_LEAVE))
        return parser_fail_near(parser, PHRASE(&SYNTAX_UNKNOWN_ALLIANCE_VERB),
                                parser_nearest_term(parser, TERM_PROPOSE, TERM_LEAVE));
    order->kind = (OrderKind)term_index((parser->next++)->term, diplomacy_terms, ORDER_KINDS);
    return order->kind == ORDER_ALLIANCE_LEAVE || parse_domain(parser, order);
}
