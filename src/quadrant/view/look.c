#include "quadrant/view/look.h"

#include <string.h>

#include "quadrant/model/realm.h"

static void see_rival(QuadView *view, const QuadEmpire *rival)
{
    QuadEmpireId viewer = view->own->id;
    const QuadRelation *relation = &rival->relations[viewer];
    QuadEmpire *known = &view->position.empires[rival->id];
    known->card = rival->card;
    known->score = rival->score;
    known->home = rival->home;
    known->offers[viewer] = rival->offers[viewer];
    known->relations[viewer] = (QuadRelation){
        .allows = relation->allows, .strike = relation->strike, .bans = relation->bans};
    memcpy(known->relations[viewer].promises, relation->promises, sizeof relation->promises);
}

/* Cell by cell, so that the ships' places in their fleet tell nothing. */
static void see_cell(QuadView *view, const QuadPosition *truth, QuadCell cell)
{
    view->in_sight[cell] = true;
    const QuadShip *ship = quad_ship_at(truth, cell);
    if (!ship || ship->owner == view->own->id)
        return;
    QuadShip *seen = quad_commission(&view->position.empires[ship->owner], ship->kind);
    seen->number = 0;
    seen->cell = cell;
}

static void see_board(QuadView *view, const QuadPosition *truth)
{
    const QuadEmpire *own = &truth->empires[view->own->id];
    for (int32_t index = 0; index < view->rules->board.planet_count; index++)
        view->position.planets[index] = own->chart[index].planet;
    for (int32_t column = 1; column <= view->rules->board.side; column++)
        for (int32_t row = 1; row <= view->rules->board.side; row++)
            if (quad_sees(truth, own, quad_cell(column, row)))
                see_cell(view, truth, quad_cell(column, row));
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
    return view;
}

void quad_view_free(QuadView *view)
{
    g_array_unref(view->events);
    g_free(view);
}
