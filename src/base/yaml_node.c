#include <string.h>

#include "base/digits.h"
#include "base/fixed.h"
#include "base/text.h"
#include "base/yaml_tree.h"

static YamlReader *reader_of(const Node *node)
{
    while (node->parent)
        node = node->parent;
    return (YamlReader *)node;
}

/* "stars.efficiency.industry": the line number already tells which item of a list. */
static void append_path(GString *out, const Node *node)
{
    if (node->parent)
        append_path(out, node->parent);
    if (node->key)
        g_string_append_printf(out, "%s%.60s", out->len ? "." : "", node->key);
}

void node_complain(Node *node, const char *format, ...)
{
    if (!node || node_failed(node))
        return;
    YamlReader *yaml = reader_of(node);
    g_autoptr(GString) text = g_string_new(NULL);
    append_path(text, node);
    if (text->len)
        g_string_append(text, ": ");
    va_list values;
    va_start(values, format);
    g_string_append_vprintf(text, format, values);
    va_end(values);
    g_autofree char *whole_letters = g_utf8_make_valid(text->str, -1);
    g_autofree char *line = text_line(whole_letters);
    yaml->complaint = g_strdup_printf("%s:%d: %s", yaml->name, node->line, line);
}

bool node_failed(const Node *node)
{
    return node && reader_of(node)->complaint;
}

bool node_is_map(const Node *node)
{
    return node && node->kind == NODE_MAP;
}

bool node_is_list(const Node *node)
{
    return node && node->kind == NODE_LIST;
}

static bool expect(Node *node, NodeKind kind)
{
    static const char *const expected[] = {[NODE_SCALAR] = "one value",
                                           [NODE_LIST] = "a list",
                                           [NODE_MAP] = "keys with their values (\"key: value\")"};
    if (node && node->kind != kind)
        node_complain(node, "expected %s", expected[kind]);
    return node && node->kind == kind;
}

Node *node_get(Node *map, const char *key)
{
    for (Node *entry = expect(map, NODE_MAP) ? map->first : NULL; entry; entry = entry->next) {
        if (*entry->key == *key && strcmp(entry->key, key) == 0) {
            entry->asked_for = true;
            return entry->kind == NODE_NULL ? NULL : entry;
        }
    }
    return NULL;
}

Node *node_need(Node *map, const char *key)
{
    Node *found = node_get(map, key);
    if (found || !map || node_failed(map))
        return found;
    Speller speller = speller_for(key);
    for (Node *entry = map->first; entry; entry = entry->next) {
        g_autofree char *folded = text_fold(entry->key);
        if (strcmp(entry->key, key) == 0)
            node_complain(entry, "needs a value");
        else if (!entry->asked_for)
            speller_offer(&speller, folded, entry->key);
    }
    if (speller.best)
        node_complain(map, "the key \"%s\" is missing (is \"%s\" meant for it?)", key,
                      speller.best);
    else
        node_complain(map, "the key \"%s\" is missing", key);
    return NULL;
}

Node *node_items(Node *list)
{
    return expect(list, NODE_LIST) ? list->first : NULL;
}

Node *node_entries(Node *map)
{
    if (!expect(map, NODE_MAP))
        return NULL;
    for (Node *entry = map->first; entry; entry = entry->next)
        entry->asked_for = true;
    return map->first;
}

Node *node_next(Node *node)
{
    return node ? node->next : NULL;
}

const char *node_key(const Node *entry)
{
    return entry ? entry->key : NULL;
}

size_t node_count(const Node *collection)
{
    size_t count = 0;
    if (node_is_list(collection) || node_is_map(collection))
        for (const Node *item = collection->first; item; item = item->next)
            count++;
    return count;
}

const char *node_text(Node *node, const char *fallback)
{
    return expect(node, NODE_SCALAR) ? node->text : fallback;
}

int64_t node_decimal(Node *node, int places, int64_t low, int64_t high, int64_t fallback)
{
    const char *text = node_text(node, NULL);
    int64_t value;
    if (!text)
        return fallback;
    if (fixed_parse(text, places, &value) && value >= low && value <= high)
        return value;
    g_autoptr(GString) range = g_string_new(places ? "a number from " : "a whole number from ");
    digits_append_decimal(range, LANGUAGE_EN, low, places);
    g_string_append(range, " to ");
    digits_append_decimal(range, LANGUAGE_EN, high, places);
    if (places)
        g_string_append_printf(range, ", with at most %d decimals", places);
    node_complain(node, "expected %s, not \"%.60s\"", range->str, text);
    return fallback;
}

int64_t node_int64(Node *node, int64_t low, int64_t high, int64_t fallback)
{
    return node_decimal(node, 0, low, high, fallback);
}

int32_t node_int(Node *node, int32_t low, int32_t high, int32_t fallback)
{
    return (int32_t)node_decimal(node, 0, low, high, fallback);
}

bool node_flag(Node *node, bool fallback)
{
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on"};
    return node_choice(node, words, G_N_ELEMENTS(words), fallback) % 2 == 1;
}

const char *node_name(Node *node, const char *fallback)
{
    const char *text = node_text(node, NULL);
    if (!text)
        return fallback;
    g_autofree char *line = text_line(text);
    int width = text_width(line);
    if (width >= 1 && width <= NAME_MAX_WIDTH && g_utf8_strlen(line, -1) <= 2L * NAME_MAX_WIDTH)
        return strcmp(line, text) ? g_string_chunk_insert(reader_of(node)->texts, line) : text;
    node_complain(node, "expected a name of 1 to %d characters", NAME_MAX_WIDTH);
    return fallback;
}

int node_choice(Node *node, const char *const *names, int count, int fallback)
{
    const char *text = node_text(node, NULL);
    if (!text)
        return fallback;
    g_autofree char *typed = text_fold(text);
    g_autoptr(GString) choices = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        if (!names[i])
            continue;
        g_autofree char *name = text_fold(names[i]);
        if (g_str_equal(name, typed))
            return i;
        g_string_append(g_string_append(choices, choices->len ? ", " : ""), names[i]);
    }
    node_complain(node, "expected one of %s, not \"%.60s\"", choices->str, text);
    return fallback;
}
