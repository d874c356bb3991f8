/* Standing orders, and the offers that it makes and accepts. */
#include "quadrant/bot/mind.h"

enum { COURTING_PERIOD = 6, TECHNOLOGY_PRICE = 3 };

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
        QUAD_TRY(mind, QUAD_DO_SPY, .other = target->id, .steals = mind->character->steals);
}

/* A protest pays the attacker, so it is not for the end of the race. */
static void take_stance(QuadMind *mind, const QuadEmpire *other)
{
    const QuadRelation *relation = &mind->own->relations[other->id];
    bool allows = !mind->character->ruthless && mind->hostility[other->id] == QUAD_AT_PEACE &&
                  relation->trust != QUAD_BETRAYED;
    bool protests =
        !mind->character->ruthless &&
        quad_race_progress(mind->position) <
            (mind->character->courts ? mind->character->war_from : mind->character->pursuit_from);
    if (allows != relation->allows)
        QUAD_TRY(mind, allows ? QUAD_DO_ALLOW : QUAD_DO_DENY, .other = other->id);
    if (protests != relation->protests)
        QUAD_TRY(mind, protests ? QUAD_DO_PROTEST : QUAD_DO_TOLERATE, .other = other->id);
}

static bool offer(QuadMind *mind, const QuadEmpire *other, QuadGoods give, QuadGoods take)
{
    return quad_deal_profit(mind, other, &take, &give) > 0 &&
           QUAD_TRY(mind, QUAD_DO_OFFER, .other = other->id, .offer = {give, take});
}

/* To a card that cannot fill its places by research. */
static bool sell_technology(QuadMind *mind, const QuadEmpire *buyer)
{
    const QuadRules *rules = mind->position->rules;
    if (quad_card(mind->position, buyer)->research.limit >= rules->limits.technologies)
        return false;
    for (QuadTechnologyId id = QUAD_FIRST_TECHNOLOGY; id < QUAD_TECHNOLOGY_SLOTS; id++)
        if (mind->own->technologies[id] && mind->position->holders[id] == 1)
            return offer(mind, buyer, (QuadGoods){.technology = id},
                         (QuadGoods){.points = TECHNOLOGY_PRICE});
    return false;
}

static void court(QuadMind *mind, const QuadEmpire *other)
{
    QuadGoods peace = {.promises[QUAD_PEACE] = true};
    QuadGoods pact = {
        .promises = {
            [QUAD_PACT] = true, [QUAD_ALLIANCE] = mind->character->war_from != QUAD_NEVER}};
    if (!quad_has_promised(mind->own, other->id) && !offer(mind, other, peace, peace) &&
        mind->character->courts)
        offer(mind, other, pact, pact);
}

void quad_plan_diplomacy(QuadMind *mind)
{
    const QuadPosition *position = mind->position;
    send_spies(mind);
    QUAD_EACH_EMPIRE (const QuadEmpire, other, position) {
        if (other == mind->own)
            continue;
        take_stance(mind, other);
        const QuadOffer *open = &other->offers[mind->own->id];
        if (!quad_goods_are_empty(&open->give) &&
            quad_deal_profit(mind, other, &open->give, &open->take) > 0)
            QUAD_TRY(mind, QUAD_DO_ACCEPT, .other = other->id);
        bool is_due =
            (position->turn + mind->own->id) % (COURTING_PERIOD + position->empire_count) ==
            other->id;
        if (is_due && !sell_technology(mind, other))
            court(mind, other);
    }
}
