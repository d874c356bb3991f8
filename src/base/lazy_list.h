/* A tree whose long lists are made one item at a time as it is written, so that it is never whole
 * in memory. An empty array stands in the tree for each of them. */
#pragma once

#include <glib.h>
#include <jansson.h>

/* Gives a new reference. */
typedef json_t *ItemMaker(const void *source, size_t index);

typedef struct {
    const json_t *array;
    size_t count;
    ItemMaker *make;
    const void *source;
} LazyList;

/* A new array. It is noted in `lazy`, an array of LazyList; if that is NULL, it is filled now. */
json_t *lazy_list_new(GArray *lazy, size_t count, ItemMaker *make, const void *source);

/* How to get the items of any array of the tree, lazy or not. `lazy` may be NULL. */
LazyList lazy_list_of(const GArray *lazy, const json_t *array);
