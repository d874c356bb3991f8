#include "empire/model/investment.h"

#include "empire/model/formulas.h"

/* One line of one star's budget. */
typedef struct {
    Hundredths funds;
    int32_t boost; /* in percent: what a directive makes the funds worth */
} Funding;

/* In ten-thousandths of a pc, so that no rounding comes before the purchase. */
static int64_t worth(Funding line)
{
    return line.funds * line.boost;
}

static int64_t price_of(int64_t pc)
{
    return pc * HUNDREDTHS * PERCENT;
}

/* What a purchase takes from the funds: rounded up, so that the bonus creates no money. */
static Hundredths charge_for(Funding line, int64_t pc)
{
    return divide_up(price_of(pc), line.boost);
}

static Hundredths buy_points(Funding line, int32_t cost, int32_t *points, int64_t ceiling)
{
    int64_t affordable = worth(line) / price_of(cost);
    int64_t bought = CLAMP(ceiling - *points, 0, affordable);
    *points += (int32_t)bought;
    return charge_for(line, bought * cost);
}

static bool can_build(const Rules *rules, Funding line, ShipClass class)
{
    int64_t rank = class + 1;
    return price_of(rules->ships[class].cost * rank) <= worth(line);
}

static Hundredths buy_ships(const Rules *rules, Funding line, Ships *built)
{
    int64_t classes = 0;
    for (ShipClass class = 0; class < SHIP_CLASS_COUNT; class ++)
        classes += can_build(rules, line, class);
    if (classes == 0)
        return 0;
    for (ShipClass class = 0; class < SHIP_CLASS_COUNT; class ++)
        if (can_build(rules, line, class))
            built->count[class] = worth(line) / price_of(classes * rules->ships[class].cost);
    return charge_for(line, ships_cost(rules, built));
}

/* Returns the most defence that the star can keep up. Any above it is disbanded. */
static int64_t maintain_defenses(const Rules *rules, Investment *investment)
{
    Works *works = &investment->works;
    int32_t upkeep = rules->defenses.upkeep;
    int64_t most = upkeep ? gross_production(rules, works) / upkeep : INT32_MAX;
    investment->disbanded = (int32_t)MAX(works->defense - most, 0);
    works->defense -= investment->disbanded;
    return most;
}

static void invest(const Rules *rules, const Funding *lines, int64_t sustainable,
                   Investment *result)
{
    Works *works = &result->works;
    Hundredths *spent = result->spent;
    int64_t per_level = rules->production.ceiling_per_level;
    if (works->industry > 0) {
        spent[PLANETARY_SHIPS] = buy_ships(rules, lines[PLANETARY_SHIPS], &result->built);
        spent[PLANETARY_DEFENSE] =
            buy_points(lines[PLANETARY_DEFENSE], rules->defenses.cost, &works->defense,
                       MIN(sustainable, rules->defenses.ceiling));
    }
    spent[PLANETARY_INDUSTRY] =
        buy_points(lines[PLANETARY_INDUSTRY], rules->production.industry_cost, &works->industry,
                   per_level * works->industry_level);
    spent[PLANETARY_ENVIRONMENT] =
        buy_points(lines[PLANETARY_ENVIRONMENT], rules->production.environment_cost,
                   &works->environment, per_level * works->environment_level);
    spent[PLANETARY_IMPERIAL] = result->capacity * HUNDREDTHS;
    for (PlanetaryLine line = 0; line < PLANETARY_IMPERIAL; line++)
        spent[PLANETARY_IMPERIAL] -= spent[line];
}

Investment investment_of(const Rules *rules, const Works *works, const Budget *budget,
                         Posture directive)
{
    Investment investment = {.works = *works};
    int64_t sustainable = maintain_defenses(rules, &investment);
    investment.capacity = production_capacity(rules, &investment.works);
    Funding lines[PLANETARY_LINES];
    for (PlanetaryLine line = 0; line < PLANETARY_LINES; line++)
        lines[line] = (Funding){investment.capacity * budget->share[line], PERCENT};
    if (directive != POSTURE_STANDARD)
        lines[directive == POSTURE_ATTACK ? PLANETARY_SHIPS : PLANETARY_DEFENSE].boost +=
            rules->production.directive_bonus;
    invest(rules, lines, sustainable, &investment);
    return investment;
}

int32_t investment_stability(const Rules *rules, const Investment *investment)
{
    if (investment->capacity == 0)
        return 0;
    const Hundredths *spent = investment->spent;
    Hundredths arms = spent[PLANETARY_SHIPS] + spent[PLANETARY_DEFENSE];
    int64_t weighted = spent[PLANETARY_ENVIRONMENT] * rules->stability.environment_effect -
                       arms * rules->stability.arms_effect -
                       spent[PLANETARY_IMPERIAL] * rules->stability.tax_effect;
    return (int32_t)(weighted / (investment->capacity * HUNDREDTHS));
}
