#include "empire/forecast/forecast.h"

#include "base/array.h"
#include "catalogs/forecast.h"
#include "empire/forecast/forecast_world.h"
#include "empire/model/formulas.h"
#include "empire/model/index.h"
#include "empire/report/report.h"
#include "empire/report/words.h"
#include "render/text_layout.h"

/* How many times the turn is played where dice matter. */
enum { TRIALS = 20 };

typedef struct {
    const View *view;
    const ForecastWorld *model;
    const Holdings *outcome; /* the player's, in the belief's world */
    GString *out;
    GString *list;
} Forecast;

static void write_item(const Forecast *forecast, const Phrase *phrase)
{
    layout_wrap_phrase(forecast->out, "- ", "  ", forecast->view->language, phrase);
}

static void write_detail(const Forecast *forecast, const Phrase *phrase)
{
    layout_wrap_phrase(forecast->out, "    ", "      ", forecast->view->language, phrase);
}

static int32_t count_of(const Forecast *forecast, EventKind kind)
{
    int32_t count = 0;
    EACH_IN (const Event, event, forecast->outcome->events, forecast->outcome->event_count)
        count += event->kind == kind;
    return count;
}

/* Valid until the forecast's list is used again. */
static const char *ships_text(const Forecast *forecast, const Ships *ships)
{
    append_ships(g_string_truncate(forecast->list, 0), forecast->view->language, ships);
    return forecast->list->str;
}

static const Treasury *treasury_of(const Forecast *forecast)
{
    return &forecast->model->world->domains[forecast->view->self].treasury;
}

static void write_production(const Forecast *forecast)
{
    EACH_IN (const Event, event, forecast->outcome->events, forecast->outcome->event_count) {
        if (event->kind != EVENT_PRODUCED)
            continue;
        if (ships_total(&event->ships) == 0)
            write_item(forecast, PHRASE(&FORECAST_PRODUCTION_NO_SHIP, event->amount));
        else
            write_item(forecast, PHRASE(&FORECAST_PRODUCTION, event->amount,
                                        ships_text(forecast, &event->ships)));
    }
}

/* On the stars that the player has now and keeps. */
static void write_investments(const Forecast *forecast)
{
    int64_t industry = 0;
    int64_t environment = 0;
    int64_t defense = 0;
    EACH_IN (const StarId, id, forecast->outcome->stars, forecast->outcome->star_count) {
        const KnownStar *before = forecast->model->known[*id];
        const Works *after = &forecast->model->world->stars[*id].works;
        if (before->owner != forecast->view->self)
            continue;
        industry += after->industry - before->works.industry;
        environment += after->environment - before->works.environment;
        defense += MAX(after->defense - before->works.defense, 0);
    }
    append_hundredths(g_string_truncate(forecast->list, 0), forecast->view->language,
                      treasury_of(forecast)->imperial_pool);
    write_detail(forecast, PHRASE(&FORECAST_INVESTMENTS, industry, environment, defense,
                                  forecast->list->str));
}

static void write_research(const Forecast *forecast)
{
    Language language = forecast->view->language;
    NameList fields = name_list_in(forecast->list);
    EACH_IN (const Event, event, forecast->outcome->events, forecast->outcome->event_count) {
        if (event->kind != EVENT_RESEARCHED)
            continue;
        g_autofree char *gain =
            said(language, &FORECAST_FIELD, budget_line_words[BUDGET_RESEARCH][event->amount],
                 treasury_of(forecast)->research[event->amount], event->extra);
        name_list_add(&fields, gain);
    }
    if (fields.count == 0)
        write_item(forecast, PHRASE(&FORECAST_NO_RESEARCH));
    else
        write_item(forecast, PHRASE(&FORECAST_RESEARCH, name_list_end(&fields, language)));
}

/* One line that names the stars, or their constellations, of the events of a kind, if any. */
static void write_places(const Forecast *forecast, EventKind kind, const Message *message)
{
    NameList names = name_list_in(forecast->list);
    EACH_IN (const Event, event, forecast->outcome->events, forecast->outcome->event_count) {
        if (event->kind != kind)
            continue;
        const KnownStar *star = forecast->model->known[event->star];
        name_list_add(&names,
                      kind == EVENT_CONTROL_GAINED ? star->constellation->name : star->name);
    }
    if (names.count > 0)
        write_item(forecast,
                   PHRASE(message, name_list_end(&names, forecast->view->language), names.count));
}

static void write_arrivals(const Forecast *forecast, bool brief)
{
    int32_t count = count_of(forecast, EVENT_ARRIVED);
    write_item(forecast, PHRASE(count ? &FORECAST_ARRIVALS : &FORECAST_NO_ARRIVAL, count));
    if (brief)
        return;
    EACH_IN (const Event, event, forecast->outcome->events, forecast->outcome->event_count)
        if (event->kind == EVENT_ARRIVED)
            write_detail(forecast,
                         PHRASE(&FORECAST_ARRIVAL, forecast->model->known[event->star]->name,
                                ships_text(forecast, &event->ships), mission_words[event->amount]));
}

static void write_flights(const Forecast *forecast)
{
    bool first = true;
    const Holdings *outcome = forecast->outcome;
    EACH_IN (const Detachment, unit, outcome->detachments, outcome->detachment_count) {
        if (!unit->arrives)
            continue;
        if (first)
            write_item(forecast, PHRASE(&FORECAST_FLIGHTS));
        first = false;
        write_detail(forecast, PHRASE(&FORECAST_FLIGHT, forecast->model->known[unit->star]->name,
                                      ships_text(forecast, &unit->ships), unit->arrives));
    }
}

static void write_setbacks(const Forecast *forecast)
{
    if (count_of(forecast, EVENT_ORDER_FAILED) > 0)
        write_item(forecast, PHRASE(&FORECAST_SETBACKS));
    EACH_IN (const Event, event, forecast->outcome->events, forecast->outcome->event_count) {
        if (event->kind != EVENT_ORDER_FAILED)
            continue;
        Event told = *event;
        told.star = event->star == NONE ? NONE : forecast->model->known[event->star]->id;
        event_say(g_string_truncate(forecast->list, 0), forecast->view, &told);
        layout_wrap(forecast->out, "    ", "      ", forecast->list->str);
    }
}

static bool is_first_at_its_star(const Holdings *outcome, const Battle *battle)
{
    return battle == outcome->battles || battle[-1].star != battle->star;
}

static void write_battlefields(const Forecast *forecast)
{
    const Holdings *outcome = forecast->outcome;
    NameList names = name_list_in(forecast->list);
    EACH_IN (const Battle, battle, outcome->battles, outcome->battle_count)
        if (is_first_at_its_star(outcome, battle))
            name_list_add(&names, forecast->model->known[battle->star]->name);
    write_item(forecast, PHRASE(&FORECAST_BATTLES, name_list_end(&names, forecast->view->language),
                                names.count));
}

/* Over all trials, how often a star ends as the player's, and with his ships in orbit. */
typedef struct {
    int32_t owned, held;
} Tally;

static void tally_trial(const ForecastWorld *trial, Tally *tallies)
{
    const Holdings *outcome = &trial->world->index->holdings[trial->view->self];
    EACH_IN (const StarId, star, outcome->stars, outcome->star_count)
        tallies[*star].owned++;
    EACH_IN (const Battle, battle, outcome->battles, outcome->battle_count)
        EACH_IN (const Combatant, side, battle->combatants, battle->combatant_count)
            tallies[battle->star].held += battle->kind == BATTLE_SPACE &&
                                          side->domain == trial->view->self &&
                                          side->fate == FATE_HELD;
}

static void write_chances(const Forecast *forecast, const Orders *orders)
{
    g_autofree Tally *tallies = g_new0(Tally, (gsize)forecast->model->world->star_count);
    tally_trial(forecast->model, tallies);
    for (int32_t number = 1; number < TRIALS; number++) {
        g_autoptr(ForecastWorld) trial = forecast_world_play(forecast->view, orders, number);
        tally_trial(trial, tallies);
    }
    const Holdings *outcome = forecast->outcome;
    EACH_IN (const Battle, battle, outcome->battles, outcome->battle_count) {
        const char *name = forecast->model->known[battle->star]->name;
        const Tally *tally = &tallies[battle->star];
        if (battle->kind == BATTLE_SPACE)
            write_detail(forecast, PHRASE(&FORECAST_HOLDS_ORBIT, name, tally->held, TRIALS));
        else
            write_detail(forecast, PHRASE(&FORECAST_TAKES_STAR, name, tally->owned, TRIALS));
    }
}

static void write_territory(const Forecast *forecast)
{
    write_places(forecast, EVENT_STAR_TAKEN, &FORECAST_STARS_TAKEN);
    write_places(forecast, EVENT_CONTROL_GAINED, &FORECAST_CONTROL_GAINED);
    const Holdings *outcome = forecast->outcome;
    write_item(forecast, PHRASE(&FORECAST_EXTENT, outcome->star_count, outcome->constellations));
}

void forecast_orders(const View *view, const Orders *orders, bool brief, GString *out)
{
    g_autoptr(ForecastWorld) model = forecast_world_play(view, orders, 0);
    g_autoptr(GString) list = g_string_new(NULL);
    const Forecast forecast = {view, model, &model->world->index->holdings[view->self], out, list};

    layout_wrap_phrase(out, "", "", view->language, PHRASE(&FORECAST_HEADING, view->turn + 1));
    write_production(&forecast);
    if (!brief)
        write_investments(&forecast);
    write_research(&forecast);
    write_arrivals(&forecast, brief);
    if (!brief)
        write_flights(&forecast);
    write_setbacks(&forecast);
    if (forecast.outcome->battle_count > 0) {
        write_battlefields(&forecast);
        if (!brief)
            write_chances(&forecast, orders);
    }
    write_territory(&forecast);
    if (!brief)
        layout_wrap_phrase(out, "", "", view->language, PHRASE(&FORECAST_ASSUMPTIONS));
}
