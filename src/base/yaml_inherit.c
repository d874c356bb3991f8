#include "base/yaml_inherit.h"

#include "base/yaml_tree.h"

/* The link that holds the key's entry, or else the one that ends the map. */
static Node **link_to(Node *map, const char *key)
{
    Node **link = &map->first;
    while (*link && !g_str_equal((*link)->key, key))
        link = &(*link)->next;
    return link;
}

void node_inherit(Node *map, Node *base)
{
    if (!node_is_map(map) || !node_is_map(base))
        return;
    while (base->first) {
        Node *entry = base->first;
        base->first = entry->next;
        Node **link = link_to(map, entry->key);
        if (*link && (*link)->kind != NODE_NULL) {
            node_inherit(*link, entry);
            continue;
        }
        entry->parent = map;
        entry->next = *link ? (*link)->next : NULL;
        *link = entry;
    }
}
