#include "base/lazy_list.h"

#include "base/array.h"

json_t *lazy_list_new(GArray *lazy, size_t count, ItemMaker *make, const void *source)
{
    json_t *array = json_array();
    if (lazy)
        g_array_append_vals(lazy, &(LazyList){array, count, make, source}, 1);
    for (size_t index = 0; !lazy && index < count; index++)
        json_array_append_new(array, make(source, index));
    return array;
}

static json_t *item_of_array(const void *array, size_t index)
{
    return json_incref(json_array_get(array, index));
}

LazyList lazy_list_of(const GArray *lazy, const json_t *array)
{
    if (lazy)
        EACH (const LazyList, list, lazy)
            if (list->array == array)
                return *list;
    return (LazyList){array, json_array_size(array), item_of_array, array};
}
