#include "quadrant/store/rows.h"

#define PART(name, member) COLUMN(name, QuadPartRow, member)
#define PART_KEYS(name) PART("empire", empire), PART(name, key)
#define EVENT(name, member) COLUMN(name, QuadEventRow, event.member)

#define OF_EMPIRE(name, member, ...) COLUMN(#name, QuadEmpire, member),
#define OF_PLANET(name, member, ...) PART(#name, planet.member),
#define OF_SHIP(name, member, ...) PART(#name, ship.member),
#define OF_MEMORY(name, member, ...) PART(#name, memory.member),
#define OF_RELATION(name, member, ...) PART(#name, relation.member),
#define OF_OFFER(name, member, ...) PART(#name, offer.member),

static const Column rules_columns[] = {COLUMN("one", QuadRulesRow, only),
                                       COLUMN("yaml", QuadRulesRow, yaml)};
static const Column game_columns[] = {COLUMN("turn", QuadGameRow, turn),
                                      COLUMN("winner", QuadGameRow, winner)};
static const Column empire_columns[] = {COLUMN("empire", QuadEmpire, id),
                                        COLUMN("card", QuadEmpire, card),
                                        QUAD_EMPIRE_RECORD(OF_EMPIRE)};
static const Column planet_columns[] = {PART_KEYS("cell"), QUAD_PLANET_RECORD(OF_PLANET)};
static const Column ship_columns[] = {PART_KEYS("number"), QUAD_SHIP_RECORD(OF_SHIP)};
static const Column chart_columns[] = {PART_KEYS("cell"), QUAD_MEMORY_RECORD(OF_MEMORY)};
static const Column relation_columns[] = {PART_KEYS("other"), QUAD_RELATION_RECORD(OF_RELATION)};
static const Column offer_columns[] = {PART_KEYS("other"), QUAD_OFFER_RECORD(OF_OFFER)};
static const Column technology_columns[] = {PART_KEYS("roll")};
static const Column ledger_columns[] = {PART_KEYS("source"), PART("points", points)};
static const Column event_columns[] = {
    COLUMN("what", QuadEventRow, what),
    EVENT("told", told),
    EVENT("tone", tone),
    EVENT("line", line),
    EVENT("other", other),
    EVENT("cell", cell),
    EVENT("ship", ship),
    EVENT("topic", topic),
    EVENT("subject", subject),
    EVENT("number_1", numbers[0]),
    EVENT("number_2", numbers[1]),
    EVENT("number_3", numbers[2]),
    EVENT("number_4", numbers[3]),
    EVENT("message", text),
};

#define PARTS(name, columns) TABLE(name, KEEP_CHANGES, QuadPartRow, columns, 2)

const Table quad_tables[QUAD_TABLE_COUNT] = {
    [QUAD_RULES_TABLE] = TABLE("quad_rules", KEEP_CHANGES, QuadRulesRow, rules_columns, 1),
    [QUAD_GAME_TABLE] = TABLE("quad_game", KEEP_WHOLE, QuadGameRow, game_columns, 0),
    [QUAD_EMPIRES_TABLE] = TABLE("quad_empires", KEEP_CHANGES, QuadEmpire, empire_columns, 1),
    [QUAD_PLANETS_TABLE] = PARTS("quad_planets", planet_columns),
    [QUAD_SHIPS_TABLE] = PARTS("quad_ships", ship_columns),
    [QUAD_CHARTS_TABLE] = PARTS("quad_charts", chart_columns),
    [QUAD_RELATIONS_TABLE] = PARTS("quad_relations", relation_columns),
    [QUAD_OFFERS_TABLE] = PARTS("quad_offers", offer_columns),
    [QUAD_TECHNOLOGIES_TABLE] = PARTS("quad_technologies", technology_columns),
    [QUAD_LEDGER_TABLE] = PARTS("quad_ledger", ledger_columns),
    [QUAD_EVENTS_TABLE] = TABLE("quad_events", KEEP_WHOLE, QuadEventRow, event_columns, 0),
};

static QuadPartRow *add_part(GArray *rows, const QuadEmpire *empire, int32_t key)
{
    QuadPartRow row = {.empire = empire->id, .key = key};
    g_array_append_val(rows, row);
    return &ITEMS(QuadPartRow, rows)[rows->len - 1];
}

static void add_holdings(GArray **rows, const QuadPosition *position, const QuadEmpire *empire)
{
    QUAD_EACH_PLANET (const QuadPlanet, planet, position) {
        const QuadMemory *memory = &empire->chart[planet - position->planets];
        if (planet->owner == empire->id)
            add_part(rows[QUAD_PLANETS_TABLE], empire, planet->cell)->planet = *planet;
        if (quad_remembers(memory))
            add_part(rows[QUAD_CHARTS_TABLE], empire, planet->cell)->memory = *memory;
    }
    QUAD_EACH_SHIP (const QuadShip, ship, empire)
        add_part(rows[QUAD_SHIPS_TABLE], empire, ship->number)->ship = *ship;
    for (QuadTechnologyId id = 0; id < QUAD_TECHNOLOGY_SLOTS; id++)
        if (empire->technologies[id])
            add_part(rows[QUAD_TECHNOLOGIES_TABLE], empire, id);
    for (int32_t source = 0; source < QUAD_SOURCE_KINDS; source++)
        if (empire->points[source] != 0)
            add_part(rows[QUAD_LEDGER_TABLE], empire, source)->points = empire->points[source];
}

static void add_dealings(GArray **rows, const QuadPosition *position, const QuadEmpire *empire)
{
    for (QuadEmpireId other = 1; other <= position->empire_count; other++) {
        if (other != empire->id)
            add_part(rows[QUAD_RELATIONS_TABLE], empire, other)->relation =
                empire->relations[other];
        if (!quad_goods_are_empty(&empire->offers[other].give))
            add_part(rows[QUAD_OFFERS_TABLE], empire, other)->offer = empire->offers[other];
    }
}

void quad_snapshot(const QuadState *state, Snapshot *snapshot)
{
    const QuadPosition *position = &state->position;
    GArray **rows = snapshot->rows;
    g_array_append_vals(rows[QUAD_RULES_TABLE], &(QuadRulesRow){1, state->rules_text}, 1);
    g_array_append_vals(rows[QUAD_GAME_TABLE], &(QuadGameRow){position->turn, position->winner}, 1);
    QUAD_EACH_EMPIRE (const QuadEmpire, empire, position) {
        g_array_append_vals(rows[QUAD_EMPIRES_TABLE], empire, 1);
        add_holdings(rows, position, empire);
        add_dealings(rows, position, empire);
    }
    EACH (const QuadEvent, event, state->events)
        g_array_append_vals(rows[QUAD_EVENTS_TABLE], &(QuadEventRow){event->what->key, *event}, 1);
}
