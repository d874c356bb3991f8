/* Every constant of the game. The defaults are data/empire/rules.yaml, whose keys these follow. */
#pragma once

#include <jansson.h>

#include "base/document.h"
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
        int32_t revolt_below, after_conquest;
    } stability;
    struct {
        int32_t war_weight, neutral_weight, friend_weight;
    } espionage;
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
    Budget budgets[BUDGET_KINDS];
} Rules;

/* The defaults, overridden key by key by `overrides` (or NULL), whose faults are complaints. */
Rules rules_read(Node *overrides);
json_t *rules_write(const Rules *rules);
