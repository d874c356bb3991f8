#include "host/turn/manual.h"

#include <string.h>

#include "base/emit.h"
#include "base/resource.h"
#include "base/rule_keys.h"
#include "catalogs/club.h"
#include "host/turn/rule_list.h"
#include "render/text_layout.h"

#define MARK_START "<!-- figures:"
#define MARK_END "-->"
#define DIGITS "0123456789"

typedef struct {
    json_t *rules; /* by key */
    Language language;
    GQueue keys; /* of the numbers to come */
    GString *out;
} Manual;

/* A key may end with the place in a list, from 1, or with a factor: "titles.2", "ships.Es.cost*2".
 */
static char *figure_for(const Manual *manual, const char *term)
{
    g_autofree char *key = g_strndup(term, strcspn(term, "*"));
    const json_t *value = json_object_get(manual->rules, key);
    char *dot = strrchr(key, '.');
    if (!value && dot) {
        *dot = '\0';
        value = json_array_get(json_object_get(manual->rules, key),
                               g_ascii_strtoull(dot + 1, NULL, 10) - 1);
    }
    const char *factor = strchr(term, '*');
    if (factor && json_is_integer(value))
        return g_strdup_printf("%" G_GINT64_FORMAT, (int64_t)json_integer_value(value) *
                                                        g_ascii_strtoll(factor + 1, NULL, 10));
    return json_is_number(value)
               ? g_strdelimit(rule_value_text(value), ".", language_decimal_mark(manual->language))
               : NULL;
}

static size_t number_size(const char *text)
{
    size_t size = strspn(text, DIGITS);
    return (text[size] == '.' || text[size] == ',') && g_ascii_isdigit(text[size + 1])
               ? size + 1 + strspn(text + size + 1, DIGITS)
               : size;
}

/* Returns what follows the number. In a table, the spaces after it make up for its new width. */
static const char *replace_number(Manual *manual, const char *number)
{
    g_autofree char *term = g_queue_pop_head(&manual->keys);
    g_autofree char *figure = figure_for(manual, term);
    size_t size = number_size(number), spaces = strspn(number + size, " ");
    const char *rest = number + size + spaces;
    g_string_append_len(manual->out, figure ? figure : number,
                        (gssize)(figure ? strlen(figure) : size));
    int width = (int)spaces + (figure && *rest == '|' ? (int)size - (int)strlen(figure) : 0);
    layout_fill(manual->out, ' ', *rest == '|' ? MAX(width, 1) : width);
    return rest;
}

static void append_line(Manual *manual, const char *line)
{
    g_auto(GStrv) cells = g_strsplit(line, "|", 3);
    if (g_strv_length(cells) == 3 && json_object_get(manual->rules, g_strstrip(cells[1])))
        g_queue_push_head(&manual->keys, g_strdup(cells[1]));
    while (*line) {
        size_t size = g_queue_is_empty(&manual->keys) ? strlen(line) : strcspn(line, DIGITS);
        g_string_append_len(manual->out, line, (gssize)size);
        line = line[size] ? replace_number(manual, line + size) : "";
    }
    g_string_append_c(manual->out, '\n');
}

/* Returns the line after the mark. */
static const char *read_mark(Manual *manual, const char *mark)
{
    const char *end = strstr(mark, MARK_END);
    g_autofree char *terms =
        g_strndup(mark + strlen(MARK_START), (size_t)(end - mark) - strlen(MARK_START));
    g_auto(GStrv) words = g_strsplit_set(terms, " \n", -1);
    for (char **word = words; *word; word++)
        if (**word)
            g_queue_push_tail(&manual->keys, g_strdup(*word));
    end += strlen(MARK_END);
    return end + strspn(end, "\n");
}

static void append_text(Manual *manual, const char *text)
{
    while (*text) {
        if (g_str_has_prefix(text, MARK_START)) {
            text = read_mark(manual, text);
            continue;
        }
        size_t size = strcspn(text, "\n");
        g_autofree char *line = g_strndup(text, size);
        append_line(manual, line);
        text += size + (text[size] == '\n');
    }
}

/* As rule_value_text would give it. */
static char *default_text(Node *node)
{
    if (!node_is_list(node))
        return g_strdup(node_text(node, ""));
    GString *text = g_string_new("[");
    for (Node *item = node_items(node); item; item = node_next(item))
        g_string_append_printf(text, "%s%s", node_text(item, ""), node_next(item) ? ", " : "");
    return g_string_free(g_string_append_c(text, ']'), FALSE);
}

static void append_differences(const Manual *manual, const Folder *folder)
{
    g_autofree char *path = g_strdup_printf("data/%s/rules.yaml", folder->game->name);
    g_autoptr(YamlReader) defaults = yaml_reader_parse(path, resource_text(path), NULL);
    g_autoptr(GString) list = g_string_new("");
    for (void *at = json_object_iter(manual->rules); at;
         at = json_object_iter_next(manual->rules, at)) {
        const char *key = json_object_iter_key(at);
        Node *node = node_at_path(yaml_reader_root(defaults), key);
        g_autofree char *usual = node ? default_text(node) : NULL;
        g_autofree char *own = rule_value_text(json_object_iter_value(at));
        if (usual && !g_str_equal(usual, own))
            layout_wrap_phrase(list, "- ", "  ", manual->language,
                               PHRASE(&CLUB_FIGURE, key, own, usual));
    }
    if (list->len == 0)
        return;
    layout_paragraph(manual->out, manual->language, PHRASE(&CLUB_OWN_FIGURES, folder->setup.name));
    g_string_append_printf(manual->out, "\n%s", list->str);
}

void render_manual(const LoadedState *loaded, Language language, GString *out)
{
    const Folder *folder = loaded->folder;
    g_autofree char *path =
        g_strdup_printf("docs/%s/manual.%s.md", folder->game->name, language_codes[language]);
    const char *source = resource_text(path);
    g_autoptr(json_t) tree = folder->game->write_rules(loaded->state);
    g_autoptr(json_t) rules = rule_list_of(tree);
    Manual manual = {rules, language, G_QUEUE_INIT, out};
    size_t title = strcspn(source, "\n") + 1;
    g_string_append_len(out, source, (gssize)title);
    append_differences(&manual, folder);
    append_text(&manual, source + title);
    g_queue_clear_full(&manual.keys, g_free);
}
