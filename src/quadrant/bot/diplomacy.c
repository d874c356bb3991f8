/* Standing orders and deals. */
#include "quadrant/bot/mind.h"

enum { COURTING_PERIOD = 6, TECHNOLOGY_PRICE = 3, TECHNOLOGY_WORTH = 4, LAND_PREMIUM = 2 };

static void send_spies(QuadMind *mind)
{
    const QuadEmpire *target = NULL;
    QUAD_EACH_PLANET (const QuadPlanet, planet, mind->position) {
        const QuadEmpire *owner = &mind->position->empires[planet->owner];
        if (planet->owner != QUAD_NOBODY && owner != mind->own &&
            mind->view->in_sight[planet->cell] && (!target || owner->score > target->score))
            target = owner;
    }
    if (target && target->id != mind->own->spies_on)
        QUAD_TRY(mind, QUAD_DO_SPY, .other = target->id, .steals = true);
}

static void take_stance(QuadMind *mind, const QuadEmpire *other)
{
    const QuadRelation *relation = &mind->own->relations[other->id];
    bool allows = !mind->character->ruthless && !quad_is_foe(mind, other->id);
    bool protests =
        mind->character->courts && quad_round(mind->position) < mind->character->first_war;
    if (allows != relation->allows)
        QUAD_TRY(mind, allows ? QUAD_DO_ALLOW : QUAD_DO_DENY, .other = other->id);
    if (protests != relation->protests)
        QUAD_TRY(mind, protests ? QUAD_DO_PROTEST : QUAD_DO_TOLERATE, .other = other->id);
}

static int32_t promise_count(const QuadGoods *goods)
{
    return goods->promises[QUAD_PACT] + goods->promises[QUAD_PEACE] +
           goods->promises[QUAD_ALLIANCE];
}

static int32_t partners(const QuadMind *mind)
{
    int32_t count = 0;
    for (QuadEmpireId other = 1; other <= mind->position->empire_count; other++)
        count += quad_has_promised(mind->own, other);
    return count;
}

/* It keeps at least half of its rivals as fair game, since peace with all would stall it. */
static bool wants_partner(const QuadMind *mind)
{
    return 2 * (partners(mind) + 1) < mind->position->empire_count;
}

static int32_t planet_worth(const QuadMind *mind, QuadCell cell)
{
    const QuadPlanet *planet = quad_planet_at(mind->position, cell);
    return planet ? mind->position->rules->points.planet[planet->level] + LAND_PREMIUM : 0;
}

static int32_t profit(const QuadMind *mind, const QuadOffer *offer)
{
    const QuadPosition *position = mind->position;
    const QuadPlanet *ceded = quad_planet_at(position, offer->take.planet);
    bool can_research = quad_has_research_left(position, mind->own);
    int32_t gain = offer->give.points + planet_worth(mind, offer->give.planet) +
                   2 * promise_count(&offer->give);
    int32_t cost = offer->take.points + planet_worth(mind, offer->take.planet) +
                   (ceded ? quad_building_points(position, ceded) : 0) +
                   promise_count(&offer->take) * (wants_partner(mind) ? 1 : QUAD_MAX_TURN);
    if (offer->give.technology != QUAD_NO_TECHNOLOGY)
        gain += can_research ? -position->rules->points.technology : TECHNOLOGY_WORTH;
    if (offer->take.technology != QUAD_NO_TECHNOLOGY)
        cost += TECHNOLOGY_PRICE - 1;
    return gain - cost;
}

static bool sell_technology(QuadMind *mind, const QuadEmpire *buyer)
{
    const QuadRules *rules = mind->position->rules;
    if (quad_card(mind->position, buyer)->research.limit >= rules->limits.technologies)
        return false;
    for (QuadTechnologyId id = QUAD_FIRST_TECHNOLOGY; id < QUAD_TECHNOLOGY_SLOTS; id++)
        if (mind->own->technologies[id] && mind->position->holders[id] == 1)
            return QUAD_TRY(mind, QUAD_DO_OFFER, .other = buyer->id,
                            .offer = {{.technology = id}, {.points = TECHNOLOGY_PRICE}});
    return false;
}

static void court(QuadMind *mind, const QuadEmpire *other)
{
    if (!mind->character->courts || !wants_partner(mind) || quad_has_promised(mind->own, other->id))
        return;
    QuadGoods peace = {.promises[QUAD_PEACE] = true};
    QuadGoods friendship = {.promises = {[QUAD_PACT] = true, [QUAD_ALLIANCE] = true}};
    if (!QUAD_TRY(mind, QUAD_DO_OFFER, .other = other->id, .offer = {peace, peace}))
        QUAD_TRY(mind, QUAD_DO_OFFER, .other = other->id, .offer = {friendship, friendship});
}

void quad_plan_diplomacy(QuadMind *mind)
{
    const QuadPosition *position = mind->position;
    send_spies(mind);
    QUAD_EACH_EMPIRE (const QuadEmpire, other, position) {
        if (other == mind->own)
            continue;
        take_stance(mind, other);
        if (profit(mind, &other->offers[mind->own->id]) > 0)
            QUAD_TRY(mind, QUAD_DO_ACCEPT, .other = other->id);
        bool is_due =
            (position->turn + mind->own->id) % (COURTING_PERIOD + position->empire_count) ==
            other->id;
        if (is_due && !sell_technology(mind, other))
            court(mind, other);
    }
}
