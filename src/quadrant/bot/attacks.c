/* Attacks on ships. */
#include "quadrant/bot/mind.h"

/* In steps: how much nearer or further a prey seems. */
enum { WARSHIP_DREAD = 2, TRADERS_LURE = 4, LEADERS_LURE = 8, FAR = 1000 };
enum { MAY_COME = 4 }; /* cells from which a ship may end its move beside another */

static bool is_prey(const QuadMind *mind, const QuadShip *ship, QuadHostility least)
{
    QuadHostility hostility = mind->hostility[ship->owner];
    return ship->kind == QUAD_TRADER ? hostility >= QUAD_RAIDING : hostility >= least;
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
    int32_t speed = quad_has_logistics(mind) ? quad_speed(mind->position, hunter) : 0;
    return cell != QUAD_NOWHERE && quad_steps(hunter->cell, cell) <= speed;
}

static void close_in(QuadMind *mind, const QuadShip *hunter, const QuadShip *prey)
{
    QuadCell cell = beside(mind, hunter, prey);
    mind->busy[hunter->number] = true;
    if (cell != QUAD_NOWHERE && cell != hunter->cell)
        QUAD_TRY(mind, QUAD_DO_MOVE, QUAD_SHIP(hunter->number), QUAD_CELL(cell));
}

/* A crypto-attack scores nothing, so it is kept for traders, whose run it undoes. */
static void fire(QuadMind *mind, const QuadShip *ship, const QuadShip *prey)
{
    QuadFightOdds odds = quad_fight_odds(mind->position, ship, prey);
    /* The cell keeps a raid off the trader's escort. */
    QuadCell cell = quad_is_foe(mind, prey->owner) ? QUAD_NOWHERE : prey->cell;
    QuadOrder order = {QUAD_DO_CRYPTO, QUAD_SHIP(ship->number), .cells = {cell},
                       .cell_count = cell != QUAD_NOWHERE, .other = prey->owner};
    if (odds.dies > 2 * odds.kills ||
        (prey->kind == QUAD_TRADER && quad_propose(mind, &order, QUAD_SETBACK)))
        return;
    order.verb = QUAD_DO_ATTACK;
    quad_propose(mind, &order, cell == QUAD_NOWHERE ? QUAD_FAULT : QUAD_SETBACK);
}

bool quad_strike(QuadMind *mind, const QuadShip *hunter, const QuadShip *prey)
{
    QuadFightOdds odds = quad_fight_odds(mind->position, hunter, prey);
    if (odds.dies > 2 * odds.kills || !can_reach(mind, hunter, prey))
        return false;
    close_in(mind, hunter, prey);
    fire(mind, hunter, prey);
    return true;
}

static void waylay(QuadMind *mind, const QuadShip *trader)
{
    const QuadShip *pirates[2];
    size_t count = 0;
    QUAD_EACH_SHIP (const QuadShip, ship, mind->own)
        if (count < G_N_ELEMENTS(pirates) && quad_is_idle(mind, ship) &&
            can_reach(mind, ship, trader))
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
            if (ship->kind == QUAD_TRADER && is_prey(mind, ship, QUAD_RAIDING))
                waylay(mind, ship);
}

typedef struct {
    QuadCell cell;
    const QuadShip *ship; /* NULL for a planet */
    int32_t cost;
} AttackTarget;

static void consider(AttackTarget *best, AttackTarget quarry)
{
    if (quarry.cost < best->cost)
        *best = quarry;
}

static int32_t lure_of(const QuadMind *mind, QuadEmpireId owner)
{
    return mind->hostility[owner] == QUAD_AGAINST_LEADER ? LEADERS_LURE : 0;
}

static AttackTarget ship_quarry(const QuadMind *mind, const QuadShip *hunter, const QuadShip *ship)
{
    return (AttackTarget){ship->cell, ship,
                          quad_journey(mind, hunter, ship->cell) - lure_of(mind, ship->owner) +
                              (quad_is_warship(ship->kind) ? WARSHIP_DREAD : 0) -
                              (ship->kind == QUAD_TRADER ? TRADERS_LURE : 0)};
}

/* The best prey in sight within so many cells. */
static AttackTarget prey_of(const QuadMind *mind, const QuadShip *hunter, QuadHostility least,
                            int32_t range)
{
    AttackTarget best = {.cost = FAR};
    QUAD_EACH_EMPIRE (const QuadEmpire, rival, mind->position)
        QUAD_EACH_SHIP (const QuadShip, ship, rival)
            if (is_prey(mind, ship, least) && quad_range(hunter->cell, ship->cell) <= range)
                consider(&best, ship_quarry(mind, hunter, ship));
    return best;
}

void quad_plan_strikes(QuadMind *mind, QuadHostility least)
{
    QUAD_EACH_SHIP (const QuadShip, ship, mind->own) {
        if (!quad_is_idle(mind, ship) || ship->cell == QUAD_NOWHERE)
            continue;
        for (int32_t range = MAY_COME; range > 0; range--) {
            const QuadShip *prey = prey_of(mind, ship, least, range).ship;
            if (!prey || quad_strike(mind, ship, prey))
                break;
        }
    }
}

/* Towards a ship in sight, a trader that spies have found, or a planet where ships may be. */
static void patrol(QuadMind *mind, const QuadShip *hunter)
{
    const QuadView *view = mind->view;
    AttackTarget best = prey_of(mind, hunter, QUAD_AT_WAR, FAR);
    EACH_IN (const QuadShip, ship, view->spied, view->spied_count)
        if (ship->kind == QUAD_TRADER && is_prey(mind, ship, QUAD_RAIDING))
            consider(&best, ship_quarry(mind, hunter, ship));
    QUAD_EACH_PLANET (const QuadPlanet, planet, mind->position)
        if (quad_is_foe(mind, planet->owner) && !view->in_sight[planet->cell])
            consider(&best, (AttackTarget){planet->cell, NULL,
                                           quad_journey(mind, hunter, planet->cell) + MAY_COME -
                                               lure_of(mind, planet->owner)});
    if (best.cell != QUAD_NOWHERE)
        quad_travel(mind, hunter, best.cell);
}

void quad_plan_patrols(QuadMind *mind)
{
    QUAD_EACH_SHIP (const QuadShip, ship, mind->own)
        if (quad_is_idle(mind, ship) && quad_has_logistics(mind))
            patrol(mind, ship);
}

/* An attack that finds no target costs nothing, so it is ordered on ships that may yet come. */
void quad_fire_at_will(QuadMind *mind)
{
    QUAD_EACH_SHIP (const QuadShip, ship, mind->own) {
        const QuadShip *prey = NULL;
        if (ship->cell == QUAD_NOWHERE || mind->go->progress[ship->number] >= QUAD_JUMPED)
            continue;
        for (int32_t range = 1; !prey && range <= MAY_COME; range++)
            prey = prey_of(mind, ship, QUAD_AT_WAR, range).ship;
        if (prey)
            fire(mind, ship, prey);
    }
}
