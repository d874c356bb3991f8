#include "empire/model/world.h"

#include "base/array.h"
#include "empire/model/chart.h"
#include "empire/model/grid.h"
#include "empire/model/index.h"
#include "empire/model/numbering.h"

/* In a comparison function of `a` and `b`: returns as soon as this member tells them apart. */
#define DECIDE_BY(member)       \
    if (a->member != b->member) \
    return COMPARE(a->member, b->member)

static int compare_detachments(const void *one, const void *other)
{
    const Detachment *a = one;
    const Detachment *b = other;
    DECIDE_BY(star);
    DECIDE_BY(arrives);
    DECIDE_BY(owner);
    DECIDE_BY(origin);
    DECIDE_BY(mission);
    DECIDE_BY(operation);
    DECIDE_BY(fatigue);
    for (ShipClass kind = 0; kind < SHIP_CLASS_COUNT; kind++)
        DECIDE_BY(ships.count[kind]);
    return 0;
}

static int compare_events(const void *one, const void *other)
{
    return COMPARE(((const Event *)one)->domain, ((const Event *)other)->domain);
}

static int compare_combatants(const void *one, const void *other)
{
    const Combatant *a = one;
    const Combatant *b = other;
    DECIDE_BY(star);
    DECIDE_BY(kind);
    return COMPARE(a->camp, b->camp);
}

static int compare_volleys(const void *one, const void *other)
{
    const Volley *a = one;
    const Volley *b = other;
    DECIDE_BY(star);
    DECIDE_BY(kind);
    DECIDE_BY(phase);
    return COMPARE(a->camp, b->camp);
}

/* Stable, and one pass over what is in order already, as a restored world is. */
static void put_in_order(GArray *array, GCompareFunc compare)
{
    size_t size = g_array_get_element_size(array);
    for (guint next = 1; next < array->len; next++) {
        if (compare(array->data + (next - 1) * size, array->data + next * size) > 0) {
            g_array_sort(array, compare);
            return;
        }
    }
}

void world_settle(World *world)
{
    if (!world->grid)
        world->grid = grid_new(world->stars, world->star_count);
    put_in_order(world->detachments, compare_detachments);
    put_in_order(world->events, compare_events);
    put_in_order(world->combatants, compare_combatants);
    put_in_order(world->volleys, compare_volleys);

    world_index_free(world->index);
    world->index = world_index_new(world);
    units_number(world);
    charts_update(world);
}
