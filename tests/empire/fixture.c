#include "fixture.h"

#include <string.h>

#include "base/array.h"
#include "base/emit.h"
#include "empire/galaxy/galaxy.h"
#include "empire/model/formulas.h"
#include "empire/scenario/scenario.h"
#include "shorthand.h"
#include "support/support.h"

static Fixture *fixture_with_seats(int32_t count, const char *seed)
{
    Fixture *fixture = g_new0(Fixture, 1);
    fixture->seats = g_new0(Seat, (size_t)count);
    fixture->texts = g_string_chunk_new(NAME_MAX_WIDTH);
    fixture->orders = g_new0(Orders *, (size_t)count);
    fixture->setup = (Setup){"essai", seed_from_text(seed), fixture->seats, count};
    return fixture;
}

static Seat seat_for(Fixture *fixture, const char *id, const char *name, Language language)
{
    g_autofree char *capitalised = g_strdup(id);
    capitalised[0] = g_ascii_toupper(capitalised[0]);
    return (Seat){g_string_chunk_insert(fixture->texts, id),
                  g_string_chunk_insert(fixture->texts, name ? name : capitalised), language};
}

static Seat read_seat(Fixture *fixture, Node *item, GHashTable *ids)
{
    node_text(node_get(item, "email"), NULL);
    node_text(node_get(item, "password"), NULL);
    const char *id = node_name(node_need(item, "id"), "nobody");
    if (id[strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789")] || !g_ascii_isalpha(id[0]) ||
        !g_hash_table_add(ids, (char *)id))
        node_complain(item, "needs an id of its own, in lower case");
    int language =
        node_choice(node_get(item, "language"), language_codes, LANGUAGE_FR + 1, LANGUAGE_FR);
    return seat_for(fixture, id, node_name(node_get(item, "name"), NULL), (Language)language);
}

/* Reads what the host would. */
static Fixture *read_seats(Node *root)
{
    node_text(node_get(root, "format"), NULL);
    node_text(node_get(root, "game"), NULL);
    node_text(node_get(root, "name"), NULL);
    Node *domains = node_need(root, "domains");
    size_t count = node_count(domains);
    if (count < 1 || count > MAX_DOMAINS)
        node_complain(domains, "must list 1 to %d domains", MAX_DOMAINS);
    Fixture *fixture = fixture_with_seats((int32_t)count, node_text(node_get(root, "seed"), "42"));
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    Seat *seat = fixture->seats;
    for (Node *item = node_items(domains); item; item = node_next(item))
        *seat++ = read_seat(fixture, item, ids);
    return fixture;
}

Fixture *fixture_read(const char *scenario, GError **error)
{
    g_autoptr(YamlReader) yaml = yaml_reader_parse("scenario", scenario, error);
    if (!yaml)
        return NULL;
    g_autoptr(Fixture) fixture = read_seats(yaml_reader_root(yaml));
    fixture->world = scenario_read(&fixture->setup, yaml_reader_root(yaml));
    return yaml_reader_finish(yaml, error) ? g_steal_pointer(&fixture) : NULL;
}

Fixture *fixture_try(const char *scenario, GError **error)
{
    g_autoptr(json_t) whole = shorthand_expand(scenario);
    g_autoptr(GString) text = g_string_new(NULL);
    emit_json(text, whole);
    return fixture_read(text->str, error);
}

Fixture *fixture_new(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *scenario = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autoptr(GError) error = NULL;
    Fixture *fixture = fixture_try(scenario, &error);
    if (!fixture)
        fail_msg("%s", error->message);
    return fixture;
}

Fixture *fixture_generate(int32_t stars, int32_t seats, const char *seed)
{
    Fixture *fixture = fixture_with_seats(seats, seed);
    for (int32_t seat = 0; seat < seats; seat++) {
        g_autofree char *id = g_strdup_printf("p%d", seat);
        fixture->seats[seat] = seat_for(fixture, id, NULL, seat % 2 ? LANGUAGE_EN : LANGUAGE_FR);
    }
    g_autoptr(GString) remarks = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    fixture->world = galaxy_generate(&fixture->setup, &(Wishes){.stars = stars}, remarks, &error);
    if (!fixture->world)
        fail_msg("%s", error->message);
    return fixture;
}

void fixture_free(Fixture *fixture)
{
    if (!fixture)
        return;
    for (int32_t seat = 0; seat < fixture->setup.seat_count; seat++)
        g_clear_pointer(&fixture->orders[seat], orders_free);
    g_clear_pointer(&fixture->verdicts, verdicts_free);
    world_free(fixture->world);
    g_free((void *)fixture->orders);
    g_free(fixture->seats);
    g_string_chunk_free(fixture->texts);
    g_free(fixture);
}

StarId fixture_star_id(const Fixture *fixture, const char *star)
{
    for (StarId id = 0; id < fixture->world->star_count; id++) {
        g_autofree char *name = world_star_name(fixture->world, id);
        if (strcmp(name, star) == 0)
            return id;
    }
    fail_msg("no star is named %s", star);
    return NONE;
}

ConstellationId fixture_constellation_id(const Fixture *fixture, const char *constellation)
{
    for (ConstellationId id = 0; id < fixture->world->constellation_count; id++)
        if (strcmp(fixture->world->constellations[id].name, constellation) == 0)
            return id;
    fail_msg("no constellation is named %s", constellation);
    return NONE;
}

SectorId fixture_sector_id(const Fixture *fixture, const char *sector)
{
    for (SectorId id = 0; id < fixture->world->sector_count; id++)
        if (strcmp(fixture->world->sectors[id].name, sector) == 0)
            return id;
    fail_msg("no sector is named %s", sector);
    return NONE;
}

DomainId fixture_domain_id(const Fixture *fixture, const char *domain)
{
    for (DomainId id = 0; id < fixture->setup.seat_count; id++)
        if (strcmp(fixture->seats[id].id, domain) == 0)
            return id;
    fail_msg("no domain is named %s", domain);
    return NONE;
}

Star *fixture_star(const Fixture *fixture, const char *star)
{
    return &fixture->world->stars[fixture_star_id(fixture, star)];
}

Domain *fixture_domain(const Fixture *fixture, const char *domain)
{
    return &fixture->world->domains[fixture_domain_id(fixture, domain)];
}

const char *fixture_owner(const Fixture *fixture, const char *star)
{
    DomainId owner = fixture_star(fixture, star)->owner;
    return owner == NONE ? "" : fixture->seats[owner].id;
}

Relation *fixture_relation(const Fixture *fixture, const char *domain, const char *other)
{
    return domain_relation(fixture_domain(fixture, domain), fixture_domain_id(fixture, other));
}

static bool is_sought(const Fixture *fixture, const Detachment *detachment, const char *owner,
                      const char *star)
{
    if (detachment->owner != fixture_domain_id(fixture, owner))
        return false;
    return star ? !detachment->arrives && detachment->star == fixture_star_id(fixture, star)
                : detachment->arrives != 0;
}

Squadron *fixture_squadron(const Fixture *fixture, const char *constellation)
{
    return domain_squadron(fixture_domain(fixture, "vega"),
                           fixture_constellation_id(fixture, constellation));
}

Detachment *fixture_detachment(const Fixture *fixture, const char *owner, const char *star)
{
    EACH (Detachment, detachment, fixture->world->detachments)
        if (is_sought(fixture, detachment, owner, star))
            return detachment;
    return NULL;
}

Ships fixture_ships(const Fixture *fixture, const char *owner, const char *star)
{
    Ships ships = {0};
    EACH (const Detachment, detachment, fixture->world->detachments)
        if (is_sought(fixture, detachment, owner, star))
            ships_add(&ships, &detachment->ships);
    return ships;
}

const Event *fixture_event(const Fixture *fixture, const char *domain, EventKind kind)
{
    DomainId told = domain ? fixture_domain_id(fixture, domain) : NONE;
    EACH (const Event, event, fixture->world->events)
        if (event->domain == told && event->kind == kind)
            return event;
    return NULL;
}
