/* Typed access to GLib's arrays. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Loops with a pointer over `count` items. An empty range may start at NULL. */
#define EACH_IN(Type, item, items, count)                                                     \
    for (__typeof__(Type) *item = (items), *item##_end = (count) > 0 ? item + (count) : item; \
         item != item##_end; item++)

/* Loops with a pointer over a GArray, which must not grow meanwhile. */
#define EACH(Type, item, array) EACH_IN (Type, item, ITEMS(Type, array), (array)->len)

#define ITEMS(Type, array) ((Type *)(void *)(array)->data)

/* New items are zeroed. */
#define ARRAY_OF(Type) g_array_new(FALSE, TRUE, sizeof(Type))

/* The same, with room for `count` items: growing would copy them, and touch twice the memory. */
#define ARRAY_FOR(Type, count) g_array_sized_new(FALSE, TRUE, sizeof(Type), (guint)(count))

/* -1, 0 or 1, for comparison functions. */
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* How many items have a lower id. Their ids rise, are `size` bytes apart and begin at `ids`. */
static inline size_t array_rank(const void *ids, size_t count, size_t size, int32_t id)
{
    /* The steps depend on `count` alone, and each is arithmetic: a branch on the ids would be
     * guessed wrong half the time. */
    size_t low = 0;
    while (count > 0) {
        size_t half = count / 2;
        bool below = G_STRUCT_MEMBER(const int32_t, ids, (low + half) * size) < id;
        low += below * (count - half);
        count = half;
    }
    return low;
}

/* The same search, for the id itself, or NULL. */
static inline void *array_find(const void *ids, size_t count, size_t size, int32_t id)
{
    size_t rank = array_rank(ids, count, size, id);
    int32_t *found = rank < count ? G_STRUCT_MEMBER_P(ids, rank * size) : NULL;
    return found && *found == id ? found : NULL;
}

/* A stable sort for an array that is in order but for what was appended: only that is sorted, and
 * then merged in. */
void array_put_in_order(GArray *array, GCompareFunc compare);
