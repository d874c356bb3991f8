/* Ships, in orbit and in flight. */
#include "empire/scenario/reader.h"

#include "empire/model/chart.h"
#include "empire/model/faults.h"
#include "empire/model/names.h"

static void read_whereabouts(const Reader *reader, Node *item, Detachment *detachment)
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

static Detachment read_detachment(const Reader *reader, Node *item)
{
    Detachment detachment = {.owner = read_domain_id(reader, node_need(item, "owner"))};
    read_whereabouts(reader, item, &detachment);
    detachment.ships = read_ships(node_need(item, "ships"), MAX_SHIPS);
    detachment.fatigue = node_int(node_get(item, "fatigue"), 0, MAX_FATIGUE, 0);
    detachment.mission = (Mission)node_choice(node_get(item, "order"), mission_names, MISSION_COUNT,
                                              MISSION_STANDARD);
    detachment.operation = (Operation)node_choice(node_get(item, "operation"), operation_names,
                                                  OPERATION_COUNT, OPERATION_NONE);
    read_check(item, detachment_fault(reader->world, &detachment));
    return detachment;
}

void read_detachments(const Reader *reader, Node *list)
{
    World *world = reader->world;
    g_autoptr(GHashTable) orbits = g_hash_table_new(NULL, NULL);
    EACH_ITEM(item, list)
    {
        Detachment detachment = read_detachment(reader, item);
        if (node_failed(item))
            return;
        int orbit = detachment.star * MAX_DOMAINS + detachment.owner;
        if (!detachment.arrives && !g_hash_table_add(orbits, GINT_TO_POINTER(orbit)))
            node_complain(item, "its owner has another detachment at this star: make them one");
        if (detachment.arrives)
            chart_mention(world, detachment.owner, detachment.star);
        if (detachment.origin != NONE)
            chart_mention(world, detachment.owner, detachment.origin);
        g_array_append_val(world->detachments, detachment);
    }
}
