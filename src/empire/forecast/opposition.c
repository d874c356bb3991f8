#include "empire/forecast/opposition.h"

#include "base/array.h"
#include "catalogs/forecast.h"
#include "empire/model/formulas.h"
#include "empire/report/words.h"

enum { RECENT_TURNS = 3 };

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

Opposition opposition_at(const View *view, const KnownStar *star)
{
    Opposition opposition = {.star = star,
                             .ground = ground_at(view, star),
                             .domain = NONE,
                             .seen = star->surveyed,
                             .bonus = own_bonus_in(view, star->constellation)};
    int64_t strongest = 0;
    Wide attack = 0;
    Wide rated_attack = 0;
    EACH_IN (const ShipSighting, sighting, star->sighted, star->sighted_count) {
        if (!would_resist(view, star, sighting->owner))
            continue;
        Rating rating = rating_of(view, sighting->owner);
        int64_t own = ships_attack(view->rules, &sighting->ships);
        ships_add(&opposition.fleet.troops.ships, &sighting->ships);
        attack += own;
        rated_attack += (Wide)own * rating.percent;
        if (own < strongest)
            continue;
        strongest = own;
        opposition.domain = sighting->owner;
        opposition.rating = rating;
        opposition.seen = sighting->seen;
        opposition.source = sighting->source;
    }
    opposition.fleet.efficiency = attack ? (int32_t)(rated_attack / attack) : BASE_EFFICIENCY;
    opposition.fleet.attack_bonus = opposition.bonus;
    return opposition;
}

int64_t opposition_attack(const View *view, const Opposition *opposition)
{
    const Fighter *fleet = &opposition->fleet;
    return scale_down(ships_attack(view->rules, &fleet->troops.ships), fleet->efficiency, PERCENT);
}

int32_t chance_against(Estimator *estimator, const View *view, const Opposition *opposition,
                       const Ships *ships, Mission mission)
{
    const Fighter own = {.efficiency = view->treasury.research[FIELD_SHIPS],
                         .attack_bonus = opposition->bonus,
                         .troops.ships = *ships};
    return estimate_chance(estimator, &own, &opposition->fleet,
                           mission == MISSION_CONQUER ? &opposition->ground : NULL);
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
}
