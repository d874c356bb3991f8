/* What each ship could do: where it could end its move, and what it could do from there. */
#include "catalogs/quad_page.h"
#include "quadrant/report/html/parts.h"

typedef struct {
    QuadProposals *proposals;
    const QuadView *view;
    const QuadBoard *board;
    /* QuadCell, by ship number: where it is, and wherever it could fly or take off to. */
    GArray *stations[QUAD_MAX_SHIPS + 1];
    QuadPosition *scratch;
} Flights;

/* Rehearses an order as if its ships stood on `cells`, and the player's others were away. Zeus
 * stays, since he adds to the others' attack, and so does Achilles. */
static char *rehearse_from(const Flights *flights, const QuadOrder *order, const QuadCell *cells)
{
    *flights->scratch = flights->view->position;
    QuadEmpire *own = &flights->scratch->empires[flights->view->own->id];
    QUAD_EACH_SHIP (QuadShip, ship, own)
        if (!quad_is_warship(ship->kind) || ship->cell == order->cells[0])
            ship->cell = QUAD_NOWHERE;
    for (int32_t index = 0; index < order->ship_count; index++)
        own->ships[order->ships[index] - 1].cell = cells[index];
    return quad_rehearse(flights->view, flights->scratch, order);
}

static void set_cell(json_t *proposal, const char *key, QuadCell cell)
{
    json_object_set_new(proposal, key, json_string(quad_cell_name(cell).text));
}

static bool may_end_on(const Flights *flights, const QuadShip *ship, QuadCell cell)
{
    const QuadPosition *position = &flights->view->position;
    const QuadShip *there = quad_ship_at(position, cell);
    if (!quad_is_space(flights->board, cell) || cell == ship->cell ||
        (there && there->owner != ship->owner))
        return false;
    if (ship->cell != QUAD_NOWHERE)
        return quad_steps(ship->cell, cell) <= quad_speed(position, ship);
    const QuadPlanet *pad = quad_planet_at(position, flights->board->hubs[cell]);
    return pad && pad->owner == ship->owner;
}

static void propose_moves(Flights *flights, const QuadShip *ship)
{
    GArray *stations = flights->stations[ship->number] = ARRAY_OF(QuadCell);
    if (ship->cell != QUAD_NOWHERE)
        g_array_append_val(stations, ship->cell);
    for (QuadCell cell = 0; cell < QUAD_CELLS; cell++) {
        if (!may_end_on(flights, ship, cell))
            continue;
        const QuadOrder order = {.verb = ship->cell == QUAD_NOWHERE ? QUAD_DO_LAUNCH : QUAD_DO_MOVE,
                                 QUAD_SHIP(ship->number),
                                 QUAD_CELL(cell)};
        g_autofree char *advice = rehearse_from(flights, &order, &ship->cell);
        if (!advice)
            continue;
        set_cell(quad_add_proposal(flights->proposals, "move", &order, NULL, advice), "to", cell);
        g_array_append_val(stations, cell);
    }
}

/* The first cell around `hub` where the ship could be, or nowhere. */
static QuadCell station_around(const Flights *flights, QuadShipNumber number, QuadCell hub)
{
    EACH (const QuadCell, cell, flights->stations[number])
        if (quad_range(*cell, hub) == 1)
            return *cell;
    return QUAD_NOWHERE;
}

/* An order whose ships must all stand around `hub`. NULL if they could not, or it would not do. */
static json_t *propose_around(const Flights *flights, const char *kind, const QuadOrder *order,
                              QuadCell hub, const Phrase *label)
{
    QuadCell cells[QUAD_ORDER_ITEMS];
    for (int32_t index = 0; index < order->ship_count; index++)
        if ((cells[index] = station_around(flights, order->ships[index], hub)) == QUAD_NOWHERE)
            return NULL;
    g_autofree char *advice = rehearse_from(flights, order, cells);
    json_t *proposal =
        advice ? quad_add_proposal(flights->proposals, kind, order, label, advice) : NULL;
    if (proposal)
        set_cell(proposal, "around", hub);
    return proposal;
}

static void propose_jumps(const Flights *flights, const QuadShip *ship)
{
    EACH_IN (const QuadCell, entry, flights->board->portals, QUAD_SEGMENTS)
        EACH_IN (const QuadCell, exit, flights->board->portals, QUAD_SEGMENTS) {
            QuadCellName name = quad_cell_name(*exit);
            const QuadOrder order = {
                .verb = QUAD_DO_JUMP, QUAD_SHIP(ship->number), QUAD_CELL(*exit)};
            json_t *proposal =
                propose_around(flights, "jump", &order, *entry, PHRASE(&QUAD_PAGE_JUMP, name.text));
            if (proposal)
                set_cell(proposal, "to", *exit);
        }
}

static bool has_target(const Flights *flights, const QuadOrder *order, QuadCell from)
{
    const QuadView *view = flights->view;
    int32_t reach = quad_trait(&view->position, view->own, QUAD_REACH);
    QUAD_EACH_SHIP (const QuadShip, target, &view->position.empires[order->other])
        if (quad_is_warship(target->kind)
                ? order->verb == QUAD_DO_ATTACK && quad_range(from, target->cell) == 1
                : quad_range(from, target->cell) <= reach)
            return true;
    return false;
}

/* The order names the empire and no cell, so that it still runs if the target shifts. Its odds
 * depend on the cell that it is given from, so there is a proposal for each. */
static void propose_strikes(const Flights *flights, const QuadShip *ship, QuadEmpireId rival)
{
    static const QuadVerb verbs[] = {QUAD_DO_ATTACK, QUAD_DO_CRYPTO};
    EACH_IN (const QuadVerb, verb, verbs, G_N_ELEMENTS(verbs)) {
        const QuadOrder order = {.verb = *verb, QUAD_SHIP(ship->number), .other = rival};
        const Phrase *label =
            PHRASE(*verb == QUAD_DO_ATTACK ? &QUAD_PAGE_ATTACK : &QUAD_PAGE_CRYPTO,
                   flights->view->names.empires[rival]);
        EACH (const QuadCell, cell, flights->stations[ship->number]) {
            g_autofree char *advice =
                has_target(flights, &order, *cell) ? rehearse_from(flights, &order, cell) : NULL;
            if (advice)
                set_cell(quad_add_proposal(flights->proposals, "deed", &order, label, advice),
                         "from", *cell);
        }
    }
}

/* An order that takes several ships around one cell. */
typedef struct {
    QuadOrder order;
    QuadCell hub;
    int32_t needed;
    const Message *label; /* it takes the cell, the ships and their count */
} Crewed;

static void propose_crew(const Flights *flights, const Crewed *crewed)
{
    const QuadOrder *order = &crewed->order;
    g_autoptr(GString) numbers = g_string_new(NULL);
    EACH_IN (const QuadShipNumber, number, order->ships, order->ship_count)
        g_string_append_printf(numbers, "%s%d", numbers->len > 0 ? ", " : "", *number);
    QuadCellName cell = quad_cell_name(crewed->hub);
    json_t *proposal =
        propose_around(flights, "deed", order, crewed->hub,
                       PHRASE(crewed->label, cell.text, numbers->str, order->ship_count));
    if (!proposal || order->verb == QUAD_DO_BOARD)
        return;
    int32_t attempts = flights->view->rules->limits.attempts;
    set_cell(proposal, "planet", crewed->hub);
    quad_proposal_uses(flights->proposals, proposal, "attempts", 1, attempts,
                       PHRASE(&QUAD_PAGE_NO_ATTEMPTS, attempts));
}

/* Of a crowd, only the ships that would fill the orbit first: crews multiply with their choice. */
static bool may_join(const Flights *flights, const QuadShip *ship, QuadCell hub)
{
    int32_t ahead = 0;
    QUAD_EACH_SHIP (const QuadShip, other, flights->view->own) {
        int nearness = COMPARE(quad_steps(other->cell, hub), quad_steps(ship->cell, hub));
        ahead += other->cell != QUAD_NOWHERE && (nearness < 0 || (nearness == 0 && other < ship));
    }
    return station_around(flights, ship->number, hub) != QUAD_NOWHERE &&
           (ship->cell == QUAD_NOWHERE || ahead < QUAD_ORBIT_CELLS);
}

/* One proposal for each choice of ships that completes the crew. */
static void propose_crews(const Flights *flights, Crewed crewed)
{
    int32_t count = crewed.order.ship_count;
    if (count == crewed.needed) {
        propose_crew(flights, &crewed);
        return;
    }
    QuadShipNumber last = count > 0 ? crewed.order.ships[count - 1] : 0;
    crewed.order.ship_count++;
    QUAD_EACH_SHIP (const QuadShip, ship, flights->view->own)
        if (ship->number > last && may_join(flights, ship, crewed.hub)) {
            crewed.order.ships[count] = ship->number;
            propose_crews(flights, crewed);
        }
}

static void propose_landings(const Flights *flights)
{
    const QuadPosition *position = &flights->view->position;
    QUAD_EACH_PLANET (const QuadPlanet, planet, position) {
        bool is_free = planet->owner == QUAD_NOBODY;
        if (planet->owner != flights->view->own->id)
            propose_crews(flights, (Crewed){{.verb = is_free ? QUAD_DO_COLONIZE : QUAD_DO_CAPTURE,
                                             QUAD_CELL(planet->cell),
                                             .other = planet->owner},
                                            planet->cell,
                                            quad_ships_needed(position, planet),
                                            is_free ? &QUAD_PAGE_COLONIZE : &QUAD_PAGE_CAPTURE});
    }
}

static void propose_assaults(const Flights *flights, const QuadEmpire *rival)
{
    QUAD_EACH_SHIP (const QuadShip, ship, flights->view->own)
        propose_strikes(flights, ship, rival->id);
    QUAD_EACH_SHIP (const QuadShip, target, rival)
        if (target->kind == QUAD_TRADER)
            propose_crews(flights, (Crewed){{.verb = QUAD_DO_BOARD, .other = rival->id},
                                            target->cell,
                                            2,
                                            &QUAD_PAGE_BOARD});
}

void quad_propose_flights(QuadProposals *proposals)
{
    const QuadView *view = proposals->view;
    g_autofree QuadPosition *scratch = g_new(QuadPosition, 1);
    Flights flights = {proposals, view, &view->rules->board, .scratch = scratch};
    QUAD_EACH_SHIP (const QuadShip, ship, view->own)
        propose_moves(&flights, ship);
    propose_landings(&flights);
    QUAD_EACH_EMPIRE (const QuadEmpire, rival, &view->position)
        if (rival != view->own)
            propose_assaults(&flights, rival);
    QUAD_EACH_SHIP (const QuadShip, ship, view->own) {
        propose_jumps(&flights, ship);
        g_array_unref(flights.stations[ship->number]);
    }
}
