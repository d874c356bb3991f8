/* Every constant, card and technology. The defaults are in data/quadrant/, whose keys these
 * follow and whose comments explain them. All of it is public. */
#pragma once

#include "base/language.h"
#include "quadrant/model/field.h"

typedef enum {
    QUAD_ATTACK,
    QUAD_DEFENSE,
    QUAD_COLONIZE,
    QUAD_LOSS,
    QUAD_PORTAL_LOSS,
    QUAD_LOGISTICS,
    QUAD_SPEED,
    QUAD_SIGHT,
    QUAD_REACH,
    QUAD_BUILDS,
    QUAD_MEGAPOLIS_PLANETS,
    QUAD_SPY,
    QUAD_BOARD,
    QUAD_DEDUCTION,
    QUAD_CRYPTO,
    QUAD_WRATH,
    QUAD_KILL_POINTS,
    QUAD_CAPTURE_POINTS,
    QUAD_TRAIT_KINDS
} QuadTrait;

extern const char *const quad_trait_keys[QUAD_TRAIT_KINDS];

/* What cards and technologies have in common. */
typedef struct {
    const char *id;
    const char *names[LANGUAGE_COUNT];
    int32_t traits[QUAD_TRAIT_KINDS];
} QuadEntry;

typedef struct {
    QuadEntry entry;
    int32_t fleet[QUAD_SHIP_KINDS], start[QUAD_SHIP_KINDS];
    QuadTechnologyId technology; /* none: rolled */
    struct {
        QuadMeasure measure;
        int32_t first, step, limit;
    } research;
    struct {
        QuadMeasure measure;
        int32_t every, points, times;
    } achievement;
} QuadCard;

typedef struct {
    int32_t speed, attack, defense;
} QuadHull;

typedef struct {
    struct {
        int32_t points, last_round;
    } victory;
    struct {
        int32_t after;
    } regent;
    struct {
        int32_t planet[QUAD_MAX_LEVEL + 1];
        int32_t building, technology, starting_technology, peacemaker, influence, superiority;
        int32_t home_lost, fine, cargo_deduction, theft;
    } points;
    struct {
        int32_t colonies, attempts, abandons, buildings, technologies, holders, superiorities;
        int32_t given;
    } limits;
    struct {
        int32_t influence, influence_grace, ally, espionage;
    } delays;
    struct {
        int32_t zeus_attack, achilles_defense, megapolis_defense;
    } bonuses;
    QuadHull ships[QUAD_SHIP_KINDS];

    QuadBoard board;
    QuadEntry technologies[QUAD_TECHNOLOGY_SLOTS];
    QuadCard baseline;
    QuadCard cards[QUAD_MAX_CARDS];
    int32_t card_count;
    GStringChunk *texts;
} QuadRules;

/* The defaults under `overrides` (or NULL), whose faults are complaints. */
QuadRules *quad_rules_read(Node *overrides);
void quad_rules_free(QuadRules *rules);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QuadRules, quad_rules_free)

/* Overrides that give the same rules, whatever the defaults. */
json_t *quad_rules_write(const QuadRules *rules);

/* With no empire yet. */
QuadNames quad_rules_names(const QuadRules *rules);
/* The index of the card that the node names. */
int32_t quad_card_named(const QuadRules *rules, Node *node, int32_t fallback);
