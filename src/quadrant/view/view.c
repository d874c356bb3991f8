#include "quadrant/view/view.h"

void quad_view_free(QuadView *view)
{
    g_array_unref(view->events);
    g_free(view);
}

QuadSighting quad_sighting(const QuadView *view, QuadCell planet)
{
    if (view->in_sight[planet])
        return QUAD_IN_SIGHT;
    int32_t seen = view->own->chart[quad_planet_index(&view->position, planet)].seen;
    return seen > 0 ? QUAD_SEEN_EARLIER : QUAD_NEVER_SEEN;
}
