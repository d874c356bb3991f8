#include "empire/store/store.h"

#include <string.h>

#include "base/array.h"
#include "empire/model/chart.h"
#include "empire/store/rows.h"

/* Makes room for `count` more rows at once, and gives the first. */
static void *add_rows(Snapshot *snapshot, Stored table, size_t count)
{
    GArray *rows = snapshot->rows[table];
    guint first = rows->len;
    if (count == 0)
        return NULL;
    return g_array_set_size(rows, first + (guint)count)->data +
           first * empire_tables[table].row_size;
}

static void save_rules(const World *world, Snapshot *snapshot)
{
    RuleRow *rows = add_rows(snapshot, STORED_RULES, rule_key_count);
    for (int32_t id = 0; id < (int32_t)rule_key_count; id++) {
        const RuleKey *key = &rule_keys[id];
        rows[id] = (RuleRow){id, rule_get(&world->rules, key), key->places, key->path};
    }
}

static void save_places(const World *world, Snapshot *snapshot)
{
    SectorRow *sectors = add_rows(snapshot, STORED_SECTORS, (size_t)world->sector_count);
    for (SectorId id = 0; id < world->sector_count; id++)
        sectors[id] = (SectorRow){id, world->sectors[id].name};
    ConstellationRow *constellations =
        add_rows(snapshot, STORED_CONSTELLATIONS, (size_t)world->constellation_count);
    for (ConstellationId id = 0; id < world->constellation_count; id++)
        constellations[id] = (ConstellationRow){id, world->constellations[id].sector,
                                                world->constellations[id].name};
}

static void save_stars(const World *world, Snapshot *snapshot)
{
    StarRow *stars = add_rows(snapshot, STORED_STARS, (size_t)world->star_count);
    for (StarId id = 0; id < world->star_count; id++) {
        const Star *star = &world->stars[id];
        stars[id] = (StarRow){id,       star->constellation,        star->letter,
                              star->at, star->works.industry_level, star->works.environment_level};
        WorksRow works = {id, star->owner, star->works};
        g_array_append_val(
            snapshot->rows[star->owner == NONE ? STORED_INDEPENDENTS : STORED_COLONIES], works);
    }
}

static void save_chart(const Domain *domain, DomainId id, GArray *rows)
{
    EACH (const Sighting, sighting, domain->chart) {
        if (sighting_is_derived(sighting))
            continue;
        SightingRow row = {id, *sighting};
        if (sighting->sight != SIGHT_NONE) {
            row.item.sight = SIGHT_NONE;
            row.item.seen = STILL_IN_SIGHT;
            row.item.defense = 0;
        }
        g_array_append_val(rows, row);
    }
}

static GArray *list_in(const Domain *domain, StoredList stored)
{
    return G_STRUCT_MEMBER(GArray *, domain, stored.offset);
}

static void save_lists(const World *world, StoredList stored, Snapshot *snapshot)
{
    const Table *table = &empire_tables[stored.table];
    size_t count = 0;
    EACH_IN (const Domain, domain, world->domains, world->domain_count)
        count += list_in(domain, stored)->len;
    char *row = add_rows(snapshot, stored.table, count);
    for (DomainId id = 0; row && id < world->domain_count; id++) {
        GArray *list = list_in(&world->domains[id], stored);
        size_t size = g_array_get_element_size(list);
        for (guint item = 0; item < list->len; item++, row += table->row_size) {
            memcpy(row, &id, sizeof id);
            memcpy(row + table->columns[1].offset, list->data + item * size, size);
        }
    }
}

static void save_domains(const World *world, Snapshot *snapshot)
{
    DomainRow *rows = add_rows(snapshot, STORED_DOMAINS, (size_t)world->domain_count);
    for (DomainId id = 0; id < world->domain_count; id++) {
        const Domain *domain = &world->domains[id];
        rows[id] = (DomainRow){
            id, domain->home, domain->rank, domain->treasury, domain->suzerain, domain->alliance};
        save_chart(domain, id, snapshot->rows[STORED_SIGHTINGS]);
    }
    EACH_IN (const StoredList, list, stored_lists, STORED_LISTS)
        if (list->table != STORED_SIGHTINGS)
            save_lists(world, *list, snapshot);
}

static void lend_array(GArray *array, Snapshot *snapshot, Stored table)
{
    g_array_unref(snapshot->rows[table]);
    snapshot->rows[table] = g_array_ref(array);
}

void world_snapshot(const World *world, Snapshot *snapshot)
{
    *(ProgressRow *)add_rows(snapshot, STORED_PROGRESS, 1) =
        (ProgressRow){world->turn, world->victory, world->winner};
    save_rules(world, snapshot);
    save_places(world, snapshot);
    save_stars(world, snapshot);
    save_domains(world, snapshot);
    lend_array(world->detachments, snapshot, STORED_DETACHMENTS);
    lend_array(world->events, snapshot, STORED_EVENTS);
    lend_array(world->combatants, snapshot, STORED_COMBATANTS);
    lend_array(world->volleys, snapshot, STORED_VOLLEYS);
}
