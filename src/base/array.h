/* Typed access to GLib's arrays. */
#pragma once

#include <glib.h>
#include <stddef.h>

/* Loops with a pointer over `count` items. An empty range may start at NULL. */
#define EACH_IN(Type, item, items, count)                                                     \
    for (__typeof__(Type) *item = (items), *item##_end = (count) > 0 ? item + (count) : item; \
         item != item##_end; item++)

/* Loops with a pointer over a GArray, which must not grow meanwhile. */
#define EACH(Type, item, array) EACH_IN (Type, item, ITEMS(Type, array), (array)->len)

#define ITEMS(Type, array) ((Type *)(void *)(array)->data)

/* New items are zeroed. */
#define ARRAY_OF(Type) g_array_new(FALSE, TRUE, sizeof(Type))

/* -1, 0 or 1, for comparison functions. */
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* A stable sort for an array that is in order but for what was appended: only that is sorted, and
 * then merged in. */
void array_put_in_order(GArray *array, GCompareFunc compare);
