/* What a deal is worth: its own gain, less the other's as far as he is a rival for the win. */
#include "quadrant/bot/mind.h"

enum { TENTHS = 10 };
/* In points. */
enum { TECHNOLOGY_WORTH = 4, SETTLING_A_LEVEL = 2, STRANGERS_FOOTHOLD = 9, RESPITE = 3 };
enum { LEAD_A_POINT = 4 }; /* of the other's lead, that makes a promise to him one point dearer */
enum { NEAR = 4 };         /* cells from which ships threaten a planet */
enum { EARLIEST_TREATY = 40 }; /* percent of the race: before that, nobody knows whom to fear */

/* In tenths: how much each point of the other's counts against it. */
static int32_t rivalry(const QuadMind *mind, const QuadEmpire *other)
{
    const QuadPosition *position = mind->position;
    if (quad_leader(position, mind->own) == other->id)
        return 2 * TENTHS;
    return other->score >= mind->own->score ? TENTHS : TENTHS / MAX(position->empire_count - 1, 1);
}

static bool promises_anything(const QuadGoods *goods)
{
    return goods->promises[QUAD_PACT] || goods->promises[QUAD_PEACE] ||
           goods->promises[QUAD_ALLIANCE];
}

/* A planet that it does not guard may be taken straight back, so it counts for less. */
static int32_t planet_bought(const QuadMind *mind, const QuadEmpire *seller,
                             const QuadPlanet *planet)
{
    if (quad_ships_near(seller, planet->cell, NEAR) > planet->level)
        return 0;
    int32_t worth = quad_planet_worth(mind, planet);
    bool is_safe = quad_has_ship_in_orbit(mind->own, planet->cell);
    return is_safe ? worth : MIN(worth / 2, mind->position->rules->points.planet[planet->level]);
}

/* What the other would make of a planet, of which it may know less than he does. */
static int32_t planet_for_other(const QuadMind *mind, const QuadEmpire *other,
                                const QuadPlanet *planet)
{
    const QuadPosition *position = mind->position;
    bool is_foothold =
        quad_planets_in(position, other, quad_segment(mind->board, planet->cell)) == 0;
    return position->rules->points.planet[planet->level] + SETTLING_A_LEVEL * planet->level +
           (is_foothold ? STRANGERS_FOOTHOLD : 0);
}

/* Its word costs the fine that it may have to pay, and more when the other is ahead or is the only
 * rival left to fight. */
static int32_t cost_of_promises(const QuadMind *mind, const QuadEmpire *other,
                                const QuadGoods *gives)
{
    if (!promises_anything(gives))
        return 0;
    int32_t fine = mind->position->rules->points.fine;
    int32_t free_hands = 0;
    QUAD_EACH_EMPIRE (const QuadEmpire, rival, mind->position)
        free_hands +=
            rival != mind->own && rival != other && !quad_has_promised(mind->own, rival->id);
    return fine + MAX(other->score - mind->own->score, 0) / LEAD_A_POINT +
           (2 * free_hands < mind->position->empire_count - 1 ? fine : 0);
}

/* The other's word is worth nothing alone, since he may break it. In return for its own, it frees
 * its hands: from a war, or for the leader. */
static int32_t worth_of_treaty(const QuadMind *mind, const QuadEmpire *other, const QuadGoods *gets,
                               const QuadGoods *gives)
{
    const QuadPosition *position = mind->position;
    QuadEmpireId leader = quad_leader(position, mind->own);
    if (!promises_anything(gets) || !promises_anything(gives) || leader == other->id ||
        quad_race_progress(position) < EARLIEST_TREATY)
        return 0;
    int32_t reasons = (other->relations[mind->own->id].strike != QUAD_NO_STRIKE) +
                      (leader != QUAD_NOBODY) + mind->character->courts;
    bool is_one_sided = gives->promises[QUAD_ALLIANCE] && !gets->promises[QUAD_ALLIANCE];
    return is_one_sided ? 0 : RESPITE * reasons;
}

int32_t quad_deal_profit(const QuadMind *mind, const QuadEmpire *other, const QuadGoods *gets,
                         const QuadGoods *gives)
{
    const QuadPosition *position = mind->position;
    if (mind->own->relations[other->id].trust == QUAD_BETRAYED)
        return 0;
    const QuadPlanet *bought = quad_planet_at(position, gets->planet);
    const QuadPlanet *sold = quad_planet_at(position, gives->planet);
    int32_t ours = gets->points - gives->points + worth_of_treaty(mind, other, gets, gives) -
                   cost_of_promises(mind, other, gives);
    int32_t theirs = gives->points - gets->points;
    if (bought) {
        int32_t worth = planet_bought(mind, other, bought);
        ours += worth;
        theirs -= MIN(worth, position->rules->points.planet[bought->level]);
    }
    if (sold) {
        ours -= quad_planet_worth(mind, sold) + quad_building_points(position, sold) +
                SETTLING_A_LEVEL * sold->level;
        theirs += planet_for_other(mind, other, sold);
    }
    /* A technology takes a place that its own research would have been paid for. */
    if (gets->technology != QUAD_NO_TECHNOLOGY)
        ours +=
            TECHNOLOGY_WORTH -
            (quad_has_research_left(position, mind->own) ? position->rules->points.technology : 0);
    if (gives->technology != QUAD_NO_TECHNOLOGY)
        theirs += TECHNOLOGY_WORTH;
    /* It never pays for the other's loss alone. */
    return MIN(TENTHS * ours, TENTHS * ours - rivalry(mind, other) * theirs);
}
