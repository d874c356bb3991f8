/* A fight's losses are percentages, so its outcome depends only on each side's share of the attack
 * and, for rounding, on how few ships it has. A duel is a fight cut down to that. */
#pragma once

#include "empire/model/event.h"

enum {
    DUEL_SHARE_STEP = 2,
    DUEL_FEW_SHIPS = 8, /* past which rounding no longer shows, and a side has DUEL_MANY units */
    DUEL_FEW_POINTS = 20,
    DUEL_MANY = PERCENT,
};

typedef struct {
    BattleKind kind;
    int32_t share;    /* the first side's percent of the attack, in steps, and neither 0 nor 100 */
    int32_t units[2]; /* equal ships, or points of defence: from 1 to DUEL_MANY */
} Duel;

/* As in Rules.combat. */
typedef struct {
    int32_t space_phases, assault_phases, min_chance, max_chance, retreat_losses;
} DuelRules;

typedef struct {
    uint8_t chance;    /* that the first side wins, in percent */
    uint8_t survivors; /* the percent of it that a victory leaves */
} DuelResult;

/* From a hundred runs. */
DuelResult duel_play(const DuelRules *rules, const Duel *duel);

/* Every turn's reports ask for dozens of duels a player, so the build plays all the usual ones by
 * the author's rules: see tools/tabulate_duels.c. A side of DUEL_MANY units is at index 0. */
extern const DuelRules printed_duel_rules;
extern const DuelResult printed_duels[BATTLE_ASSAULT + 1][PERCENT / DUEL_SHARE_STEP]
                                     [DUEL_FEW_SHIPS + 1][DUEL_FEW_POINTS + 1];
