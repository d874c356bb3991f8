#include "host/turn/rule_list.h"

#include <stdlib.h>
#include <string.h>

static const char *id_of(const json_t *item)
{
    return json_string_value(json_object_get(item, "id"));
}

static void list_into(json_t *list, const char *path, json_t *value);

static void list_under(json_t *list, const char *path, const char *key, json_t *value)
{
    g_autofree char *inner = g_strconcat(path, *path ? "." : "", key, NULL);
    list_into(list, inner, value);
}

static void list_into(json_t *list, const char *path, json_t *value)
{
    if (json_is_object(value)) {
        for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
            if (strcmp(json_object_iter_key(at), "id") != 0)
                list_under(list, path, json_object_iter_key(at), json_object_iter_value(at));
    } else if (id_of(json_array_get(value, 0))) {
        for (size_t i = 0; i < json_array_size(value); i++)
            list_under(list, path, id_of(json_array_get(value, i)), json_array_get(value, i));
    } else {
        json_object_set(list, path, value);
    }
}

json_t *rule_list_of(json_t *rules)
{
    json_t *list = json_object();
    list_into(list, "", rules);
    return list;
}

static json_t *part_of(json_t *whole, const char *name)
{
    for (size_t i = 0; i < json_array_size(whole); i++)
        if (g_strcmp0(id_of(json_array_get(whole, i)), name) == 0)
            return json_array_get(whole, i);
    return json_object_get(whole, name);
}

void rule_list_set(json_t *rules, const char *key, json_t *value)
{
    g_auto(GStrv) names = g_strsplit(key, ".", -1);
    char **name = names;
    for (; name[1]; name++)
        rules = part_of(rules, *name);
    json_object_set(rules, *name, value);
}

char *rule_value_text(const json_t *value)
{
    if (json_is_string(value))
        return g_strdup(json_string_value(value));
    char *dumped = json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    char *text = g_strdup(dumped);
    free(dumped);
    return text;
}
