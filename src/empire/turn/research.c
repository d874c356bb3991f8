/* Step 17: research, and the stars that catch up with it (§4.2.3, ruling 19). */
#include "empire/turn/steps.h"

/* Buys what points it can, and returns how many. */
static int32_t buy_points(const Rules *rules, int32_t *level, Hundredths *paid)
{
    int32_t before = *level;
    Hundredths cost = research_point_cost(rules, *level);
    while (*level < MAX_EFFICIENCY && *paid >= cost) {
        *paid -= cost;
        if (++*level > BASE_EFFICIENCY)
            cost = research_next_cost(rules, cost);
    }
    if (*level == MAX_EFFICIENCY)
        *paid = 0;
    return *level - before;
}

/* `gains` is indexed by Field. */
static void fund_fields(Turn *turn, DomainId domain, int32_t *gains)
{
    Treasury *treasury = &turn->world->domains[domain].treasury;
    Hundredths spent = 0;
    for (Field field = 0; field < FIELD_COUNT; field++) {
        Hundredths funds =
            treasury->research_pool * treasury->budgets[BUDGET_RESEARCH].share[field] / PERCENT;
        if (funds == 0 || treasury->research[field] == MAX_EFFICIENCY)
            continue;
        spent += funds;
        treasury->research_paid[field] += funds;
        gains[field] =
            buy_points(turn->rules, &treasury->research[field], &treasury->research_paid[field]);
        if (gains[field] > 0)
            TELL(turn, domain, EVENT_RESEARCHED, NONE, NONE, .amount = field,
                 .extra = gains[field]);
    }
    turn->world->account.spent += spent;
    turn->world->account.wasted += treasury->research_pool - spent;
    if (spent > 0)
        TELL(turn, domain, EVENT_SPENT, NONE, NONE, .amount = IMPERIAL_RESEARCH, .extra = spent);
}

static void catch_up(int32_t *efficiency, int32_t level, int32_t pace)
{
    if (*efficiency < level)
        *efficiency = MIN(*efficiency + pace, level);
}

void step_research(Turn *turn)
{
    int32_t pace = turn->rules->research.catch_up;
    for (DomainId domain = 0; domain < turn->world->domain_count; domain++) {
        int32_t gains[FIELD_COUNT] = {0};
        fund_fields(turn, domain, gains);
        const int32_t *levels = turn->world->domains[domain].treasury.research;
        EACH (const StarId, star, turn->domain_turns[domain].stars) {
            Efficiency *own = &turn->world->stars[*star].works.efficiency;
            catch_up(&own->industry, levels[FIELD_INDUSTRY], gains[FIELD_INDUSTRY] + pace);
            catch_up(&own->environment, levels[FIELD_ENVIRONMENT], gains[FIELD_ENVIRONMENT] + pace);
            catch_up(&own->defense, levels[FIELD_DEFENSES], gains[FIELD_DEFENSES] + pace);
        }
    }
}
