/* The examples of a ready order block. The judge vets each group as a whole. */
#include "quadrant/orders/judge.h"
#include "quadrant/orders/orders.h"
#include "quadrant/report/report.h"
#include "quadrant/report/sections.h"

typedef struct {
    const QuadView *view;
    QuadJudge *judge;
    const Message *heading; /* until it is written */
    GString *out;
} ExampleWriter;

#define SHOW(group, ...) show(group, &(QuadOrder){.verb = __VA_ARGS__})

static bool show(ExampleWriter *group, const QuadOrder *order)
{
    const QuadEvent *objection = quad_judge_try(group->judge, order, QUAD_FAULT);
    if (objection && objection->tone == QUAD_FAULT)
        return false;
    if (group->heading) {
        say(g_string_append(group->out, "# "), group->view->language,
            g_steal_pointer(&group->heading));
        g_string_append_c(group->out, '\n');
    }
    quad_order_write(g_string_append(group->out, "; "), group->view, order);
    g_string_append_c(group->out, '\n');
    return true;
}

/* Each player's list starts in another segment, so that those who keep it do not all collide. */
static void show_set_up(ExampleWriter *group)
{
    const QuadBoard *board = &group->view->rules->board;
    QuadOrder homes = {.verb = QUAD_DO_HOME};
    QuadOrder colonies[QUAD_SEGMENTS];
    for (int32_t leg = 0; leg < QUAD_SEGMENTS; leg++) {
        QuadOrder *package = &colonies[leg];
        *package = (QuadOrder){.verb = QUAD_DO_COLONIES};
        EACH_IN (const QuadSite, site, board->planets, board->planet_count) {
            if (quad_segment(board, site->cell) != (group->view->own->id - 1 + leg) % QUAD_SEGMENTS)
                continue;
            if (site->for_home && homes.cell_count < QUAD_ORDER_ITEMS)
                homes.cells[homes.cell_count++] = site->cell;
            if (site->level == 2 && package->cell_count < 2)
                package->cells[package->cell_count++] = site->cell;
        }
    }
    show(group, &homes);
    EACH_IN (const QuadOrder, package, colonies, QUAD_SEGMENTS)
        if (package->cell_count > 0)
            show(group, package);
}

static QuadCell nearest_free_planet(const QuadPosition *position, QuadCell from)
{
    QuadCell nearest = QUAD_NOWHERE;
    QUAD_EACH_PLANET (const QuadPlanet, planet, position)
        if (planet->owner == QUAD_NOBODY &&
            (nearest == QUAD_NOWHERE || quad_steps(from, planet->cell) < quad_steps(from, nearest)))
            nearest = planet->cell;
    return nearest;
}

static void show_flight(ExampleWriter *group)
{
    const QuadPosition *position = &group->view->position;
    QUAD_EACH_SHIP (const QuadShip, ship, group->view->own) {
        QuadCell goal = nearest_free_planet(position, ship->cell);
        if (ship->cell == QUAD_NOWHERE)
            SHOW(group, QUAD_DO_LAUNCH, QUAD_SHIP(ship->number));
        else if (goal != QUAD_NOWHERE && ship->kind != QUAD_TRADER && !quad_in_orbit(ship, goal))
            SHOW(group, QUAD_DO_MOVE, QUAD_SHIP(ship->number), QUAD_CELL(goal));
    }
    QUAD_EACH_SHIP (const QuadShip, ship, quad_judge_go(group->judge)->empire) {
        const QuadPlanet *planet =
            quad_planet_at(position, position->rules->board.hubs[ship->cell]);
        if (planet && planet->owner == QUAD_NOBODY &&
            SHOW(group, QUAD_DO_COLONIZE, QUAD_CELL(planet->cell)))
            return;
    }
}

static bool show_building(ExampleWriter *group, QuadVerb verb, QuadBuilding building)
{
    const QuadPosition *position = &group->view->position;
    const QuadEmpire *own = group->view->own;
    QUAD_EACH_PLANET (const QuadPlanet, planet, position)
        if (planet->owner == own->id &&
            !quad_building_in(position, own, building,
                              quad_segment(&position->rules->board, planet->cell)) &&
            SHOW(group, verb, QUAD_CELL(planet->cell)))
            return true;
    return false;
}

static void show_skip(ExampleWriter *group)
{
    if (!SHOW(group, QUAD_DO_BUILD, .count = 2))
        SHOW(group, QUAD_DO_BUILD, .count = 1);
    const QuadPosition *position = &group->view->position;
    QuadTechnologyId id = QUAD_TECHNOLOGY_SLOTS - 1;
    while (id > QUAD_FIRST_TECHNOLOGY &&
           (group->view->own->technologies[id] || position->holders[id] > 0))
        id--;
    SHOW(group, QUAD_DO_RESEARCH, .technology = id);
    if (!show_building(group, QUAD_DO_MEGAPOLIS, QUAD_MEGAPOLIS))
        show_building(group, QUAD_DO_BASE, QUAD_BASE);
}

static void show_dealings(ExampleWriter *group)
{
    const QuadView *view = group->view;
    const QuadGoods pact = {.promises[QUAD_PACT] = true};
    QuadEmpireId neighbour = view->own->id % view->position.empire_count + 1;
    for (QuadEmpireId other = 1; other <= view->position.empire_count; other++)
        if (other != view->own->id && !quad_offer_obstacle(view, other).what)
            SHOW(group, QUAD_DO_ACCEPT, .other = other);
    SHOW(group, QUAD_DO_OFFER, .other = neighbour, .offer = {pact, pact});
    SHOW(group, QUAD_DO_ALLOW, .other = neighbour);
    SHOW(group, QUAD_DO_SPY, .other = neighbour, .steals = true);
}

static void show_group(const QuadView *view, const Message *heading, void (*fill)(ExampleWriter *),
                       GString *out)
{
    g_autoptr(QuadJudge) judge = quad_judge_new(view);
    fill(&(ExampleWriter){view, judge, heading, out});
}

void quad_order_examples(const QuadView *view, GString *out)
{
    if (view->position.winner != QUAD_NOBODY)
        return;
    if (view->position.turn < QUAD_SET_UP_TURN) {
        show_group(view, &QUAD_REPORT_EXAMPLES_SET_UP, show_set_up, out);
        return;
    }
    show_group(view, &QUAD_REPORT_EXAMPLES_FLIGHT, show_flight, out);
    show_group(view, &QUAD_REPORT_EXAMPLES_SKIP, show_skip, out);
    show_group(view, &QUAD_REPORT_EXAMPLES_ANY, show_dealings, out);
}
