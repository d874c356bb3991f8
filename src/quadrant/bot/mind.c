#include "quadrant/bot/mind.h"

#include "quadrant/orders/orders.h"

/* What a planet brings besides its points: a first one in a segment leads to influence, a base and
 * trade; a higher level to more cargo; and one more to a megapolis. */
enum { FOOTHOLD = 9, TRADE_GAIN = 2, ROOM_FOR_MEGAPOLIS = 4 };

QuadMind quad_mind_new(const QuadView *view, const QuadCharacter *character)
{
    QuadJudge *judge = quad_judge_new(view);
    const QuadGo *go = quad_judge_go(judge);
    QuadMind mind = {.view = view,
                     .character = character,
                     .judge = judge,
                     .go = go,
                     .position = go->position,
                     .own = go->empire,
                     .board = &view->rules->board,
                     .orders = g_string_new(NULL)};
    QUAD_EACH_EMPIRE (const QuadEmpire, rival, &view->position)
        mind.hostility[rival->id] = quad_hostility(view, character, rival);
    return mind;
}

void quad_mind_clear(QuadMind *mind)
{
    quad_judge_free(mind->judge);
    g_string_free(mind->orders, TRUE);
}

bool quad_propose(QuadMind *mind, const QuadOrder *order, QuadTone fatal)
{
    const QuadEvent *objection = quad_judge_try(mind->judge, order, fatal);
    if (objection && objection->tone >= fatal)
        return false;
    quad_order_write(mind->orders, mind->view, order);
    g_string_append_c(mind->orders, '\n');
    return true;
}

bool quad_has_logistics(const QuadMind *mind)
{
    return mind->go->logistics < quad_trait(mind->position, mind->own, QUAD_LOGISTICS);
}

bool quad_is_idle(const QuadMind *mind, const QuadShip *ship)
{
    return !mind->busy[ship->number] && ship->kind != QUAD_TRADER;
}

int32_t quad_ships_near(const QuadEmpire *empire, QuadCell cell, int32_t range)
{
    int32_t count = 0;
    QUAD_EACH_SHIP (const QuadShip, ship, empire)
        count += ship->cell != QUAD_NOWHERE && ship->kind != QUAD_TRADER &&
                 quad_range(ship->cell, cell) <= range;
    return count;
}

int32_t quad_best_level(const QuadMind *mind, QuadSegment segment, const QuadPlanet *but)
{
    int32_t best = 0;
    QUAD_EACH_PLANET (const QuadPlanet, planet, mind->position)
        if (planet->owner == mind->own->id && planet != but &&
            quad_segment(mind->board, planet->cell) == segment)
            best = MAX(best, planet->level);
    return best;
}

int32_t quad_planet_worth(const QuadMind *mind, const QuadPlanet *planet)
{
    const QuadPosition *position = mind->position;
    QuadSegment segment = quad_segment(mind->board, planet->cell);
    int32_t best = quad_best_level(mind, segment, planet);
    int32_t others =
        quad_planets_in(position, mind->own, segment) - (planet->owner == mind->own->id);
    int32_t worth = position->rules->points.planet[planet->level] +
                    TRADE_GAIN * MAX(planet->level - best, 0) + (best == 0 ? FOOTHOLD : 0);
    if (MAX(best, planet->level) > 1 &&
        others + 1 == quad_trait(position, mind->own, QUAD_MEGAPOLIS_PLANETS))
        worth += ROOM_FOR_MEGAPOLIS;
    return worth + (quad_is_home(position, planet) ? position->rules->points.home_lost : 0);
}
