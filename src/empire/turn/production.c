/* Step 15: each star invests its capacity, then its population moves (§4, rulings 12 to 17). */
#include "empire/turn/steps.h"

Investment investment_at(const Turn *turn, StarId id)
{
    const Star *star = &turn->world->stars[id];
    return investment_of(turn->rules, &star->works,
                         planetary_budget_at(turn->world, star->owner, id),
                         directive_at(turn->world, star->owner, id));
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
    Investment investment = investment_at(turn, id);
    if (investment.disbanded > 0)
        TELL(turn, report->domain, EVENT_DEFENSES_DISBANDED, id, NONE,
             .amount = investment.disbanded);
    move_population(turn->rules, &investment.works);
    turn->world->stars[id].works = investment.works;
    launch(turn, id, &investment.built);

    Hundredths produced = investment.capacity * HUNDREDTHS;
    turn->domain_turns[report->domain].collected += investment.spent[PLANETARY_IMPERIAL];
    turn->world->account.produced += produced;
    turn->world->account.invested += produced - investment.spent[PLANETARY_IMPERIAL];
    report->amount += investment.capacity;
    ships_add(&report->ships, &investment.built);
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
