#include "empire/galaxy/natives.h"

static const Efficiency unimproved = {BASE_EFFICIENCY, BASE_EFFICIENCY, BASE_EFFICIENCY};

/* The mean of two dice, so that the poorest and the richest stars are rare. */
static int32_t roll_level(const Rules *rules, Dice *dice)
{
    int32_t low = rules->galaxy.independent.min_level;
    int32_t high = rules->galaxy.independent.max_level;
    int32_t sum = dice_between(dice, low, high);
    sum += dice_between(dice, low, high);
    return (sum + dice_between(dice, 0, 1)) / 2;
}

/* At least `least`, if the level allows it. */
static int32_t roll_development(const Rules *rules, int32_t level, int32_t least, Dice *dice)
{
    int32_t ceiling = level * rules->production.ceiling_per_level;
    int32_t low = MIN(least, ceiling);
    return dice_between(dice, low,
                        MAX(low, ceiling * rules->galaxy.independent.development / PERCENT));
}

Works independent_works(const Rules *rules, Dice *dice)
{
    int32_t habitable = rules->production.habitable;
    Works works = {.stability = rules->galaxy.independent.stability, .efficiency = unimproved};
    works.industry_level = roll_level(rules, dice);
    works.environment_level = roll_level(rules, dice);
    works.environment = roll_development(rules, works.environment_level, habitable, dice);
    if (habitable > 0 && dice_chance(dice, rules->galaxy.independent.barren_percent))
        works.environment %= habitable;
    if (works.environment < habitable)
        return works;

    works.population = works.environment;
    works.industry = roll_development(rules, works.industry_level, 0, dice);
    if (dice_chance(dice, rules->galaxy.independent.defended_percent)) {
        int32_t points = dice_between(dice, 1, rules->galaxy.independent.max_defense);
        works.defense = MIN(points, rules->defenses.ceiling);
    }
    return works;
}

Works home_works(const Rules *rules)
{
    return (Works){
        .industry_level = rules->galaxy.home.industry_level,
        .environment_level = rules->galaxy.home.environment_level,
        .industry = rules->galaxy.home.industry,
        .environment = rules->galaxy.home.environment,
        .population = rules->galaxy.home.population,
        .defense = rules->galaxy.home.defense,
        .stability = rules->galaxy.home.stability,
        .efficiency = unimproved,
    };
}
