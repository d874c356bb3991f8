#include "empire/forecast/duel.h"

#include <glib.h>

/* Each roll is the last one times ROLL_FACTOR, modulo 101. As the runs start from 1 to 100, every
 * roll takes each of its values once, which is far steadier than random dice. Of all the factors,
 * this one comes nearest to them. */
enum { ROLL_MODULUS = PERCENT + 1, ROLL_FACTOR = 41 };

const DuelRules printed_duel_rules = {.space_phases = 10,
                                      .assault_phases = 5,
                                      .min_chance = 5,
                                      .max_chance = 95,
                                      .retreat_losses = 50};

static uint32_t after_hit(const DuelRules *rules, uint32_t units, int32_t share, uint32_t *roll)
{
    int32_t chance = CLAMP(share, rules->min_chance, rules->max_chance);
    *roll = *roll * ROLL_FACTOR % ROLL_MODULUS;
    uint32_t damage = (uint32_t)MAX(chance - (int32_t)*roll, 0);
    return units - (units * damage + PERCENT / 2) / PERCENT;
}

/* The first side's units left if it wins, or else 0. */
static uint32_t play_once(const DuelRules *rules, const Duel *duel, uint32_t roll)
{
    bool in_space = duel->kind == BATTLE_SPACE;
    int32_t phases = in_space ? rules->space_phases : rules->assault_phases;
    uint32_t kept = in_space ? (uint32_t)(PERCENT - rules->retreat_losses) : 0;
    const uint32_t first = (uint32_t)duel->units[0], second = (uint32_t)duel->units[1];
    uint32_t ours = first, theirs = second;
    for (int32_t phase = 0; phase < phases; phase++) {
        uint32_t attack = ours * second * (uint32_t)duel->share;
        uint32_t total = attack + theirs * first * (uint32_t)(PERCENT - duel->share);
        int32_t share = (int32_t)((attack * PERCENT + total / 2) / total);
        theirs = after_hit(rules, theirs, share, &roll);
        ours = after_hit(rules, ours, PERCENT - share, &roll);
        if (ours * PERCENT <= first * kept)
            return 0;
        if (theirs * PERCENT <= second * kept)
            return ours;
    }
    return 0;
}

DuelResult duel_play(const DuelRules *rules, const Duel *duel)
{
    int32_t wins = 0;
    int32_t left = 0;
    for (uint32_t roll = 1; roll < ROLL_MODULUS; roll++) {
        uint32_t units = play_once(rules, duel, roll);
        wins += units > 0;
        left += (int32_t)units;
    }
    return (DuelResult){(uint8_t)wins,
                        (uint8_t)(wins ? left * PERCENT / (wins * duel->units[0]) : 0)};
}
