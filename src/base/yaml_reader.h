/* Reading YAML (and so JSON). A reader asks for what it wants without checking each answer: a
 * node that is wrong gives the fallback and the document keeps the first complaint, with file,
 * line and key, for yaml_reader_finish. Every node_ function takes NULL for an absent node. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    YAML_READER_MAX_BYTES = 256 << 20,
    YAML_READER_MAX_DEPTH = 16,
    YAML_READER_MAX_ALIASED = 1000000, /* nodes that aliases may repeat, in all */
    YAML_READER_MAX_NODES = 16000000,
    YAML_READER_MAX_KEYS = 1000, /* in one map */
    NAME_MAX_WIDTH = 40,
};

typedef struct YamlReader YamlReader;
typedef struct Node Node;

/* A file as a person saved it. Its no-break spaces count as spaces. */
YamlReader *yaml_reader_load(const char *path, GError **error);
/* `text` is UTF-8; `name` stands for it in errors. */
YamlReader *yaml_reader_parse(const char *name, const char *text, GError **error);
void yaml_reader_free(YamlReader *yaml);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YamlReader, yaml_reader_free)

/* Nodes and their texts live as long as the document. An empty file is an empty map. */
Node *yaml_reader_root(YamlReader *yaml);
/* False with the first complaint or, failing one, the first key that nobody asked for. */
bool yaml_reader_finish(YamlReader *yaml, GError **error);

void node_complain(Node *node, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Whether the node's document has a complaint: the time to stop before building on bad values. */
bool node_failed(const Node *node);

bool node_is_map(const Node *node);
bool node_is_list(const Node *node);

/* NULL for a key that is absent or null, which node_need also complains of. */
Node *node_get(Node *map, const char *key);
Node *node_need(Node *map, const char *key);

/* A list's items: for (Node *item = node_items(list); item; item = node_next(item)). */
Node *node_items(Node *list);
/* A map's values, for maps whose keys are data; see node_key. */
Node *node_entries(Node *map);
Node *node_next(Node *node);
const char *node_key(const Node *entry);
size_t node_count(const Node *collection);

int64_t node_int64(Node *node, int64_t low, int64_t high, int64_t fallback);
int32_t node_int(Node *node, int32_t low, int32_t high, int32_t fallback);
/* The result and the bounds are in units of 10^-places. */
int64_t node_decimal(Node *node, int places, int64_t low, int64_t high, int64_t fallback);
bool node_flag(Node *node, bool fallback);
const char *node_text(Node *node, const char *fallback);
/* A safe line (see text_line) of 1 to NAME_MAX_WIDTH columns. */
const char *node_name(Node *node, const char *fallback);
/* The index of the node's text among `names` (NULLs are skipped), whatever case and accents. */
int node_choice(Node *node, const char *const *names, int count, int fallback);
