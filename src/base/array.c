#include "base/array.h"

#include <string.h>

static int compare_plainly(const void *one, const void *other, void *compare)
{
    return (*(GCompareFunc *)compare)(one, other);
}

void array_put_in_order(GArray *array, GCompareFunc compare)
{
    size_t size = g_array_get_element_size(array);
    char *items = array->data;
    size_t head = 1;
    while (head < array->len && compare(items + (head - 1) * size, items + head * size) <= 0)
        head++;
    if (head >= array->len)
        return;

    size_t tail = array->len - head;
    g_qsort_with_data(items + head * size, (int)tail, size, compare_plainly, &compare);
    g_autofree char *sorted = g_memdup2(items + head * size, tail * size);
    while (tail-- > 0) {
        const char *last = sorted + tail * size;
        size_t place = head;
        while (place > 0 && compare(items + (place - 1) * size, last) > 0)
            place--;
        memmove(items + (place + tail + 1) * size, items + place * size, (head - place) * size);
        memcpy(items + (place + tail) * size, last, size);
        head = place;
    }
}
