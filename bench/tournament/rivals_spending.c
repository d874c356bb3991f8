#include "empire/bot/plans.h"
#include "empire/model/formulas.h"
#include "rivals.h"

static const Budget all_ships = {{[PLANETARY_SHIPS] = 100}};
static const Budget all_economy = {{[PLANETARY_INDUSTRY] = 40, [PLANETARY_ENVIRONMENT] = 60}};
static const Budget all_research = {{[PLANETARY_IMPERIAL] = 100}};

static void fight_with(Mind *mind, Budget planetary)
{
    mind_assess(mind);
    plan_directives(mind);
    plan_ships(mind);
    order_budget(mind, BUDGET_PLANETARY, NONE, planetary);
    plan_treasury(mind);
}

static void play_with(Mind *mind, Budget planetary)
{
    mind_inquire(mind);
    plan_diplomacy(mind);
    fight_with(mind, planetary);
}

void play_all_ships(Mind *mind)
{
    play_with(mind, all_ships);
}

void play_all_research(Mind *mind)
{
    play_with(mind, all_research);
}

void play_all_economy(Mind *mind)
{
    play_with(mind, all_economy);
}

void play_first_budget(Mind *mind)
{
    play_with(mind, mind->view->rules->budgets[BUDGET_PLANETARY]);
}

void play_early_rush(Mind *mind)
{
    mind_inquire(mind);
    declare_war_on_all(mind);
    fight_with(mind, all_ships);
}

static bool can_build_battlestars(const Rules *rules, const Site *site)
{
    int64_t line = site->capacity * (PERCENT + rules->production.directive_bonus) / PERCENT;
    return line >= (int64_t)rules->ships[SHIP_BA].cost * (SHIP_BA + 1);
}

/* What a full star cannot spend on works pays for the research that makes it richer still. */
void play_battlestar_rush(Mind *mind)
{
    static const Budget economic = {{[FIELD_INDUSTRY] = 35, [FIELD_ENVIRONMENT] = 65}};
    const View *view = mind->view;
    mind_inquire(mind);
    bool ready = false;
    EACH_IN (Site, site, mind->sites, mind->site_count) {
        if (site->owner == view->self)
            site->capacity = production_capacity(view->rules, &site->star->works);
        ready |= can_build_battlestars(view->rules, site);
    }
    if (ready) {
        declare_war_on_all(mind);
        fight_with(mind, all_ships);
        return;
    }
    mind_assess(mind);
    plan_directives(mind);
    plan_ships(mind);
    order_budget(mind, BUDGET_PLANETARY, NONE, all_economy);
    order_budget(mind, BUDGET_IMPERIAL, NONE, (Budget){{[IMPERIAL_RESEARCH] = 100}});
    order_budget(mind, BUDGET_RESEARCH, NONE, economic);
}
