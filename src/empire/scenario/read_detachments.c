/* Ships, in orbit and in flight. */
#include "empire/scenario/reader.h"

#include "base/array.h"
#include "empire/model/chart.h"
#include "empire/model/formulas.h"
#include "empire/model/names.h"

static void read_whereabouts(const ScenarioReader *reader, Node *item, Detachment *detachment)
{
    Node *star = node_get(item, "star");
    Node *destination = node_get(item, "destination");
    Node *arrives = node_get(item, "arrives");
    if (!star == !destination || !destination != !arrives)
        node_complain(item,
                      "give either `star` or, for ships in flight, `destination` and `arrives`");
    detachment->star = read_star_id(reader, star ? star : destination);
    detachment->origin = read_star_id(reader, node_get(item, "origin"));
    detachment->arrives = node_int(arrives, reader->world->turn + 1, MAX_TURN, 0);
}

static Detachment read_detachment(const ScenarioReader *reader, Node *item)
{
    Detachment detachment = {.owner = read_domain_id(reader, node_need(item, "owner"))};
    read_whereabouts(reader, item, &detachment);
    detachment.ships = read_ships(node_need(item, "ships"), MAX_SHIPS);
    detachment.fatigue = node_int(node_get(item, "fatigue"), 0, MAX_FATIGUE, 0);
    detachment.mission = (Mission)node_choice(node_get(item, "order"), mission_names, MISSION_COUNT,
                                              MISSION_STANDARD);
    detachment.operation = (Operation)node_choice(node_get(item, "operation"), operation_names,
                                                  OPERATION_COUNT, OPERATION_NONE);
    return detachment;
}

/* As a turn would merge them (§6.5.2). */
static void merge(const Rules *rules, Node *item, Detachment *into, const Detachment *more)
{
    for (ShipClass kind = 0; kind < SHIP_CLASS_COUNT; kind++)
        if (into->ships.count[kind] + more->ships.count[kind] > MAX_SHIPS)
            node_complain(item, "with its owner's others at this star, it has too many ships");
    Wide old = ships_cost(rules, &into->ships);
    Wide added = ships_cost(rules, &more->ships);
    Wide weighted = old * into->fatigue + added * more->fatigue;
    into->fatigue = mean_fatigue(weighted, old + added);
    into->mission = MAX(into->mission, more->mission);
    into->operation = MAX(into->operation, more->operation);
    ships_add(&into->ships, &more->ships);
}

/* `orbits` gives the position + 1 of each owner's detachment at each star. */
static void station(World *world, GHashTable *orbits, Node *item, const Detachment *detachment)
{
    void *orbit = GINT_TO_POINTER(detachment->star * MAX_DOMAINS + detachment->owner);
    guint found = GPOINTER_TO_UINT(g_hash_table_lookup(orbits, orbit));
    if (found) {
        merge(&world->rules, item, &ITEMS(Detachment, world->detachments)[found - 1], detachment);
    } else {
        g_array_append_vals(world->detachments, detachment, 1);
        g_hash_table_insert(orbits, orbit, GUINT_TO_POINTER(world->detachments->len));
    }
}

typedef struct {
    DomainId domain;
    StarId star;
} Waypoint;

static int compare_waypoints(const void *one, const void *other)
{
    return COMPARE(((const Waypoint *)one)->star, ((const Waypoint *)other)->star);
}

static void note_waypoint(GArray *waypoints, DomainId domain, StarId star)
{
    if (star != NONE)
        g_array_append_vals(waypoints, &(Waypoint){domain, star}, 1);
}

void read_detachments(const ScenarioReader *reader, Node *list)
{
    World *world = reader->world;
    g_autoptr(GHashTable) orbits = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) waypoints = ARRAY_OF(Waypoint);
    EACH_ITEM (item, list) {
        Detachment detachment = read_detachment(reader, item);
        if (node_failed(item) || ships_total(&detachment.ships) == 0)
            continue;
        note_waypoint(waypoints, detachment.owner, detachment.origin);
        if (detachment.arrives) {
            note_waypoint(waypoints, detachment.owner, detachment.star);
            g_array_append_val(world->detachments, detachment);
        } else {
            station(world, orbits, item, &detachment);
        }
    }
    /* In any other order, each would shift all those charted before it. */
    g_array_sort(waypoints, compare_waypoints);
    EACH (const Waypoint, waypoint, waypoints)
        chart_mention(world, waypoint->domain, waypoint->star);
}
