/* Planetary budgets, by sector and by the stage that its stars have reached. */
#include <string.h>

#include "empire/bot/plans.h"

enum {
    DEFENSE_SHARE = 15,
    USUAL_RETURN = 60, /* pc a turn that 1,000 pc of works bring */
    WORKS_SHARE_MAX = 80,
    REAR_WORKS = 190,   /* in percent of the share at the front: ships built there arrive late */
    QUICK_PAYBACK = 10, /* in turns, for a point of environment */
    RACE_STARS = 40,    /* independent ones in reach, in percent of its own */
    RACE_WORKS = 20,    /* in percent of the usual share */
    SETTLER_WORTH = 80, /* in percent: he comes late, but environment also calms a star */
    WORKS_SPLITS = 3,   /* all industry, half and half, all environment */
};

/* The owned stars that one planetary budget governs. */
typedef struct {
    const Site *sites;
    int32_t site_count;
    int64_t capacity, upkeep; /* in all */
    int64_t richest;
    bool exposed, walled; /* near a rival; near a prize that has defences */
} Province;

static int32_t stepped(int64_t share)
{
    return (int32_t)((share + BUDGET_STEP / 2) / BUDGET_STEP * BUDGET_STEP);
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
        province.upkeep += (int64_t)works->defense * rules->defenses.upkeep;
    }
    return province;
}

/* What two lines would add to production once the population has followed, before the factor b
 * and in the unit of a. A poor star buys no point at all from a line that is split too fine. */
static Wide yield_of(const Rules *rules, const Province *province, int32_t industry_share,
                     int32_t environment_share)
{
    int64_t settler = power_of_ten(PRODUCTION_PLACES) * SETTLER_WORTH / PERCENT;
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
        Wide gain = (Wide)environment * settler +
                    area * rules->production.a * works->efficiency.industry / PERCENT;
        yield += gain * works->efficiency.environment / PERCENT;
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

/* While independent stars abound, ships bring more production than works do, unless the rules make
 * works pay for themselves quickly. */
static bool is_racing(const Mind *mind)
{
    const Rules *rules = mind->view->rules;
    bool pays_quickly = (int64_t)rules->production.b * QUICK_PAYBACK >=
                        rules->production.environment_cost * power_of_ten(PRODUCTION_PLACES);
    return !pays_quickly && character_invades(mind->character) &&
           mind->free_stars * PERCENT >= mind->view->stars_owned * RACE_STARS;
}

/* The character's share, in proportion to what works would return here. */
static int32_t works_share(const Mind *mind, const Province *province)
{
    const Rules *rules = mind->view->rules;
    int32_t share = mind->character->peace_works;
    if (mind_at_war(mind))
        share = mind->character->war_works * (province->exposed ? PERCENT : REAR_WORKS) / PERCENT;
    if (is_racing(mind))
        share = share * RACE_WORKS / PERCENT;
    int32_t industry = industry_share_of(rules, province, PERCENT);
    int64_t unit = power_of_ten(PRODUCTION_PLACES);
    Wide gain =
        yield_of(rules, province, industry, PERCENT - industry) * rules->production.b / unit;
    Wide wanted = gain * share * 1000 / unit / province->capacity / USUAL_RETURN;
    return stepped((int64_t)MIN(wanted, WORKS_SHARE_MAX));
}

/* The ship line that lets the richest star build cruisers, or 0 if it is too poor. */
static int32_t cruiser_share(const Rules *rules, const Province *province)
{
    int64_t line = (int64_t)rules->ships[SHIP_CR].cost * (SHIP_CR + 1);
    int64_t share = divide_up(line * PERCENT, province->richest * BUDGET_STEP) * BUDGET_STEP;
    return share <= PERCENT ? (int32_t)share : 0;
}

static Budget planetary_budget(const Mind *mind, const Province *province)
{
    const Rules *rules = mind->view->rules;
    const Character *character = mind->character;
    bool fortifies =
        province->exposed &&
        province->upkeep * PERCENT < (province->capacity + province->upkeep) * character->defense;
    int32_t defense = fortifies ? DEFENSE_SHARE : 0;
    int32_t works = MIN(works_share(mind, province), PERCENT - defense);
    int32_t arms =
        mind_at_war(mind) || is_racing(mind) ? character->war_ships : character->peace_ships;
    int32_t ships = stepped((PERCENT - defense - works) * arms / PERCENT);
    if (province->walled) {
        int32_t for_cruisers = cruiser_share(rules, province);
        ships = MAX(ships, for_cruisers);
    }
    ships = MIN(ships, PERCENT - defense);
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
    if (fleet->has_budget && memcmp(&budget, domain_budget, sizeof budget) == 0)
        mind_order(mind, &(Order){.kind = ORDER_BUDGET_RESET, .sector = sector->id});
    else
        mind_set_budget(mind, BUDGET_PLANETARY, sector->id,
                        fleet->has_budget ? &fleet->budget : domain_budget, budget);
}

void plan_budgets(Mind *mind)
{
    const View *view = mind->view;
    const Budget *now = view->treasury.budgets;
    Province domain = survey_province(mind, mind->sites, view->star_count);
    Budget planetary =
        domain.capacity > 0 ? planetary_budget(mind, &domain) : now[BUDGET_PLANETARY];
    mind_set_budget(mind, BUDGET_PLANETARY, NONE, &now[BUDGET_PLANETARY], planetary);
    EACH_IN (const KnownSector, sector, view->sectors, view->sector_count)
        plan_sector(mind, sector, &planetary);
    plan_treasury(mind);
}
