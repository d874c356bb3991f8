/* A fight's losses are percentages, so its outcome depends only on each side's share of the attack
 * and, for rounding, on how few ships it has. Such a duel is played a hundred times on two
 * counters, at a hundredth of the cost of fight_run, to which a test holds it. */
#include "empire/forecast/chance.h"

#include "empire/model/formulas.h"

enum {
    /* Each roll is the last one times ROLL_FACTOR, modulo 101. As the runs start from 1 to 100,
     * every roll takes each of its values once, which is far steadier than random dice. */
    ROLL_MODULUS = PERCENT + 1,
    ROLL_FACTOR = 41,
    MOST_UNITS = PERCENT,
    SHARE_STEP = 2,
    CHANCE_STEP = 5,
};

struct Estimator {
    const Rules *rules;
    GHashTable *results; /* from a packed Duel to a packed Result */
};

typedef struct {
    BattleKind kind;
    int32_t share;    /* the first side's percent of the attack */
    int32_t units[2]; /* equal ships, or points of defence */
} Duel;

typedef struct {
    int32_t chance;
    int32_t survivors; /* the percent of the first side that a victory leaves */
} Result;

Estimator *estimator_new(const Rules *rules)
{
    Estimator *estimator = g_new(Estimator, 1);
    *estimator = (Estimator){rules, g_hash_table_new(NULL, NULL)};
    return estimator;
}

void estimator_free(Estimator *estimator)
{
    g_hash_table_unref(estimator->results);
    g_free(estimator);
}

static uint32_t after_hit(const Rules *rules, uint32_t units, int32_t share, uint32_t *roll)
{
    int32_t chance = CLAMP(share, rules->combat.min_chance, rules->combat.max_chance);
    *roll = *roll * ROLL_FACTOR % ROLL_MODULUS;
    uint32_t damage = (uint32_t)MAX(chance - (int32_t)*roll, 0);
    return units - (units * damage + PERCENT / 2) / PERCENT;
}

/* The first side's units left if it wins, or else 0. */
static uint32_t play_once(const Rules *rules, const Duel *duel, uint32_t roll)
{
    bool in_space = duel->kind == BATTLE_SPACE;
    int32_t phases = in_space ? rules->combat.space_phases : rules->combat.assault_phases;
    uint32_t kept = in_space ? (uint32_t)(PERCENT - rules->combat.retreat_losses) : 0;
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

static Result play(const Rules *rules, const Duel *duel)
{
    int32_t wins = 0;
    int32_t left = 0;
    for (uint32_t roll = 1; roll < ROLL_MODULUS; roll++) {
        uint32_t units = play_once(rules, duel, roll);
        wins += units > 0;
        left += (int32_t)units;
    }
    return (Result){wins, wins ? left * PERCENT / (wins * duel->units[0]) : 0};
}

static Result result_of(Estimator *estimator, const Duel *duel)
{
    enum { BITS = 7, MASK = (1 << BITS) - 1 };
    int key = (int)duel->kind << 3 * BITS | duel->share << 2 * BITS | duel->units[0] << BITS |
              duel->units[1];
    void *known = NULL;
    if (g_hash_table_lookup_extended(estimator->results, GINT_TO_POINTER(key), NULL, &known))
        return (Result){GPOINTER_TO_INT(known) >> BITS, GPOINTER_TO_INT(known) & MASK};
    Result result = play(estimator->rules, duel);
    g_hash_table_insert(estimator->results, GINT_TO_POINTER(key),
                        GINT_TO_POINTER(result.chance << BITS | result.survivors));
    return result;
}

/* Past a few ships, rounding no longer shows. */
static int32_t units_for(int64_t ships)
{
    enum { FEW = 8 };
    return ships <= FEW ? (int32_t)MAX(ships, 1) : MOST_UNITS;
}

static int32_t share_of(Wide attack, Wide other)
{
    Wide steps = (attack * 2 * PERCENT / SHARE_STEP + attack + other) / (2 * (attack + other));
    return CLAMP((int32_t)steps * SHARE_STEP, SHARE_STEP, PERCENT - SHARE_STEP);
}

static Result battle_result(Estimator *estimator, const Fighter *attacker, const Fighter *fleet)
{
    Wide ours = fighter_attack(estimator->rules, BATTLE_SPACE, attacker);
    Wide theirs = fighter_attack(estimator->rules, BATTLE_SPACE, fleet);
    if (ours == 0 || theirs == 0)
        return (Result){0};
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
                        (int32_t)MIN(ground->troops.points, MOST_UNITS)}};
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
    Result result =
        opposed ? battle_result(estimator, attacker, fleet) : (Result){PERCENT, PERCENT};
    int32_t chance = result.chance;
    if (ground && points > 0)
        chance = chance * assault_chance(estimator, attacker, result.survivors, ground) / PERCENT;
    return chance_rounded(chance);
}

int32_t chance_rounded(int32_t percent)
{
    return CLAMP((percent + CHANCE_STEP / 2) / CHANCE_STEP * CHANCE_STEP, 1, PERCENT - 1);
}
