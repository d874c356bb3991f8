/* GUERRE, PAIX, ALLEGEANCE, MESSAGE and the four ALLIANCE orders (§7). */
#include "catalogs/syntax.h"
#include "empire/orders/parser.h"

/* The line from `first` on, first as it stands, since an id or a name may hold punctuation, then
 * without what a sentence would put around it. */
static DomainId domain_named(Parser *parser, const Word *first)
{
    DomainId domain = name_lookup_domain(parser->lookup, first->onward);
    return domain != NONE ? domain
                          : name_lookup_domain(parser->lookup, parser_quote_from(parser, first));
}

static bool parse_domain(Parser *parser, Order *order)
{
    const Word *first = parser->next;
    if (word_is_end(first))
        return parser_fail(parser, PHRASE(&SYNTAX_MISSING_DOMAIN));
    while (!word_is_end(parser->next))
        parser->next++;

    order->other = domain_named(parser, first);
    if (order->other == NONE && first->term == TERM_TOWARD && first + 1 < parser->next)
        order->other = domain_named(parser, ++first);
    if (order->other != NONE)
        return true;

    if (parser->next > first + 1 && name_lookup_domain(parser->lookup, first->text) != NONE)
        return parser_fail_extra(parser, first + 1);
    const char *echo = parser_echo(parser, first, parser->next - 1);
    return parser_fail_near(
        parser, PHRASE(&SYNTAX_UNKNOWN_DOMAIN, echo),
        name_lookup_nearest_contact(parser->lookup, parser_quote_from(parser, first)));
}

bool parse_diplomacy(Parser *parser, Order *order)
{
    /* By itself, LEAVE could as well be about the game. */
    if (parser->next->term == TERM_LEAVE && !term_is_reserved(parser->next->text))
        return parser_fail_near(parser, PHRASE(&SYNTAX_NOT_AN_ORDER), "ALLIANCE LEAVE");
    if (parser_take(parser, TERM_ALLIANCE) &&
        !term_between(parser->next->term, TERM_PROPOSE, TERM_LEAVE))
        return parser_fail_near(parser, PHRASE(&SYNTAX_UNKNOWN_ALLIANCE_VERB),
                                parser_nearest_term(parser, TERM_PROPOSE, TERM_LEAVE));
    order->kind = (OrderKind)term_index((parser->next++)->term, diplomacy_terms, ORDER_KINDS);
    return order->kind == ORDER_ALLIANCE_LEAVE || parse_domain(parser, order);
}
