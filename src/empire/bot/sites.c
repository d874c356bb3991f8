#include "empire/bot/sites.h"

#include "empire/model/formulas.h"

/* Percentages. */
enum {
    SIEGE_MARGIN = 150,   /* of the defences' attack: the last point falls only to good odds */
    BATTLE_MARGIN = 270,  /* of the attack that is expected in orbit */
    HOLDING_MARGIN = 140, /* of the blow that may follow */
};

/* A star's own promise is worth 4 to 130. These come on top. */
enum {
    WORTH_OF_COHESION = 150, /* amid the domain's stars: pockets are bases for the enemy's raids */
    WORTH_OF_BALANCE = 200,  /* where the domain has all the ships */
    WORTH_OF_CONTROL = 150,  /* shared by the stars that control still needs */
    WORTH_OF_MARGIN = 50,    /* the first star beyond a bare majority */
    WORTH_OF_CERTAINTY = 80, /* no order is wasted on a neutral's star */
    WORTH_OF_ENMITY = 80,    /* toward the main foe, who gives way only if the blows fall on him */
};

Strength site_need(const Mind *mind, const Site *site)
{
    const View *view = mind->view;
    int64_t to_win = site->hostile * BATTLE_MARGIN;
    int64_t to_hold = site->region->blow * HOLDING_MARGIN;
    int64_t ground = (int64_t)site->star->works.defense * view->rules->defenses.attack;
    if (site->stance == STANCE_OWN)
        ground = 0;
    return (Strength){
        .attack = MAX(to_win, to_hold) / PERCENT + 1,
        .siege = divide_up(ground * SIEGE_MARGIN, MAX(view->treasury.research[FIELD_SHIPS], 1)),
    };
}

int32_t site_worth(const Mind *mind, const Site *site)
{
    const Works *works = &site->star->works;
    const Region *region = site->region;
    int32_t worth = (works->industry_level + 3) * works->environment_level;
    worth += WORTH_OF_COHESION * region->hold / PERCENT;
    worth += WORTH_OF_BALANCE * region->balance / PERCENT;
    worth += site->sure ? WORTH_OF_CERTAINTY : 0;
    worth += site->stance == STANCE_ENEMY && site->owner == mind->main_foe ? WORTH_OF_ENMITY : 0;
    int32_t missing = region_missing(region) - region->claims;
    if (missing > 0 && !region->campaigning)
        worth += WORTH_OF_CONTROL / (missing + 1);
    return worth + (missing == 0 ? WORTH_OF_MARGIN : 0);
}

Strength site_spare(const Site *site)
{
    Strength all = site->strength;
    int64_t attack = MAX(all.attack - site->guard, 0);
    return (Strength){attack, scale_down(all.siege, attack, MAX(all.attack, 1))};
}

bool site_can_sail(const Mind *mind, const Site *site, Mission mission, Point to)
{
    return site->strength.attack > 0 && within(site->star->at, to, mind->range) &&
           site->star->detachment->fatigue <= mind->view->rules->fatigue.limit[mission];
}

bool site_is_supplied(const Mind *mind, const Site *site)
{
    const Squadron *squadron = site->region->constellation->squadron;
    if (!squadron || squadron->standing_target == NONE)
        return false;
    const Site *primary = mind_region(mind, squadron->standing_target)->primary;
    return primary && within(site->star->at, primary->star->at, mind->range);
}

int32_t site_turns(const Mind *mind, const Site *from, const Site *to)
{
    if (within(from->star->at, to->star->at, mind->speed))
        return 1;
    return trip_turns(from->star->at, to->star->at, mind->speed);
}

/* Against an enemy the strongest is better; otherwise the weakest, which spares the others. */
static bool is_fitter(const Site *one, const Site *other, const Site *target, Mission mission)
{
    return target->stance == STANCE_FREE || mission == MISSION_EXPLORE
               ? one->strength.attack < other->strength.attack
               : one->strength.attack > other->strength.attack;
}

Site *site_find_source(const Mind *mind, const Site *target, Mission mission, Strength need)
{
    Site *best = NULL;
    int32_t best_turns = INT32_MAX;
    EACH_IN (const Link, link, target->region->links, target->region->link_count) {
        if (!strength_covers(link->region->strength, need))
            continue;
        EACH_IN (Site, site, link->region->sites, link->region->site_count) {
            if (!strength_covers(site_spare(site), need) ||
                !site_can_sail(mind, site, mission, target->star->at))
                continue;
            int32_t turns = site_turns(mind, site, target);
            if (!best || turns < best_turns ||
                (turns == best_turns && is_fitter(site, best, target, mission))) {
                best = site;
                best_turns = turns;
            }
        }
    }
    return best;
}

int32_t site_percent(const Mind *mind, const Site *site, Strength need)
{
    return strength_percent(mind->view->rules, &site->star->detachment->ships, &site->idle, need);
}

Order site_dispatch(const Mind *mind, Site *from, const Site *to, Mission mission, int32_t percent)
{
    Strength before = from->strength;
    Ships ships = ships_share(&from->star->detachment->ships, percent, &from->idle);
    ships_remove(&from->idle, &ships);
    from->strength = strength_of(mind->view->rules, &from->idle);
    from->region->strength.attack -= before.attack - from->strength.attack;
    from->region->strength.siege -= before.siege - from->strength.siege;
    return (Order){.kind = ORDER_DETACHMENT,
                   .star = from->star->id,
                   .target = to->star->id,
                   .mission = mission,
                   .percent = percent};
}
