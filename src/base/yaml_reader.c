#include "base/yaml_reader.h"

#include <string.h>
#include <yaml.h>

#include "base/error.h"
#include "base/text.h"
#include "base/yaml_limits.h"
#include "base/yaml_tree.h"

enum { BLOCK_NODES = 512, NO_BREAK_SPACE = 0xA0, NARROW_NO_BREAK_SPACE = 0x202F };

typedef struct {
    YamlReader *yaml;
    yaml_parser_t parser;
    yaml_event_t event;
    GHashTable *anchors;
    size_t nodes, aliased;
    GError **error;
} Builder;

static int32_t current_line(const Builder *builder)
{
    return (int32_t)builder->event.start_mark.line + 1;
}

static bool refuse(Builder *builder, const char *problem)
{
    return fail(builder->error, "%s:%d: %s", builder->yaml->name, current_line(builder), problem);
}

static size_t line_at(const char *text, size_t offset)
{
    size_t line = 1;
    for (size_t i = 0; i < offset; i++)
        line += text[i] == '\n';
    return line;
}

static bool advance(Builder *builder)
{
    yaml_parser_t *parser = &builder->parser;
    yaml_event_delete(&builder->event);
    if (yaml_parser_parse(parser, &builder->event))
        return true;
    size_t line = parser->error == YAML_READER_ERROR
                      ? line_at((const char *)parser->input.string.start, parser->problem_offset)
                      : parser->problem_mark.line + 1;
    bool at_tab = parser->error == YAML_SCANNER_ERROR && *parser->buffer.pointer == '\t';
    return fail(builder->error, "%s:%zu: not valid YAML: %s", builder->yaml->name, line,
                at_tab ? "indent with spaces, not tabs" : parser->problem);
}

/* Links a new node into its parent, at `*link`. */
static Node *add_child(Builder *builder, Node *parent, Node **link)
{
    GPtrArray *blocks = builder->yaml->blocks;
    size_t slot = builder->nodes++ % BLOCK_NODES;
    if (slot == 0)
        g_ptr_array_add(blocks, g_new0(Node, BLOCK_NODES));
    *link = (Node *)blocks->pdata[blocks->len - 1] + slot;
    (*link)->parent = parent;
    (*link)->line = current_line(builder);
    return *link;
}

static bool within_limits(Builder *builder, int depth)
{
    if (depth > YAML_READER_MAX_DEPTH)
        return refuse(builder, YAML_TOO_DEEP);
    if (builder->aliased > YAML_READER_MAX_ALIASED)
        return refuse(builder, "aliases repeat too many values");
    return builder->nodes <= YAML_READER_MAX_NODES || refuse(builder, "too many values");
}

static bool copy_value(Builder *builder, Node *node, const Node *original, int depth)
{
    builder->aliased++;
    node->kind = original->kind;
    if (original->kind == NODE_SCALAR)
        node->text = original->text;
    if (original->kind == NODE_SCALAR || !within_limits(builder, depth))
        return original->kind == NODE_SCALAR;
    Node **link = &node->first;
    for (const Node *item = original->first; item; item = item->next) {
        Node *child = add_child(builder, node, link);
        child->key = item->key;
        if (!copy_value(builder, child, item, depth + 1))
            return false;
        link = &child->next;
    }
    return true;
}

static void read_scalar(Builder *builder, Node *node)
{
    const char *text = (const char *)builder->event.data.scalar.value;
    bool plain = builder->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    if (plain && (!*text || g_str_equal(text, "~") || g_ascii_strcasecmp(text, "null") == 0))
        return;
    node->kind = NODE_SCALAR;
    node->text = g_string_chunk_insert(builder->yaml->texts, text);
}

static bool read_key(Builder *builder, Node *entry)
{
    if (builder->event.type != YAML_SCALAR_EVENT)
        return refuse(builder, "a key must be a plain word");
    entry->key = g_string_chunk_insert_const(builder->yaml->texts,
                                             (const char *)builder->event.data.scalar.value);
    int keys = 1;
    for (const Node *other = entry->parent->first; other != entry; other = other->next, keys++)
        if (other->key == entry->key)
            node_complain(entry, "already given on line %d", other->line);
    return keys <= YAML_READER_MAX_KEYS ? advance(builder)
                                        : refuse(builder, "a map has too many keys");
}

static bool read_value(Builder *builder, Node *node, int depth);

static bool read_children(Builder *builder, Node *node, NodeKind kind, int depth)
{
    yaml_event_type_t end = kind == NODE_MAP ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT;
    node->kind = kind;
    for (Node **link = &node->first; advance(builder); link = &(*link)->next) {
        if (builder->event.type == end)
            return true;
        Node *child = add_child(builder, node, link);
        if ((kind == NODE_MAP && !read_key(builder, child)) ||
            !read_value(builder, child, depth + 1))
            return false;
    }
    return false;
}

static bool read_value(Builder *builder, Node *node, int depth)
{
    if (!within_limits(builder, depth))
        return false;
    /* Every kind of value's event starts with its anchor. */
    g_autofree char *anchor = g_strdup((const char *)builder->event.data.alias.anchor);
    yaml_event_type_t type = builder->event.type;
    if (type == YAML_ALIAS_EVENT) {
        const Node *original = g_hash_table_lookup(builder->anchors, anchor);
        return original ? copy_value(builder, node, original, depth)
                        : refuse(builder, "an alias names no finished anchor");
    }
    if (type == YAML_SCALAR_EVENT)
        read_scalar(builder, node);
    else if (!read_children(builder, node, type == YAML_MAPPING_START_EVENT ? NODE_MAP : NODE_LIST,
                            depth))
        return false;
    if (anchor)
        g_hash_table_insert(builder->anchors, g_steal_pointer(&anchor), node);
    return true;
}

static bool read_stream(Builder *builder)
{
    Node *root = &builder->yaml->root;
    while (advance(builder)) {
        if (builder->event.type == YAML_STREAM_END_EVENT)
            return true;
        if (builder->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        if (!advance(builder))
            return false;
        bool is_empty =
            builder->event.type == YAML_SCALAR_EVENT && !builder->event.data.scalar.length;
        if (root->kind != NODE_NULL && !is_empty)
            return refuse(builder, "a second document follows \"---\", and only one is read");
        if (!read_value(builder, root, 0))
            return false;
    }
    return false;
}

/* French keyboards and web pages leave them by a colon or in an indent, where YAML would take them
 * for letters. */
static void unbind_spaces(char *text)
{
    char *to = text;
    for (const char *from = text; *from;) {
        gunichar letter = (unsigned char)*from < 0xC0 ? 0 : g_utf8_get_char(from);
        if (letter == NO_BREAK_SPACE || letter == NARROW_NO_BREAK_SPACE) {
            from = g_utf8_next_char(from);
            *to++ = ' ';
        } else {
            *to++ = *from++;
        }
    }
    *to = '\0';
}

YamlReader *yaml_reader_parse(const char *name, const char *text, GError **error)
{
    g_autoptr(YamlReader) yaml = g_new0(YamlReader, 1);
    yaml->root.line = 1;
    yaml->name = g_strdup(name);
    yaml->blocks = g_ptr_array_new_with_free_func(g_free);
    yaml->texts = g_string_chunk_new(4096);

    g_autoptr(GHashTable) anchors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Builder builder = {.yaml = yaml, .anchors = anchors, .error = error};
    yaml_parser_initialize(&builder.parser);
    yaml_parser_set_input_string(&builder.parser, (const unsigned char *)text, strlen(text));
    bool read = read_stream(&builder);
    yaml_event_delete(&builder.event);
    yaml_parser_delete(&builder.parser);
    if (yaml->root.kind == NODE_NULL)
        yaml->root.kind = NODE_MAP;
    return read ? g_steal_pointer(&yaml) : NULL;
}

YamlReader *yaml_reader_load(const char *path, GError **error)
{
    if (!yaml_limits_check(path, error))
        return NULL;
    g_autofree char *text = text_load(path, YAML_READER_MAX_BYTES, error);
    if (!text)
        return NULL;
    unbind_spaces(text);
    return yaml_reader_parse(path, text, error);
}

void yaml_reader_free(YamlReader *yaml)
{
    g_free(yaml->name);
    g_free(yaml->complaint);
    g_ptr_array_unref(yaml->blocks);
    g_string_chunk_free(yaml->texts);
    g_free(yaml);
}

Node *yaml_reader_root(YamlReader *yaml)
{
    return &yaml->root;
}

static void complain_of_unknown_keys(Node *node)
{
    if (node->kind == NODE_SCALAR)
        return;
    for (Node *child = node->first; child; child = child->next) {
        if (child->key && !child->asked_for)
            node_complain(child, "unknown key");
        else
            complain_of_unknown_keys(child);
    }
}

bool yaml_reader_finish(YamlReader *yaml, GError **error)
{
    complain_of_unknown_keys(&yaml->root);
    return !yaml->complaint || fail(error, "%s", yaml->complaint);
}
