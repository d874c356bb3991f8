/* The imperial and research budgets. */
#include "empire/bot/plans.h"
#include "empire/model/formulas.h"

enum {
    CALM_SHARE_MAX = 60,
    PROPULSION_SHARE = 30,
    PROPULSION_TURNS = 6, /* of all its research money: the most that it pays for more speed */
};

static Budget imperial_budget(const Mind *mind)
{
    const Character *character = mind->character;
    int32_t restless = 0;
    EACH_IN (Site, site, mind->sites, mind->site_count)
        restless += site->capacity > 0 && site->star->works.stability < character->unrest;
    int64_t calm =
        divide_up((int64_t)restless * 2 * PERCENT / BUDGET_STEP, MAX(mind->view->stars_owned, 1));
    int32_t stability = (int32_t)MIN(calm * BUDGET_STEP, CALM_SHARE_MAX);
    int32_t espionage = mind_at_war(mind) ? character->war_espionage : character->peace_espionage;
    if (mind->view->contact_count == 0)
        espionage = 0;
    return (Budget){{
        [IMPERIAL_ESPIONAGE] = espionage,
        [IMPERIAL_STABILITY] = stability,
        [IMPERIAL_RESEARCH] = PERCENT - espionage - stability,
    }};
}

/* Propulsion gives nothing until its next hundred. */
static bool affords_speed(const View *view)
{
    int32_t level = view->treasury.research[FIELD_PROPULSION];
    Hundredths means = view->treasury.research_pool * PROPULSION_TURNS;
    Hundredths cost = research_point_cost(view->rules, level);
    do {
        means -= cost;
        cost = research_next_cost(view->rules, cost);
    } while (++level % PERCENT != 0 && means >= 0);
    return means >= 0;
}

/* The first points of industry and environment are the best investment in the game. */
static Budget research_budget(const Mind *mind)
{
    static const Budget economic = {{[FIELD_INDUSTRY] = 20, [FIELD_ENVIRONMENT] = 80}};
    if (mind->view->treasury.research[FIELD_ENVIRONMENT] < mind->character->schooling)
        return economic;
    Budget budget = mind->character->research;
    if (!affords_speed(mind->view))
        return budget;
    for (Field field = 0; field < FIELD_PROPULSION; field++) {
        int32_t part = budget.share[field] * PROPULSION_SHARE / PERCENT;
        budget.share[field] -= part;
        budget.share[FIELD_PROPULSION] += part;
    }
    return budget;
}

void plan_treasury(Mind *mind)
{
    const Budget *now = mind->view->treasury.budgets;
    mind_set_budget(mind, BUDGET_IMPERIAL, NONE, &now[BUDGET_IMPERIAL], imperial_budget(mind));
    mind_set_budget(mind, BUDGET_RESEARCH, NONE, &now[BUDGET_RESEARCH], research_budget(mind));
}
