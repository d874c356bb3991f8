#include "empire/store/rows.h"
#include "empire/store/store.h"

/* clang-format off */
#define SHIP_COLUMNS(name, Row, ships)               \
    COLUMN(name "_to", Row, ships.count[SHIP_TO]),   \
    COLUMN(name "_es", Row, ships.count[SHIP_ES]),   \
    COLUMN(name "_cr", Row, ships.count[SHIP_CR]),   \
    COLUMN(name "_cu", Row, ships.count[SHIP_CU]),   \
    COLUMN(name "_ba", Row, ships.count[SHIP_BA])

#define WORKS_COLUMNS                                                            \
    COLUMN("industry", WorksRow, works.industry),                                \
    COLUMN("environment", WorksRow, works.environment),                          \
    COLUMN("population", WorksRow, works.population),                            \
    COLUMN("defense", WorksRow, works.defense),                                  \
    COLUMN("stability", WorksRow, works.stability),                              \
    COLUMN("industry_efficiency", WorksRow, works.efficiency.industry),          \
    COLUMN("environment_efficiency", WorksRow, works.efficiency.environment),    \
    COLUMN("defense_efficiency", WorksRow, works.efficiency.defense)

#define PLANETARY_COLUMNS(Row, budget)                                           \
    COLUMN("planetary_industry", Row, budget.share[PLANETARY_INDUSTRY]),         \
    COLUMN("planetary_environment", Row, budget.share[PLANETARY_ENVIRONMENT]),   \
    COLUMN("planetary_defense", Row, budget.share[PLANETARY_DEFENSE]),           \
    COLUMN("planetary_ships", Row, budget.share[PLANETARY_SHIPS]),               \
    COLUMN("planetary_imperial", Row, budget.share[PLANETARY_IMPERIAL])

#define FIELD_COLUMNS(name, array)                                               \
    COLUMN(name "_ships", DomainRow, treasury.array[FIELD_SHIPS]),               \
    COLUMN(name "_defenses", DomainRow, treasury.array[FIELD_DEFENSES]),         \
    COLUMN(name "_industry", DomainRow, treasury.array[FIELD_INDUSTRY]),         \
    COLUMN(name "_environment", DomainRow, treasury.array[FIELD_ENVIRONMENT]),   \
    COLUMN(name "_espionage", DomainRow, treasury.array[FIELD_ESPIONAGE]),       \
    COLUMN(name "_propulsion", DomainRow, treasury.array[FIELD_PROPULSION])
/* clang-format on */

static const Column progress[] = {
    COLUMN("turn", ProgressRow, turn),
    COLUMN("victory", ProgressRow, victory),
    COLUMN("winner", ProgressRow, winner),
};

static const Column rules[] = {
    COLUMN("id", RuleRow, id),
    COLUMN("name", RuleRow, name),
    COLUMN("value", RuleRow, value),
    COLUMN("places", RuleRow, places),
};

static const Column sectors[] = {
    COLUMN("id", SectorRow, id),
    COLUMN("name", SectorRow, name),
};

static const Column constellations[] = {
    COLUMN("id", ConstellationRow, id),
    COLUMN("name", ConstellationRow, name),
    COLUMN("sector", ConstellationRow, sector),
};

static const Column stars[] = {
    COLUMN("id", StarRow, id),
    COLUMN("constellation", StarRow, constellation),
    COLUMN("letter", StarRow, letter),
    COLUMN("x", StarRow, at.x),
    COLUMN("y", StarRow, at.y),
    COLUMN("industry_level", StarRow, industry_level),
    COLUMN("environment_level", StarRow, environment_level),
};

static const Column independents[] = {COLUMN("star", WorksRow, star), WORKS_COLUMNS};

static const Column colonies[] = {
    COLUMN("star", WorksRow, star),
    COLUMN("owner", WorksRow, owner),
    WORKS_COLUMNS,
};

static const Column domains[] = {
    COLUMN("id", DomainRow, id),
    COLUMN("home", DomainRow, home),
    COLUMN("title", DomainRow, rank.title),
    COLUMN("title_with_vassals", DomainRow, rank.title_with_vassals),
    COLUMN("imperial_since", DomainRow, rank.imperial_since),
    COLUMN("out", DomainRow, rank.out),
    COLUMN("suzerain", DomainRow, suzerain),
    COLUMN("alliance", DomainRow, alliance),
    COLUMN("imperial_pool", DomainRow, treasury.imperial_pool),
    COLUMN("research_pool", DomainRow, treasury.research_pool),
    PLANETARY_COLUMNS(DomainRow, treasury.budgets[BUDGET_PLANETARY]),
    COLUMN("imperial_espionage", DomainRow,
           treasury.budgets[BUDGET_IMPERIAL].share[IMPERIAL_ESPIONAGE]),
    COLUMN("imperial_stability", DomainRow,
           treasury.budgets[BUDGET_IMPERIAL].share[IMPERIAL_STABILITY]),
    COLUMN("imperial_research", DomainRow,
           treasury.budgets[BUDGET_IMPERIAL].share[IMPERIAL_RESEARCH]),
    FIELD_COLUMNS("research", budgets[BUDGET_RESEARCH].share),
    FIELD_COLUMNS("level", research),
    FIELD_COLUMNS("paid", research_paid),
};

static const Column relations[] = {
    COLUMN("domain", RelationRow, domain),
    COLUMN("other", RelationRow, item.other),
    COLUMN("at_war", RelationRow, item.at_war),
    COLUMN("offers_peace", RelationRow, item.offers_peace),
    COLUMN("offers_alliance", RelationRow, item.offers_alliance),
    COLUMN("met", RelationRow, item.met),
    COLUMN("met_at", RelationRow, item.met_at),
};

static const Column fleets[] = {
    COLUMN("domain", FleetRow, domain),
    COLUMN("sector", FleetRow, item.sector),
    COLUMN("number", FleetRow, item.number),
    COLUMN("directive", FleetRow, item.directive),
    COLUMN("has_budget", FleetRow, item.has_budget),
    PLANETARY_COLUMNS(FleetRow, item.budget),
};

static const Column squadrons[] = {
    COLUMN("domain", SquadronRow, domain),
    COLUMN("constellation", SquadronRow, item.constellation),
    COLUMN("number", SquadronRow, item.number),
    COLUMN("mode", SquadronRow, item.mode),
    COLUMN("standing_target", SquadronRow, item.standing_target),
    COLUMN("standing_percent", SquadronRow, item.standing_percent),
    COLUMN("passed_over", SquadronRow, item.passed_over),
};

static const Column sightings[] = {
    COLUMN("domain", SightingRow, domain),
    COLUMN("star", SightingRow, item.star),
    COLUMN("seen", SightingRow, item.seen),
    COLUMN("defense", SightingRow, item.defense),
    COLUMN("surveyed", SightingRow, item.surveyed),
    COLUMN("owner", SightingRow, item.owner),
    COLUMN("industry", SightingRow, item.industry),
    COLUMN("environment", SightingRow, item.environment),
    COLUMN("population", SightingRow, item.population),
    COLUMN("stability", SightingRow, item.stability),
};

static const Column ship_sightings[] = {
    COLUMN("domain", ShipSightingRow, domain),
    COLUMN("star", ShipSightingRow, item.star),
    COLUMN("owner", ShipSightingRow, item.owner),
    COLUMN("seen", ShipSightingRow, item.seen),
    COLUMN("source", ShipSightingRow, item.source),
    SHIP_COLUMNS("ships", ShipSightingRow, item.ships),
};

static const Column dealings[] = {
    COLUMN("domain", DealingsRow, domain),
    COLUMN("other", DealingsRow, item.other),
    COLUMN("began", DealingsRow, item.since),
    COLUMN("peace_signed", DealingsRow, item.peace_signed),
    COLUMN("declared_war", DealingsRow, item.declared_war),
    COLUMN("broke_peace", DealingsRow, item.broke_peace),
    COLUMN("attacked", DealingsRow, item.attacked),
    COLUMN("took_star", DealingsRow, item.took_star),
    COLUMN("stars_taken", DealingsRow, item.stars_taken),
    COLUMN("efficiency_seen", DealingsRow, item.efficiency_seen),
    COLUMN("ship_efficiency", DealingsRow, item.ship_efficiency),
};

static const Column tenures[] = {
    COLUMN("domain", TenureRow, domain),
    COLUMN("star", TenureRow, item.star),
    COLUMN("won", TenureRow, item.won),
    COLUMN("lost", TenureRow, item.lost),
};

static const Column detachments[] = {
    COLUMN("owner", Detachment, owner),     COLUMN("star", Detachment, star),
    COLUMN("origin", Detachment, origin),   COLUMN("arrives", Detachment, arrives),
    COLUMN("mission", Detachment, mission), COLUMN("operation", Detachment, operation),
    COLUMN("fatigue", Detachment, fatigue), SHIP_COLUMNS("ships", Detachment, ships),
};

static const Column events[] = {
    COLUMN("domain", Event, domain), COLUMN("kind", Event, kind),
    COLUMN("other", Event, other),   COLUMN("star", Event, star),
    COLUMN("line", Event, line),     COLUMN("amount", Event, amount),
    COLUMN("extra", Event, extra),   SHIP_COLUMNS("ships", Event, ships),
    COLUMN("text", Event, text),
};

static const Column combatants[] = {
    COLUMN("star", Combatant, star),
    COLUMN("kind", Combatant, kind),
    COLUMN("camp", Combatant, camp),
    COLUMN("domain", Combatant, domain),
    COLUMN("is_ground", Combatant, is_ground),
    COLUMN("points", Combatant, points),
    COLUMN("points_lost", Combatant, points_lost),
    SHIP_COLUMNS("ships", Combatant, ships),
    SHIP_COLUMNS("lost", Combatant, lost),
    COLUMN("fate", Combatant, fate),
};

static const Column volleys[] = {
    COLUMN("star", Volley, star),
    COLUMN("kind", Volley, kind),
    COLUMN("phase", Volley, phase),
    COLUMN("camp", Volley, camp),
    COLUMN("attack", Volley, attack),
    COLUMN("defense", Volley, defense),
    COLUMN("chance", Volley, chance),
    COLUMN("roll", Volley, roll),
    COLUMN("points_lost", Volley, points_lost),
    SHIP_COLUMNS("lost", Volley, lost),
    COLUMN("retreats", Volley, retreats),
};

static const SeatRows own_or_in_sight = {
    .seat = "owner", .place = "star", .away = "arrives", .tables = {"colonies", "detachments"}};

const Table empire_tables[STORED_TABLES] = {
    [STORED_PROGRESS] = TABLE("progress", KEEP_WHOLE, ProgressRow, progress, 0),
    [STORED_RULES] = TABLE("rules", KEEP_CHANGES, RuleRow, rules, 1),
    [STORED_SECTORS] = TABLE("sectors", KEEP_CHANGES, SectorRow, sectors, 1),
    [STORED_CONSTELLATIONS] =
        TABLE("constellations", KEEP_CHANGES, ConstellationRow, constellations, 1),
    [STORED_STARS] = TABLE("stars", KEEP_CHANGES, StarRow, stars, 1),
    [STORED_INDEPENDENTS] = TABLE("independents", KEEP_CHANGES, WorksRow, independents, 1),
    [STORED_COLONIES] = TABLE("colonies", KEEP_WHOLE, WorksRow, colonies, 0),
    [STORED_DOMAINS] = TABLE("domains", KEEP_CHANGES, DomainRow, domains, 1),
    [STORED_RELATIONS] = TABLE("relations", KEEP_CHANGES, RelationRow, relations, 2),
    [STORED_FLEETS] = TABLE("fleets", KEEP_PRIVATE, FleetRow, fleets, 2),
    [STORED_SQUADRONS] = TABLE("squadrons", KEEP_PRIVATE, SquadronRow, squadrons, 2),
    [STORED_SIGHTINGS] = TABLE("sightings", KEEP_PRIVATE, SightingRow, sightings, 2),
    [STORED_SHIP_SIGHTINGS] =
        TABLE("ship_sightings", KEEP_PRIVATE, ShipSightingRow, ship_sightings, 3),
    [STORED_DEALINGS] = TABLE("dealings", KEEP_PRIVATE, DealingsRow, dealings, 2),
    [STORED_TENURES] = TABLE("tenures", KEEP_PRIVATE, TenureRow, tenures, 2),
    [STORED_DETACHMENTS] =
        TABLE_WHERE("detachments", KEEP_LATEST, Detachment, detachments, 0, &own_or_in_sight),
    [STORED_EVENTS] = TABLE("events", KEEP_CHRONICLE, Event, events, 0),
    [STORED_COMBATANTS] = TABLE("combatants", KEEP_CHRONICLE, Combatant, combatants, 0),
    [STORED_VOLLEYS] = TABLE("volleys", KEEP_CHRONICLE, Volley, volleys, 0),
};

const StoredList stored_lists[STORED_LISTS] = {
    {STORED_RELATIONS, offsetof(Domain, relations)},
    {STORED_FLEETS, offsetof(Domain, fleets)},
    {STORED_SQUADRONS, offsetof(Domain, squadrons)},
    {STORED_SIGHTINGS, offsetof(Domain, chart)},
    {STORED_SHIP_SIGHTINGS, offsetof(Domain, ship_sightings)},
    {STORED_DEALINGS, offsetof(Domain, dealings)},
    {STORED_TENURES, offsetof(Domain, tenures)},
};
