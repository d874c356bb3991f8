#include "base/blot.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

static bool is_address_letter(char letter)
{
    return g_ascii_isalnum(letter) || (letter && strchr(".-_+", letter));
}

void blot_addresses(char *text)
{
    for (char *at = text; (at = strchr(at, '@')); at++) {
        char *first = at;
        char *end = at + 1;
        while (first > text && is_address_letter(first[-1]))
            first--;
        while (is_address_letter(*end))
            end++;
        if (first < at && end > at + 1)
            memset(first, 'x', (size_t)(end - first));
    }
}

void blot_tree(json_t *tree)
{
    if (json_is_string(tree) && strchr(json_string_value(tree), '@')) {
        g_autofree char *text = g_strdup(json_string_value(tree));
        blot_addresses(text);
        json_string_set(tree, text);
    }
    for (size_t i = 0; i < json_array_size(tree); i++)
        blot_tree(json_array_get(tree, i));
    for (void *at = json_object_iter(tree); at; at = json_object_iter_next(tree, at))
        blot_tree(json_object_iter_value(at));
}
