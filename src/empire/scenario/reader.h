/* What the parts of the scenario reader share. After a complaint, results are only fallbacks. */
#pragma once

#include "empire/model/world.h"

/* Loops over a list's items until its YAML reader has a complaint. */
#define EACH_ITEM(item, list) \
    for (Node *item = node_items(list); item && !node_failed(item); item = node_next(item))

typedef struct {
    World *world;
    GHashTable *sectors, *constellations, *domains; /* a folded name gives its id + 1 */
} ScenarioReader;

ScenarioReader reader_for(World *world);
void reader_clear(ScenarioReader *reader);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ScenarioReader, reader_clear)

/* Each gives NONE for no node, and with a complaint for a name that the scenario does not have. */
SectorId read_sector_id(const ScenarioReader *reader, Node *node);
ConstellationId read_constellation_id(const ScenarioReader *reader, Node *node);
DomainId read_domain_id(const ScenarioReader *reader, Node *node);
StarId read_star_id(const ScenarioReader *reader, Node *node);

/* Splits "Orion a", a star that need not exist yet. */
bool read_star_name(const ScenarioReader *reader, Node *node, ConstellationId *constellation,
                    int32_t *letter);
Ships read_ships(Node *map, int64_t most);
/* Complains of `fault`, if there is one and nothing else is wrong yet. */
void read_check(Node *node, const char *fault);

/* The parts, in the order in which they are read. Stars take their owners' efficiencies. */
void read_places(ScenarioReader *reader, Node *root);
void read_domains(const ScenarioReader *reader, Node *list);
void read_diplomacy(const ScenarioReader *reader, Node *list);
void read_stars(const ScenarioReader *reader, Node *list);
void read_charts(const ScenarioReader *reader, Node *list);
void read_memories(const ScenarioReader *reader, Node *list);
void read_detachments(const ScenarioReader *reader, Node *list);
void read_record(const ScenarioReader *reader, Node *map);
