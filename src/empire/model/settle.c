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

/* Stable, by counting: there are many events and few domains. Public news comes first. */
static void sort_events(World *world)
{
    g_autoptr(GArray) told = world->events;
    g_autofree guint *ends = g_new0(guint, (size_t)world->domain_count + 1);
    EACH (const Event, event, told)
        ends[event->domain - NONE]++;
    for (DomainId domain = 0; domain < world->domain_count; domain++)
        ends[domain + 1] += ends[domain];
    world->events = g_array_set_size(ARRAY_OF(Event), told->len);
    for (guint i = told->len; i-- > 0;) {
        const Event *event = &ITEMS(Event, told)[i];
        ITEMS(Event, world->events)[--ends[event->domain - NONE]] = *event;
    }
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
    sort_events(world);
    array_put_in_order(world->combatants, compare_combatants);
    array_put_in_order(world->volleys, compare_volleys);

    world_index_free(world->index);
    world->index = world_index_new(world);
    units_number(world);
    charts_update(world);
}
