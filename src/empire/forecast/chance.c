#include "empire/forecast/chance.h"

#include <string.h>

#include "empire/forecast/duel.h"
#include "empire/model/formulas.h"

enum { CHANCE_STEP = 5 };

struct Estimator {
    const Rules *rules;
    DuelRules duel_rules;
    bool has_printed_rules;
    GHashTable *played; /* from a packed Duel to its DuelResult, for those that the build lacks */
};

Estimator *estimator_new(const Rules *rules)
{
    const DuelRules duel_rules = {rules->combat.space_phases, rules->combat.assault_phases,
                                  rules->combat.min_chance, rules->combat.max_chance,
                                  rules->combat.retreat_losses};
    Estimator *estimator = g_new(Estimator, 1);
    *estimator = (Estimator){rules, duel_rules,
                             memcmp(&duel_rules, &printed_duel_rules, sizeof duel_rules) == 0,
                             g_hash_table_new_full(NULL, NULL, NULL, g_free)};
    return estimator;
}

void estimator_free(Estimator *estimator)
{
    g_hash_table_unref(estimator->played);
    g_free(estimator);
}

static DuelResult result_of(Estimator *estimator, const Duel *duel)
{
    int32_t first = duel->units[0] % DUEL_MANY;
    int32_t second = duel->units[1] % DUEL_MANY;
    if (estimator->has_printed_rules && second <= DUEL_FEW_POINTS)
        return printed_duels[duel->kind][duel->share / DUEL_SHARE_STEP][first][second];
    int key = (((int)duel->kind * PERCENT + duel->share) * DUEL_MANY + first) * DUEL_MANY + second;
    DuelResult *result = g_hash_table_lookup(estimator->played, GINT_TO_POINTER(key));
    if (!result) {
        result = g_new(DuelResult, 1);
        *result = duel_play(&estimator->duel_rules, duel);
        g_hash_table_insert(estimator->played, GINT_TO_POINTER(key), result);
    }
    return *result;
}

static int32_t units_for(int64_t ships)
{
    return ships <= DUEL_FEW_SHIPS ? (int32_t)MAX(ships, 1) : DUEL_MANY;
}

static int32_t share_of(Wide attack, Wide other)
{
    Wide steps = (attack * 2 * PERCENT / DUEL_SHARE_STEP + attack + other) / (2 * (attack + other));
    return CLAMP((int32_t)steps * DUEL_SHARE_STEP, DUEL_SHARE_STEP, PERCENT - DUEL_SHARE_STEP);
}

static DuelResult battle_result(Estimator *estimator, const Fighter *attacker, const Fighter *fleet)
{
    Wide ours = fighter_attack(estimator->rules, BATTLE_SPACE, attacker);
    Wide theirs = fighter_attack(estimator->rules, BATTLE_SPACE, fleet);
    if (ours == 0 || theirs == 0)
        return (DuelResult){0};
    const Duel duel = {BATTLE_SPACE,
                       share_of(ours, theirs),
                       {units_for(ships_total(&attacker->troops.ships)),
                        units_for(ships_total(&fleet->troops.ships))}};
    return result_of(estimator, &duel);
}

/* For `survivors` percent of its cruisers and battleships. */
static int32_t siege_chance(Estimator *estimator, const Fighter *attacker, int32_t survivors,
                            const Fighter *ground)
{
    const Rules *rules = estimator->rules;
    Wide ours = fighter_attack(rules, BATTLE_ASSAULT, attacker) * survivors;
    Wide theirs = fighter_attack(rules, BATTLE_ASSAULT, ground) * PERCENT;
    if (ours == 0 || theirs == 0)
        return 0;
    int64_t ships = 0;
    for (ShipClass class = 0; class < SHIP_CLASS_COUNT; class ++)
        ships += rules->ships[class].siege > 0 ? attacker->troops.ships.count[class] : 0;
    const Duel duel = {BATTLE_ASSAULT,
                       share_of(ours, theirs),
                       {units_for((ships * survivors + PERCENT / 2) / PERCENT),
                        (int32_t)MIN(ground->troops.points, DUEL_MANY)}};
    return result_of(estimator, &duel).chance;
}

/* One BattleStar that outlives the battle in space is enough. */
static int32_t assault_chance(Estimator *estimator, const Fighter *attacker, int32_t survivors,
                              const Fighter *ground)
{
    int32_t none_left = PERCENT;
    for (int64_t i = 0; i < attacker->troops.ships.count[SHIP_BA] && none_left > 0; i++)
        none_left = none_left * MIN(PERCENT - survivors, PERCENT - 1) / PERCENT;
    if (none_left == 0)
        return PERCENT;
    return PERCENT - none_left +
           none_left * siege_chance(estimator, attacker, survivors, ground) / PERCENT;
}

int32_t estimate_chance(Estimator *estimator, const Fighter *attacker, const Fighter *fleet,
                        const Fighter *ground)
{
    const Ships *ships = &attacker->troops.ships;
    int32_t points = ground ? (int32_t)ground->troops.points : 0;
    if (!ships_can_assault(estimator->rules, ships, points))
        return 0;
    bool opposed = ships_total(&fleet->troops.ships) > 0;
    if (!opposed && (points == 0 || ships->count[SHIP_BA] > 0))
        return PERCENT;
    DuelResult result =
        opposed ? battle_result(estimator, attacker, fleet) : (DuelResult){PERCENT, PERCENT};
    int32_t chance = result.chance;
    if (ground && points > 0)
        chance = chance * assault_chance(estimator, attacker, result.survivors, ground) / PERCENT;
    return chance_rounded(chance);
}

int32_t chance_rounded(int32_t percent)
{
    return CLAMP((percent + CHANCE_STEP / 2) / CHANCE_STEP * CHANCE_STEP, 1, PERCENT - 1);
}
