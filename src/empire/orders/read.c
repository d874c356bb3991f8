/* A block is parsed line by line, then judged in the order of the turn's steps. */
#include "base/array.h"
#include "catalogs/advice.h"
#include "catalogs/syntax.h"
#include "empire/orders/advice.h"
#include "empire/orders/objections.h"
#include "empire/orders/orders.h"
#include "empire/orders/parser.h"

enum { MAX_BUDGET_TAILS = 12 };

/* An order that is understood and not yet judged. */
typedef struct {
    Order order;
    OrderLine line;
} ParsedOrder;

typedef struct {
    const View *view;
    Parser *parser;
    Judge *judge;
    Verdicts *verdicts;
    Orders *orders;
    GArray *drafts;
    GString *echo, *remark;
} OrderReader;

static const char *joined(OrderReader *reader, const char *head, const char *tail)
{
    g_autofree char *text = g_strconcat(head, " ", tail, NULL);
    return g_string_chunk_insert(reader->orders->texts, text);
}

/* Nothing is admitted yet, so the judge looks at the budget alone. */
static bool stands(OrderReader *reader, const OrderLine *line)
{
    Order order;
    return parse_order(reader->parser, line, &order) && !judge_objection(reader->judge, &order);
}

/* Whatever its total, and though its last share may be on the next line. */
static bool reads_as_budget(OrderReader *reader, const OrderLine *line)
{
    Order order;
    return parse_order(reader->parser, line, &order) ||
           (reader->parser->fault.reason.message == &SYNTAX_MISSING_SHARE &&
            word_is_end(reader->parser->next));
}

/* Mends a budget that was wrapped, and returns the first line that is not part of it. A bad line
 * must not spoil a whole budget, nor must what comes after a gap: it may end a wrapped comment. */
static const OrderLine *unwrap(OrderReader *reader, OrderLine *budget, const OrderLine *next,
                               const OrderLine *end)
{
    for (int i = 0; i < MAX_BUDGET_TAILS && next < end && is_budget_tail(next); i++, next++) {
        OrderLine longer = {.number = budget->number,
                            .typed = joined(reader, budget->typed, next->typed),
                            .folded = joined(reader, budget->folded, next->folded)};
        bool adjacent = next->number == next[-1].number + 1;
        bool continues = adjacent ? reads_as_budget(reader, &longer) : stands(reader, &longer);
        if (!continues && stands(reader, budget))
            break;
        *budget = longer;
    }
    return next;
}

static void refuse_unparsed(OrderReader *reader, const OrderLine *line)
{
    const Fault *fault = &reader->parser->fault;
    Language language = reader->view->language;
    phrase_append(g_string_truncate(reader->remark, 0), language, &fault->reason);
    if (fault->nearest)
        say(g_string_append_c(reader->remark, ' '), language, &SYNTAX_NEAREST, fault->nearest);
    verdicts_add(reader->verdicts, &(Verdict){line->number, line->typed, fault->reason.message->key,
                                              reader->remark->str});
}

static void parse_lines(OrderReader *reader, const OrderLine *next, const OrderLine *end)
{
    while (next < end) {
        ParsedOrder draft = {.line = *next++};
        if (g_str_has_prefix(draft.line.folded, "budget"))
            next = unwrap(reader, &draft.line, next, end);
        if (parse_order(reader->parser, &draft.line, &draft.order))
            g_array_append_val(reader->drafts, draft);
        else
            refuse_unparsed(reader, &draft.line);
    }
}

static void echo(OrderReader *reader, const Order *order)
{
    order_write(g_string_truncate(reader->echo, 0), reader->view, order);
    order_advise(g_string_truncate(reader->remark, 0), reader->judge, order);
    verdicts_add(reader->verdicts, &(Verdict){order->line, reader->echo->str, NULL,
                                              reader->remark->len ? reader->remark->str : NULL});
}

static void judge_draft(OrderReader *reader, ParsedOrder *draft)
{
    Order *order = &draft->order;
    const Phrase *objection = judge_objection(reader->judge, order);
    if (objection) {
        verdicts_refuse(reader->verdicts, &draft->line, objection);
        return;
    }
    if (!is_squadron_order(order))
        echo(reader, order);
    if (order->text)
        order->text = g_string_chunk_insert(reader->orders->texts, order->text);
    judge_admit(reader->judge, order);
    g_array_append_vals(reader->orders->items, order, 1);
}

static int compare_drafts(const void *one, const void *other)
{
    const Order *a = &((const ParsedOrder *)one)->order;
    const Order *b = &((const ParsedOrder *)other)->order;
    int by_step = COMPARE(order_step(a->kind), order_step(b->kind));
    return by_step != 0 ? by_step : COMPARE(a->line, b->line);
}

static void judge_drafts(OrderReader *reader)
{
    g_array_sort(reader->drafts, compare_drafts);
    EACH (ParsedOrder, draft, reader->drafts)
        judge_draft(reader, draft);

    /* Only now is it known which ships the detachments leave to their squadrons. */
    EACH (const Order, order, reader->orders->items)
        if (is_squadron_order(order))
            echo(reader, order);
}

Orders *orders_read(const View *view, const Block *block, Verdicts *verdicts)
{
    g_autoptr(Parser) parser = parser_new(view);
    g_autoptr(Judge) judge = judge_new(view);
    g_autoptr(GArray) drafts =
        g_array_sized_new(FALSE, FALSE, sizeof(ParsedOrder), block->lines->len);
    g_autoptr(GString) echo_text = g_string_new(NULL);
    g_autoptr(GString) remark = g_string_new(NULL);
    OrderReader reader = {view, parser, judge, verdicts, orders_new(), drafts, echo_text, remark};

    const OrderLine *lines = ITEMS(const OrderLine, block->lines);
    if (block->lines->len > 0)
        parse_lines(&reader, lines, lines + block->lines->len);
    judge_drafts(&reader);
    say(g_string_truncate(verdicts->quotas, 0), view->language, &ADVICE_QUOTAS,
        judge_detachment_orders_left(judge), judge_squadron_orders_left(judge));
    return reader.orders;
}
