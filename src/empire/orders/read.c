/* A block is parsed line by line, then judged in the order of the turn's steps. */
#include "base/array.h"
#include "catalogs/advice.h"
#include "catalogs/syntax.h"
#include "empire/orders/advice.h"
#include "empire/orders/objections.h"
#include "empire/orders/orders.h"
#include "empire/orders/parser.h"

enum { TEXTS_CHUNK = 4096 };

/* One order on its way to a verdict. */
typedef struct {
    OrderLine line;
    Order order;
    Phrase objection; /* the judge's, if it has a message */
    Verdict verdict;  /* otherwise; it has a refusal if the line was not understood */
} BlockOrder;

typedef struct {
    const View *view;
    Parser *parser;
    Judge *judge;
    Orders *orders;
    GArray *entries;     /* BlockOrder, in the order of the block */
    GStringChunk *texts; /* the entries' */
    GString *scratch;
} OrderReader;

/* Empties the scratch text. NULL if it was empty. */
static const char *take_scratch(OrderReader *reader)
{
    GString *text = reader->scratch;
    const char *kept = text->len > 0 ? g_string_chunk_insert(reader->texts, text->str) : NULL;
    g_string_truncate(text, 0);
    return kept;
}

static Verdict refuse_unparsed(OrderReader *reader, const OrderLine *line)
{
    const Fault *fault = &reader->parser->fault;
    Language language = reader->view->language;
    phrase_append(reader->scratch, language, &fault->reason);
    if (fault->nearest)
        say(g_string_append_c(reader->scratch, ' '), language, &SYNTAX_NEAREST, fault->nearest);
    return (Verdict){line->number, line->typed, fault->reason.message->key, take_scratch(reader)};
}

static void parse_lines(OrderReader *reader, const Block *block)
{
    EACH (const OrderLine, line, block->lines) {
        BlockOrder entry = {.line = *line};
        if (!parse_order(reader->parser, line, &entry.order))
            entry.verdict = refuse_unparsed(reader, line);
        g_array_append_val(reader->entries, entry);
    }
}

static void echo(OrderReader *reader, BlockOrder *entry)
{
    entry->verdict.line = entry->order.line;
    order_write(reader->scratch, reader->view, &entry->order);
    entry->verdict.order = take_scratch(reader);
    order_advise(reader->scratch, reader->judge, &entry->order);
    entry->verdict.remark = take_scratch(reader);
}

static void judge_entry(OrderReader *reader, BlockOrder *entry)
{
    Order *order = &entry->order;
    const Phrase *objection = judge_objection(reader->judge, order);
    if (objection) {
        entry->objection = *objection;
        return;
    }
    if (!is_squadron_order(order))
        echo(reader, entry);
    if (order->text)
        order->text = g_string_chunk_insert(reader->orders->texts, order->text);
    judge_admit(reader->judge, order);
    g_array_append_vals(reader->orders->items, order, 1);
}

static int by_step(const void *one, const void *other)
{
    return COMPARE(order_form((*(BlockOrder *const *)one)->order.kind).step,
                   order_form((*(BlockOrder *const *)other)->order.kind).step);
}

static void judge_entries(OrderReader *reader)
{
    g_autoptr(GArray) understood = ARRAY_OF(BlockOrder *);
    EACH (BlockOrder, entry, reader->entries)
        if (!entry->verdict.refusal)
            g_array_append_val(understood, entry);
    array_put_in_order(understood, by_step);
    EACH (BlockOrder *, entry, understood)
        judge_entry(reader, *entry);

    /* Only now is it known which ships the detachments leave to their squadrons. */
    EACH (BlockOrder *, entry, understood)
        if (!(*entry)->objection.message && is_squadron_order(&(*entry)->order))
            echo(reader, *entry);
}

Orders *orders_read(const View *view, const Block *block, Verdicts *verdicts)
{
    g_autoptr(Parser) parser = parser_new(view);
    g_autoptr(Judge) judge = judge_new(view);
    g_autoptr(GArray) entries = ARRAY_FOR(BlockOrder, block->lines->len);
    g_autoptr(GStringChunk) texts = g_string_chunk_new(TEXTS_CHUNK);
    g_autoptr(GString) scratch = g_string_new(NULL);
    OrderReader reader = {view, parser, judge, orders_new(), entries, texts, scratch};

    parse_lines(&reader, block);
    judge_entries(&reader);

    /* In the order of their lines, so that none has to be moved to make room for another. */
    EACH (const BlockOrder, entry, entries) {
        if (entry->objection.message)
            verdicts_refuse(verdicts, &entry->line, &entry->objection);
        else
            verdicts_add(verdicts, &entry->verdict);
    }
    say(g_string_truncate(verdicts->quotas, 0), view->language, &ADVICE_QUOTAS,
        judge_detachment_orders_left(judge), judge_squadron_orders_left(judge));
    return reader.orders;
}
