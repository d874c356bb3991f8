#include "quadrant/bot/mind.h"

/* What each costs, in steps. */
enum { LAUNCH_COST = 3, JUMP_COST = 2, RISK_COST = 3, UNREACHABLE = 1000 };

static QuadCell portal_of(const QuadMind *mind, QuadCell cell)
{
    return mind->board->portals[quad_segment(mind->board, cell)];
}

static int32_t steps_to_orbit(QuadCell from, QuadCell hub)
{
    return MAX(ABS(quad_column(from) - quad_column(hub)) - 1, 0) +
           MAX(ABS(quad_row(from) - quad_row(hub)) - 1, 0);
}

static int32_t steps_by_portal(const QuadMind *mind, QuadCell from, QuadCell goal)
{
    QuadCell entry = portal_of(mind, from);
    QuadCell exit = portal_of(mind, goal);
    if (entry == exit)
        return UNREACHABLE;
    return steps_to_orbit(from, entry) + JUMP_COST + steps_to_orbit(exit, goal) - 1 +
           RISK_COST * quad_trait(mind->position, mind->own, QUAD_PORTAL_LOSS);
}

static int32_t steps(const QuadMind *mind, QuadCell from, QuadCell goal)
{
    return MIN(steps_to_orbit(from, goal), steps_by_portal(mind, from, goal));
}

/* The nearest to the goal of those that the ship may take off from, or nowhere. */
static QuadCell best_pad(const QuadMind *mind, const QuadShip *ship, QuadCell goal)
{
    QuadCell best = QUAD_NOWHERE;
    QUAD_EACH_PLANET (const QuadPlanet, planet, mind->position) {
        if (planet->owner != mind->own->id)
            continue;
        bool serves = ship->kind == QUAD_TRADER
                          ? quad_is_depot(mind->position, mind->own, planet->cell)
                          : planet->cell == mind->own->home || planet->buildings[QUAD_BASE];
        if (serves &&
            (best == QUAD_NOWHERE || steps(mind, planet->cell, goal) < steps(mind, best, goal)))
            best = planet->cell;
    }
    return best;
}

int32_t quad_journey(const QuadMind *mind, const QuadShip *ship, QuadCell goal)
{
    if (ship->cell != QUAD_NOWHERE)
        return steps(mind, ship->cell, goal);
    QuadCell pad = best_pad(mind, ship, goal);
    return pad == QUAD_NOWHERE ? UNREACHABLE : LAUNCH_COST + steps(mind, pad, goal);
}

/* The cell of an orbit that faces the goal. */
static QuadCell facing(const QuadMind *mind, QuadCell hub, QuadCell goal)
{
    QuadCell cell = hub + COMPARE(quad_column(goal), quad_column(hub)) * QUAD_COLUMN +
                    COMPARE(quad_row(goal), quad_row(hub));
    return quad_on_board(mind->board, cell) ? cell : hub;
}

/* Takes the step that the straight course skips, if something lies on that course. */
static void fly(QuadMind *mind, const QuadShip *ship, QuadCell goal)
{
    QuadOrder order = {.verb = QUAD_DO_MOVE, QUAD_SHIP(ship->number), QUAD_CELL(goal)};
    QuadCell next = quad_step_towards(ship->cell, goal);
    QuadCell after = quad_step_towards(next, goal);
    bool sideways = quad_row(next) == quad_row(ship->cell);
    QuadCell detour =
        ship->cell + (sideways ? (quad_row(goal) > quad_row(next) ? 1 : -1)
                               : (quad_column(goal) > quad_column(next) ? 1 : -1) * QUAD_COLUMN);
    bool blocked = (!quad_is_space(mind->board, next) || quad_ship_at(mind->position, next)) &&
                   (!quad_is_space(mind->board, after) || quad_ship_at(mind->position, after));
    if (blocked && detour != goal && quad_is_space(mind->board, detour)) {
        order.cells[0] = detour;
        order.cells[order.cell_count++] = goal;
    }
    quad_propose(mind, &order, QUAD_FAULT);
}

void quad_travel(QuadMind *mind, const QuadShip *ship, QuadCell goal)
{
    mind->busy[ship->number] = true;
    if (ship->cell == QUAD_NOWHERE) {
        QuadCell pad = best_pad(mind, ship, goal);
        if (pad != QUAD_NOWHERE)
            QUAD_TRY(mind, QUAD_DO_LAUNCH, QUAD_SHIP(ship->number),
                     QUAD_CELL(facing(mind, pad, goal)));
    } else if (steps_by_portal(mind, ship->cell, goal) < steps_to_orbit(ship->cell, goal)) {
        QuadCell entry = portal_of(mind, ship->cell);
        if (!quad_in_orbit(ship, entry))
            fly(mind, ship, entry);
        QUAD_TRY(mind, QUAD_DO_JUMP, QUAD_SHIP(ship->number),
                 QUAD_CELL(facing(mind, portal_of(mind, goal), goal)));
    } else if (!quad_in_orbit(ship, goal)) {
        fly(mind, ship, goal);
    }
}
