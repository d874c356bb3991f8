/* The imperial and research budgets. */
#include "empire/bot/plans.h"
#include "empire/model/formulas.h"

enum {
    CALM_SHARE_MAX = 60,
    USUAL_INDUSTRIAL_PART = 20,
    /* Percentages of the part above that, which it diverts to each field. */
    ENVIRONMENT_BOOST = 60,
    INDUSTRY_BOOST = 70,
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

/* The percentage of production that would go with the industry. */
static int32_t industrial_part(const Mind *mind)
{
    int64_t gross = 1;
    int64_t industrial = 0;
    EACH_IN (const Site, site, mind->sites, mind->site_count) {
        if (site->capacity == 0)
            continue;
        Works works = site->star->works;
        int64_t whole = gross_production(mind->view->rules, &works);
        works.industry = 0;
        gross += whole;
        industrial += whole - gross_production(mind->view->rules, &works);
    }
    return (int32_t)(industrial * PERCENT / gross);
}

/* Takes that percentage of every share, and gives it to one field. */
static void divert(Budget *budget, Field to, int32_t percent)
{
    int32_t taken = 0;
    EACH_IN (int32_t, share, budget->share, FIELD_COUNT) {
        int32_t part = *share * percent / PERCENT;
        *share -= part;
        taken += part;
    }
    budget->share[to] += taken;
}

/* The first points of environment are the best investment in the game. Later, the more production
 * comes from industry, the more the two efficiencies multiply each other. */
static Budget research_budget(const Mind *mind)
{
    static const Budget economic = {{[FIELD_INDUSTRY] = 20, [FIELD_ENVIRONMENT] = 80}};
    bool early = mind->view->treasury.research[FIELD_ENVIRONMENT] < mind->character->schooling;
    Budget budget = early ? economic : mind->character->research;
    int32_t industrial =
        MAX(industrial_part(mind) - USUAL_INDUSTRIAL_PART, 0) / BUDGET_STEP * BUDGET_STEP;
    divert(&budget, FIELD_ENVIRONMENT, MIN(industrial * ENVIRONMENT_BOOST / PERCENT, PERCENT));
    divert(&budget, FIELD_INDUSTRY, industrial * INDUSTRY_BOOST / PERCENT);
    if (!early && affords_speed(mind->view))
        divert(&budget, FIELD_PROPULSION, PROPULSION_SHARE);
    return budget;
}

void plan_treasury(Mind *mind)
{
    const Budget *now = mind->view->treasury.budgets;
    mind_set_budget(mind, BUDGET_IMPERIAL, NONE, &now[BUDGET_IMPERIAL], imperial_budget(mind));
    mind_set_budget(mind, BUDGET_RESEARCH, NONE, &now[BUDGET_RESEARCH], research_budget(mind));
}
