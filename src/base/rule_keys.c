#include "base/rule_keys.h"

#include <string.h>

#include "base/array.h"
#include "base/emit.h"

int32_t rule_get(const void *rules, const RuleKey *key)
{
    return G_STRUCT_MEMBER(const int32_t, rules, key->offset);
}

void rule_set(void *rules, const RuleKey *key, int32_t value)
{
    G_STRUCT_MEMBER(int32_t, rules, key->offset) = value;
}

void rule_keys_read(const RuleKey *keys, size_t count, Node *root, void *rules)
{
    EACH_IN (const RuleKey, key, keys, count) {
        Node *node = node_at_path(root, key->path);
        int32_t present = rule_get(rules, key);
        rule_set(rules, key,
                 key->places
                     ? (int32_t)node_decimal(node, key->places, key->low, key->high, present)
                     : node_int(node, key->low, key->high, present));
    }
}

json_t *rule_keys_write(const RuleKey *keys, size_t count, const void *rules)
{
    json_t *root = json_object();
    EACH_IN (const RuleKey, key, keys, count)
        json_set_at_path(root, key->path, json_decimal(rule_get(rules, key), key->places));
    return root;
}

Node *node_at_path(Node *root, const char *path)
{
    for (const char *dot; root && (dot = strchr(path, '.')); path = dot + 1) {
        g_autofree char *name = g_strndup(path, (size_t)(dot - path));
        root = node_get(root, name);
    }
    return node_get(root, path);
}

void json_set_at_path(json_t *root, const char *path, json_t *value)
{
    for (const char *dot; (dot = strchr(path, '.')); path = dot + 1) {
        size_t length = (size_t)(dot - path);
        if (!json_object_getn(root, path, length))
            json_object_setn_new(root, path, length, json_object());
        root = json_object_getn(root, path, length);
    }
    json_object_set_new(root, path, value);
}
