#include "quadrant/bot/mind.h"
#include "rivals.h"

/* The points for which it skips, with the ring and without; and the ships that it keeps up. */
enum { WORTH_A_SKIP = 5, WORTH_A_DELAY = 20, FLEET = 4 };
enum { BID = 8 }; /* points for a planet */

static const QuadCharacter character = {QUAD_PEACEFUL};

/* A planet for each segment. */
typedef struct {
    const QuadPlanet *planets[QUAD_SEGMENTS];
} Ring;

/* Cargo for each turn of a run, in hundredths. A run skirts the orbits, and starts with a launch.
 */
static int32_t yield_of(const QuadMind *mind, const Ring *ring)
{
    const QuadRules *rules = mind->position->rules;
    int32_t cargo = -rules->points.cargo_deduction;
    int32_t steps = 0;
    for (QuadSegment segment = 0; segment < QUAD_SEGMENTS; segment++) {
        cargo += ring->planets[segment]->level;
        steps += MAX(quad_steps(ring->planets[segment]->cell,
                                ring->planets[(segment + 1) % QUAD_SEGMENTS]->cell) -
                         3,
                     1);
    }
    return 100 * cargo / (1 + steps / rules->ships[QUAD_TRADER].speed);
}

/* The planet where a quarter turn of the board brings another, or the nearest to that. */
static const QuadPlanet *turned(const QuadMind *mind, const QuadPlanet *planet)
{
    QuadCell cell =
        quad_cell(mind->board->side + 1 - quad_row(planet->cell), quad_column(planet->cell));
    const QuadPlanet *nearest = planet;
    QUAD_EACH_PLANET (const QuadPlanet, other, mind->position)
        if (quad_steps(other->cell, cell) < quad_steps(nearest->cell, cell))
            nearest = other;
    return nearest;
}

static Ring ring_through(const QuadMind *mind, const QuadPlanet *planet)
{
    Ring ring = {{planet}};
    for (QuadSegment segment = 1; segment < QUAD_SEGMENTS; segment++)
        ring.planets[segment] = turned(mind, ring.planets[segment - 1]);
    return ring;
}

/* The board's first planet is in segment I. */
static Ring best_ring(const QuadMind *mind)
{
    Ring best = ring_through(mind, mind->position->planets);
    QUAD_EACH_PLANET (const QuadPlanet, planet, mind->position) {
        Ring ring = ring_through(mind, planet);
        if (quad_segment(mind->board, planet->cell) == 0 &&
            yield_of(mind, &ring) > yield_of(mind, &best))
            best = ring;
    }
    return best;
}

/* In each segment, the ring's planet and what the package lets it add. */
static void set_up(QuadMind *mind, const Ring *ring)
{
    EACH_IN (const QuadPlanet *const, port, ring->planets, QUAD_SEGMENTS) {
        QuadOrder order = {QUAD_DO_COLONIES, QUAD_CELL((*port)->cell)};
        QUAD_EACH_PLANET (const QuadPlanet, planet, mind->position)
            if (planet != *port && planet->level == (*port)->level &&
                order.cell_count < QUAD_MAX_LEVEL + 1 - planet->level &&
                quad_segment(mind->board, planet->cell) == quad_segment(mind->board, (*port)->cell))
                order.cells[order.cell_count++] = planet->cell;
        quad_propose(mind, &order, QUAD_SETBACK);
    }
    quad_plan_set_up(mind);
    QUAD_TRY(mind, QUAD_DO_PROTEST);
}

/* Sends its nearest idle ships. */
static void send(QuadMind *mind, const QuadPlanet *planet, int32_t count)
{
    for (; count > 0; count--) {
        const QuadShip *nearest = NULL;
        QUAD_EACH_SHIP (const QuadShip, ship, mind->own)
            if (quad_is_idle(mind, ship) &&
                (!nearest || quad_journey(mind, ship, planet->cell) <
                                 quad_journey(mind, nearest, planet->cell)))
                nearest = ship;
        if (nearest)
            quad_travel(mind, nearest, planet->cell);
    }
}

/* The next planet of the ring that it lacks, a free one first; or NULL. */
static const QuadPlanet *missing(const QuadMind *mind, const Ring *ring)
{
    const QuadPlanet *found = NULL;
    for (int32_t leg = QUAD_SEGMENTS - 1; leg >= 0; leg--) {
        const QuadPlanet *planet =
            ring->planets[(quad_segment(mind->board, mind->own->home) + leg) % QUAD_SEGMENTS];
        if (planet->owner != mind->own->id &&
            (!found || found->owner != QUAD_NOBODY || planet->owner == QUAD_NOBODY))
            found = planet;
    }
    return found;
}

/* The cell of its orbit that faces the middle of the board. */
static QuadCell inner_cell(const QuadMind *mind, QuadCell hub)
{
    QuadCell middle = quad_middle(mind->board, hub);
    return hub + COMPARE(quad_column(middle), quad_column(hub)) * QUAD_COLUMN +
           COMPARE(quad_row(middle), quad_row(hub));
}

/* Its waypoints are the rest of the ring, so that no step is wasted. */
static void run(QuadMind *mind, const Ring *ring, const QuadShip *trader)
{
    QuadOrder order = {QUAD_DO_MOVE, QUAD_SHIP(trader->number)};
    for (int32_t leg = MAX(quad_segments_passed(trader), 1); leg < QUAD_SEGMENTS; leg++)
        order.cells[order.cell_count++] =
            inner_cell(mind, ring->planets[(trader->origin + leg) % QUAD_SEGMENTS]->cell);
    QuadCell port = ring->planets[trader->origin]->cell;
    order.cells[order.cell_count++] =
        quad_is_depot(mind->position, mind->own, port) ? port : mind->own->home;
    quad_propose(mind, &order, QUAD_FAULT);
}

static void trade(QuadMind *mind, const Ring *ring)
{
    QuadSegment next = (quad_segment(mind->board, mind->own->home) + 1) % QUAD_SEGMENTS;
    QUAD_EACH_SHIP (const QuadShip, ship, mind->own) {
        if (ship->kind == QUAD_TRADER && ship->cell != QUAD_NOWHERE)
            run(mind, ring, ship);
        else if (ship->kind == QUAD_TRADER)
            quad_travel(mind, ship, ring->planets[next]->cell);
    }
}

static void fly(QuadMind *mind, const Ring *ring)
{
    const QuadPlanet *wanted = missing(mind, ring);
    if (wanted) {
        quad_plan_trade(mind);
        if (wanted->owner != QUAD_NOBODY &&
            !quad_bans(mind->position, &mind->position->empires[wanted->owner], mind->own->id))
            mind->hostility[wanted->owner] = QUAD_AT_WAR;
        send(mind, wanted, quad_ships_needed(mind->position, wanted));
        QUAD_TRY(mind, wanted->owner == QUAD_NOBODY ? QUAD_DO_COLONIZE : QUAD_DO_CAPTURE,
                 QUAD_CELL(wanted->cell), .other = wanted->owner);
    } else if (mind->own->home != QUAD_NOWHERE) {
        trade(mind, ring);
    }
    EACH_IN (const QuadPlanet *const, port, ring->planets, QUAD_SEGMENTS)
        if ((*port)->owner == mind->own->id)
            send(mind, *port, 1);
    quad_plan_expansion(mind);
    quad_fire_at_will(mind);
}

/* It bids for a planet of the ring, and otherwise asks to be left in peace. */
static void bargain(QuadMind *mind, const Ring *ring)
{
    const QuadGoods pact = {.promises[QUAD_PACT] = true};
    EACH_IN (const QuadPlanet *const, port, ring->planets, QUAD_SEGMENTS)
        if ((*port)->owner != QUAD_NOBODY && (*port)->owner != mind->own->id)
            QUAD_TRY(mind, QUAD_DO_OFFER, .other = (*port)->owner,
                     .offer = {{.points = BID}, {.planet = (*port)->cell}});
    QUAD_EACH_EMPIRE (const QuadEmpire, other, mind->position)
        if (other != mind->own)
            QUAD_TRY(mind, QUAD_DO_OFFER, .other = other->id, .offer = {pact, pact});
}

void trader_think(const QuadView *view, GString *out)
{
    g_auto(QuadMind) skipping = quad_mind_new(view, &character);
    g_auto(QuadMind) flying = quad_mind_new(view, &character);
    const Ring ring = best_ring(&flying);
    QuadMind *chosen = &flying;
    if (view->position.turn < QUAD_SET_UP_TURN)
        set_up(chosen, &ring);
    else if (quad_plan_skip(&skipping) >=
                 (missing(&flying, &ring) ? WORTH_A_DELAY : WORTH_A_SKIP) ||
             (skipping.orders->len > 0 && quad_ship_count(view->own, QUAD_BASIC) < FLEET))
        chosen = &skipping;
    else
        fly(chosen, &ring);
    bargain(chosen, &ring);
    g_string_append(out, chosen->orders->str);
}
