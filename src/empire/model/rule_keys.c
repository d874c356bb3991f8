/* Every constant's key and bounds. The bounds are what keeps the turn's arithmetic from
 * overflowing and its loops short: widen one only with that in mind. */
#include "empire/model/rules.h"

#include <stddef.h>

enum {
    MAX_VALUE = 1000, /* a cost, a combat value or a weight */
    MAX_PRICE = 1000000,
    MAX_FACTOR = 100000,
    MAX_RATIO = 10000,
    MAX_DISTANCE = 100,
    MAX_PHASES = 100,
    MAX_TURNS = 100000,
    MAX_ORDERS = 1000,
};

/* clang-format off */
#define NAMED(path, member, low, high) {path, offsetof(Rules, member), low, high, 0}
#define KEY(member, low, high) NAMED(#member, member, low, high)
#define DECIMAL(member, low, high, places) {#member, offsetof(Rules, member), low, high, places}
#define CENTS(member, low, high) DECIMAL(member, low, high, 2)

#define SHIP(name, class)                                               \
    NAMED("ships." name ".cost", ships[class].cost, 1, MAX_VALUE),       \
    NAMED("ships." name ".attack", ships[class].attack, 1, MAX_VALUE),   \
    NAMED("ships." name ".defense", ships[class].defense, 1, MAX_VALUE), \
    NAMED("ships." name ".siege", ships[class].siege, 0, MAX_VALUE)
#define FATIGUE(name, mission)                                              \
    NAMED("fatigue." name ".limit", fatigue.limit[mission], 0, MAX_FATIGUE), \
    NAMED("fatigue." name ".charge", fatigue.charge[mission], 0, MAX_FATIGUE)
#define QUOTA(name, title) NAMED("quotas.squadrons." name, quotas.squadrons[title], 0, MAX_ORDERS)
#define TITLE(name, title) NAMED("titles." name, titles[(title) - TITLE_BARON], 1, MAX_STARS)
#define LINE(path, kind, line) NAMED("budgets." path, budgets[kind].share[line], 0, PERCENT)
/* clang-format on */

const RuleKey rule_keys[] = {
    DECIMAL(production.a, 0, MAX_FACTOR, PRODUCTION_PLACES),
    DECIMAL(production.b, 0, MAX_FACTOR * 10, PRODUCTION_PLACES),
    KEY(production.industry_cost, 1, MAX_VALUE),
    KEY(production.environment_cost, 1, MAX_VALUE),
    KEY(production.ceiling_per_level, 1, MAX_VALUE),
    KEY(production.habitable, 0, MAX_VALUE),
    KEY(production.directive_bonus, 0, PERCENT),

    KEY(population.growth, 0, PERCENT),

    KEY(defenses.cost, 1, MAX_VALUE),
    KEY(defenses.upkeep, 0, MAX_VALUE),
    KEY(defenses.ceiling, 0, MAX_VALUE),
    KEY(defenses.attack, 1, MAX_VALUE),
    KEY(defenses.defense, 1, MAX_VALUE),

    CENTS(research.first_cost, 1, MAX_PRICE),
    CENTS(research.cost_growth, 0, MAX_RATIO),
    KEY(research.catch_up, 0, MAX_EFFICIENCY),

    SHIP("To", SHIP_TO),
    SHIP("Es", SHIP_ES),
    SHIP("Cr", SHIP_CR),
    SHIP("Cu", SHIP_CU),
    SHIP("Ba", SHIP_BA),

    KEY(movement.speed, 1, MAX_DISTANCE),
    KEY(movement.range_turns, 1, 10),
    KEY(movement.detector_radius, 0, MAX_DISTANCE),

    FATIGUE("standard", MISSION_STANDARD),
    FATIGUE("redeploy", MISSION_REDEPLOY),
    FATIGUE("explore", MISSION_EXPLORE),
    FATIGUE("move", MISSION_MOVE),
    FATIGUE("conquer", MISSION_CONQUER),
    KEY(fatigue.recovery, 0, MAX_FATIGUE),
    KEY(fatigue.space_phase, 0, MAX_FATIGUE),
    KEY(fatigue.assault_phase, 0, MAX_FATIGUE),

    KEY(combat.space_phases, 1, MAX_PHASES),
    KEY(combat.assault_phases, 1, MAX_PHASES),
    KEY(combat.min_chance, 0, PERCENT),
    KEY(combat.max_chance, 0, PERCENT),
    KEY(combat.retreat_losses, 1, PERCENT),
    KEY(combat.attack_directive_bonus, 0, PERCENT),
    KEY(combat.defend_directive_bonus, 0, PERCENT),
    KEY(combat.defend_mode_bonus, 0, PERCENT),
    KEY(combat.stranger_drawn_in, 0, PERCENT),
    KEY(combat.vassal_ratio, 1, MAX_VALUE),

    KEY(stability.environment_effect, 0, MAX_STABILITY),
    KEY(stability.arms_effect, 0, MAX_STABILITY),
    KEY(stability.tax_effect, 0, MAX_STABILITY),
    KEY(stability.victory, 0, MAX_STABILITY),
    KEY(stability.defeat, 0, MAX_STABILITY),
    KEY(stability.max_war_effect, 0, MAX_STABILITY),
    CENTS(stability.point_cost, 1, MAX_PRICE),
    KEY(stability.revolt_below, 0, MAX_STABILITY + 1),
    KEY(stability.revolt_chance, 0, PERCENT),
    KEY(stability.rally_chance, 0, PERCENT),
    KEY(stability.rally_radius, 0, MAX_DISTANCE),
    KEY(stability.after_conquest, 0, MAX_STABILITY),
    KEY(stability.after_revolt, 0, MAX_STABILITY),

    KEY(espionage.war_weight, 0, MAX_VALUE),
    KEY(espionage.neutral_weight, 0, MAX_VALUE),
    KEY(espionage.friend_weight, 0, MAX_VALUE),
    CENTS(espionage.portion, 0, MAX_PRICE),
    CENTS(espionage.minimum, 0, MAX_PRICE),
    KEY(espionage.control_ratio, PERCENT, MAX_RATIO),
    KEY(espionage.forces_ratio, PERCENT, MAX_RATIO),
    KEY(espionage.forces_shown, 1, MAX_VALUE),

    KEY(diplomacy.peace_turns, 0, MAX_TURNS),

    KEY(quotas.detachments, 0, MAX_ORDERS),
    QUOTA("untitled", TITLE_NONE),
    QUOTA("Baron", TITLE_BARON),
    QUOTA("Vicomte", TITLE_VISCOUNT),
    QUOTA("Comte", TITLE_COUNT),
    QUOTA("Marquis", TITLE_MARQUIS),
    QUOTA("Duc", TITLE_DUKE),
    QUOTA("Prince", TITLE_PRINCE),
    QUOTA("Roi", TITLE_KING),
    QUOTA("Empereur", TITLE_EMPEROR),
    QUOTA("Prince-Roi", TITLE_PRINCE_KING),
    QUOTA("Prince-Empereur", TITLE_PRINCE_EMPEROR),
    QUOTA("Roi-Empereur", TITLE_KING_EMPEROR),

    KEY(victory.king_emperor_turns, 0, MAX_TURNS),
    KEY(victory.prince_emperor_turns, 0, MAX_TURNS),
    KEY(victory.last_turn, 0, MAX_TURNS),

    KEY(regent.after, 0, MAX_TURNS),

    KEY(galaxy.stars_per_seat, 1, MAX_STARS),
    KEY(galaxy.min_stars, 1, MAX_STARS),
    KEY(galaxy.emperor_percent, 1, PERCENT),
    KEY(galaxy.scale_below, 0, MAX_STARS),
    KEY(galaxy.independent.min_level, 1, MAX_LEVEL),
    KEY(galaxy.independent.max_level, 1, MAX_LEVEL),
    KEY(galaxy.independent.development, 0, PERCENT),
    KEY(galaxy.independent.barren_percent, 0, PERCENT),
    KEY(galaxy.independent.defended_percent, 0, PERCENT),
    KEY(galaxy.independent.max_defense, 1, MAX_VALUE),
    KEY(galaxy.independent.stability, 0, MAX_STABILITY),
    KEY(galaxy.home.industry_level, 1, MAX_LEVEL),
    KEY(galaxy.home.environment_level, 1, MAX_LEVEL),
    KEY(galaxy.home.industry, 0, MAX_WORKS),
    KEY(galaxy.home.environment, 0, MAX_WORKS),
    KEY(galaxy.home.population, 0, MAX_POPULATION),
    KEY(galaxy.home.defense, 0, MAX_VALUE),
    KEY(galaxy.home.stability, 0, MAX_STABILITY),
    NAMED("galaxy.home.ships.To", galaxy.home.ships[SHIP_TO], 0, INT32_MAX),
    NAMED("galaxy.home.ships.Es", galaxy.home.ships[SHIP_ES], 0, INT32_MAX),
    NAMED("galaxy.home.ships.Cr", galaxy.home.ships[SHIP_CR], 0, INT32_MAX),
    NAMED("galaxy.home.ships.Cu", galaxy.home.ships[SHIP_CU], 0, INT32_MAX),
    NAMED("galaxy.home.ships.Ba", galaxy.home.ships[SHIP_BA], 0, INT32_MAX),

    /* From here on, a file gives a whole list or a whole budget, never one value. */
    TITLE("Baron", TITLE_BARON),
    TITLE("Vicomte", TITLE_VISCOUNT),
    TITLE("Comte", TITLE_COUNT),
    TITLE("Marquis", TITLE_MARQUIS),
    TITLE("Duc", TITLE_DUKE),
    TITLE("Prince", TITLE_PRINCE),
    TITLE("Roi", TITLE_KING),
    TITLE("Empereur", TITLE_EMPEROR),

    LINE("planetary.industry", BUDGET_PLANETARY, PLANETARY_INDUSTRY),
    LINE("planetary.environment", BUDGET_PLANETARY, PLANETARY_ENVIRONMENT),
    LINE("planetary.defense", BUDGET_PLANETARY, PLANETARY_DEFENSE),
    LINE("planetary.ships", BUDGET_PLANETARY, PLANETARY_SHIPS),
    LINE("planetary.imperial", BUDGET_PLANETARY, PLANETARY_IMPERIAL),
    LINE("imperial.espionage", BUDGET_IMPERIAL, IMPERIAL_ESPIONAGE),
    LINE("imperial.stability", BUDGET_IMPERIAL, IMPERIAL_STABILITY),
    LINE("imperial.research", BUDGET_IMPERIAL, IMPERIAL_RESEARCH),
    LINE("research.ships", BUDGET_RESEARCH, FIELD_SHIPS),
    LINE("research.defenses", BUDGET_RESEARCH, FIELD_DEFENSES),
    LINE("research.industry", BUDGET_RESEARCH, FIELD_INDUSTRY),
    LINE("research.environment", BUDGET_RESEARCH, FIELD_ENVIRONMENT),
    LINE("research.espionage", BUDGET_RESEARCH, FIELD_ESPIONAGE),
    LINE("research.propulsion", BUDGET_RESEARCH, FIELD_PROPULSION),
};

const size_t rule_key_count = G_N_ELEMENTS(rule_keys);
