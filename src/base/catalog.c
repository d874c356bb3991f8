#include "base/catalog.h"

#include <string.h>

#include "base/digits.h"

static void append_value(GString *out, Language language, const Value *value)
{
    switch (value->kind) {
    case VALUE_NUMBER:
        digits_append_quantity(out, language, value->number, 0);
        break;
    case VALUE_TEXT:
        g_string_append(out, value->text);
        break;
    case VALUE_MESSAGE:
        g_string_append(out, value->message->text[language]);
        break;
    case VALUE_NONE:
        g_critical("a message lacks one of its values");
    }
}

/* `forms` is "|star|stars}...", which the catalog's compiler has checked. */
static void append_form(GString *out, const char *forms, int form)
{
    /* An English text that stands in for a missing language may have fewer forms. */
    for (const char *next; form > 0 && *(next = strpbrk(forms + 1, "|}")) == '|'; form--)
        forms = next;
    g_string_append_len(out, forms + 1, (gssize)strcspn(forms + 1, "|}"));
}

void phrase_append(GString *out, Language language, const Phrase *phrase)
{
    const char *text = phrase->message->text[language];
    for (const char *brace; (brace = strchr(text, '{')); text = strchr(brace, '}') + 1) {
        g_string_append_len(out, text, brace - text);
        const Value *value = &phrase->values[brace[1] - '0'];
        if (brace[2] == '|')
            append_form(out, brace + 2, language_plural_form(language, value->number));
        else if (brace[2] == '#')
            digits_append(out, value->number);
        else
            append_value(out, language, value);
    }
    g_string_append(out, text);
}

char *phrase_text(Language language, const Phrase *phrase)
{
    GString *out = g_string_new(NULL);
    phrase_append(out, language, phrase);
    return g_string_free(out, FALSE);
}
