#include "empire/model/world.h"

#include "base/array.h"
#include "empire/model/chart.h"
#include "empire/model/grid.h"
#include "empire/model/index.h"
#include "empire/model/numbering.h"
#include "empire/model/ship_sightings.h"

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

void world_settle(World *world)
{
    if (!world->grid)
        world->grid = grid_new(world->stars, world->star_count);
    array_put_in_order(world->detachments, compare_detachments);
    array_put_in_order(world->events, compare_events);
    array_put_in_order(world->combatants, compare_combatants);
    array_put_in_order(world->volleys, compare_volleys);

    world_index_free(world->index);
    world->index = world_index_new(world);
    units_number(world);
    charts_update(world);
    ship_sightings_update(world);
}
