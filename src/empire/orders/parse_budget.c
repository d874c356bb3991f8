/* BUDGET (PLANETAIRE | IMPERIAL | RECHERCHE | FLEET) LINE PERCENT..., and BUDGET FLEET STANDARD. */
#include "catalogs/syntax.h"
#include "empire/model/names.h"
#include "empire/orders/parser.h"

static bool fail_unknown_budget(Parser *parser)
{
    const char *nearest = parser_nearest_term(parser, TERM_PLANETARY, TERM_RESEARCH);
    const KnownSector *sector = name_lookup_nearest_sector(parser->lookup, parser->next->text);
    if (!nearest && sector)
        nearest = sector->name;
    return parser_fail_near(parser, PHRASE(&SYNTAX_UNKNOWN_BUDGET), nearest);
}

static bool parse_budget_sector(Parser *parser, Order *order)
{
    Place place;
    if (!parse_place(parser, PLACE_SECTOR, &place))
        return false;
    if (place.kind != PLACE_SECTOR)
        return parser_fail_near(parser, PHRASE(&SYNTAX_BUDGET_NEEDS_SECTOR), place.sector->name);
    if (order->budget_kind != BUDGET_PLANETARY)
        return parser_fail(parser, PHRASE(&SYNTAX_BUDGET_IS_DOMAIN_WIDE));
    order->sector = place.sector->id;
    return true;
}

/* A fleet may also follow PLANETAIRE. */
static bool parse_budget_name(Parser *parser, Order *order)
{
    int kind = term_index(parser->next->term, budget_terms, BUDGET_KINDS);
    if (kind != NONE)
        parser->next++;
    order->budget_kind = kind == NONE ? BUDGET_PLANETARY : (BudgetKind)kind;
    if (!term_is_budget_line(parser->next->term) && place_is_next(parser))
        return parse_budget_sector(parser, order);
    return kind != NONE || fail_unknown_budget(parser);
}

static bool fail_unknown_line(Parser *parser, BudgetKind kind)
{
    Speller speller = speller_for(parser->next->text);
    g_autoptr(GString) lines = g_string_new(NULL);
    for (int line = 0; line < budget_line_counts[kind]; line++) {
        terms_offer(&speller, budget_line_terms[kind][line], budget_line_terms[kind][line]);
        g_string_append(g_string_append(lines, line > 0 ? ", " : ""), budget_line_text(kind, line));
    }
    g_strlcpy(parser->quoted, lines->str, sizeof parser->quoted);
    return parser_fail_near(parser,
                            PHRASE(&SYNTAX_UNKNOWN_BUDGET_LINE,
                                   parser_echo(parser, parser->next, parser->next), parser->quoted),
                            speller.best);
}

static bool parse_budget_line(Parser *parser, Order *order, bool *given)
{
    BudgetKind kind = order->budget_kind;
    int line = term_index(parser->next->term, budget_line_terms[kind], budget_line_counts[kind]);
    if (line == NONE)
        return fail_unknown_line(parser, kind);
    if (given[line])
        return parser_fail(parser, PHRASE(&SYNTAX_BUDGET_LINE_TWICE, budget_line_text(kind, line)));
    given[line] = true;

    parser->next++;
    if (word_is_end(parser->next) || parser->next->term != TERM_NONE)
        return parser_fail(parser, PHRASE(&SYNTAX_MISSING_SHARE, budget_line_text(kind, line)));
    return parse_percent(parser, 0, &order->budget.share[line]);
}

bool parse_budget(Parser *parser, Order *order)
{
    order->kind = ORDER_BUDGET;
    if (!parse_budget_name(parser, order))
        return false;
    if (order->sector != NONE && parser_take(parser, TERM_STANDARD)) {
        order->kind = ORDER_BUDGET_RESET;
        return true;
    }

    bool given[FIELD_COUNT] = {false};
    while (!word_is_end(parser->next))
        if (!parse_budget_line(parser, order, given))
            return false;
    return true;
}

bool is_budget_tail(const OrderLine *line)
{
    Words words;
    if (!words_split(&words, line->folded))
        return false;
    const Word *first = words.items;
    return first->number != NONE || word_is_percent_sign(first) || term_is_budget_line(first->term);
}
