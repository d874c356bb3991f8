/* Step 15: each star invests its capacity, then its population moves (§4, rulings 12 to 17). */
#include "empire/turn/steps.h"

/* One line of one star's budget. */
typedef struct {
    Hundredths funds;
    int32_t boost; /* in percent: what a directive makes the funds worth */
} Line;

/* In ten-thousandths of a pc, so that no rounding comes before the purchase. */
static int64_t worth(Line line)
{
    return line.funds * line.boost;
}

static int64_t price_of(int64_t pc)
{
    return pc * HUNDREDTHS * PERCENT;
}

/* What a purchase takes from the funds: rounded up, so that the bonus creates no money. */
static Hundredths charge_for(Line line, int64_t pc)
{
    return divide_up(price_of(pc), line.boost);
}

static Hundredths buy_points(Line line, int32_t cost, int32_t *points, int64_t ceiling)
{
    int64_t affordable = worth(line) / price_of(cost);
    int64_t bought = CLAMP(ceiling - *points, 0, affordable);
    *points += (int32_t)bought;
    return charge_for(line, bought * cost);
}

static bool can_build(const Rules *rules, Line line, ShipClass class)
{
    int64_t rank = class + 1;
    return price_of(rules->ships[class].cost * rank) <= worth(line);
}

static Hundredths buy_ships(const Rules *rules, Line line, Ships *built)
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

/* What one star has to work with. */
typedef struct {
    Line lines[PLANETARY_LINES];
    int64_t defense_ceiling;
} Means;

/* Returns what was spent. */
static Hundredths invest(const Rules *rules, const Means *means, Works *works, Ships *built)
{
    const Line *lines = means->lines;
    int64_t per_level = rules->production.ceiling_per_level;
    Hundredths spent = 0;
    if (works->industry > 0) {
        spent += buy_ships(rules, lines[PLANETARY_SHIPS], built);
        spent += buy_points(lines[PLANETARY_DEFENSE], rules->defenses.cost, &works->defense,
                            means->defense_ceiling);
    }
    spent += buy_points(lines[PLANETARY_INDUSTRY], rules->production.industry_cost,
                        &works->industry, per_level * works->industry_level);
    spent += buy_points(lines[PLANETARY_ENVIRONMENT], rules->production.environment_cost,
                        &works->environment, per_level * works->environment_level);
    return spent;
}

static void move_population(const Rules *rules, Works *works)
{
    int64_t limit = population_limit(rules, works);
    int64_t gap = ABS(limit - works->population);
    int64_t step =
        gap * rules->population.growth * works->efficiency.environment / PERCENT / PERCENT;
    step = MIN(MAX(step, 1), gap);
    if (works->environment < rules->production.habitable)
        works->population = 0;
    else
        works->population += (int32_t)(limit > works->population ? step : -step);
}

/* The most defence that the star can keep up. Any above it is disbanded. */
static int64_t maintain_defenses(Turn *turn, StarId id, int64_t gross)
{
    Star *star = &turn->world->stars[id];
    int32_t upkeep = turn->rules->defenses.upkeep;
    int64_t most = upkeep ? gross / upkeep : INT32_MAX;
    if (star->works.defense > most) {
        TELL(turn, star->owner, EVENT_DEFENSES_DISBANDED, id, NONE,
             .amount = star->works.defense - most);
        star->works.defense = (int32_t)most;
    }
    return most;
}

static Means means_of(const Turn *turn, StarId id, int64_t capacity, int64_t sustainable)
{
    DomainId owner = turn->world->stars[id].owner;
    const Budget *budget = planetary_budget_at(turn->world, owner, id);
    Means means = {.defense_ceiling = MIN(sustainable, turn->rules->defenses.ceiling)};
    for (PlanetaryLine line = 0; line < PLANETARY_LINES; line++)
        means.lines[line] = (Line){capacity * budget->share[line], PERCENT};
    Posture directive = directive_at(turn->world, owner, id);
    if (directive != POSTURE_STANDARD)
        means.lines[directive == POSTURE_ATTACK ? PLANETARY_SHIPS : PLANETARY_DEFENSE].boost +=
            turn->rules->production.directive_bonus;
    return means;
}

static void launch(Turn *turn, StarId star, const Ships *built)
{
    if (ships_total(built) == 0)
        return;
    Force force = {.unit = {.owner = turn->world->stars[star].owner,
                            .star = star,
                            .origin = NONE,
                            .ships = *built}};
    g_array_append_val(turn->launched, force);
    for (ShipClass class = 0; class < SHIP_CLASS_COUNT; class ++)
        turn->world->account.built[class] += built->count[class];
}

/* Adds the star's capacity and ships to its domain's `report`. */
static void produce_at(Turn *turn, StarId id, Event *report)
{
    const Rules *rules = turn->rules;
    Works *works = &turn->world->stars[id].works;
    int64_t sustainable = maintain_defenses(turn, id, gross_production(rules, works));
    int64_t capacity = production_capacity(rules, works);
    Means means = means_of(turn, id, capacity, sustainable);
    Ships built = {0};
    Hundredths invested = invest(rules, &means, works, &built);
    move_population(rules, works);
    launch(turn, id, &built);

    Hundredths produced = capacity * HUNDREDTHS;
    turn->domain_turns[report->domain].collected += produced - invested;
    turn->world->account.produced += produced;
    turn->world->account.invested += invested;
    report->amount += capacity;
    ships_add(&report->ships, &built);
}

void step_produce(Turn *turn)
{
    for (DomainId domain = 0; domain < turn->world->domain_count; domain++) {
        const GArray *stars = turn->domain_turns[domain].stars;
        Event report = {.domain = domain, .kind = EVENT_PRODUCED, .star = NONE, .other = NONE};
        EACH (const StarId, star, stars)
            produce_at(turn, *star, &report);
        if (stars->len > 0)
            turn_tell(turn, &report);
    }
}
