#include "quadrant/scenario/write.h"

#include "quadrant/model/queries.h"
#include "quadrant/model/record_fields.h"

/* Adds to the list under `key` a map that starts with `first`, which it takes over. */
static void add_item(json_t *map, const char *key, json_t *first, const QuadField *fields,
                     const QuadNames *names, const void *record)
{
    json_array_append_new(json_object_get(map, key),
                          quad_fields_write(fields, names, first, record));
}

static void write_holdings(json_t *map, const QuadPosition *position, const QuadNames *names,
                           const QuadEmpire *empire)
{
    QUAD_EACH_PLANET (const QuadPlanet, planet, position) {
        const QuadMemory *memory = &empire->chart[planet - position->planets];
        QuadCellName at = quad_cell_name(planet->cell);
        if (planet->owner == empire->id)
            add_item(map, "planets", json_pack("{ss}", "at", at.text), quad_planet_fields, names,
                     planet);
        if (quad_remembers(memory))
            add_item(map, "chart", json_pack("{ss}", "at", at.text), quad_memory_fields, names,
                     memory);
    }
    QUAD_EACH_SHIP (const QuadShip, ship, empire)
        add_item(map, "ships", json_pack("{si}", "number", ship->number), quad_ship_fields, names,
                 ship);
}

static void write_dealings(json_t *map, const QuadPosition *position, const QuadNames *names,
                           const QuadEmpire *empire)
{
    for (QuadEmpireId other = 1; other <= position->empire_count; other++) {
        if (other != empire->id)
            add_item(map, "relations", json_pack("{ss}", "with", names->empires[other]),
                     quad_relation_fields, names, &empire->relations[other]);
        if (!quad_goods_are_empty(&empire->offers[other].give))
            add_item(map, "offers", json_pack("{ss}", "with", names->empires[other]),
                     quad_offer_fields, names, &empire->offers[other]);
    }
}

json_t *quad_empire_write(const QuadPosition *position, const QuadNames *names,
                          const QuadEmpire *empire)
{
    json_t *technologies = json_array();
    for (QuadTechnologyId id = 0; id < QUAD_TECHNOLOGY_SLOTS; id++)
        if (empire->technologies[id])
            json_array_append_new(technologies, json_string(names->technologies[id]));
    json_t *points = json_object();
    for (QuadSource source = QUAD_FOR_SCIENCE; source < QUAD_SOURCE_KINDS; source++)
        json_object_set_new(points, quad_source_keys[source], json_integer(empire->points[source]));

    json_t *map = json_pack("{ss, so, so}", "card", quad_card(position, empire)->entry.id,
                            "technologies", technologies, "points", points);
    quad_fields_write(quad_empire_fields, names, map, empire);
    json_object_update_new(map, json_pack("{s[], s[], s[], s[], s[]}", "planets", "ships",
                                          "relations", "offers", "chart"));
    write_holdings(map, position, names, empire);
    write_dealings(map, position, names, empire);
    return map;
}

json_t *quad_position_write(const QuadPosition *position, const QuadNames *names)
{
    json_t *domains = json_array();
    QUAD_EACH_EMPIRE (const QuadEmpire, empire, position)
        json_array_append_new(domains, quad_empire_write(position, names, empire));
    return json_pack("{si, ss?, so, so}", "turn", position->turn, "winner",
                     names->empires[position->winner], "rules", quad_rules_write(position->rules),
                     "domains", domains);
}
