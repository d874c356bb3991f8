#include "empire/scenario/reader.h"

#include <string.h>

#include "base/text.h"
#include "empire/model/names.h"

static GHashTable *names_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

ScenarioReader reader_for(World *world)
{
    ScenarioReader reader = {world, names_new(), names_new(), names_new()};
    for (DomainId id = 0; id < world->domain_count; id++)
        g_hash_table_insert(reader.domains, g_strdup(world->setup->seats[id].id),
                            GINT_TO_POINTER(id + 1));
    return reader;
}

void reader_clear(ScenarioReader *reader)
{
    g_hash_table_unref(reader->sectors);
    g_hash_table_unref(reader->constellations);
    g_hash_table_unref(reader->domains);
}

static int32_t look_up(GHashTable *names, const char *folded, Node *node, const char *what)
{
    int32_t id = GPOINTER_TO_INT(g_hash_table_lookup(names, folded)) - 1;
    if (id == NONE)
        node_complain(node, "no %s is named \"%s\"", what, folded);
    return id;
}

static int32_t read_id(GHashTable *names, Node *node, const char *what)
{
    if (!node)
        return NONE;
    g_autofree char *folded = text_fold(node_name(node, ""));
    return look_up(names, folded, node, what);
}

SectorId read_sector_id(const ScenarioReader *reader, Node *node)
{
    return read_id(reader->sectors, node, "sector");
}

ConstellationId read_constellation_id(const ScenarioReader *reader, Node *node)
{
    return read_id(reader->constellations, node, "constellation of `sectors`");
}

DomainId read_domain_id(const ScenarioReader *reader, Node *node)
{
    return read_id(reader->domains, node, "domain");
}

bool read_star_name(const ScenarioReader *reader, Node *node, ConstellationId *constellation,
                    int32_t *letter)
{
    if (!node)
        return false;
    g_autofree char *folded = text_fold(node_name(node, ""));
    char *space = strrchr(folded, ' ');
    if (!space || !g_ascii_islower(space[1]) || space[2]) {
        node_complain(node, "a star's name is its constellation's and a letter, as in \"Orion a\"");
        return false;
    }
    *letter = space[1] - 'a';
    *space = '\0';
    *constellation =
        look_up(reader->constellations, g_strchomp(folded), node, "constellation of `sectors`");
    return *constellation != NONE;
}

StarId read_star_id(const ScenarioReader *reader, Node *node)
{
    ConstellationId id = NONE;
    int32_t letter = 0;
    if (!read_star_name(reader, node, &id, &letter))
        return NONE;
    const Constellation *place = &reader->world->constellations[id];
    for (StarId star = place->first; star < place->first + place->count; star++)
        if (reader->world->stars[star].letter == letter)
            return star;
    node_complain(node, "no star is named \"%s %c\"", place->name, 'a' + letter);
    return NONE;
}

Ships read_ships(Node *map, int64_t most)
{
    Ships ships = {0};
    for (ShipClass kind = 0; kind < SHIP_CLASS_COUNT; kind++)
        ships.count[kind] = node_int64(node_get(map, ship_class_names[kind]), 0, most, 0);
    return ships;
}

void read_check(Node *node, const char *fault)
{
    if (fault)
        node_complain(node, "%s", fault);
}
