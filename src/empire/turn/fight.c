#include "empire/turn/fight.h"

#include "base/array.h"
#include "empire/model/formulas.h"
#include "empire/turn/losses.h"

enum { FORCE_UNIT = PERCENT * PERCENT, STACKS_PER_FIGHTER = SHIP_CLASS_COUNT + 1 };

const bool fight_duel[4] = {false, true, true, false};

/* One camp in the present phase. */
typedef struct {
    Fighter *fighters;
    int32_t count;
    Wide attack, defense; /* at its start */
    bool engaged;
    int32_t chance, lowest_roll;
    int32_t damage; /* the percent of its defence force that it is to lose */
} CampState;

typedef struct {
    const Fight *fight;
    CampState *sides;
    Stack *stacks;
    Dice *dice;
} Arena;

static Wide attack_of(const Rules *rules, BattleKind kind, const Fighter *fighter,
                      const Troops *troops)
{
    int64_t ships = kind == BATTLE_SPACE ? ships_attack(rules, &troops->ships)
                                         : ships_siege(rules, &troops->ships);
    Wide base = ships + troops->points * rules->defenses.attack;
    return base * fighter->efficiency * (PERCENT + fighter->attack_bonus);
}

Wide fighter_attack(const Rules *rules, BattleKind kind, const Fighter *fighter)
{
    return attack_of(rules, kind, fighter, &fighter->troops);
}

static bool is_fighting(const Fight *fight, const Fighter *fighter)
{
    bool exhausted = fight->kind == BATTLE_ASSAULT && fighter->fatigue >= MAX_FATIGUE;
    return fighter->fate == FATE_HELD && !exhausted;
}

/* What it exposes to fire: in an assault, only the ships that can fire back. Returns how many. */
static int32_t list_stacks(const Fight *fight, Fighter *fighter, Stack *stacks)
{
    if (!is_fighting(fight, fighter))
        return 0;
    const Rules *rules = fight->rules;
    int64_t rate = (int64_t)fighter->efficiency * (PERCENT + fighter->defense_bonus);
    int32_t count = 0;
    for (ShipClass class = 0; class < SHIP_CLASS_COUNT; class ++) {
        int64_t *ships = &fighter->troops.ships.count[class];
        if (*ships > 0 && (fight->kind == BATTLE_SPACE || rules->ships[class].siege > 0))
            stacks[count++] = (Stack){ships, rate * rules->ships[class].defense};
    }
    if (fighter->troops.points > 0)
        stacks[count++] = (Stack){&fighter->troops.points, rate * rules->defenses.defense};
    return count;
}

static int32_t list_side_stacks(const Arena *arena, const CampState *side)
{
    int32_t count = 0;
    EACH_IN (Fighter, fighter, side->fighters, side->count)
        count += list_stacks(arena->fight, fighter, &arena->stacks[count]);
    return count;
}

static void size_up(const Arena *arena, CampState *side)
{
    const Fight *fight = arena->fight;
    *side = (CampState){.fighters = side->fighters, .count = side->count, .lowest_roll = PERCENT};
    EACH_IN (const Fighter, fighter, side->fighters, side->count)
        if (is_fighting(fight, fighter))
            side->attack += fighter_attack(fight->rules, fight->kind, fighter);
    int32_t stack_count = list_side_stacks(arena, side);
    EACH_IN (const Stack, stack, arena->stacks, stack_count)
        side->defense += (Wide)*stack->count * stack->weight;
}

static bool are_hostile(const Fight *fight, int32_t camp, int32_t other)
{
    return fight->hostile[(size_t)camp * (size_t)fight->camp_count + (size_t)other];
}

static bool is_target(const Arena *arena, int32_t camp, int32_t other)
{
    return are_hostile(arena->fight, camp, other) && arena->sides[other].attack > 0;
}

/* Works out PA, and rolls N against each hostile camp. False if it has nobody to fight. */
static bool open_fire(const Arena *arena, int32_t camp)
{
    const Fight *fight = arena->fight;
    CampState *side = &arena->sides[camp];
    if (side->attack == 0)
        return false;
    Wide total = side->attack;
    for (int32_t other = 0; other < fight->camp_count; other++)
        if (is_target(arena, camp, other))
            total += arena->sides[other].attack;
    if (total == side->attack)
        return false;

    int32_t share = (int32_t)((side->attack * 2 * PERCENT + total) / (2 * total));
    side->chance = CLAMP(share, fight->rules->combat.min_chance, fight->rules->combat.max_chance);
    for (int32_t other = 0; other < fight->camp_count; other++) {
        if (!is_target(arena, camp, other))
            continue;
        int32_t roll = dice_between(arena->dice, 1, PERCENT);
        side->lowest_roll = MIN(side->lowest_roll, roll);
        arena->sides[other].damage += MAX(side->chance - roll, 0);
    }
    return true;
}

void troops_add(Troops *to, const Troops *more, int64_t sign)
{
    for (ShipClass class = 0; class < SHIP_CLASS_COUNT; class ++)
        to->ships.count[class] += sign * more->ships.count[class];
    to->points += sign * more->points;
}

/* Returns what the camp lost. What was there, less what is left, is added to each one's losses. */
static Troops take_losses(const Arena *arena, const CampState *side)
{
    Troops lost = {0};
    if (side->damage == 0)
        return lost;
    EACH_IN (Fighter, fighter, side->fighters, side->count) {
        troops_add(&fighter->lost, &fighter->troops, 1);
        troops_add(&lost, &fighter->troops, 1);
    }
    losses_inflict(arena->stacks, list_side_stacks(arena, side), side->damage, arena->dice);
    EACH_IN (Fighter, fighter, side->fighters, side->count) {
        troops_add(&fighter->lost, &fighter->troops, -1);
        troops_add(&lost, &fighter->troops, -1);
    }
    return lost;
}

static bool must_retreat(const Rules *rules, const Fighter *fighter)
{
    Wide left = fighter_attack(rules, BATTLE_SPACE, fighter);
    Wide lost = attack_of(rules, BATTLE_SPACE, fighter, &fighter->lost);
    return lost * PERCENT >= (left + lost) * rules->combat.retreat_losses ||
           fighter->fatigue >= MAX_FATIGUE;
}

static void end_phase(const Fight *fight, Fighter *fighter)
{
    const Rules *rules = fight->rules;
    bool in_space = fight->kind == BATTLE_SPACE;
    const Ships *ships = &fighter->troops.ships;
    int32_t strain = in_space ? rules->fatigue.space_phase : rules->fatigue.assault_phase;
    if (fighter->camp == CAMP_ASSAILANTS || in_space)
        fighter->fatigue = MIN(fighter->fatigue + strain, MAX_FATIGUE);
    if (ships_total(ships) == 0 && fighter->troops.points == 0)
        fighter->fate = FATE_DESTROYED;
    else if (in_space && fighter->can_retreat && must_retreat(rules, fighter))
        fighter->fate = FATE_RETREATED;
}

static int64_t whole_force(Wide force)
{
    return (int64_t)MIN(force / FORCE_UNIT, INT64_MAX);
}

static void take_fire(const Arena *arena, int32_t camp, int32_t phase)
{
    const Fight *fight = arena->fight;
    const CampState *side = &arena->sides[camp];
    Troops lost = take_losses(arena, side);
    int32_t retreats = 0;
    EACH_IN (Fighter, fighter, side->fighters, side->count) {
        if (!is_fighting(fight, fighter))
            continue;
        end_phase(fight, fighter);
        retreats += fighter->fate == FATE_RETREATED;
    }
    if (!fight->volleys)
        return;
    Volley volley = {
        .star = fight->star,
        .kind = fight->kind,
        .phase = phase,
        .camp = camp,
        .attack = whole_force(side->attack),
        .defense = whole_force(side->defense),
        .chance = side->chance,
        .roll = side->lowest_roll,
        .points_lost = (int32_t)lost.points,
        .retreats = retreats,
    };
    ships_add(&volley.lost, &lost.ships);
    g_array_append_val(fight->volleys, volley);
}

/* False if nobody was left to fight it. */
static bool run_phase(const Arena *arena, int32_t phase)
{
    int32_t camp_count = arena->fight->camp_count;
    EACH_IN (CampState, side, arena->sides, camp_count)
        size_up(arena, side);
    bool fought = false;
    for (int32_t camp = 0; camp < camp_count; camp++) {
        arena->sides[camp].engaged = open_fire(arena, camp);
        fought |= arena->sides[camp].engaged;
    }
    for (int32_t camp = 0; camp < camp_count; camp++)
        if (arena->sides[camp].engaged)
            take_fire(arena, camp, phase);
    return fought;
}

/* A BattleStar removes the defences before any shot is fired (§5.1). */
static void raze_defenses(const Fight *fight)
{
    bool battlestar = false;
    EACH_IN (const Fighter, fighter, fight->fighters, fight->fighter_count)
        battlestar |= is_fighting(fight, fighter) && fighter->troops.ships.count[SHIP_BA] > 0;
    EACH_IN (Fighter, fighter, fight->fighters, fight->fighter_count) {
        if (!battlestar || fighter->camp != CAMP_GROUND)
            continue;
        fighter->lost = fighter->troops;
        fighter->troops = (Troops){0};
        fighter->fate = FATE_DESTROYED;
    }
}

void fight_run(const Fight *fight, Dice *dice)
{
    g_autofree CampState *sides = g_new0(CampState, (gsize)fight->camp_count);
    g_autofree Stack *stacks = g_new(Stack, (gsize)fight->fighter_count * STACKS_PER_FIGHTER);
    EACH_IN (Fighter, fighter, fight->fighters, fight->fighter_count)
        if (sides[fighter->camp].count++ == 0)
            sides[fighter->camp].fighters = fighter;

    int32_t phases = fight->rules->combat.space_phases;
    if (fight->kind == BATTLE_ASSAULT) {
        phases = fight->rules->combat.assault_phases;
        raze_defenses(fight);
    }
    Arena arena = {fight, sides, stacks, dice};
    for (int32_t phase = 1; phase <= phases && run_phase(&arena, phase); phase++)
        continue;
}

bool fight_is_won_by(const Fight *fight, int32_t camp)
{
    bool stands = false;
    EACH_IN (const Fighter, fighter, fight->fighters, fight->fighter_count) {
        if (fighter->fate != FATE_HELD)
            continue;
        if (are_hostile(fight, camp, fighter->camp))
            return false;
        stands |= fighter->camp == camp;
    }
    return stands;
}
