/* A game's constants, each described once under a dotted key such as "ships.Cr.cost". In a rules
 * file and in an export, each dot of a key opens a map. */
#pragma once

#include <jansson.h>

#include "base/yaml_reader.h"

/* One int32_t of the game's own structure of rules. */
typedef struct {
    const char *path;
    size_t offset;
    int32_t low, high; /* as stored, in units of 10^-places */
    int places;
} RuleKey;

int32_t rule_get(const void *rules, const RuleKey *key);
void rule_set(void *rules, const RuleKey *key, int32_t value);

/* A key that is left out keeps its value, and one out of bounds is a complaint. */
void rule_keys_read(const RuleKey *keys, size_t count, Node *root, void *rules);
/* A new tree. */
json_t *rule_keys_write(const RuleKey *keys, size_t count, const void *rules);

/* NULL if a map on the way, or the last key, is absent. */
Node *node_at_path(Node *root, const char *path);
/* Makes the maps that are missing on the way, and takes the value's reference. */
void json_set_at_path(json_t *root, const char *path, json_t *value);
