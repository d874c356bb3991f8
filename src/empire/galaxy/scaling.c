#include "empire/galaxy/scaling.h"

#include "empire/model/names.h"

enum { UNIT = 100000, RATIO_STEP = UNIT / 1000, LAST = REAL_TITLES - 1 };

/* first * ratio^steps, rounded; the ratio is in UNITs. */
static int64_t grown(int32_t first, int64_t ratio, int steps)
{
    int64_t value = (int64_t)first * UNIT;
    for (int step = 0; step < steps; step++)
        value = scale_nearest(value, ratio, UNIT);
    return scale_nearest(value, 1, UNIT);
}

void titles_scale(Rules *rules, int32_t constellations, GString *remarks)
{
    int32_t *titles = rules->titles;
    int64_t share = scale_nearest(constellations, rules->galaxy.emperor_percent, PERCENT);
    titles[LAST] = (int32_t)MAX(share, REAL_TITLES);
    titles[0] = MIN(titles[0], titles[LAST] - LAST);
    int64_t ratio = UNIT;
    while (grown(titles[0], ratio, LAST) < titles[LAST])
        ratio += RATIO_STEP;
    for (int title = 1; title < LAST; title++) {
        int32_t even = (int32_t)grown(titles[0], ratio, title);
        titles[title] = CLAMP(even, titles[title - 1] + 1, titles[LAST] - (LAST - title));
    }

    g_string_append_printf(
        remarks, "The titles are scaled to the galaxy's %d constellations:", constellations);
    for (int title = 0; title <= LAST; title++)
        g_string_append_printf(remarks, " %s %d%s", title_names[TITLE_BARON + title], titles[title],
                               title < LAST ? "," : ".\n");
}
