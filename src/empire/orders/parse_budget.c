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

/* A bit for each of the budget's lines that the word spells or is the start of. */
static guint lines_meant(const Word *word, BudgetKind kind)
{
    guint lines = 0;
    for (int line = 0; line < budget_line_counts[kind]; line++)
        if (term_starts_with(budget_line_terms[kind][line], word->text))
            lines |= 1U << line;
    return lines;
}

/* "DE 10" and "I 30" would also start a unit's id, which no share follows here. */
static bool line_is_next(const Parser *parser, BudgetKind kind)
{
    return lines_meant(parser->next, kind) && parser->next[1].number != NONE;
}

/* A fleet may also follow PLANETAIRE. */
static bool parse_budget_name(Parser *parser, Order *order)
{
    int kind = term_index(parser->next->term, budget_terms, BUDGET_KINDS);
    if (kind != NONE && name_lookup_sector(parser->lookup, parser->next->text))
        kind = NONE;
    if (kind != NONE)
        parser->next++;
    order->budget_kind = kind == NONE ? BUDGET_PLANETARY : (BudgetKind)kind;
    if (!line_is_next(parser, order->budget_kind) && place_is_next(parser))
        return parse_budget_sector(parser, order);
    return kind != NONE || fail_unknown_budget(parser);
}

/* The next word is the start of several lines, or of none. */
static bool fail_unclear_line(Parser *parser, BudgetKind kind, guint meant)
{
    Speller speller = speller_for(parser->next->text);
    g_autoptr(GString) lines = g_string_new(NULL);
    for (int line = 0; line < budget_line_counts[kind]; line++) {
        if (!meant)
            terms_offer(&speller, budget_line_terms[kind][line], budget_line_terms[kind][line]);
        if (!meant || meant & 1U << line)
            g_string_append(g_string_append(lines, lines->len > 0 ? ", " : ""),
                            budget_line_text(kind, line, parser->view->language));
    }
    g_strlcpy(parser->quoted, lines->str, sizeof parser->quoted);
    return parser_fail_near(
        parser,
        PHRASE(meant ? &SYNTAX_AMBIGUOUS_BUDGET_LINE : &SYNTAX_UNKNOWN_BUDGET_LINE,
               parser_echo(parser, parser->next, parser->next), parser->quoted),
        speller.best);
}

static bool parse_budget_line(Parser *parser, Order *order, bool *given)
{
    BudgetKind kind = order->budget_kind;
    guint meant = lines_meant(parser->next, kind);
    int line = g_bit_nth_lsf(meant, -1);
    if (!meant || meant != 1U << line)
        return fail_unclear_line(parser, kind, meant);
    const char *name = budget_line_text(kind, line, parser->view->language);
    if (given[line])
        return parser_fail(parser, PHRASE(&SYNTAX_BUDGET_LINE_TWICE, name));
    given[line] = true;

    parser->next++;
    if (word_is_end(parser->next) || parser->next->term != TERM_NONE ||
        lines_meant(parser->next, kind))
        return parser_fail(parser, PHRASE(&SYNTAX_MISSING_SHARE, name));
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
