#include "stellaire/verdict.h"

#include "base/array.h"
#include "base/page.h"
#include "catalogs/host.h"

/* A mark opens every line, so that none can be taken for an order. */
#define MORE_OF_THE_ORDER "    | "
#define REMARK "    -> "
#define MORE_OF_THE_REMARK "    |  "

enum { VERDICTS_CHUNK = 1024 };

Verdicts *verdicts_new(Language language)
{
    Verdicts *verdicts = g_new(Verdicts, 1);
    *verdicts = (Verdicts){language, ARRAY_OF(Verdict), g_string_new(NULL),
                           g_string_chunk_new(VERDICTS_CHUNK)};
    return verdicts;
}

void verdicts_free(Verdicts *verdicts)
{
    g_array_unref(verdicts->items);
    g_string_free(verdicts->quotas, TRUE);
    g_string_chunk_free(verdicts->texts);
    g_free(verdicts);
}

static const char *keep(Verdicts *verdicts, const char *text)
{
    return text ? g_string_chunk_insert(verdicts->texts, text) : NULL;
}

static guint place_after(const GArray *items, int32_t line)
{
    guint low = 0;
    for (guint high = items->len; low < high;) {
        guint middle = low + ((high - low) / 2);
        if (ITEMS(const Verdict, items)[middle].line <= line)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void verdicts_add(Verdicts *verdicts, const Verdict *verdict)
{
    Verdict copy = {verdict->line, keep(verdicts, verdict->order ? verdict->order : ""),
                    keep(verdicts, verdict->refusal), keep(verdicts, verdict->remark)};
    g_array_insert_val(verdicts->items, place_after(verdicts->items, verdict->line), copy);
}

void verdicts_accept(Verdicts *verdicts, int32_t line, const char *understood,
                     const Phrase *caution)
{
    g_autofree char *remark = caution ? phrase_text(verdicts->language, caution) : NULL;
    verdicts_add(verdicts, &(Verdict){line, understood, NULL, remark});
}

void verdicts_refuse(Verdicts *verdicts, const OrderLine *line, const Phrase *reason)
{
    g_autofree char *remark = phrase_text(verdicts->language, reason);
    verdicts_add(verdicts, &(Verdict){line->number, line->typed, reason->message->key, remark});
}

size_t verdicts_refused(const Verdicts *verdicts)
{
    size_t count = 0;
    EACH (const Verdict, verdict, verdicts->items)
        count += verdict->refusal != NULL;
    return count;
}

void verdict_print(GString *out, Language language, const Verdict *verdict)
{
    g_autofree char *prefix = said(
        language, verdict->refusal ? &HOST_VERDICT_REFUSED : &HOST_VERDICT_ACCEPTED, verdict->line);
    page_wrap(out, prefix, MORE_OF_THE_ORDER, verdict->order);
    if (verdict->remark)
        page_wrap(out, REMARK, MORE_OF_THE_REMARK, verdict->remark);
}
