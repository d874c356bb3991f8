/* Attacks on ships. */
#include "quadrant/bot/mind.h"

enum { WARSHIP_DREAD = 2, FAR = 1000 };

static bool is_idle(const QuadMind *mind, const QuadShip *ship)
{
    return !mind->busy[ship->number] && ship->kind != QUAD_TRADER;
}

/* The free cell beside the prey that the hunter reaches soonest, or nowhere. */
static QuadCell beside(const QuadMind *mind, const QuadShip *hunter, const QuadShip *prey)
{
    QuadOrbit around = quad_orbit(mind->board, prey->cell);
    QuadCell best = QUAD_NOWHERE;
    EACH_IN (const QuadCell, cell, around.cells, around.count)
        if (quad_is_space(mind->board, *cell) &&
            (*cell == hunter->cell || !quad_ship_at(mind->position, *cell)) &&
            (best == QUAD_NOWHERE ||
             quad_steps(hunter->cell, *cell) < quad_steps(hunter->cell, best)))
            best = *cell;
    return best;
}

static bool can_reach(const QuadMind *mind, const QuadShip *hunter, const QuadShip *prey)
{
    QuadCell cell = hunter->cell != QUAD_NOWHERE ? beside(mind, hunter, prey) : QUAD_NOWHERE;
    return cell != QUAD_NOWHERE &&
           quad_steps(hunter->cell, cell) <= quad_speed(mind->position, hunter);
}

static void close_in(QuadMind *mind, const QuadShip *hunter, const QuadShip *prey)
{
    QuadCell cell = beside(mind, hunter, prey);
    mind->busy[hunter->number] = true;
    if (cell != QUAD_NOWHERE && cell != hunter->cell)
        QUAD_TRY(mind, QUAD_DO_MOVE, QUAD_SHIP(hunter->number), QUAD_CELL(cell));
}

static void waylay(QuadMind *mind, const QuadShip *trader)
{
    const QuadShip *pirates[2];
    size_t count = 0;
    QUAD_EACH_SHIP (const QuadShip, ship, mind->own)
        if (count < G_N_ELEMENTS(pirates) && is_idle(mind, ship) && can_reach(mind, ship, trader))
            pirates[count++] = ship;
    if (count < G_N_ELEMENTS(pirates))
        return;
    close_in(mind, pirates[0], trader);
    close_in(mind, pirates[1], trader);
    QUAD_TRY(mind, QUAD_DO_BOARD, .ships = {pirates[0]->number, pirates[1]->number},
             .ship_count = 2, .other = trader->owner);
}

void quad_plan_piracy(QuadMind *mind)
{
    QUAD_EACH_EMPIRE (const QuadEmpire, rival, mind->position)
        QUAD_EACH_SHIP (const QuadShip, ship, rival)
            if (ship->kind == QUAD_TRADER && quad_is_foe(mind, rival->id))
                waylay(mind, ship);
}

/* The foe's ship that is nearest and safest to attack, or NULL. */
static const QuadShip *prey_of(const QuadMind *mind, const QuadShip *hunter)
{
    const QuadShip *prey = NULL;
    int32_t least = FAR;
    QUAD_EACH_EMPIRE (const QuadEmpire, rival, mind->position) {
        if (!quad_is_foe(mind, rival->id))
            continue;
        QUAD_EACH_SHIP (const QuadShip, ship, rival) {
            int32_t cost = quad_journey(mind, hunter, ship->cell) +
                           (quad_is_warship(ship->kind) ? WARSHIP_DREAD : 0);
            if (cost < least) {
                prey = ship;
                least = cost;
            }
        }
    }
    return prey;
}

/* A crypto-attack scores nothing, so it is kept for traders, whose run it undoes. */
void quad_fire_at_will(QuadMind *mind, const QuadShip *ship)
{
    const QuadShip *prey = ship->cell != QUAD_NOWHERE ? prey_of(mind, ship) : NULL;
    if (!prey || (quad_is_warship(prey->kind) && ship->kind == QUAD_TRADER))
        return;
    if (prey->kind != QUAD_TRADER ||
        !QUAD_TRY(mind, QUAD_DO_CRYPTO, QUAD_SHIP(ship->number), .other = prey->owner))
        QUAD_TRY(mind, QUAD_DO_ATTACK, QUAD_SHIP(ship->number), .other = prey->owner);
}

static QuadCell hunting_ground(const QuadMind *mind, const QuadShip *hunter)
{
    QuadCell ground = QUAD_NOWHERE;
    int32_t least = FAR;
    QUAD_EACH_PLANET (const QuadPlanet, planet, mind->position) {
        if (!quad_is_foe(mind, planet->owner) || mind->view->in_sight[planet->cell])
            continue;
        int32_t journey = quad_journey(mind, hunter, planet->cell);
        if (journey < least) {
            ground = planet->cell;
            least = journey;
        }
    }
    return ground;
}

static void patrol(QuadMind *mind, const QuadShip *ship)
{
    const QuadShip *prey = prey_of(mind, ship);
    QuadCell goal = prey ? prey->cell : hunting_ground(mind, ship);
    if (goal != QUAD_NOWHERE)
        quad_travel(mind, ship, goal);
}

void quad_plan_attacks(QuadMind *mind, bool patrols)
{
    QUAD_EACH_SHIP (const QuadShip, ship, mind->own) {
        const QuadShip *prey = is_idle(mind, ship) ? prey_of(mind, ship) : NULL;
        if (prey && can_reach(mind, ship, prey)) {
            close_in(mind, ship, prey);
            quad_fire_at_will(mind, ship);
        }
    }
    QUAD_EACH_SHIP (const QuadShip, ship, mind->own)
        if (patrols && is_idle(mind, ship))
            patrol(mind, ship);
}
