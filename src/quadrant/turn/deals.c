/* Offers and their acceptance. */
#include "quadrant/turn/steps.h"

/* One way of a deal. */
typedef struct {
    QuadEmpire *giver, *taker;
    const QuadGoods *goods, *return_goods;
} Handover;

static Handover reverse(Handover handover)
{
    return (Handover){handover.taker, handover.giver, handover.return_goods, handover.goods};
}

/* These give an event with no `what` if all is well. */
static QuadEvent giver_obstacle(const QuadPosition *position, Handover handover)
{
    const QuadGoods *goods = handover.goods;
    const QuadEmpire *giver = handover.giver;
    const QuadPlanet *planet = quad_planet_at(position, goods->planet);
    const QuadRelation *relation = &giver->relations[handover.taker->id];
    if (goods->points > MAX(giver->score, 0))
        return QUAD_EVENT(&QUAD_EVENT_TOO_FEW_POINTS, .numbers = {goods->points});
    if (planet && planet->owner != giver->id)
        return QUAD_EVENT(&QUAD_EVENT_NOT_YOURS, .cell = planet->cell);
    if (planet && planet->cell == giver->home)
        return QUAD_EVENT(&QUAD_EVENT_IS_HOME, .cell = planet->cell);
    if (goods->technology != QUAD_NO_TECHNOLOGY && !giver->technologies[goods->technology])
        return QUAD_EVENT(&QUAD_EVENT_TECHNOLOGY_UNKNOWN,
                          QUAD_ABOUT(TECHNOLOGY, goods->technology));
    for (QuadTreaty treaty = 0; treaty < QUAD_TREATY_KINDS; treaty++)
        if (goods->promises[treaty] && relation->promises[treaty])
            return QUAD_EVENT(&QUAD_EVENT_ALREADY_PROMISED, QUAD_ABOUT(TREATY, treaty));
    return (QuadEvent){0};
}

static QuadEvent taker_obstacle(const QuadPosition *position, Handover handover)
{
    const QuadGoods *goods = handover.goods;
    const QuadPlanet *planet = quad_planet_at(position, goods->planet);
    int32_t ceiling = position->rules->limits.colonies;
    if (planet && planet->owner == handover.taker->id)
        return QUAD_EVENT(&QUAD_EVENT_ALREADY_YOURS, .cell = planet->cell);
    if (planet && handover.return_goods->planet == QUAD_NOWHERE &&
        quad_measure(position, handover.taker, QUAD_COLONIES) >= ceiling)
        return QUAD_EVENT(&QUAD_EVENT_TOO_MANY_COLONIES, .numbers = {ceiling});
    if (goods->technology == QUAD_NO_TECHNOLOGY)
        return (QuadEvent){0};
    return QUAD_EVENT(quad_technology_obstacle(position, handover.taker, goods->technology),
                      QUAD_ABOUT(TECHNOLOGY, goods->technology));
}

/* Ruling 15: the source forbids gifts, so only so much worth may pass one way. */
static QuadEvent gift_obstacle(const QuadPosition *position, Handover handover)
{
    int32_t limit = position->rules->limits.given;
    int32_t before = quad_net_given(handover.giver, handover.taker);
    int32_t more = quad_goods_worth(position, handover.goods) -
                   quad_goods_worth(position, handover.return_goods);
    if (more == 0 || (more > 0 ? before + more : -before - more) <= limit)
        return (QuadEvent){0};
    return QUAD_EVENT(more > 0 ? &QUAD_EVENT_GIVES_TOO_MUCH : &QUAD_EVENT_TAKES_TOO_MUCH,
                      .other = handover.taker->id, .numbers = {ABS(before + more), limit});
}

/* What stops the giver of `handover` from doing his part, both ways. */
static QuadEvent obstacle(const QuadPosition *position, Handover handover)
{
    QuadEvent event = giver_obstacle(position, handover);
    if (!event.what)
        event = taker_obstacle(position, reverse(handover));
    return event.what ? event : gift_obstacle(position, handover);
}

/* What the giver of `ours` can tell, from what he knows, would stop the other side. */
static QuadEvent evident_obstacle(const QuadPosition *position, Handover ours)
{
    const QuadGoods *asked = ours.return_goods;
    const QuadEmpire *other = ours.taker;
    const QuadPlanet *planet = quad_planet_at(position, asked->planet);
    QuadTechnologyId shared = ours.goods->technology;
    if (asked->points > MAX(other->score, 0))
        return QUAD_EVENT(&QUAD_EVENT_PARTNER_LACKS_POINTS, .other = other->id,
                          .numbers = {asked->points});
    if (planet && (planet->cell == other->home ||
                   (planet->owner != other->id && quad_sees(position, ours.giver, planet->cell))))
        return QUAD_EVENT(&QUAD_EVENT_PARTNER_LACKS_PLANET, .other = other->id,
                          .cell = planet->cell);
    if (asked->technology != QUAD_NO_TECHNOLOGY && position->holders[asked->technology] == 0)
        return QUAD_EVENT(&QUAD_EVENT_NO_HOLDER, QUAD_ABOUT(TECHNOLOGY, asked->technology));
    if (shared != QUAD_NO_TECHNOLOGY &&
        position->holders[shared] >= position->rules->limits.holders)
        return QUAD_EVENT(&QUAD_EVENT_TOO_MANY_HOLDERS, QUAD_ABOUT(TECHNOLOGY, shared));
    for (QuadTreaty treaty = 0; treaty < QUAD_TREATY_KINDS; treaty++)
        if (asked->promises[treaty] && other->relations[ours.giver->id].promises[treaty])
            return QUAD_EVENT(&QUAD_EVENT_PARTNER_HAS_PROMISED, .other = other->id,
                              QUAD_ABOUT(TREATY, treaty));
    return (QuadEvent){0};
}

static bool is_a_deal(QuadGo *go, const QuadOrder *order)
{
    const QuadOffer *offer = &order->offer;
    const QuadEmpire *other = &go->position->empires[order->other];
    bool at_war = go->empire->relations[other->id].strike != QUAD_NO_STRIKE ||
                  other->relations[go->empire->id].strike != QUAD_NO_STRIKE;
    if (quad_goods_are_empty(&offer->give) || quad_goods_are_empty(&offer->take) ||
        (offer->give.points > 0 && offer->take.points > 0))
        return FAULT(go, &QUAD_EVENT_NO_GIFTS);
    if ((offer->give.promises[QUAD_PEACE] || offer->take.promises[QUAD_PEACE]) && !at_war)
        return FAULT(go, &QUAD_EVENT_NO_WAR, .other = other->id);
    if (!quad_goods_are_empty(&go->round->offers[go->empire->id][other->id].give))
        return FAULT(go, &QUAD_EVENT_ONE_OFFER, .other = other->id);
    return (offer->give.planet == QUAD_NOWHERE || quad_planet_named(go, offer->give.planet)) &&
           (offer->take.planet == QUAD_NOWHERE || quad_planet_named(go, offer->take.planet));
}

static void deliver(QuadRound *round, Handover handover)
{
    QuadPosition *position = round->position;
    const QuadGoods *goods = handover.goods;
    QuadRelation *relation = &handover.giver->relations[handover.taker->id];
    relation->given = MIN(relation->given + quad_goods_worth(position, goods), QUAD_MAX_POINTS);
    if (relation->trust == QUAD_NO_TRUST)
        relation->trust = QUAD_PARTNER;
    quad_score(round, handover.giver, QUAD_FOR_DEALS, -goods->points, QUAD_NOWHERE);
    if (goods->planet != QUAD_NOWHERE)
        quad_hand_over(round, &position->planets[quad_planet_index(position, goods->planet)],
                       QUAD_NOBODY);
    if (goods->technology != QUAD_NO_TECHNOLOGY)
        quad_learn(position, handover.taker, goods->technology);
    for (QuadTreaty treaty = 0; treaty < QUAD_TREATY_KINDS; treaty++)
        relation->promises[treaty] |= goods->promises[treaty];
}

static void receive(QuadRound *round, Handover handover)
{
    QuadPosition *position = round->position;
    const QuadGoods *goods = handover.goods;
    QuadEmpireId giver = handover.giver->id;
    QuadEmpireId taker = handover.taker->id;
    quad_score(round, handover.taker, QUAD_FOR_DEALS, goods->points, QUAD_NOWHERE);
    if (goods->technology != QUAD_NO_TECHNOLOGY)
        quad_tell(round, taker,
                  QUAD_EVENT(&QUAD_EVENT_GOT_TECHNOLOGY, .other = giver,
                             QUAD_ABOUT(TECHNOLOGY, goods->technology)));
    if (goods->planet == QUAD_NOWHERE)
        return;
    int32_t index = quad_planet_index(position, goods->planet);
    quad_tell(round, taker,
              QUAD_EVENT(&QUAD_EVENT_GOT_PLANET, .other = giver, .cell = goods->planet));
    quad_hand_over(round, &position->planets[index], taker);
    handover.giver->chart[index].planet = position->planets[index];
}

/* Both pay before either is paid, so that nobody passes through a winning score. */
static void exchange(QuadRound *round, Handover ours)
{
    deliver(round, ours);
    deliver(round, reverse(ours));
    receive(round, ours);
    receive(round, reverse(ours));
}

/* Tries the deal on a copy, since a planet may also complete an achievement or restore influence.
 * A rehearsal cannot count those of the other side. */
static bool would_win(const QuadGo *go, Handover ours)
{
    g_autofree QuadPosition *position = g_memdup2(go->position, sizeof *position);
    g_autoptr(GArray) events = ARRAY_OF(QuadEvent);
    QuadRound trial = {.position = position, .events = events};
    QuadEmpire *own = &position->empires[ours.giver->id];
    QuadEmpire *other = &position->empires[ours.taker->id];
    exchange(&trial, (Handover){own, other, ours.goods, ours.return_goods});
    quad_count_bonuses(&trial, own);
    if (!quad_is_rehearsal(go))
        quad_count_bonuses(&trial, other);
    return quad_is_immune(position, own) || quad_is_immune(position, other);
}

/* False after telling why not. A rehearsal takes on trust what it cannot see of the other side. */
static bool may_close(QuadGo *go, Handover ours)
{
    QuadEvent problem = obstacle(go->position, ours);
    if (problem.what)
        return quad_fail(go, QUAD_FAULT, problem);
    if (quad_is_rehearsal(go))
        problem = evident_obstacle(go->position, ours);
    else if (obstacle(go->position, reverse(ours)).what)
        problem = QUAD_EVENT(&QUAD_EVENT_PARTNER_CANNOT, .other = ours.taker->id);
    if (problem.what)
        return quad_fail(go, QUAD_SETBACK, problem);
    if (would_win(go, ours))
        return SETBACK(go, &QUAD_EVENT_DEAL_WOULD_WIN, .numbers = {go->rules->victory.points});
    return true;
}

/* An offer that could not close now still stands, since things may change: its maker is warned. */
void quad_offer(QuadGo *go, const QuadOrder *order)
{
    if (!is_a_deal(go, order))
        return;
    Handover ours = {go->empire, &go->position->empires[order->other], &order->offer.give,
                     &order->offer.take};
    QuadEvent problem = obstacle(go->position, ours);
    if (problem.what) {
        quad_fail(go, QUAD_FAULT, problem);
        return;
    }
    go->round->offers[go->empire->id][order->other] = order->offer;
    if (quad_is_rehearsal(go))
        may_close(go, ours);
}

void quad_accept(QuadGo *go, const QuadOrder *order)
{
    QuadEmpire *maker = &go->position->empires[order->other];
    QuadOffer offer = maker->offers[go->empire->id];
    maker->offers[go->empire->id] = (QuadOffer){0};
    if (quad_goods_are_empty(&offer.give)) {
        FAULT(go, &QUAD_EVENT_NO_OFFER, .other = maker->id);
        return;
    }
    Handover ours = {go->empire, maker, &offer.take, &offer.give};
    bool closes = may_close(go, ours);
    quad_alarm(go->round, maker->id,
               QUAD_EVENT(closes ? &QUAD_EVENT_DEAL_DONE : &QUAD_EVENT_DEAL_FAILED,
                          .other = go->empire->id));
    if (!closes)
        return;
    TELL(go, &QUAD_EVENT_DEAL_DONE, .other = maker->id);
    exchange(go->round, ours);
}

void quad_renew_offers(QuadRound *round, QuadEmpire *maker)
{
    QUAD_EACH_EMPIRE (QuadEmpire, other, round->position) {
        QuadOffer *offer = &maker->offers[other->id];
        if (!quad_goods_are_empty(&offer->give))
            quad_tell(round, maker->id, QUAD_EVENT(&QUAD_EVENT_OFFER_DECLINED, .other = other->id));
        *offer = round->offers[maker->id][other->id];
        if (obstacle(round->position, (Handover){maker, other, &offer->give, &offer->take}).what) {
            quad_alarm(round, maker->id, QUAD_EVENT(&QUAD_EVENT_OFFER_VOID, .other = other->id));
            *offer = (QuadOffer){0};
        }
    }
}
