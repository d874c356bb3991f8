#include "quadrant/forecast/forecast.h"

#include "catalogs/quad_forecast.h"
#include "quadrant/turn/steps.h"
#include "quadrant/view/words.h"
#include "render/text_layout.h"

static void write_item(const QuadView *view, const Phrase *phrase, GString *out)
{
    layout_wrap_phrase(out, "- ", "  ", view->language, phrase);
}

static void write_set_up(const QuadView *view, const GArray *orders, GString *out)
{
    const QuadOrder *homes = NULL;
    EACH (const QuadOrder, order, orders)
        if (!homes && order->verb == QUAD_DO_HOME)
            homes = order;
    if (!homes) {
        write_item(view, PHRASE(&QUAD_FORECAST_NO_HOME), out);
        return;
    }
    QuadCellName name = quad_cell_name(homes->cells[0]);
    write_item(view, PHRASE(&QUAD_FORECAST_HOME, name.text), out);
    const QuadOrder *wish = quad_wished_colonies(&view->rules->board, homes->cells[0], orders);
    if (!wish)
        write_item(view, PHRASE(&QUAD_FORECAST_NO_COLONY), out);
    for (int32_t index = 0; wish && index < wish->cell_count; index++) {
        const QuadPlanet *planet = quad_planet_at(&view->position, wish->cells[index]);
        name = quad_cell_name(planet->cell);
        if (planet->cell != homes->cells[0])
            write_item(
                view,
                PHRASE(&QUAD_FORECAST_COLONY, name.text, view->rules->points.planet[planet->level]),
                out);
    }
}

static void write_event(const QuadView *view, const QuadEvent *event, GString *out)
{
    if (event->what == &QUAD_EVENT_POINTS) {
        g_autofree char *change = g_strdup_printf("%+d", event->numbers[0]);
        write_item(view, PHRASE(&QUAD_FORECAST_POINTS, quad_source_terms[event->subject], change),
                   out);
        return;
    }
    QuadEventTexts texts;
    Phrase phrase = quad_event_phrase(view, event, &texts);
    write_item(view, &phrase, out);
}

static void write_turn(const QuadView *view, const GArray *orders, bool brief, GString *out)
{
    g_autofree QuadPosition *position = g_memdup2(&view->position, sizeof *position);
    g_autoptr(GArray) events = ARRAY_OF(QuadEvent);
    QuadRound round = {.position = position, .is_forecast = true, .events = events};
    QuadGo go = quad_go(&round, view->own->id);
    position->turn++;
    EACH (const QuadOrder, order, orders)
        if (!quad_is_standing(order->verb))
            quad_act(&go, order);
    quad_fine_idle_ally(&round, go.empire);
    quad_count_bonuses(&round, go.empire);
    size_t start = out->len;
    EACH (const QuadEvent, event, events) {
        bool is_routine = event->what == &QUAD_EVENT_MOVED || event->what == &QUAD_EVENT_LAUNCHED;
        if (event->told == view->own->id && !(brief && is_routine))
            write_event(view, event, out);
    }
    if (out->len == start && go.phase != QUAD_FLYING)
        write_item(view, PHRASE(&QUAD_FORECAST_IDLE), out);
    write_item(view, PHRASE(&QUAD_FORECAST_SCORE, go.empire->score, view->own->score), out);
    if (!brief)
        layout_wrap_phrase(out, "", "", view->language, PHRASE(&QUAD_FORECAST_ASSUMPTIONS));
}

void quad_forecast(const QuadView *view, const GArray *orders, bool brief, GString *out)
{
    if (view->position.winner != QUAD_NOBODY)
        return;
    layout_wrap_phrase(out, "", "", view->language,
                       PHRASE(&QUAD_FORECAST_HEADING, view->position.turn + 1));
    if (view->position.turn < QUAD_SET_UP_TURN)
        write_set_up(view, orders, out);
    else
        write_turn(view, orders, brief, out);
}
