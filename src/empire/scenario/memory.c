/* What each domain remembers of the others, read and written. What never happened is left out. */
#include "base/array.h"
#include "empire/model/names.h"
#include "empire/model/ship_sightings.h"
#include "empire/scenario/reader.h"
#include "empire/scenario/writer.h"

typedef struct {
    const char *key;
    size_t offset; /* in Dealings */
} DateKey;

static const DateKey date_keys[] = {
    {"since", offsetof(Dealings, since)},
    {"peace_signed", offsetof(Dealings, peace_signed)},
    {"declared_war", offsetof(Dealings, declared_war)},
    {"broke_peace", offsetof(Dealings, broke_peace)},
    {"attacked", offsetof(Dealings, attacked)},
    {"took_star", offsetof(Dealings, took_star)},
    {"efficiency_seen", offsetof(Dealings, efficiency_seen)},
};

static int32_t read_date(const ScenarioReader *reader, Node *node)
{
    return node_int(node, 0, reader->world->turn, NEVER);
}

static void read_ship_sighting(const ScenarioReader *reader, Node *item, Domain *domain)
{
    ShipSighting sighting = {.star = read_star_id(reader, node_need(item, "star"))};
    sighting.owner = read_domain_id(reader, node_need(item, "owner"));
    sighting.seen = read_date(reader, node_need(item, "seen"));
    sighting.source = (SightingSource)node_choice(node_get(item, "source"), sighting_source_names,
                                                  SIGHTING_SOURCES, SEEN_BY_PRESENCE);
    sighting.ships = read_ships(node_need(item, "ships"), MAX_SHIPS);
    guint before = domain->ship_sightings->len;
    ship_sightings_add(domain, &sighting);
    if (domain->ship_sightings->len == before)
        node_complain(item, "this domain's ships at this star are listed twice");
}

static void read_dealings(const ScenarioReader *reader, Node *item, Domain *domain)
{
    guint before = domain->dealings->len;
    Dealings *past = domain_add_dealings(domain, read_domain_id(reader, node_need(item, "with")));
    if (domain->dealings->len == before)
        node_complain(item, "the dealings with this domain are listed twice");
    EACH_IN (const DateKey, date, date_keys, G_N_ELEMENTS(date_keys))
        G_STRUCT_MEMBER(int32_t, past, date->offset) = read_date(reader, node_get(item, date->key));
    past->stars_taken = node_int(node_get(item, "stars_taken"), 0, MAX_STARS_TAKEN, 0);
    past->ship_efficiency = node_int(node_get(item, "ship_efficiency"), 1, MAX_EFFICIENCY, 0);
    if ((past->ship_efficiency == 0) != (past->efficiency_seen == NEVER))
        node_complain(item, "ship_efficiency and efficiency_seen go together");
}

static void read_meeting(const ScenarioReader *reader, Node *item, const Domain *domain)
{
    Relation *relation = domain_relation(domain, read_domain_id(reader, node_need(item, "with")));
    if (!relation || relation->met != NEVER) {
        node_complain(item, "this domain is not a contact, or is listed twice");
        return;
    }
    relation->met = read_date(reader, node_need(item, "turn"));
    relation->met_at = read_star_id(reader, node_need(item, "star"));
}

static void read_tenure(const ScenarioReader *reader, Node *item, Domain *domain)
{
    guint before = domain->tenures->len;
    Tenure *tenure = domain_add_tenure(domain, read_star_id(reader, node_need(item, "star")));
    if (domain->tenures->len == before)
        node_complain(item, "this star is listed twice");
    tenure->won = read_date(reader, node_get(item, "won"));
    tenure->lost = read_date(reader, node_get(item, "lost"));
}

void read_memories(const ScenarioReader *reader, Node *list)
{
    Domain *domain = reader->world->domains;
    EACH_ITEM (map, list) {
        EACH_ITEM (item, node_get(map, "ship_sightings"))
            read_ship_sighting(reader, item, domain);
        EACH_ITEM (item, node_get(map, "first_contacts"))
            read_meeting(reader, item, domain);
        EACH_ITEM (item, node_get(map, "dealings"))
            read_dealings(reader, item, domain);
        EACH_ITEM (item, node_get(map, "tenures"))
            read_tenure(reader, item, domain);
        domain++;
    }
}

static void put_date(json_t *map, const char *key, int32_t turn)
{
    if (turn != NEVER)
        put_int(map, key, turn);
}

static json_t *write_ship_sighting(const World *world, const ShipSighting *sighting)
{
    return json_pack("{s:o, s:o, s:i, s:s, s:o}", "star", write_star_name(world, sighting->star),
                     "owner", write_domain_id(world, sighting->owner), "seen", sighting->seen,
                     "source", sighting_source_names[sighting->source], "ships",
                     write_ships(&sighting->ships));
}

static json_t *write_dealings(const World *world, const Dealings *past)
{
    json_t *map = json_pack("{s:o}", "with", write_domain_id(world, past->other));
    EACH_IN (const DateKey, date, date_keys, G_N_ELEMENTS(date_keys))
        put_date(map, date->key, G_STRUCT_MEMBER(const int32_t, past, date->offset));
    if (past->ship_efficiency)
        put_int(map, "ship_efficiency", past->ship_efficiency);
    if (past->stars_taken)
        put_int(map, "stars_taken", past->stars_taken);
    return map;
}

static json_t *write_tenure(const World *world, const Tenure *tenure)
{
    json_t *map = json_pack("{s:o}", "star", write_star_name(world, tenure->star));
    put_date(map, "won", tenure->won);
    put_date(map, "lost", tenure->lost);
    return map;
}

void put_memories(json_t *map, const World *world, const Domain *domain)
{
    json_t *sightings = json_array();
    EACH (const ShipSighting, sighting, domain->ship_sightings)
        json_array_append_new(sightings, write_ship_sighting(world, sighting));
    json_t *meetings = json_array();
    EACH (const Relation, relation, domain->relations)
        if (relation->met != NEVER)
            json_array_append_new(meetings, json_pack("{s:o, s:i, s:o}", "with",
                                                      write_domain_id(world, relation->other),
                                                      "turn", relation->met, "star",
                                                      write_star_name(world, relation->met_at)));
    json_t *dealings = json_array();
    EACH (const Dealings, past, domain->dealings)
        json_array_append_new(dealings, write_dealings(world, past));
    json_t *tenures = json_array();
    EACH (const Tenure, tenure, domain->tenures)
        json_array_append_new(tenures, write_tenure(world, tenure));
    put(map, "ship_sightings", sightings);
    put(map, "first_contacts", meetings);
    put(map, "dealings", dealings);
    put(map, "tenures", tenures);
}
