#include "render/page_data.h"

#include <string.h>

#include "render/html.h"

static int append_inert(const char *json, size_t size, void *out)
{
    for (const char *angle; (angle = memchr(json, '<', size)); json = angle + 1) {
        html_markup(g_string_append_len(out, json, angle - json), "\\u003c");
        size -= (size_t)(angle + 1 - json);
    }
    g_string_append_len(out, json, (gssize)size);
    return 0;
}

static void write_script(GString *out, const char *attribute, const char *name, json_t *value)
{
    html_attribute(html_markup(out, "<script type=application/json"), attribute, name);
    json_dump_callback(value, append_inert, g_string_append_c(out, '>'), JSON_COMPACT);
    html_markup(out, "</script>\n");
    json_decref(value);
}

void page_data(GString *out, const char *id, json_t *value)
{
    write_script(out, "id", id, value);
}

void page_data_words(GString *out, Language language, const Message *const *messages)
{
    json_t *words = json_object();
    for (; *messages; messages++)
        json_object_set_new(words, (*messages)->key, json_string((*messages)->text[language]));
    write_script(out, "class", "words", words);
}
