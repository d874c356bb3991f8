#include "base/json_changes.h"

#include <stdlib.h>

#include "base/emit.h"
#include "base/error.h"
#include "base/lazy_list.h"

#define DUMP_FLAGS (JSON_ENCODE_ANY | JSON_REAL_PRECISION(15))

static bool is_same(const json_t *one, const json_t *other)
{
    return one == other || json_equal(one, other);
}

static bool are_maps(const json_t *one, const json_t *other)
{
    return json_is_object(one) && json_is_object(other);
}

static bool are_paired_lists(const json_t *one, const json_t *other)
{
    return json_is_array(one) && json_is_array(other) &&
           json_array_size(one) == json_array_size(other);
}

static char *path_of_key(const char *path, const char *key)
{
    return g_strconcat(path, *path ? "." : "", key, NULL);
}

/* By its id or its name if it has one, else by its place from 1. */
static char *path_of_item(const char *path, const json_t *item, size_t index)
{
    const char *id = json_string_value(json_object_get(item, "id"));
    const char *label = id ? id : json_string_value(json_object_get(item, "name"));
    return label ? g_strdup_printf("%s[%s]", path, label)
                 : g_strdup_printf("%s[%zu]", path, index + 1);
}

/* A new object with the keys of both. */
static json_t *all_keys(const json_t *one, const json_t *other)
{
    json_t *keys = json_copy((json_t *)one);
    json_object_update_missing(keys, (json_t *)other);
    return keys;
}

static void append_value(GString *out, const json_t *value)
{
    char *text = value ? json_dumps(value, DUMP_FLAGS) : NULL;
    g_string_append(out, text ? text : "nothing");
    free(text);
}

static char *dump_item(LazyList list, size_t index)
{
    g_autoptr(json_t) item = list.make(list.source, index);
    return json_dumps(item, DUMP_FLAGS);
}

static void list_missing_items(const char *path, const char *verb, LazyList list, LazyList others,
                               GString *out)
{
    g_autoptr(GHashTable) kept = g_hash_table_new_full(g_str_hash, g_str_equal, free, NULL);
    for (size_t i = 0; i < others.count; i++)
        g_hash_table_add(kept, dump_item(others, i));
    for (size_t i = 0; i < list.count; i++) {
        char *item = dump_item(list, i);
        if (!g_hash_table_contains(kept, item))
            g_string_append_printf(out, "%s: %s %s\n", path, verb, item);
        free(item);
    }
}

static void list_changes(const char *path, const json_t *before, const json_t *after,
                         const GArray *lazy, GString *out);

/* No lazy list lies within a list. */
static void list_item_changes(const char *path, LazyList before, LazyList after, GString *out)
{
    if (before.count != after.count) {
        list_missing_items(path, "loses", before, after, out);
        list_missing_items(path, "gains", after, before, out);
        return;
    }
    for (size_t i = 0; i < before.count; i++) {
        g_autoptr(json_t) was = before.make(before.source, i);
        g_autoptr(json_t) is = after.make(after.source, i);
        g_autofree char *inner = path_of_item(path, was, i);
        if (!is_same(was, is))
            list_changes(inner, was, is, NULL, out);
    }
}

static void list_changes(const char *path, const json_t *before, const json_t *after,
                         const GArray *lazy, GString *out)
{
    if (are_maps(before, after)) {
        g_autoptr(json_t) keys = all_keys(before, after);
        for (void *at = json_object_iter(keys); at; at = json_object_iter_next(keys, at)) {
            const char *key = json_object_iter_key(at);
            g_autofree char *inner = path_of_key(path, key);
            list_changes(inner, json_object_get(before, key), json_object_get(after, key), lazy,
                         out);
        }
    } else if (json_is_array(before) && json_is_array(after)) {
        list_item_changes(path, lazy_list_of(lazy, before), lazy_list_of(lazy, after), out);
    } else if (!is_same(before, after)) {
        g_string_append_printf(out, "%s: from ", path);
        append_value(out, before);
        append_value(g_string_append(out, " to "), after);
        g_string_append_c(out, '\n');
    }
}

void json_list_changes(const json_t *before, const json_t *after, const GArray *lazy, GString *out)
{
    list_changes("", before, after, lazy, out);
}

typedef struct {
    json_t *base, *edited, *current;
} Versions;

/* A new reference, or NULL for a value that is to be absent. The first clash sets `*clash`. */
static json_t *merge(const char *path, Versions of, char **clash)
{
    if (is_same(of.base, of.edited) || is_same(of.current, of.edited))
        return json_incref(of.current);
    if (is_same(of.base, of.current))
        return json_incref(of.edited);
    if (are_maps(of.base, of.edited) && are_maps(of.base, of.current)) {
        g_autoptr(json_t) keys = all_keys(of.current, of.edited);
        json_t *map = json_object();
        for (void *at = json_object_iter(keys); at; at = json_object_iter_next(keys, at)) {
            const char *key = json_object_iter_key(at);
            g_autofree char *inner = path_of_key(path, key);
            json_t *value =
                merge(inner,
                      (Versions){json_object_get(of.base, key), json_object_get(of.edited, key),
                                 json_object_get(of.current, key)},
                      clash);
            if (value)
                json_object_set_new(map, key, value);
        }
        return map;
    }
    if (are_paired_lists(of.base, of.edited) && are_paired_lists(of.base, of.current)) {
        json_t *list = json_array();
        for (size_t i = 0; i < json_array_size(of.base); i++) {
            g_autofree char *inner = path_of_item(path, json_array_get(of.base, i), i);
            json_array_append_new(
                list, merge(inner,
                            (Versions){json_array_get(of.base, i), json_array_get(of.edited, i),
                                       json_array_get(of.current, i)},
                            clash));
        }
        return list;
    }
    if (!*clash)
        *clash = g_strdup(path);
    return json_incref(of.current);
}

json_t *json_apply_changes(json_t *base, json_t *edited, json_t *current, GError **error)
{
    g_autofree char *clash = NULL;
    g_autoptr(json_t) merged = merge("", (Versions){base, edited, current}, &clash);
    if (clash)
        fail(error, "%s is edited in the file, and has also changed in the game", clash);
    return clash ? NULL : g_steal_pointer(&merged);
}
