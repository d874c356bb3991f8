#include "empire/report/html/vicinity.h"

#include <stdlib.h>

#include "base/array.h"
#include "empire/model/formulas.h"

typedef struct {
    const KnownConstellation *constellation;
    Point low, high;
} Box;

struct Vicinity {
    Box *boxes; /* by rising low.x */
    int32_t count;
    int32_t widest;
    GPtrArray *found;
};

static Box box_around(const KnownConstellation *constellation)
{
    Box box = {constellation, constellation->stars->at, constellation->stars->at};
    EACH_IN (const KnownStar, star, constellation->stars, constellation->star_count) {
        box.low = (Point){MIN(box.low.x, star->at.x), MIN(box.low.y, star->at.y)};
        box.high = (Point){MAX(box.high.x, star->at.x), MAX(box.high.y, star->at.y)};
    }
    return box;
}

static int by_left_edge(const void *one, const void *other)
{
    return COMPARE(((const Box *)one)->low.x, ((const Box *)other)->low.x);
}

static int by_id(const void *one, const void *other)
{
    return COMPARE((*(const KnownConstellation *const *)one)->id,
                   (*(const KnownConstellation *const *)other)->id);
}

Vicinity *vicinity_new(const View *view)
{
    Vicinity *vicinity = g_new(Vicinity, 1);
    *vicinity = (Vicinity){.boxes = g_new(Box, (size_t)view->constellation_count + 1),
                           .count = view->constellation_count,
                           .found = g_ptr_array_new()};
    for (int32_t i = 0; i < vicinity->count; i++) {
        Box box = vicinity->boxes[i] = box_around(&view->constellations[i]);
        vicinity->widest = MAX(vicinity->widest, box.high.x - box.low.x);
    }
    qsort(vicinity->boxes, (size_t)vicinity->count, sizeof(Box), by_left_edge);
    return vicinity;
}

void vicinity_free(Vicinity *vicinity)
{
    g_ptr_array_unref(vicinity->found);
    g_free(vicinity->boxes);
    g_free(vicinity);
}

static int32_t first_from(const Vicinity *vicinity, int32_t x)
{
    int32_t low = 0;
    for (int32_t high = vicinity->count; low < high;) {
        int32_t middle = (low + high) / 2;
        if (vicinity->boxes[middle].low.x < x)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static Point gap_between(const Box *one, const Box *other)
{
    Point gap = {MAX(one->low.x - other->high.x, other->low.x - one->high.x),
                 MAX(one->low.y - other->high.y, other->low.y - one->high.y)};
    return (Point){MAX(gap.x, 0), MAX(gap.y, 0)};
}

const GPtrArray *vicinity_of(Vicinity *vicinity, const KnownConstellation *constellation,
                             int32_t range)
{
    Box centre = box_around(constellation);
    g_ptr_array_set_size(vicinity->found, 0);
    for (int32_t i = first_from(vicinity, centre.low.x - range - vicinity->widest);
         i < vicinity->count && vicinity->boxes[i].low.x <= centre.high.x + range; i++) {
        Point gap = gap_between(&centre, &vicinity->boxes[i]);
        if (gap.y <= range && within((Point){0}, gap, range))
            g_ptr_array_add(vicinity->found, (void *)vicinity->boxes[i].constellation);
    }
    g_ptr_array_sort(vicinity->found, by_id);
    return vicinity->found;
}
