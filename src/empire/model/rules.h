/* Every constant of the game. The defaults are data/empire/rules.yaml, whose keys these follow. */
#pragma once

#include "base/rule_keys.h"
#include "empire/model/types.h"

enum { PRODUCTION_PLACES = 4 };

typedef struct {
    int32_t cost, attack, defense;
    int32_t siege; /* attack against planetary defences */
} ShipRules;

/* Made of int32_t alone, so that one table of keys can read, write and store it. */
typedef struct {
    struct {
        int32_t a, b; /* in units of 10^-PRODUCTION_PLACES */
        int32_t industry_cost, environment_cost;
        int32_t ceiling_per_level;
        int32_t habitable; /* the least environment that holds a population */
        int32_t directive_bonus;
    } production;
    struct {
        int32_t growth;
    } population;
    struct {
        int32_t cost, upkeep, ceiling, attack, defense;
    } defenses;
    struct {
        int32_t first_cost;  /* in hundredths of a pc */
        int32_t cost_growth; /* in hundredths of a percent */
        int32_t catch_up;
    } research;
    ShipRules ships[SHIP_CLASS_COUNT];
    struct {
        int32_t speed, range_turns, detector_radius;
    } movement;
    struct {
        int32_t limit[MISSION_COUNT]; /* MAX_FATIGUE where there is none */
        int32_t charge[MISSION_COUNT];
        int32_t recovery, space_phase, assault_phase;
    } fatigue;
    struct {
        int32_t space_phases, assault_phases, min_chance, max_chance, retreat_losses;
        int32_t attack_directive_bonus, defend_directive_bonus, defend_mode_bonus;
        int32_t stranger_drawn_in, vassal_ratio;
    } combat;
    struct {
        int32_t environment_effect, arms_effect, tax_effect; /* points a turn for a line at 100 % */
        int32_t victory, defeat, max_war_effect;
        int32_t point_cost; /* in hundredths of a pc */
        int32_t revolt_below, revolt_chance, rally_chance, rally_radius;
        int32_t after_conquest, after_revolt;
    } stability;
    struct {
        int32_t war_weight, neutral_weight, friend_weight;
        int32_t portion, minimum;            /* in hundredths of a pc */
        int32_t control_ratio, forces_ratio; /* in percent */
        int32_t forces_shown;
    } espionage;
    struct {
        int32_t peace_turns;
    } diplomacy;
    struct {
        int32_t detachments;
        int32_t squadrons[TITLE_KINDS];
    } quotas;
    int32_t titles[REAL_TITLES]; /* constellations for Baron, Vicomte... */
    struct {
        int32_t king_emperor_turns, prince_emperor_turns;
        int32_t last_turn; /* 0 for none */
    } victory;
    struct {
        int32_t after;
    } regent;
    struct {
        int32_t stars_per_seat, min_stars;
        int32_t emperor_percent, scale_below;
        struct {
            int32_t min_level, max_level, development;
            int32_t barren_percent, defended_percent, max_defense, stability;
        } independent;
        struct {
            int32_t industry_level, environment_level;
            int32_t industry, environment, population, defense, stability;
            int32_t ships[SHIP_CLASS_COUNT];
        } home;
    } galaxy;
    Budget budgets[BUDGET_KINDS];
} Rules;

/* The defaults, overridden key by key by `overrides` (or NULL), whose faults are complaints. */
Rules rules_read(Node *overrides);
json_t *rules_write(const Rules *rules);

/* A line left out is 0, and a total other than 100 is a complaint. `fallback` is for no node. */
Budget budget_read(Node *node, BudgetKind kind, Budget fallback);
json_t *budget_write(const Budget *budget, BudgetKind kind);

/* Every member of Rules has its key, so the keys alone can store a game's rules. The last
 * RULE_KEYS_IN_GROUPS are the titles and the budgets, which a file gives whole. */
extern const RuleKey rule_keys[];
extern const size_t rule_key_count;
enum { RULE_KEYS_IN_GROUPS = REAL_TITLES + PLANETARY_LINES + IMPERIAL_LINES + FIELD_COUNT };

/* For rules that were stored: the path of a key that is out of bounds or at odds with the others,
 * or NULL. */
const char *rules_faulty_key(const Rules *rules);
