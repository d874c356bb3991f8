#include "base/error.h"
#include "quadrant/model/last_turn.h"
#include "quadrant/store/rows.h"

/* Each of these takes one row, or gives false for one that is damaged. */
typedef bool PartReader(QuadState *state, QuadEmpire *empire, const QuadPartRow *row);

static bool within(int32_t value, int32_t low, int32_t high)
{
    return value >= low && value <= high;
}

static bool fits(const QuadState *state, const QuadField *fields, const void *record)
{
    return quad_fields_check(fields, &state->names, record) == NULL;
}

static bool read_planet(QuadState *state, QuadEmpire *empire, const QuadPartRow *row)
{
    const QuadPlanet *site = quad_planet_at(&state->position, row->key);
    if (!site || site->owner != QUAD_NOBODY)
        return false;
    QuadPlanet planet = row->planet;
    planet.cell = site->cell;
    planet.level = site->level;
    planet.owner = empire->id;
    state->position.planets[site - state->position.planets] = planet;
    return true;
}

static bool read_ship(QuadState *state, QuadEmpire *empire, const QuadPartRow *row)
{
    if (!within(row->key, 1, QUAD_MAX_SHIPS))
        return false;
    QuadShip *ship = &empire->ships[row->key - 1];
    *ship = row->ship;
    ship->owner = empire->id;
    ship->number = row->key;
    return fits(state, quad_ship_fields, ship);
}

static bool read_memory(QuadState *state, QuadEmpire *empire, const QuadPartRow *row)
{
    const QuadPlanet *site = quad_planet_at(&state->position, row->key);
    if (!site)
        return false;
    QuadMemory *memory = &empire->chart[site - state->position.planets];
    *memory = row->memory;
    memory->planet.cell = site->cell;
    memory->planet.level = site->level;
    return fits(state, quad_memory_fields, memory);
}

static bool is_rival(const QuadState *state, const QuadPartRow *row)
{
    return within(row->key, 1, state->position.empire_count) && row->key != row->empire;
}

static bool read_relation(QuadState *state, QuadEmpire *empire, const QuadPartRow *row)
{
    if (!is_rival(state, row))
        return false;
    empire->relations[row->key] = row->relation;
    return fits(state, quad_relation_fields, &row->relation);
}

static bool read_offer(QuadState *state, QuadEmpire *empire, const QuadPartRow *row)
{
    if (!is_rival(state, row))
        return false;
    empire->offers[row->key] = row->offer;
    return fits(state, quad_offer_fields, &row->offer);
}

static bool read_technology(QuadState *state, QuadEmpire *empire, const QuadPartRow *row)
{
    if (!within(row->key, QUAD_FIRST_TECHNOLOGY, QUAD_TECHNOLOGY_SLOTS - 1))
        return false;
    quad_learn(&state->position, empire, row->key);
    return true;
}

static bool read_points(G_GNUC_UNUSED QuadState *state, QuadEmpire *empire, const QuadPartRow *row)
{
    if (!within(row->key, 0, QUAD_SOURCE_KINDS - 1))
        return false;
    empire->points[row->key] = row->points;
    return within(row->points, -QUAD_MAX_POINTS, QUAD_MAX_POINTS);
}

static bool read_parts(QuadState *state, const GArray *rows, PartReader *read)
{
    EACH (const QuadPartRow, row, rows)
        if (!within(row->empire, 1, state->position.empire_count) ||
            !read(state, &state->position.empires[row->empire], row))
            return false;
    return true;
}

static bool read_game(QuadState *state, const GArray *rows)
{
    if (rows->len != 1)
        return false;
    const QuadGameRow *row = ITEMS(QuadGameRow, rows);
    state->position.turn = row->turn;
    state->position.winner = row->winner;
    return within(row->turn, 0, 2 * QUAD_MAX_TURN) &&
           within(row->winner, 0, state->position.empire_count);
}

static bool read_empires(QuadState *state, const GArray *rows)
{
    if (rows->len != (guint)state->position.empire_count)
        return false;
    QUAD_EACH_EMPIRE (QuadEmpire, empire, &state->position) {
        const QuadEmpire *row = &ITEMS(QuadEmpire, rows)[empire->id - 1];
        if (row->id != empire->id || !within(row->card, 0, state->rules->card_count - 1) ||
            !fits(state, quad_empire_fields, row))
            return false;
        empire->card = row->card;
        quad_fields_copy(quad_empire_fields, empire, row);
    }
    return true;
}

static bool read_events(QuadState *state, const GArray *rows)
{
    EACH (const QuadEventRow, row, rows)
        if (!quad_last_turn_add(state, row->what, row->event))
            return false;
    return true;
}

static bool read_table(QuadState *state, QuadTable table, const GArray *rows)
{
    static PartReader *const readers[QUAD_TABLE_COUNT] = {
        [QUAD_PLANETS_TABLE] = read_planet, [QUAD_SHIPS_TABLE] = read_ship,
        [QUAD_CHARTS_TABLE] = read_memory,  [QUAD_RELATIONS_TABLE] = read_relation,
        [QUAD_OFFERS_TABLE] = read_offer,   [QUAD_TECHNOLOGIES_TABLE] = read_technology,
        [QUAD_LEDGER_TABLE] = read_points,
    };
    switch (table) {
    case QUAD_GAME_TABLE:
        return read_game(state, rows);
    case QUAD_EMPIRES_TABLE:
        return read_empires(state, rows);
    case QUAD_EVENTS_TABLE:
        return read_events(state, rows);
    default:
        return read_parts(state, rows, readers[table]);
    }
}

static QuadState *damaged(GError **error, QuadTable table)
{
    fail(error, "the table %s is damaged", quad_tables[table].name);
    return NULL;
}

static QuadState *state_with_rules(const Setup *setup, const GArray *rows, GError **error)
{
    const char *text = rows->len == 1 ? ITEMS(QuadRulesRow, rows)->yaml : NULL;
    if (!text)
        return damaged(error, QUAD_RULES_TABLE);
    g_autoptr(YamlReader) yaml = yaml_reader_parse(quad_tables[QUAD_RULES_TABLE].name, text, error);
    if (!yaml)
        return NULL;
    g_autoptr(QuadRules) rules = quad_rules_read(yaml_reader_root(yaml));
    if (!yaml_reader_finish(yaml, error))
        return NULL;
    return quad_state_new(setup, g_steal_pointer(&rules), g_strdup(text));
}

QuadState *quad_restore(const Setup *setup, const Snapshot *snapshot, GError **error)
{
    if (!within(setup->seat_count, QUAD_MIN_EMPIRES, QUAD_MAX_EMPIRES))
        return damaged(error, QUAD_EMPIRES_TABLE);
    g_autoptr(QuadState) state = state_with_rules(setup, snapshot->rows[QUAD_RULES_TABLE], error);
    if (!state)
        return NULL;
    for (QuadTable table = QUAD_GAME_TABLE; table <= QUAD_EVENTS_TABLE; table++)
        if (!read_table(state, table, snapshot->rows[table]))
            return damaged(error, table);
    quad_state_settle(state);
    return quad_state_check(state, error) ? g_steal_pointer(&state) : NULL;
}
