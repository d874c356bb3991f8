#include "quadrant/view/look.h"

#include <string.h>

#include "catalogs/quad_event.h"
#include "quadrant/model/queries.h"

static void see_rival(QuadView *view, const QuadEmpire *rival)
{
    QuadEmpireId viewer = view->own->id;
    const QuadRelation *relation = &rival->relations[viewer];
    QuadEmpire *known = &view->position.empires[rival->id];
    known->card = rival->card;
    known->score = rival->score;
    known->home = rival->home;
    known->offers[viewer] = rival->offers[viewer];
    known->relations[viewer] = (QuadRelation){.allows = relation->allows,
                                              .strike = relation->strike,
                                              .bans = relation->bans,
                                              .given = relation->given};
    memcpy(known->relations[viewer].promises, relation->promises, sizeof relation->promises);
}

static void see_around(QuadView *view, QuadCell centre, int32_t sight)
{
    int32_t side = view->rules->board.side;
    int32_t column = quad_column(centre);
    int32_t row = quad_row(centre);
    for (int32_t across = MAX(column - sight, 1); across <= MIN(column + sight, side); across++)
        for (int32_t down = MAX(row - sight, 1); down <= MIN(row + sight, side); down++)
            view->in_sight[quad_cell(across, down)] = true;
}

/* Cell by cell, so that the ships' places in their fleet tell nothing. */
static void see_ships(QuadView *view, const QuadPosition *truth)
{
    g_autofree const QuadShip **foreign = g_new0(const QuadShip *, QUAD_CELLS);
    QUAD_EACH_EMPIRE (const QuadEmpire, empire, truth)
        QUAD_EACH_SHIP (const QuadShip, ship, empire)
            if (empire->id != view->own->id && view->in_sight[ship->cell])
                foreign[ship->cell] = ship;
    for (QuadCell cell = 0; cell < QUAD_CELLS; cell++) {
        const QuadShip *ship = foreign[cell];
        if (ship)
            *quad_add_ship(&view->position.empires[ship->owner], ship->kind) =
                (QuadShip){.owner = ship->owner, .kind = ship->kind, .cell = cell};
    }
}

static void see_board(QuadView *view, const QuadPosition *truth)
{
    int32_t sight = quad_trait(truth, view->own, QUAD_SIGHT);
    QUAD_EACH_PLANET (QuadPlanet, planet, &view->position) {
        *planet = view->own->chart[planet - view->position.planets].planet;
        if (planet->owner == view->own->id)
            see_around(view, planet->cell, sight);
    }
    QUAD_EACH_SHIP (const QuadShip, ship, view->own)
        if (ship->cell != QUAD_NOWHERE)
            see_around(view, ship->cell, sight);
    see_ships(view, truth);
}

/* What is in sight is fresher than the spies' word. */
static void add_spied_ships(QuadView *view)
{
    EACH (const QuadEvent, event, view->events)
        if (event->what == &QUAD_EVENT_SPIED_SHIP && event->topic == QUAD_OF_SHIP_KIND &&
            event->other != QUAD_NOBODY && event->cell != QUAD_NOWHERE &&
            !view->in_sight[event->cell] && view->spied_count < QUAD_MAX_SHIPS)
            view->spied[view->spied_count++] = (QuadShip){
                .owner = event->other, .kind = (QuadShipKind)event->subject, .cell = event->cell};
}

QuadView *quad_view_new(const QuadState *state, QuadEmpireId id)
{
    const QuadPosition *truth = &state->position;
    QuadView *view = g_new0(QuadView, 1);
    view->rules = state->rules;
    view->seats = state->setup->seats;
    view->names = state->names;
    view->own = &view->position.empires[id];
    quad_position_init(&view->position, state->rules, truth->empire_count);
    view->position.turn = truth->turn;
    view->position.winner = truth->winner;
    memcpy(view->position.holders, truth->holders, sizeof truth->holders);
    QUAD_EACH_EMPIRE (const QuadEmpire, empire, truth)
        see_rival(view, empire);
    if (id != QUAD_NOBODY) {
        view->language = view->seats[id - 1].language;
        view->position.empires[id] = truth->empires[id];
        see_board(view, truth);
    }
    view->events = ARRAY_OF(QuadEvent);
    EACH (const QuadEvent, event, state->events)
        if (event->told == id || event->told == QUAD_NOBODY)
            g_array_append_vals(view->events, event, 1);
    add_spied_ships(view);
    return view;
}
