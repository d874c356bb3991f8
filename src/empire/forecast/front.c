#include "empire/forecast/front.h"

#include <stdlib.h>

#include "base/array.h"
#include "empire/model/formulas.h"
#include "empire/report/facts.h"

enum {
    STRONG_RATIO = 5, /* a strong detachment has at least a fifth of the strongest's attack */
    LIKELY = 75,
    DANGEROUS = 25,
};

typedef struct {
    const View *view;
    Front *front;
    Estimator *estimator;
    GPtrArray *prizes;  /* KnownStar: those that could be taken, or rid of enemy ships */
    GPtrArray *enemies; /* Opposition: those with enemy ships seen lately */
} Scout;

/* A star that was never visited is taken to be its neighbours' owner's. */
static bool may_be_taken(const View *view, const KnownStar *star)
{
    const KnownStar *known =
        star->surveyed == NEVER ? last_visited_abroad(view, star->constellation) : star;
    Side side = known ? star_side(view, known) : SIDE_INDEPENDENT;
    return side == SIDE_INDEPENDENT || side == SIDE_ENEMY;
}

/* Worked out only for the stars that are asked about. */
static Opposition *opposition_of(const Scout *scout, const KnownStar *star)
{
    void **known = &scout->front->oppositions->pdata[star - scout->view->stars];
    if (!*known) {
        Opposition opposition = opposition_at(scout->view, star);
        *known = g_memdup2(&opposition, sizeof opposition);
    }
    return *known;
}

static void survey(const Scout *scout)
{
    const View *view = scout->view;
    EACH_IN (const KnownStar, star, view->stars, view->star_count) {
        bool hostile = has_enemy(view, star);
        if (is_own(view, star) ? hostile : may_be_taken(view, star))
            g_ptr_array_add(scout->prizes, (void *)star);
        if (hostile)
            g_ptr_array_add(scout->enemies, opposition_of(scout, star));
    }
}

static Prospect prospect_between(const View *view, const KnownStar *from, const KnownStar *to,
                                 const Opposition *enemy)
{
    int32_t trip = trip_turns(from->at, to->at, view_speed(view));
    return (Prospect){from, to, view->turn + MAX(trip, 1), 0, enemy};
}

/* The lower, the more a star counts toward a title. */
static int32_t urgency(const KnownStar *star)
{
    int32_t missing = stars_to_control(star->constellation);
    return missing > 0 ? missing : MAX_CONSTELLATION_STARS;
}

static int by_promise(const void *one, const void *other)
{
    const Prospect *first = one;
    const Prospect *second = other;
    if (MIN(first->chance, LIKELY) != MIN(second->chance, LIKELY))
        return COMPARE(second->chance, first->chance);
    if (first->arrives != second->arrives)
        return COMPARE(first->arrives, second->arrives);
    if (urgency(first->to) != urgency(second->to))
        return COMPARE(urgency(first->to), urgency(second->to));
    if (first->enemy->seen != second->enemy->seen)
        return COMPARE(second->enemy->seen, first->enemy->seen);
    return COMPARE(first->to, second->to);
}

/* Crews too tired to leave can only go on with their siege. False if it has no target. */
static bool add_targets_of(const Scout *scout, const KnownStar *from)
{
    const View *view = scout->view;
    const Detachment *unit = from->detachment;
    bool fit = unit->fatigue <= view->rules->fatigue.limit[MISSION_CONQUER];
    int32_t range = fit ? view_range(view) : 0;
    GArray *targets = scout->front->targets;
    guint first = targets->len;
    for (guint i = 0; i < scout->prizes->len && (fit || unit->mission == MISSION_CONQUER); i++) {
        const KnownStar *to = scout->prizes->pdata[i];
        if (!within(from->at, to->at, range))
            continue;
        Mission mission = mission_flown(MISSION_CONQUER, is_own(view, to));
        if (to != from && unit->fatigue > view->rules->fatigue.limit[mission])
            continue;
        const Opposition *enemy = opposition_of(scout, to);
        Prospect target = prospect_between(view, from, to, enemy);
        target.chance = chance_against(scout->estimator, view, enemy, &unit->ships, mission);
        g_array_append_val(targets, target);
    }
    if (targets->len == first)
        return false;
    qsort(ITEMS(Prospect, targets) + first, targets->len - first, sizeof(Prospect), by_promise);
    return true;
}

typedef struct {
    const KnownStar *star;
    int64_t attack;
} Candidate;

static int by_falling_attack(const void *one, const void *other)
{
    return COMPARE(((const Candidate *)other)->attack, ((const Candidate *)one)->attack);
}

/* As many detachments as can take orders in a turn. */
static void find_targets(const Scout *scout)
{
    const View *view = scout->view;
    g_autoptr(GArray) candidates = ARRAY_FOR(Candidate, view->detachment_count);
    EACH_IN (const KnownStar, star, view->stars, view->star_count) {
        if (!star->detachment)
            continue;
        Candidate candidate = {star, ships_attack(view->rules, &star->detachment->ships)};
        g_array_append_val(candidates, candidate);
    }
    g_array_sort(candidates, by_falling_attack);
    int32_t count = 0;
    int64_t strongest = 0;
    EACH (const Candidate, candidate, candidates) {
        if (count == view->rules->quotas.detachments ||
            candidate->attack < strongest / STRONG_RATIO)
            break;
        if (add_targets_of(scout, candidate->star) && count++ == 0)
            strongest = candidate->attack;
    }
}

/* The enemy is taken to fly as far and as fast as the player, whose ships stay where they are. */
static Prospect worst_threat_to(const Scout *scout, const KnownStar *star)
{
    const View *view = scout->view;
    int32_t range = view_range(view);
    const Opposition *worst = NULL;
    for (guint i = 0; i < scout->enemies->len && !worst; i++) {
        const Opposition *enemy = scout->enemies->pdata[i];
        if (within(enemy->star->at, star->at, range) &&
            ships_can_assault(view->rules, &enemy->fleet.troops.ships, star->works.defense))
            worst = enemy;
    }
    if (!worst)
        return (Prospect){0};
    Fighter fleet = {.efficiency = view->treasury.research[FIELD_SHIPS],
                     .attack_bonus = worst->bonus};
    if (star->detachment)
        fleet.troops.ships = star->detachment->ships;
    const Fighter ground = {.efficiency = star->works.efficiency.defense,
                            .troops.points = star->works.defense};
    Prospect threat = prospect_between(view, worst->star, star, worst);
    threat.chance = estimate_chance(scout->estimator, &worst->fleet, &fleet, &ground);
    return threat;
}

static int by_falling_strength(const void *one, const void *other, void *view)
{
    return COMPARE(opposition_attack(view, *(const Opposition *const *)other),
                   opposition_attack(view, *(const Opposition *const *)one));
}

static int by_falling_production(const void *one, const void *other, void *rules)
{
    return COMPARE(production_capacity(rules, &((const Prospect *)other)->to->works),
                   production_capacity(rules, &((const Prospect *)one)->to->works));
}

static void find_threats(const Scout *scout)
{
    const View *view = scout->view;
    if (scout->enemies->len == 0)
        return;
    g_ptr_array_sort_with_data(scout->enemies, by_falling_strength, (void *)view);
    EACH_IN (const KnownStar, star, view->stars, view->star_count) {
        Prospect threat = is_own(view, star) ? worst_threat_to(scout, star) : (Prospect){0};
        if (threat.chance >= DANGEROUS)
            g_array_append_val(scout->front->threats, threat);
    }
    g_array_sort_with_data(scout->front->threats, by_falling_production, (void *)view->rules);
}

Front *front_new(const View *view)
{
    Front *front = g_new(Front, 1);
    *front =
        (Front){ARRAY_OF(Prospect), ARRAY_OF(Prospect), g_ptr_array_new_with_free_func(g_free)};
    g_ptr_array_set_size(front->oppositions, view->star_count);
    if (!takes_orders(view))
        return front;
    g_autoptr(Estimator) estimator = estimator_new(view->rules);
    g_autoptr(GPtrArray) prizes = g_ptr_array_new();
    g_autoptr(GPtrArray) enemies = g_ptr_array_new();
    const Scout scout = {view, front, estimator, prizes, enemies};
    survey(&scout);
    find_targets(&scout);
    find_threats(&scout);
    return front;
}

void front_free(Front *front)
{
    g_array_unref(front->targets);
    g_array_unref(front->threats);
    g_ptr_array_unref(front->oppositions);
    g_free(front);
}
