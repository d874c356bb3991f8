/* Each domain's titles, books, fleets and squadrons. */
#include "empire/scenario/reader.h"

#include "base/array.h"
#include "empire/model/formulas.h"
#include "empire/model/names.h"

static Rank read_rank(const World *world, Node *item)
{
    Rank rank = {0};
    rank.title =
        (Title)node_choice(node_get(item, "title"), title_names, TITLE_EMPEROR + 1, TITLE_NONE);
    rank.title_with_vassals = (Title)node_choice(node_get(item, "title_with_vassals"), title_names,
                                                 TITLE_KINDS, (int)rank.title);
    rank.imperial_since = node_int(node_get(item, "imperial_since"), 0, world->turn, NEVER);
    rank.out = node_flag(node_get(item, "out"), false);
    return rank;
}

static Hundredths read_funds(Node *node)
{
    return node_decimal(node, 2, 0, MAX_POOL, 0);
}

static void read_treasury(Node *item, Treasury *treasury)
{
    Node *budgets = node_get(item, "budgets");
    for (BudgetKind kind = 0; kind < BUDGET_KINDS; kind++)
        treasury->budgets[kind] =
            budget_read(node_get(budgets, budget_names[kind]), kind, treasury->budgets[kind]);
    for (Field field = 0; field < FIELD_COUNT; field++) {
        const char *name = budget_line_names[BUDGET_RESEARCH][field];
        treasury->research[field] = node_int(node_get(node_get(item, "research"), name), 1,
                                             MAX_EFFICIENCY, BASE_EFFICIENCY);
        treasury->research_paid[field] =
            read_funds(node_get(node_get(item, "research_paid"), name));
    }
    treasury->imperial_pool = read_funds(node_get(item, "imperial_pool"));
    treasury->research_pool = read_funds(node_get(item, "research_pool"));
}

static Posture read_posture(Node *node)
{
    return (Posture)node_choice(node, posture_names, POSTURE_COUNT, POSTURE_STANDARD);
}

/* 0 if it is left out. `taken` has the numbers of each series: the fleets, or a sector's squadrons.
 */
static int32_t read_number(Node *item, int32_t highest, GHashTable *taken, int32_t series)
{
    Node *node = node_get(item, "number");
    int32_t number = node_int(node, 1, highest, 0);
    if (number && !g_hash_table_add(taken, g_strdup_printf("%d.%d", series, number)))
        node_complain(node, "another unit has this number");
    return number;
}

/* A fleet or a squadron, and its sector or constellation. */
typedef struct {
    int32_t place;
    Node *item;
} Listed;

static int compare_places(const void *one, const void *other)
{
    return COMPARE(((const Listed *)one)->place, ((const Listed *)other)->place);
}

/* By place, so that the domain's own list only grows at its end. */
static GArray *list_units(const ScenarioReader *reader, Node *list, const char *key,
                          int32_t (*read_place)(const ScenarioReader *, Node *))
{
    GArray *units = ARRAY_OF(Listed);
    EACH_ITEM (item, list) {
        Listed unit = {read_place(reader, node_need(item, key)), item};
        if (unit.place != NONE)
            g_array_append_val(units, unit);
    }
    g_array_sort(units, compare_places);
    return units;
}

static void read_fleets(const ScenarioReader *reader, Node *list, Domain *domain, GHashTable *taken)
{
    g_autoptr(GArray) units = list_units(reader, list, "sector", read_sector_id);
    EACH (const Listed, unit, units) {
        Node *item = unit->item;
        if (domain_fleet(domain, unit->place))
            node_complain(item, "this sector's fleet is listed twice");
        Fleet *fleet = domain_add_fleet(domain, unit->place);
        Node *budget = node_get(item, "budget");
        fleet->number = read_number(item, reader->world->sector_count, taken, NONE);
        fleet->directive = read_posture(node_get(item, "directive"));
        fleet->has_budget = budget != NULL;
        fleet->budget = budget_read(budget, BUDGET_PLANETARY, (Budget){0});
    }
}

static void read_squadron_orders(const ScenarioReader *reader, Node *item, Squadron *squadron)
{
    squadron->mode = read_posture(node_get(item, "mode"));
    Node *standing = node_get(item, "standing");
    if (standing) {
        squadron->standing_target = read_constellation_id(reader, node_need(standing, "to"));
        squadron->standing_percent = node_int(node_get(standing, "percent"), 1, PERCENT, PERCENT);
    }
    EACH_ITEM (name, node_get(item, "passed_over")) {
        ConstellationId place = NONE;
        int32_t letter = 0;
        if (read_star_name(reader, name, &place, &letter) && place != squadron->constellation)
            node_complain(name, "this star is not in the squadron's constellation");
        squadron->passed_over |= 1 << letter;
    }
}

static void read_squadrons(const ScenarioReader *reader, Node *list, DomainId id, GHashTable *taken)
{
    World *world = reader->world;
    g_autoptr(GArray) units = list_units(reader, list, "constellation", read_constellation_id);
    EACH (const Listed, unit, units) {
        Node *item = unit->item;
        ConstellationId place = unit->place;
        if (domain_squadron(&world->domains[id], place))
            node_complain(item, "this constellation's squadron is listed twice");
        SectorId sector = world->constellations[place].sector;
        Squadron *squadron = world_muster(world, id, place);
        squadron->number = read_number(item, world->sectors[sector].count, taken, sector);
        read_squadron_orders(reader, item, squadron);
    }
}

void read_domains(const ScenarioReader *reader, Node *list)
{
    DomainId id = 0;
    EACH_ITEM (item, list) {
        Domain *domain = &reader->world->domains[id];
        g_autoptr(GHashTable) numbers =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        domain->home = read_star_id(reader, node_need(item, "home"));
        domain->rank = read_rank(reader->world, item);
        read_treasury(item, &domain->treasury);
        read_fleets(reader, node_get(item, "fleets"), domain, numbers);
        read_squadrons(reader, node_get(item, "squadrons"), id, numbers);
        id++;
    }
}
