/* Launches, moves and jumps. */
#include "quadrant/turn/steps.h"

enum { MAX_SPEED = 200 }; /* above any hull with every bonus */

static bool is_free(const QuadGo *go, QuadCell cell, const QuadShip *comer)
{
    if (!quad_is_space(&go->rules->board, cell))
        return false;
    const QuadShip *ship = quad_is_check(go) ? quad_empire_ship_at(go->empire, cell)
                                             : quad_ship_at(go->position, cell);
    return !ship || ship == comer;
}

/* The free cell of an orbit that is nearest to `near`, or nowhere. */
static QuadCell berth(const QuadGo *go, QuadCell hub, QuadCell near, const QuadShip *comer)
{
    QuadOrbit orbit = quad_orbit(&go->rules->board, hub);
    QuadCell best = QUAD_NOWHERE;
    EACH_IN (const QuadCell, cell, orbit.cells, orbit.count)
        if ((best == QUAD_NOWHERE || quad_steps(*cell, near) < quad_steps(best, near)) &&
            is_free(go, *cell, comer))
            best = *cell;
    return best;
}

/* For an arrival at the orbit that `aim` is in: there if it can, or on the side of the middle. */
static QuadCell arrival(QuadGo *go, QuadCell aim, const QuadShip *comer)
{
    const QuadBoard *board = &go->rules->board;
    QuadCell hub = board->hubs[aim];
    QuadCell cell = berth(go, hub, aim == hub ? quad_middle(board, hub) : aim, comer);
    if (cell == QUAD_NOWHERE)
        SETBACK(go, &QUAD_EVENT_ORBIT_FULL, .cell = hub, .ship = comer->number);
    return cell;
}

static bool use_logistics(QuadGo *go, const QuadShip *ship)
{
    bool in_convoy = ship->kind == QUAD_TRADER && ship->cell != QUAD_NOWHERE;
    if (in_convoy && go->traders_moved)
        return true;
    int32_t logistics = quad_trait(go->position, go->empire, QUAD_LOGISTICS);
    if (go->logistics >= logistics)
        return FAULT(go, &QUAD_EVENT_NO_LOGISTICS, .ship = ship->number, .numbers = {logistics});
    go->logistics++;
    go->traders_moved |= in_convoy;
    return true;
}

static bool is_besieged(const QuadGo *go, const QuadPlanet *planet)
{
    QUAD_EACH_EMPIRE (const QuadEmpire, rival, go->position) {
        if (rival == go->empire || quad_has_promised(rival, go->empire->id))
            continue;
        if (quad_has_ship_in_orbit(rival, planet->cell))
            return true;
    }
    return false;
}

static bool may_launch(QuadGo *go, const QuadShip *ship, const QuadPlanet *pad)
{
    if (ship->cell != QUAD_NOWHERE)
        return FAULT(go, &QUAD_EVENT_NOT_IN_RESERVE, .ship = ship->number, .cell = ship->cell);
    if (go->progress[ship->number] != QUAD_FRESH)
        return FAULT(go, &QUAD_EVENT_HAS_MOVED, .ship = ship->number);
    if (ship->kind == QUAD_TRADER && !quad_is_depot(go->position, go->empire, pad->cell))
        return FAULT(go, &QUAD_EVENT_NO_DEPOT, .ship = ship->number, .cell = pad->cell);
    if (ship->kind != QUAD_TRADER && pad->cell != go->empire->home && !pad->buildings[QUAD_BASE])
        return FAULT(go, &QUAD_EVENT_NO_PAD, .ship = ship->number, .cell = pad->cell);
    if (pad->buildings[QUAD_BASE] && go->launched_from[pad - go->position->planets] &&
        is_besieged(go, pad))
        return SETBACK(go, &QUAD_EVENT_BESIEGED, .cell = pad->cell, .ship = ship->number);
    return true;
}

static void launch(QuadGo *go, QuadShip *ship, const QuadPlanet *pad, QuadCell aim)
{
    QuadCell cell = may_launch(go, ship, pad) ? arrival(go, aim, ship) : QUAD_NOWHERE;
    if (cell == QUAD_NOWHERE || !use_logistics(go, ship))
        return;
    ship->cell = cell;
    go->progress[ship->number] = QUAD_MOVED;
    go->launched_from[pad - go->position->planets] = true;
    TELL(go, &QUAD_EVENT_LAUNCHED, .ship = ship->number, .cell = cell, QUAD_ABOUT(CELL, pad->cell));
    if (ship->kind == QUAD_TRADER)
        quad_start_run(go, ship);
}

void quad_launch(QuadGo *go, const QuadOrder *order)
{
    QuadCell aim = order->cell_count > 0 ? order->cells[0] : go->empire->home;
    if (aim == QUAD_NOWHERE) {
        FAULT(go, &QUAD_EVENT_NO_HOME);
        return;
    }
    QuadCell hub = go->rules->board.hubs[aim];
    const QuadPlanet *pad = quad_own_planet(go, quad_planet_at(go->position, hub) ? hub : aim);
    for (int32_t index = 0; pad && index < order->ship_count; index++) {
        QuadShip *ship = quad_own_ship(go, order->ships[index]);
        if (ship)
            launch(go, ship, pad, aim);
    }
}

typedef struct {
    QuadCell cells[MAX_SPEED + 1]; /* from where the ship stands */
    int32_t steps;
    QuadCell goal;
} FlightPath;

/* A planet or a portal stands for the nearest free cell of its orbit. */
static FlightPath plot(const QuadGo *go, const QuadShip *ship, const QuadOrder *order)
{
    FlightPath course = {.cells = {ship->cell}};
    int32_t speed = MIN(quad_speed(go->position, ship), MAX_SPEED);
    QuadCell at = ship->cell;
    EACH_IN (const QuadCell, waypoint, order->cells, order->cell_count) {
        bool is_hub = !quad_is_space(&go->rules->board, *waypoint);
        QuadCell cell = is_hub ? berth(go, *waypoint, at, ship) : QUAD_NOWHERE;
        course.goal = cell != QUAD_NOWHERE ? cell : *waypoint;
        while (at != course.goal && course.steps < speed) {
            at = quad_step_towards(at, course.goal);
            course.cells[++course.steps] = at;
        }
    }
    while (!is_free(go, course.cells[course.steps], ship))
        course.steps--;
    return course;
}

static void move(QuadGo *go, QuadShip *ship, const QuadOrder *order)
{
    if (go->progress[ship->number] != QUAD_FRESH) {
        FAULT(go, &QUAD_EVENT_HAS_MOVED, .ship = ship->number);
        return;
    }
    FlightPath course = plot(go, ship, order);
    if (course.steps > 0 && !use_logistics(go, ship))
        return;
    QuadCell from = ship->cell;
    ship->cell = course.cells[course.steps];
    if (course.steps > 0)
        go->progress[ship->number] = QUAD_MOVED;
    if (ship->cell != course.goal)
        SETBACK(go, &QUAD_EVENT_STOPS_SHORT, .ship = ship->number, .cell = ship->cell,
                QUAD_ABOUT(CELL, order->cells[order->cell_count - 1]));
    else if (ship->cell != from)
        TELL(go, &QUAD_EVENT_MOVED, .ship = ship->number, .cell = ship->cell,
             QUAD_ABOUT(CELL, from));
    if (ship->kind != QUAD_TRADER)
        return;
    EACH_IN (const QuadCell, cell, course.cells, course.steps + 1)
        quad_trader_passes(go, ship, *cell);
    quad_trader_stops(go, ship);
}

void quad_move(QuadGo *go, const QuadOrder *order)
{
    EACH_IN (const QuadShipNumber, number, order->ships, order->ship_count) {
        QuadShip *ship = quad_armed_ship(go, *number);
        if (ship)
            move(go, ship, order);
    }
}

static bool may_jump(QuadGo *go, const QuadShip *ship, QuadCell entry, QuadCell exit)
{
    if (!quad_is_portal(&go->rules->board, entry))
        return FAULT(go, &QUAD_EVENT_NOT_AT_PORTAL, .ship = ship->number, .cell = ship->cell);
    if (entry == exit)
        return FAULT(go, &QUAD_EVENT_SAME_PORTAL, .ship = ship->number, .cell = exit);
    if (go->entry_portal != QUAD_NOWHERE && (entry != go->entry_portal || exit != go->exit_portal))
        return FAULT(go, &QUAD_EVENT_OTHER_PORTALS, .ship = ship->number, .cell = go->exit_portal,
                     QUAD_ABOUT(CELL, go->entry_portal));
    return true;
}

static void cross(QuadGo *go, QuadShip *ship)
{
    Dice dice = quad_dice(go->round, QUAD_ROLL_PORTAL, go->empire->id, ship->number);
    int32_t roll = quad_d6(&dice);
    int32_t risk = quad_trait(go->position, go->empire, QUAD_PORTAL_LOSS);
    quad_tell(go->round, QUAD_NOBODY,
              QUAD_EVENT(&QUAD_EVENT_JUMP_ANNOUNCED, .other = go->empire->id, .ship = ship->number,
                         QUAD_ABOUT(SHIP_KIND, ship->kind)));
    TELL(go, roll > risk ? &QUAD_EVENT_JUMPED : &QUAD_EVENT_LOST_IN_PORTAL, .ship = ship->number,
         .cell = roll > risk ? ship->cell : QUAD_NOWHERE, .numbers = {roll, risk + 1});
    if (roll > risk)
        go->empire->deeds[QUAD_JUMPS]++;
    else
        *ship = (QuadShip){0};
}

static void jump(QuadGo *go, QuadShip *ship, QuadCell aim)
{
    QuadCell entry = go->rules->board.hubs[ship->cell];
    QuadCell exit = go->rules->board.hubs[aim];
    QuadCell cell = may_jump(go, ship, entry, exit) ? arrival(go, aim, ship) : QUAD_NOWHERE;
    if (cell == QUAD_NOWHERE ||
        (go->progress[ship->number] == QUAD_FRESH && !use_logistics(go, ship)))
        return;
    if (go->entry_portal == QUAD_NOWHERE)
        quad_tell(go->round, QUAD_NOBODY,
                  QUAD_EVENT(&QUAD_EVENT_PORTALS_OPENED, .other = go->empire->id, .cell = entry,
                             QUAD_ABOUT(CELL, exit)));
    go->entry_portal = entry;
    go->exit_portal = exit;
    go->progress[ship->number] = QUAD_JUMPED;
    ship->cell = cell;
    QuadChance risk = quad_chance_of_faces(quad_trait(go->position, go->empire, QUAD_PORTAL_LOSS));
    if (quad_is_rehearsal(go))
        TELL(go, &QUAD_EVENT_MAY_JUMP, .ship = ship->number, .cell = cell,
             .numbers = {quad_percent(risk)});
    else
        cross(go, ship);
}

void quad_jump(QuadGo *go, const QuadOrder *order)
{
    const QuadBoard *board = &go->rules->board;
    if (!quad_is_portal(board, board->hubs[order->cells[0]])) {
        FAULT(go, &QUAD_EVENT_NO_PORTAL, .cell = order->cells[0]);
        return;
    }
    EACH_IN (const QuadShipNumber, number, order->ships, order->ship_count) {
        QuadShip *ship = quad_armed_ship(go, *number);
        if (ship)
            jump(go, ship, order->cells[0]);
    }
}
