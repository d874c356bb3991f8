#include "quadrant/scenario/scenario.h"

#include "quadrant/model/last_turn.h"
#include "quadrant/model/record_fields.h"

typedef void ItemReader(QuadState *state, QuadEmpire *empire, Node *item);

/* The index of the planet under the item's `at`, or -1 after a complaint. */
static int32_t planet_named(const QuadState *state, Node *item)
{
    static const QuadField fields[] = {QUAD_FIELD("at", QuadSite, cell, QUAD_A(PLANET)), {0}};
    QuadSite site = {0};
    node_need(item, "at");
    quad_fields_read(fields, &state->names, item, &site);
    return site.cell == QUAD_NOWHERE ? -1 : quad_planet_index(&state->position, site.cell);
}

static QuadEmpireId rival_named(const QuadState *state, const QuadEmpire *empire, Node *item)
{
    QuadNames rivals = state->names;
    rivals.empires[empire->id] = NULL;
    return node_choice(node_need(item, "with"), rivals.empires, QUAD_EMPIRE_SLOTS, QUAD_NOBODY);
}

static QuadPlanet *claim(QuadState *state, const QuadEmpire *empire, Node *item, int32_t index)
{
    QuadPlanet *planet = &state->position.planets[index];
    if (planet->owner != QUAD_NOBODY && planet->owner != empire->id)
        node_complain(item, "%s already belongs to %s", quad_cell_name(planet->cell).text,
                      state->names.empires[planet->owner]);
    planet->owner = empire->id;
    return planet;
}

static void read_planet(QuadState *state, QuadEmpire *empire, Node *item)
{
    int32_t index = planet_named(state, item);
    if (index >= 0)
        quad_fields_read(quad_planet_fields, &state->names, item,
                         claim(state, empire, item, index));
}

static void read_memory(QuadState *state, QuadEmpire *empire, Node *item)
{
    int32_t index = planet_named(state, item);
    if (index < 0)
        return;
    QuadMemory *memory = &empire->chart[index];
    quad_fields_read(quad_memory_fields, &state->names, item, memory);
    if (!node_get(item, "seen") || !quad_remembers(memory))
        memory->seen = MAX(memory->seen, QUAD_SET_UP_TURN);
}

static void read_ship(QuadState *state, QuadEmpire *empire, Node *item)
{
    QuadShipNumber number = 1;
    while (number < QUAD_MAX_SHIPS && empire->ships[number - 1].owner != QUAD_NOBODY)
        number++;
    number = node_int(node_get(item, "number"), 1, QUAD_MAX_SHIPS, number);
    if (empire->ships[number - 1].owner != QUAD_NOBODY)
        node_complain(item, "there is already a ship %d", number);
    QuadShip ship = {.owner = empire->id, .number = number};
    if (empire->home != QUAD_NOWHERE)
        ship.origin = quad_segment(&state->rules->board, empire->home);
    quad_fields_read(quad_ship_fields, &state->names, item, &ship);
    if (ship.cell != QUAD_NOWHERE && quad_ship_at(&state->position, ship.cell))
        node_complain(item, "%s already holds a ship", quad_cell_name(ship.cell).text);
    empire->ships[number - 1] = ship;
}

static void read_relation(QuadState *state, QuadEmpire *empire, Node *item)
{
    quad_fields_read(quad_relation_fields, &state->names, item,
                     &empire->relations[rival_named(state, empire, item)]);
}

static void read_offer(QuadState *state, QuadEmpire *empire, Node *item)
{
    quad_fields_read(quad_offer_fields, &state->names, item,
                     &empire->offers[rival_named(state, empire, item)]);
}

static void read_technology(QuadState *state, QuadEmpire *empire, Node *item)
{
    QuadTechnologyId id =
        node_choice(item, state->names.technologies, QUAD_TECHNOLOGY_SLOTS, QUAD_NO_TECHNOLOGY);
    quad_learn(&state->position, empire, id);
    empire->developed = MIN(empire->developed + 1, QUAD_TECHNOLOGY_SLOTS - 1);
}

static void read_list(QuadState *state, QuadEmpire *empire, Node *list, ItemReader *read)
{
    for (Node *item = node_items(list); item && !node_failed(item); item = node_next(item))
        read(state, empire, item);
}

/* Those of planets and buildings follow from the holdings. */
static void read_points(const QuadRules *rules, QuadEmpire *empire, Node *map)
{
    empire->points[QUAD_FOR_PEACEMAKER] = quad_was_aggressor(empire) ? 0 : rules->points.peacemaker;
    for (QuadSource source = QUAD_FOR_SCIENCE; source < QUAD_SOURCE_KINDS; source++)
        empire->points[source] = node_int(node_get(map, quad_source_keys[source]), -QUAD_MAX_POINTS,
                                          QUAD_MAX_POINTS, empire->points[source]);
}

static void read_empire(QuadState *state, QuadEmpire *empire, Node *item)
{
    empire->card = quad_card_named(state->rules, node_need(item, "card"), 0);
    read_list(state, empire, node_get(item, "technologies"), read_technology);
    quad_fields_read(quad_empire_fields, &state->names, item, empire);
    if (empire->home != QUAD_NOWHERE)
        claim(state, empire, item, quad_planet_index(&state->position, empire->home));
    read_list(state, empire, node_get(item, "planets"), read_planet);
    read_list(state, empire, node_get(item, "ships"), read_ship);
    read_list(state, empire, node_get(item, "relations"), read_relation);
    read_list(state, empire, node_get(item, "offers"), read_offer);
    read_list(state, empire, node_get(item, "chart"), read_memory);
    read_points(state->rules, empire, node_get(item, "points"));
}

/* An edit may take a planet away, and need not mend its former owner's chart. */
static void forget_lost_planets(QuadPosition *position, QuadEmpire *empire)
{
    QUAD_EACH_PLANET (const QuadPlanet, planet, position) {
        QuadPlanet *known = &empire->chart[planet - position->planets].planet;
        if (known->owner == empire->id)
            *known = *planet;
    }
}

static void read_position(QuadState *state, Node *root)
{
    QuadPosition *position = &state->position;
    Node *item = node_items(node_get(root, "domains"));
    bool has_homes = false;
    QUAD_EACH_EMPIRE (QuadEmpire, empire, position) {
        read_empire(state, empire, item);
        has_homes |= empire->home != QUAD_NOWHERE;
        item = node_next(item);
    }
    QUAD_EACH_EMPIRE (QuadEmpire, empire, position)
        forget_lost_planets(position, empire);
    position->turn =
        node_int(node_get(root, "turn"), 0, QUAD_MAX_TURN, has_homes ? QUAD_SET_UP_TURN : 0);
    position->winner =
        node_choice(node_get(root, "winner"), state->names.empires, QUAD_EMPIRE_SLOTS, QUAD_NOBODY);
}

QuadState *quad_scenario_read(const Setup *setup, Node *root)
{
    g_autoptr(QuadRules) rules = quad_rules_read(node_get(root, "rules"));
    if (node_failed(root))
        return NULL;
    g_autoptr(QuadState) state = quad_state_new(setup, g_steal_pointer(&rules), NULL);
    read_position(state, root);
    quad_last_turn_read(state, node_get(root, "last_turn"));
    if (node_failed(root))
        return NULL;
    quad_state_settle(state);
    g_autoptr(GError) error = NULL;
    if (!quad_state_check(state, &error)) {
        node_complain(node_get(root, "domains"), "%s", error->message);
        return NULL;
    }
    return g_steal_pointer(&state);
}
