#include "empire/scenario/scenario.h"

#include "empire/model/faults.h"
#include "empire/model/names.h"
#include "empire/scenario/reader.h"

static void read_progress(const ScenarioReader *reader, Node *root)
{
    World *world = reader->world;
    world->turn = node_int(node_get(root, "turn"), 0, MAX_TURN / 2, 0);
    world->winner = read_domain_id(reader, node_get(root, "winner"));
    world->victory = (Victory)node_choice(node_get(root, "victory"), victory_names, VICTORY_KINDS,
                                          world->winner == NONE ? VICTORY_NONE : VICTORY_EMPEROR);
}

static void check_domains(const World *world, Node *list,
                          const char *(*fault_of)(const World *, DomainId))
{
    DomainId id = 0;
    EACH_ITEM (item, list)
        read_check(item, fault_of(world, id++));
}

static void read_parts(ScenarioReader *reader, Node *root, Node *domains)
{
    read_progress(reader, root);
    read_places(reader, root);
    read_domains(reader, domains);
    read_diplomacy(reader, domains);
    read_stars(reader, node_get(root, "stars"));
    read_charts(reader, domains);
    read_memories(reader, domains);
    read_detachments(reader, node_get(root, "detachments"));
    read_record(reader, node_get(root, "last_turn"));
    check_domains(reader->world, domains, domain_fault);
}

World *scenario_read(const Setup *setup, Node *root)
{
    Rules rules = rules_read(node_get(root, "rules"));
    Node *domains = node_need(root, "domains");
    if (!node_is_list(domains) || node_count(domains) != (size_t)setup->seat_count)
        node_complain(domains, "must list the game's %d domains", setup->seat_count);
    if (node_failed(root))
        return NULL;

    g_autoptr(World) world = world_new(setup, &rules);
    g_auto(ScenarioReader) reader = reader_for(world);
    read_parts(&reader, root, domains);
    if (node_failed(root))
        return NULL;
    world->excess = world_excess(world);
    world_settle(world);
    check_domains(world, domains, holdings_fault);
    return node_failed(root) ? NULL : g_steal_pointer(&world);
}
