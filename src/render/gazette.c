#include "base/array.h"
#include "stellaire/archive.h"

enum { GAZETTE_CHUNK = 1024 };

Gazette gazette_new(Language language, bool tells_secrets)
{
    return (Gazette){language, tells_secrets, ARRAY_OF(GazetteItem),
                     g_string_chunk_new(GAZETTE_CHUNK)};
}

void gazette_clear(Gazette *gazette)
{
    g_array_unref(gazette->items);
    g_string_chunk_free(gazette->texts);
}

void gazette_add(Gazette *gazette, GazetteKind kind, int32_t seat, int32_t other,
                 const Phrase *phrase)
{
    g_autofree char *text = phrase_text(gazette->language, phrase);
    GazetteItem item = {kind, seat, other, g_string_chunk_insert(gazette->texts, text)};
    g_array_append_val(gazette->items, item);
}
