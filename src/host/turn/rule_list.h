/* A game's constants under dotted keys, such as "ships.Cr.cost". An item of a list that has an id
 * goes by that id; any other list is one value. */
#pragma once

#include <glib.h>
#include <jansson.h>

/* A new object, with a key for each value of an export's `rules`. */
json_t *rule_list_of(json_t *rules);
/* Replaces the value of a key that rule_list_of gives. */
void rule_list_set(json_t *rules, const char *key, json_t *value);
/* A new text: as JSON, but for a string's quotes. */
char *rule_value_text(const json_t *value);
