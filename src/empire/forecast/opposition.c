#include "empire/forecast/opposition.h"

#include "base/array.h"
#include "catalogs/forecast.h"
#include "empire/model/formulas.h"
#include "empire/report/words.h"

enum {
    RECENT_TURNS = 3,
    REINFORCED_ONE_IN = 3, /* about what computer games show: see bench/forecast.c */
};

bool is_recent(const View *view, int32_t turn)
{
    return turn != NEVER && view->turn - turn <= RECENT_TURNS;
}

Rating rating_of(const View *view, DomainId domain)
{
    const Contact *contact = view_contact(view, domain);
    int32_t own = view->treasury.research[FIELD_SHIPS];
    int32_t shown = contact ? contact->past->ship_efficiency : 0;
    if (shown > 0 && (shown > own || is_recent(view, contact->past->efficiency_seen)))
        return (Rating){shown, contact->past->efficiency_seen};
    return (Rating){own, NEVER};
}

static int32_t own_bonus_in(const View *view, const KnownConstellation *constellation)
{
    const Fleet *fleet = constellation->sector->fleet;
    bool attacks = fleet && fleet->directive == POSTURE_ATTACK;
    bool defends = constellation->squadron && constellation->squadron->mode == POSTURE_DEFEND;
    return attacks * view->rules->combat.attack_directive_bonus +
           defends * view->rules->combat.defend_mode_bonus;
}

static Fighter ground_at(const View *view, const KnownStar *star)
{
    /* Nobody researches for an independent star. */
    bool independent = star->surveyed == NEVER ? view->contact_count == 0 : star->owner == NONE;
    int32_t assumed = independent ? BASE_EFFICIENCY : view->treasury.research[FIELD_DEFENSES];
    int32_t seen = star->works.efficiency.defense;
    return (Fighter){.camp = CAMP_GROUND,
                     .efficiency = seen > 0 ? seen : assumed,
                     .troops.points = star->owner == view->self ? 0 : star->works.defense};
}

static bool would_resist(const View *view, const KnownStar *star, DomainId domain)
{
    const Contact *contact = view_contact(view, domain);
    return domain == star->owner || (contact && contact->at_war);
}

/* Ships of several domains, which fight at their mean efficiency. */
typedef struct {
    Ships ships;
    Wide attack, rated_attack;
} Gathering;

static void gather(Gathering *gathering, const View *view, const ShipSighting *sighting)
{
    int64_t attack = ships_attack(view->rules, &sighting->ships);
    ships_add(&gathering->ships, &sighting->ships);
    gathering->attack += attack;
    gathering->rated_attack += (Wide)attack * rating_of(view, sighting->owner).percent;
}

static Fighter fleet_of(const Gathering *gathering, int32_t bonus)
{
    Wide efficiency =
        gathering->attack ? gathering->rated_attack / gathering->attack : BASE_EFFICIENCY;
    return (Fighter){
        .efficiency = (int32_t)efficiency, .attack_bonus = bonus, .troops.ships = gathering->ships};
}

static void gather_reinforcements(Gathering *gathering, const View *view, const KnownStar *star)
{
    if (view->contact_count == 0)
        return;
    int32_t speed = view_speed(view);
    EACH_IN (const KnownStar, other, view->stars, view->star_count) {
        if (!within(other->at, star->at, speed) || other == star)
            continue;
        EACH_IN (const ShipSighting, sighting, other->sighted, other->sighted_count)
            if (is_recent(view, sighting->seen) && would_resist(view, star, sighting->owner))
                gather(gathering, view, sighting);
    }
}

Opposition opposition_at(const View *view, const KnownStar *star)
{
    Opposition opposition = {.star = star,
                             .ground = ground_at(view, star),
                             .domain = NONE,
                             .seen = star->surveyed,
                             .bonus = own_bonus_in(view, star->constellation)};
    Gathering gathering = {0};
    int64_t strongest = 0;
    EACH_IN (const ShipSighting, sighting, star->sighted, star->sighted_count) {
        if (!would_resist(view, star, sighting->owner))
            continue;
        gather(&gathering, view, sighting);
        int64_t attack = ships_attack(view->rules, &sighting->ships);
        if (attack < strongest)
            continue;
        strongest = attack;
        opposition.domain = sighting->owner;
        opposition.rating = rating_of(view, sighting->owner);
        opposition.seen = sighting->seen;
        opposition.source = sighting->source;
    }
    opposition.fleet = fleet_of(&gathering, opposition.bonus);
    gather_reinforcements(&gathering, view, star);
    opposition.reinforced = fleet_of(&gathering, opposition.bonus);
    return opposition;
}

static int64_t attack_of(const View *view, const Fighter *fleet)
{
    return scale_down(ships_attack(view->rules, &fleet->troops.ships), fleet->efficiency, PERCENT);
}

int64_t opposition_attack(const View *view, const Opposition *opposition)
{
    return attack_of(view, &opposition->fleet);
}

int64_t reinforcements_attack(const View *view, const Opposition *opposition)
{
    return MAX(attack_of(view, &opposition->reinforced) - attack_of(view, &opposition->fleet), 0);
}

int32_t chance_against(Estimator *estimator, const View *view, const Opposition *opposition,
                       const Ships *ships, Mission mission)
{
    const Fighter own = {.efficiency = view->treasury.research[FIELD_SHIPS],
                         .attack_bonus = opposition->bonus,
                         .troops.ships = *ships};
    const Fighter *ground = mission == MISSION_CONQUER ? &opposition->ground : NULL;
    int32_t alone = estimate_chance(estimator, &own, &opposition->fleet, ground);
    if (alone == 0 || ships_total(&opposition->reinforced.troops.ships) ==
                          ships_total(&opposition->fleet.troops.ships))
        return alone;
    int32_t reinforced = estimate_chance(estimator, &own, &opposition->reinforced, ground);
    return chance_rounded((alone * (REINFORCED_ONE_IN - 1) + reinforced) / REINFORCED_ONE_IN);
}

static void say_fleet(GString *out, const View *view, const Opposition *opposition)
{
    static const Message *const sources[SIGHTING_SOURCES] = {
        &FORECAST_SEEN_BY_PRESENCE, &FORECAST_SEEN_IN_BATTLE, &FORECAST_SEEN_BY_SPIES};
    Language language = view->language;
    g_autoptr(GString) ships = g_string_new(NULL);
    append_ships(ships, language, &opposition->fleet.troops.ships);
    g_autofree char *seen = said(language, sources[opposition->source], opposition->seen);
    say(out, language, &FORECAST_FLEET, view->domains[opposition->domain].id, ships->str, seen);
    rating_say(g_string_append_c(out, ' '), view, opposition->rating);
}

void rating_say(GString *out, const View *view, Rating rating)
{
    say(out, view->language, rating.seen == NEVER ? &FORECAST_RATING_ASSUMED : &FORECAST_RATING,
        rating.percent, rating.seen);
}

void opposition_say(GString *out, const View *view, const Opposition *opposition)
{
    Language language = view->language;
    if (opposition->domain != NONE)
        say_fleet(out, view, opposition);
    else if (opposition->seen == NEVER)
        say(out, language, &FORECAST_NEVER_VISITED);
    else
        say(out, language,
            opposition->seen == view->turn ? &FORECAST_NO_FLEET : &FORECAST_NO_FLEET_THEN,
            opposition->seen);
    const KnownStar *star = opposition->star;
    if (opposition->ground.troops.points > 0 || star->seen < view->turn)
        say(g_string_append_c(out, ' '), language,
            star->seen == view->turn ? &FORECAST_GROUND : &FORECAST_GROUND_THEN,
            star->works.defense, star->seen);
    int64_t reinforcements = reinforcements_attack(view, opposition);
    if (reinforcements > 0)
        say(g_string_append_c(out, ' '), language, &FORECAST_REINFORCEMENTS, reinforcements);
}
