/* Budgets, by sector and by the stage that its stars have reached. */
#include <string.h>

#include "empire/bot/plans.h"

enum {
    STEP = 5, /* shares move by steps, so that a budget is not restated for a trifle */
    CRUISER_SHARE_MAX = 50,
    CALM_SHARE_MAX = 60,
    WORKS_SPLITS = 3, /* all industry, half and half, all environment */
};

/* The owned stars that one planetary budget governs. */
typedef struct {
    const Site *sites;
    int32_t site_count;
    int64_t capacity, growing; /* in all, and of the stars that are below a ceiling */
    int64_t richest;
    bool exposed, walled; /* near an enemy; near a prize that has defences */
} Province;

static int32_t stepped(int64_t share)
{
    return (int32_t)((share + STEP / 2) / STEP * STEP);
}

static int32_t industry_room(const Rules *rules, const Works *works)
{
    return MAX(works->industry_level * rules->production.ceiling_per_level - works->industry, 0);
}

static int32_t environment_room(const Rules *rules, const Works *works)
{
    int32_t ceiling = works->environment_level * rules->production.ceiling_per_level;
    return MAX(ceiling - works->environment, 0);
}

static Province survey_province(const Mind *mind, const Site *sites, int32_t site_count)
{
    const Rules *rules = mind->view->rules;
    Province province = {.sites = sites, .site_count = site_count};
    EACH_IN (const Site, site, sites, site_count) {
        const Works *works = &site->star->works;
        province.walled |= site_is_prize(site) && works->defense > 0;
        if (site->stance != STANCE_OWN)
            continue;
        province.capacity += site->capacity;
        province.richest = MAX(province.richest, site->capacity);
        province.exposed |= site->region->exposed;
        if (industry_room(rules, works) + environment_room(rules, works) > 0)
            province.growing += site->capacity;
    }
    return province;
}

/* What two lines would add to production once the population has followed, in a unit that only
 * serves to compare. A poor star buys no point at all from a line that is split too fine. */
static Wide yield_of(const Rules *rules, const Province *province, int32_t industry_share,
                     int32_t environment_share)
{
    int64_t settler = power_of_ten(PRODUCTION_PLACES) * 2 / 3; /* he comes late */
    Wide yield = 0;
    EACH_IN (const Site, site, province->sites, province->site_count) {
        const Works *works = &site->star->works;
        if (site->stance != STANCE_OWN)
            continue;
        int64_t industry =
            site->capacity * industry_share / PERCENT / rules->production.industry_cost;
        int64_t environment =
            site->capacity * environment_share / PERCENT / rules->production.environment_cost;
        industry = MIN(industry, industry_room(rules, works));
        environment = MIN(environment, environment_room(rules, works));
        Wide area = industry * works->environment + environment * works->industry;
        yield += (Wide)environment * settler +
                 area * rules->production.a * works->efficiency.industry / PERCENT;
    }
    return yield;
}

static int32_t industry_share_of(const Rules *rules, const Province *province, int32_t works)
{
    int32_t best = 0;
    Wide best_yield = -1;
    for (int32_t split = 0; split < WORKS_SPLITS; split++) {
        int32_t industry = stepped(works * split / (WORKS_SPLITS - 1));
        Wide yield = yield_of(rules, province, industry, works - industry);
        if (yield > best_yield) {
            best = industry;
            best_yield = yield;
        }
    }
    return best;
}

/* The ship line that lets the richest star build cruisers, or 0 if that would take too much. */
static int32_t cruiser_share(const Rules *rules, const Province *province)
{
    int64_t line = (int64_t)rules->ships[SHIP_CR].cost * (SHIP_CR + 1);
    int64_t share = divide_up(line * PERCENT, province->richest * STEP) * STEP;
    return share <= CRUISER_SHARE_MAX ? (int32_t)share : 0;
}

static Budget planetary_budget(const Mind *mind, const Province *province)
{
    const Rules *rules = mind->view->rules;
    const Character *character = mind->character;
    int32_t defense = province->exposed ? character->defense : 0;
    int32_t works = stepped(character->works * province->growing / province->capacity);
    int32_t arms = mind_at_war(mind) ? character->war_ships : character->peace_ships;
    int32_t ships = stepped((PERCENT - defense - works) * arms / PERCENT);
    if (province->walled) {
        int32_t for_cruisers = cruiser_share(rules, province);
        ships = MAX(ships, for_cruisers);
    }
    works = MIN(works, PERCENT - defense - ships);
    int32_t industry = works > 0 ? industry_share_of(rules, province, works) : 0;
    return (Budget){{
        [PLANETARY_INDUSTRY] = industry,
        [PLANETARY_ENVIRONMENT] = works - industry,
        [PLANETARY_DEFENSE] = defense,
        [PLANETARY_SHIPS] = ships,
        [PLANETARY_IMPERIAL] = PERCENT - works - defense - ships,
    }};
}

static bool is_same(const Budget *one, const Budget *other)
{
    return memcmp(one, other, sizeof *one) == 0;
}

static void set_budget(Mind *mind, BudgetKind kind, SectorId sector, const Budget *now,
                       Budget budget)
{
    if (!is_same(now, &budget))
        mind_order(mind, &(Order){.kind = ORDER_BUDGET,
                                  .budget_kind = kind,
                                  .sector = sector,
                                  .budget = budget});
}

static void plan_sector(Mind *mind, const KnownSector *sector, const Budget *domain_budget)
{
    const Fleet *fleet = sector->fleet;
    /* A sector's budget would override the one that the absent player orders on his return. */
    if (!fleet || (mind->character->temper == TEMPER_CARETAKER && !fleet->has_budget))
        return;
    const KnownStar *first = sector->constellations[0].stars;
    const KnownConstellation *last = &sector->constellations[sector->constellation_count - 1];
    Province province = survey_province(mind, mind->sites + (first - mind->view->stars),
                                        (int32_t)(last->stars - first) + last->star_count);
    Budget budget = province.capacity > 0 ? planetary_budget(mind, &province) : *domain_budget;
    if (fleet->has_budget && is_same(&budget, domain_budget))
        mind_order(mind, &(Order){.kind = ORDER_BUDGET_RESET, .sector = sector->id});
    else
        set_budget(mind, BUDGET_PLANETARY, sector->id,
                   fleet->has_budget ? &fleet->budget : domain_budget, budget);
}

static Budget imperial_budget(const Mind *mind)
{
    const Character *character = mind->character;
    int32_t restless = 0;
    EACH_IN (Site, site, mind->sites, mind->site_count)
        restless += site->stance == STANCE_OWN && site->star->works.stability < character->unrest;
    int64_t calm =
        divide_up((int64_t)restless * 2 * PERCENT / STEP, MAX(mind->view->stars_owned, 1));
    int32_t stability = (int32_t)MIN(calm * STEP, CALM_SHARE_MAX);
    int32_t espionage = mind_at_war(mind) ? character->war_espionage : character->peace_espionage;
    if (mind->view->contact_count == 0)
        espionage = 0;
    return (Budget){{
        [IMPERIAL_ESPIONAGE] = espionage,
        [IMPERIAL_STABILITY] = stability,
        [IMPERIAL_RESEARCH] = PERCENT - espionage - stability,
    }};
}

/* The first points of industry and environment are the best investment in the game. */
static Budget research_budget(const Mind *mind)
{
    static const Budget economic = {
        {[FIELD_INDUSTRY] = 40, [FIELD_ENVIRONMENT] = 50, [FIELD_PROPULSION] = 10}};
    bool early = mind->view->treasury.research[FIELD_ENVIRONMENT] < mind->character->schooling;
    return early ? economic : mind->character->research;
}

void plan_budgets(Mind *mind)
{
    const View *view = mind->view;
    const Budget *now = view->treasury.budgets;
    Province domain = survey_province(mind, mind->sites, view->star_count);
    Budget planetary =
        domain.capacity > 0 ? planetary_budget(mind, &domain) : now[BUDGET_PLANETARY];
    set_budget(mind, BUDGET_PLANETARY, NONE, &now[BUDGET_PLANETARY], planetary);
    EACH_IN (const KnownSector, sector, view->sectors, view->sector_count)
        plan_sector(mind, sector, &planetary);
    set_budget(mind, BUDGET_IMPERIAL, NONE, &now[BUDGET_IMPERIAL], imperial_budget(mind));
    set_budget(mind, BUDGET_RESEARCH, NONE, &now[BUDGET_RESEARCH], research_budget(mind));
}
