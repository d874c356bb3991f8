/* What a star asks and offers, as a prize and as a base. */
#include "empire/bot/plans.h"
#include "empire/model/formulas.h"

enum {
    SIEGE_MARGIN = 2,  /* times the defences' attack: the last point falls only to good odds */
    BATTLE_MARGIN = 2, /* times the attack that is expected in orbit */
};

/* A star's own promise is worth 4 to 130. These come on top. */
enum {
    WORTH_OF_COHESION = 300, /* amid the domain's stars: pockets are bases for the enemy's raids */
    WORTH_OF_CONTROL = 150,  /* shared by the stars that control still needs */
    WORTH_OF_MARGIN = 50,    /* the first star beyond a bare majority */
    WORTH_OF_CERTAINTY = 80, /* no order is wasted on a neutral's star */
    WORTH_OF_ENMITY = 30,
};

Force site_need(const Mind *mind, const Site *site)
{
    const View *view = mind->view;
    bool guessed = site_is_prize(site) && site->region->exposed && !site->star->detachment;
    int64_t orbit = MAX(site->hostile, guessed ? mind->garrison : 0);
    int64_t ground = (int64_t)site->star->works.defense * view->rules->defenses.attack;
    if (site->stance == STANCE_OWN)
        ground = 0;
    return (Force){
        .attack = orbit * BATTLE_MARGIN + 1,
        .siege = divide_up(ground * SIEGE_MARGIN * PERCENT,
                           MAX(view->treasury.research[FIELD_SHIPS], 1)),
    };
}

int32_t site_worth(const Site *site)
{
    const Works *works = &site->star->works;
    const Region *region = site->region;
    int32_t worth = (works->industry_level + 3) * works->environment_level;
    worth += WORTH_OF_COHESION * region->hold / PERCENT;
    worth += site->sure ? WORTH_OF_CERTAINTY : 0;
    worth += site->stance == STANCE_ENEMY ? WORTH_OF_ENMITY : 0;
    int32_t missing = region_missing(region) - region->claims;
    if (missing > 0 && !region->campaigning)
        worth += WORTH_OF_CONTROL / (missing + 1);
    return worth + (missing == 0 ? WORTH_OF_MARGIN : 0);
}

void site_commit(const Mind *mind, Site *site, Ships ships)
{
    Force before = site->strength;
    ships_remove(&site->idle, &ships);
    site->strength = force_of(mind->view->rules, &site->idle);
    site->region->strength.attack -= before.attack - site->strength.attack;
    site->region->strength.siege -= before.siege - site->strength.siege;
}

bool site_can_sail(const Mind *mind, const Site *site, Mission mission, Point to)
{
    return site->strength.attack > 0 && within(site->star->at, to, mind->range) &&
           site->star->detachment->fatigue <= mind->view->rules->fatigue.limit[mission];
}
