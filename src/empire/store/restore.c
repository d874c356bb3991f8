/* This file vouches for how the rows fit together, and the invariants for what they hold. */
#include "empire/store/store.h"

#include "base/array.h"
#include "base/error.h"
#include "empire/model/faults.h"
#include "empire/model/invariants.h"
#include "empire/store/rows.h"
#include "storage/row.h"

static bool misfit(GError **error, Stored table)
{
    return fail(error, "the table %s has a row that is missing, out of place or unreadable",
                empire_tables[table].name);
}

/* A key that was added since the game was stored has its default. */
static bool restore_rules(const GArray *rows, Rules *rules, GError **error)
{
    if (rows->len < rule_key_count)
        *rules = rules_read(NULL);
    const RuleRow *stored = ITEMS(RuleRow, rows);
    int32_t count = 0;
    EACH_IN (const RuleKey, key, rule_keys, rule_key_count) {
        const RuleRow *row = count < (int32_t)rows->len ? &stored[count] : NULL;
        if (!row || g_strcmp0(row->name, key->path) != 0)
            continue;
        if (row->id != count++ || row->places != key->places)
            return misfit(error, STORED_RULES);
        rule_set(rules, key, row->value);
    }
    if (count == 0 || count != (int32_t)rows->len)
        return misfit(error, STORED_RULES);
    const char *faulty = rules_faulty_key(rules);
    return !faulty || fail(error, "the rule %s has an impossible value", faulty);
}

static bool restore_progress(World *world, const GArray *rows, GError **error)
{
    if (rows->len != 1)
        return misfit(error, STORED_PROGRESS);
    const ProgressRow *row = ITEMS(const ProgressRow, rows);
    world->turn = row->turn;
    world->victory = row->victory;
    world->winner = row->winner;
    return true;
}

static bool restore_sectors(World *world, const GArray *rows, GError **error)
{
    SectorId id = 0;
    EACH (const SectorRow, row, rows) {
        if (row->id != id || place_name_fault(row->name, MAX_SECTOR_NAME_WIDTH))
            return misfit(error, STORED_SECTORS);
        world->sectors[id++].name = g_string_chunk_insert(world->texts, row->name);
    }
    return true;
}

/* Members come parent by parent, and no parent is left without one. */
static bool follows(int32_t parent, int32_t previous, int32_t parent_count)
{
    return is_id(parent, parent_count) && is_between(parent, previous, previous + 1);
}

static bool restore_constellations(World *world, const GArray *rows, GError **error)
{
    ConstellationId id = 0;
    SectorId sector = NONE;
    EACH (const ConstellationRow, row, rows) {
        if (row->id != id || !follows(row->sector, sector, world->sector_count) ||
            place_name_fault(row->name, MAX_PLACE_NAME_WIDTH))
            return misfit(error, STORED_CONSTELLATIONS);
        sector = row->sector;
        if (world->sectors[sector].count++ == 0)
            world->sectors[sector].first = id;
        world->constellations[id++] = (Constellation){
            .name = g_string_chunk_insert(world->texts, row->name), .sector = sector};
    }
    return sector == world->sector_count - 1 || misfit(error, STORED_CONSTELLATIONS);
}

static bool restore_stars(World *world, const GArray *rows, GError **error)
{
    StarId id = 0;
    const StarRow *previous = &(StarRow){.constellation = NONE};
    EACH (const StarRow, row, rows) {
        int32_t lowest = row->constellation == previous->constellation ? previous->letter + 1 : 0;
        if (row->id != id ||
            !follows(row->constellation, previous->constellation, world->constellation_count) ||
            !is_between(row->letter, lowest, MAX_CONSTELLATION_STARS - 1))
            return misfit(error, STORED_STARS);
        if (world->constellations[row->constellation].count++ == 0)
            world->constellations[row->constellation].first = id;
        world->stars[id++] =
            (Star){.constellation = row->constellation, .letter = row->letter, .at = row->at};
        previous = row;
    }
    return previous->constellation == world->constellation_count - 1 || misfit(error, STORED_STARS);
}

/* The table's next row, if it is that star's. */
static const WorksRow *take_works(const GArray *rows, guint *next, StarId star)
{
    bool found = *next < rows->len && ITEMS(const WorksRow, rows)[*next].star == star;
    return found ? &ITEMS(const WorksRow, rows)[(*next)++] : NULL;
}

/* Every star is in one of the two tables, and only one. */
static bool restore_works(World *world, GArray *const *rows, GError **error)
{
    guint colonies = 0;
    guint independents = 0;
    EACH (const StarRow, fixed, rows[STORED_STARS]) {
        const WorksRow *colony = take_works(rows[STORED_COLONIES], &colonies, fixed->id);
        const WorksRow *row =
            colony ? colony : take_works(rows[STORED_INDEPENDENTS], &independents, fixed->id);
        if (!row)
            return fail(error, "star %d is in neither colonies nor independents", fixed->id);
        Star *star = &world->stars[fixed->id];
        star->owner = colony ? colony->owner : NONE;
        star->works = row->works;
        star->works.industry_level = fixed->industry_level;
        star->works.environment_level = fixed->environment_level;
    }
    world->excess = world_excess(world);
    return (colonies == rows[STORED_COLONIES]->len || misfit(error, STORED_COLONIES)) &&
           (independents == rows[STORED_INDEPENDENTS]->len || misfit(error, STORED_INDEPENDENTS));
}

static bool restore_places(World *world, GArray *const *rows, GError **error)
{
    guint stars = rows[STORED_STARS]->len;
    if (stars > MAX_STARS || rows[STORED_CONSTELLATIONS]->len > stars ||
        rows[STORED_SECTORS]->len > stars)
        return misfit(error, STORED_STARS);
    world_lay_out(world, (int32_t)rows[STORED_SECTORS]->len,
                  (int32_t)rows[STORED_CONSTELLATIONS]->len, (int32_t)stars);
    return restore_sectors(world, rows[STORED_SECTORS], error) &&
           restore_constellations(world, rows[STORED_CONSTELLATIONS], error) &&
           restore_stars(world, rows[STORED_STARS], error) && restore_works(world, rows, error);
}

static bool restore_domains(World *world, const GArray *rows, GError **error)
{
    if (rows->len != (guint)world->domain_count)
        return misfit(error, STORED_DOMAINS);
    DomainId id = 0;
    EACH (const DomainRow, row, rows) {
        if (row->id != id)
            return misfit(error, STORED_DOMAINS);
        Domain *domain = &world->domains[id++];
        domain->home = row->home;
        domain->rank = row->rank;
        domain->treasury = row->treasury;
        domain->suzerain = row->suzerain;
        domain->alliance = row->alliance;
    }
    return true;
}

/* Each domain's rows follow each other, so its list is sized once. */
static bool restore_list(World *world, const GArray *rows, StoredList stored, GError **error)
{
    const Table *table = &empire_tables[stored.table];
    for (guint position = 1; position < rows->len; position++)
        if (row_compare_keys(table, row_at(table, rows, position - 1),
                             row_at(table, rows, position)) >= 0)
            return misfit(error, stored.table);
    for (guint first = 0, count = 0; first < rows->len; first += count) {
        const char *row = row_at(table, rows, first);
        DomainId domain = G_STRUCT_MEMBER(const DomainId, row, 0);
        if (!is_id(domain, world->domain_count))
            return misfit(error, stored.table);
        count = (guint)array_rank(row, rows->len - first, table->row_size, domain + 1);
        GArray *list = G_STRUCT_MEMBER(GArray *, &world->domains[domain], stored.offset);
        size_t size = g_array_get_element_size(g_array_set_size(list, count));
        for (guint item = 0; item < count; item++, row += table->row_size)
            memcpy(list->data + item * size, row + table->columns[1].offset, size);
    }
    return true;
}

static bool restore_lists(World *world, GArray *const *rows, GError **error)
{
    EACH_IN (const StoredList, list, stored_lists, STORED_LISTS)
        if (!restore_list(world, rows[list->table], *list, error))
            return false;
    EACH_IN (Domain, domain, world->domains, world->domain_count)
        EACH (Sighting, sighting, domain->chart)
            if (sighting->seen == STILL_IN_SIGHT)
                sighting->seen = world->turn;
    return true;
}

static void restore_array(GArray *array, const GArray *rows)
{
    g_array_append_vals(array, rows->data, rows->len);
}

static void restore_arrays(World *world, GArray *const *rows)
{
    restore_array(world->detachments, rows[STORED_DETACHMENTS]);
    restore_array(world->events, rows[STORED_EVENTS]);
    restore_array(world->combatants, rows[STORED_COMBATANTS]);
    restore_array(world->volleys, rows[STORED_VOLLEYS]);
    EACH (Event, event, world->events)
        if (event->text)
            event->text = g_string_chunk_insert(world->texts, event->text);
}

static World *restore(const Setup *setup, const Snapshot *snapshot, GError **error)
{
    GArray *const *rows = snapshot->rows;
    Rules rules = {0};
    if (!restore_rules(rows[STORED_RULES], &rules, error))
        return NULL;
    g_autoptr(World) world = world_new(setup, &rules);
    world->only = snapshot->seat;
    restore_arrays(world, rows);
    if (!restore_progress(world, rows[STORED_PROGRESS], error) ||
        !restore_places(world, rows, error) ||
        !restore_domains(world, rows[STORED_DOMAINS], error) ||
        !restore_lists(world, rows, error) || !world_check_parts(world, error))
        return NULL;
    world_settle(world);
    return world_check_holdings(world, error) ? g_steal_pointer(&world) : NULL;
}

World *world_restore(const Setup *setup, const Snapshot *snapshot, GError **error)
{
    World *world = restore(setup, snapshot, error);
    if (!world)
        g_prefix_error_literal(error, "the stored galaxy is damaged (restore a backup): ");
    return world;
}
