#include "stellaire/verdict.h"

#include "base/array.h"
#include "catalogs/verdict.h"
#include "render/text_layout.h"

/* Enough to recognise a line, and for a reason that quotes it, however long it was. */
enum { ECHO_MAX_LETTERS = 160, REASON_MAX_LETTERS = 600, NUMBER_WIDTH = 4, OUTCOME_WIDTH = 8 };

Verdicts *verdicts_new(Language language)
{
    Verdicts *verdicts = g_new(Verdicts, 1);
    *verdicts =
        (Verdicts){language, ARRAY_OF(Verdict), g_string_new(NULL), g_string_chunk_new(1024)};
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

static char *shorten(const char *text, glong letters)
{
    if (g_utf8_strlen(text, -1) <= letters)
        return g_strdup(text);
    g_autofree char *start = g_utf8_substring(text, 0, letters);
    return g_strconcat(start, "…", NULL);
}

void verdicts_add(Verdicts *verdicts, const Verdict *verdict)
{
    g_autofree char *typed = verdict->refusal ? shorten(verdict->order, ECHO_MAX_LETTERS) : NULL;
    Verdict copy = {verdict->line, keep(verdicts, typed ? typed : verdict->order),
                    keep(verdicts, verdict->refusal), keep(verdicts, verdict->remark)};
    guint place = verdicts->items->len;
    while (place > 0 && ITEMS(Verdict, verdicts->items)[place - 1].line > copy.line)
        place--;
    g_array_insert_val(verdicts->items, place, copy);
}

void verdicts_accept(Verdicts *verdicts, int32_t line, const char *understood,
                     const Phrase *caution)
{
    g_autofree char *remark = caution ? phrase_text(verdicts->language, caution) : NULL;
    verdicts_add(verdicts, &(Verdict){line, understood, NULL, remark});
}

void verdicts_refuse(Verdicts *verdicts, const OrderLine *line, const Phrase *reason)
{
    g_autofree char *whole = phrase_text(verdicts->language, reason);
    g_autofree char *remark = shorten(whole, REASON_MAX_LETTERS);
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
    static const char gutter[] = "             | ";
    g_autoptr(GString) prefix = g_string_sized_new(sizeof gutter * 2);
    layout_number(prefix, verdict->line, NUMBER_WIDTH);
    layout_right(prefix, (verdict->refusal ? VERDICT_REFUSED : VERDICT_ACCEPTED).text[language],
                 OUTCOME_WIDTH);
    g_string_append(prefix, " | ");
    layout_wrap(out, prefix->str, gutter, verdict->order);
    if (verdict->remark)
        layout_wrap(out, "             |   ", "             |   ", verdict->remark);
}
