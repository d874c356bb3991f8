/* Sectors, constellations and stars. */
#include "empire/scenario/reader.h"

#include "base/text.h"
#include "empire/model/faults.h"
#include "empire/orders/orders.h"

/* Every one of them sees all the others, at a cost that grows as the square. */
enum { MAX_STARS_AT_ONE_POSITION = 1000 };

/* Files the name under `id`, and gives the world's copy of it. */
static const char *read_new_name(const ScenarioReader *reader, Node *node, GHashTable *names,
                                 int32_t id)
{
    const char *name = node_name(node, "");
    char *folded = text_fold(name);
    read_check(node, place_name_fault(name, names == reader->sectors ? MAX_SECTOR_NAME_WIDTH
                                                                     : MAX_PLACE_NAME_WIDTH));
    if (is_reserved_word(folded))
        node_complain(node, "\"%s\" would read as a keyword or a unit's id in orders", name);
    if (g_hash_table_contains(reader->sectors, folded) ||
        g_hash_table_contains(reader->constellations, folded))
        node_complain(node, "another sector or constellation is named \"%s\"", name);
    g_hash_table_insert(names, folded, GINT_TO_POINTER(id + 1));
    return g_string_chunk_insert(reader->world->texts, name);
}

static size_t count_items(Node *list, const char *what)
{
    size_t count = node_is_list(list) ? node_count(list) : 0;
    if (count == 0 || count > MAX_STARS)
        node_complain(list, "must be a list of 1 to %d %s", MAX_STARS, what);
    return count;
}

static void read_sectors(const ScenarioReader *reader, Node *list)
{
    World *world = reader->world;
    SectorId id = 0;
    ConstellationId next = 0;
    EACH_ITEM (item, list) {
        Sector *sector = &world->sectors[id];
        sector->name = read_new_name(reader, node_need(item, "name"), reader->sectors, id);
        sector->first = next;
        EACH_ITEM (name, node_get(item, "constellations")) {
            world->constellations[next] = (Constellation){
                .name = read_new_name(reader, name, reader->constellations, next), .sector = id};
            next++;
            sector->count++;
        }
        id++;
    }
}

/* A bit for each letter of each constellation. */
static uint32_t *read_letters(const ScenarioReader *reader, Node *stars)
{
    uint32_t *letters = g_new0(uint32_t, (size_t)reader->world->constellation_count);
    EACH_ITEM (item, stars) {
        Node *name = node_need(item, "name");
        ConstellationId id = NONE;
        int32_t letter = 0;
        if (!read_star_name(reader, name, &id, &letter))
            break;
        if (letters[id] & (1U << letter))
            node_complain(name, "another star has this name");
        letters[id] |= 1U << letter;
    }
    return letters;
}

static void name_stars(const ScenarioReader *reader, Node *stars)
{
    World *world = reader->world;
    g_autofree uint32_t *letters = read_letters(reader, stars);
    StarId next = 0;
    for (ConstellationId id = 0; id < world->constellation_count && !node_failed(stars); id++) {
        Constellation *place = &world->constellations[id];
        place->first = next;
        for (int32_t letter = 0; letter < MAX_CONSTELLATION_STARS; letter++)
            if (letters[id] & (1U << letter))
                world->stars[next++] = (Star){.constellation = id, .letter = letter, .owner = NONE};
        place->count = next - place->first;
        if (place->count == 0)
            node_complain(stars, "the constellation %s has no star", place->name);
    }
}

void read_places(ScenarioReader *reader, Node *root)
{
    Node *sectors = node_need(root, "sectors");
    Node *stars = node_need(root, "stars");
    size_t sector_count = count_items(sectors, "sectors");
    size_t star_count = count_items(stars, "stars");
    size_t constellation_count = 0;
    EACH_ITEM (item, sectors)
        constellation_count += count_items(node_need(item, "constellations"), "names");
    if (constellation_count > MAX_STARS)
        node_complain(sectors, "may hold at most %d constellations", MAX_STARS);
    if (node_failed(root))
        return;
    world_lay_out(reader->world, (int32_t)sector_count, (int32_t)constellation_count,
                  (int32_t)star_count);
    read_sectors(reader, sectors);
    name_stars(reader, stars);
}

static Efficiency read_efficiency(const World *world, Node *map, DomainId owner)
{
    Efficiency usual = {BASE_EFFICIENCY, BASE_EFFICIENCY, BASE_EFFICIENCY};
    if (owner != NONE) {
        const int32_t *research = world->domains[owner].treasury.research;
        usual = (Efficiency){research[FIELD_INDUSTRY], research[FIELD_ENVIRONMENT],
                             research[FIELD_DEFENSES]};
    }
    usual.industry = node_int(node_get(map, "industry"), 1, MAX_EFFICIENCY, usual.industry);
    usual.environment =
        node_int(node_get(map, "environment"), 1, MAX_EFFICIENCY, usual.environment);
    usual.defense = node_int(node_get(map, "defense"), 1, MAX_EFFICIENCY, usual.defense);
    return usual;
}

static int32_t need_int(Node *map, const char *key, int32_t low, int32_t high)
{
    return node_int(node_need(map, key), low, high, low);
}

static void read_star(const ScenarioReader *reader, Node *item, Star *star)
{
    Works *works = &star->works;
    star->at.x = need_int(item, "x", -MAX_COORDINATE, MAX_COORDINATE);
    star->at.y = need_int(item, "y", -MAX_COORDINATE, MAX_COORDINATE);
    star->owner = read_domain_id(reader, node_get(item, "owner"));
    works->industry_level = need_int(item, "industry_level", 0, MAX_LEVEL);
    works->environment_level = need_int(item, "environment_level", 0, MAX_LEVEL);
    works->industry = need_int(item, "industry", 0, MAX_WORKS);
    works->environment = need_int(item, "environment", 0, MAX_WORKS);
    works->population = need_int(item, "population", 0, MAX_POPULATION);
    works->defense = need_int(item, "defense", 0, MAX_WORKS);
    works->stability = need_int(item, "stability", 0, MAX_STABILITY);
    works->efficiency = read_efficiency(reader->world, node_get(item, "efficiency"), star->owner);
}

static int compare_positions(const void *one, const void *other)
{
    Point a = ((const Star *)one)->at;
    Point b = ((const Star *)other)->at;
    return a.x != b.x ? a.x - b.x : a.y - b.y;
}

void read_stars(const ScenarioReader *reader, Node *list)
{
    World *world = reader->world;
    g_autoptr(GTree) placed = g_tree_new(compare_positions);
    EACH_ITEM (item, list) {
        Star *star = &world->stars[read_star_id(reader, node_get(item, "name"))];
        read_star(reader, item, star);
        int sharing = GPOINTER_TO_INT(g_tree_lookup(placed, star)) + 1;
        if (sharing > MAX_STARS_AT_ONE_POSITION)
            node_complain(item, "at most %d stars may share a position", MAX_STARS_AT_ONE_POSITION);
        g_tree_insert(placed, star, GINT_TO_POINTER(sharing));
    }
}
