#include "empire/forecast/forecast.h"

#include "base/array.h"
#include "catalogs/forecast.h"
#include "empire/forecast/engagements.h"
#include "empire/model/formulas.h"
#include "empire/model/index.h"
#include "empire/report/events.h"
#include "empire/report/words.h"
#include "render/text_layout.h"

typedef struct {
    const View *view;
    const ForecastWorld *model;
    const Holdings *outcome; /* the player's, in the model */
    const GArray *engagements;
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

/* The odds tell of those that depend on the dice. */
static bool is_sure_setback(const Event *event)
{
    return event->kind == EVENT_ORDER_FAILED && event->amount != SETBACK_ORBIT_CONTESTED;
}

static void write_setbacks(const Forecast *forecast)
{
    g_autoptr(GArray) setbacks = ARRAY_OF(Event);
    EACH_IN (const Event, event, forecast->outcome->events, forecast->outcome->event_count) {
        if (!is_sure_setback(event))
            continue;
        Event told = *event;
        told.star = event->star == NONE ? NONE : forecast->model->known[event->star]->id;
        g_array_append_val(setbacks, told);
    }
    View afterwards = *forecast->view;
    afterwards.events = ITEMS(Event, setbacks);
    afterwards.event_count = (int32_t)setbacks->len;
    g_autoptr(GPtrArray) events = events_on(&afterwards, TOPIC_ORDERS);
    if (events->len > 0)
        write_item(forecast, PHRASE(&FORECAST_SETBACKS));
    for (guint next = 0; next < events->len;) {
        next = run_say(g_string_truncate(forecast->list, 0), &afterwards, events, next);
        layout_wrap(forecast->out, "    ", "      ", forecast->list->str);
    }
}

/* A figure that rests on an orbit out of sight says so in the same breath. */
static char *proviso_of(const View *view, const Opposition *enemy)
{
    if (enemy->seen == view->turn || (enemy->domain == NONE && view->contact_count == 0))
        return g_strdup("");
    return said(view->language,
                enemy->domain == NONE ? &FORECAST_IF_UNGUARDED : &FORECAST_IF_UNCHANGED,
                enemy->seen);
}

static void write_odds(const Forecast *forecast)
{
    const View *view = forecast->view;
    EACH (const Engagement, fight, forecast->engagements) {
        g_autofree char *when = fight->turn > view->turn + 1
                                    ? said(view->language, &FORECAST_LATER, fight->turn)
                                    : NULL;
        g_autofree char *proviso = proviso_of(view, &fight->opposition);
        write_item(
            forecast,
            PHRASE(fight->mission == MISSION_CONQUER ? &FORECAST_TAKES_STAR : &FORECAST_WINS_ORBIT,
                   fight->opposition.star->name, fight->chance, when ? when : "", proviso));
        opposition_say(g_string_truncate(forecast->list, 0), view, &fight->opposition);
        if (fight->unreinforced > fight->chance)
            say(g_string_append_c(forecast->list, ' '), view->language, &FORECAST_UNREINFORCED,
                fight->unreinforced);
        layout_wrap(forecast->out, "    ", "    ", forecast->list->str);
    }
}

static bool is_likely_conquest(const Forecast *forecast, const Engagement *fight)
{
    return fight->turn == forecast->view->turn + 1 && fight->mission == MISSION_CONQUER &&
           fight->chance > PERCENT / 2;
}

static void write_territory(const Forecast *forecast)
{
    const View *view = forecast->view;
    g_autofree int32_t *taken = g_new0(int32_t, (gsize)view->constellation_count);
    int32_t stars = view->stars_owned;
    NameList gained = name_list_in(forecast->list);
    EACH (const Engagement, fight, forecast->engagements) {
        if (!is_likely_conquest(forecast, fight))
            continue;
        const KnownConstellation *constellation = fight->opposition.star->constellation;
        stars++;
        if (++taken[constellation - view->constellations] == stars_to_control(constellation))
            name_list_add(&gained, constellation->name);
    }
    write_item(forecast,
               PHRASE(forecast->engagements->len > 0 ? &FORECAST_LIKELY_EXTENT : &FORECAST_EXTENT,
                      stars, view->constellations_controlled + gained.count));
    if (gained.count > 0)
        write_detail(forecast, PHRASE(&FORECAST_CONTROL_GAINED,
                                      name_list_end(&gained, view->language), gained.count));
}

void forecast_orders(const View *view, const Orders *orders, bool brief, GString *out)
{
    g_autoptr(ForecastWorld) model = forecast_world_play(view, orders, WITH_FOREIGN_SHIPS);
    g_autoptr(GArray) engagements = engagements_of(model, orders);
    g_autoptr(GString) list = g_string_new(NULL);
    const Forecast forecast = {view,        model, &model->world->index->holdings[view->self],
                               engagements, out,   list};

    layout_wrap_phrase(out, "", "", view->language, PHRASE(&FORECAST_HEADING, view->turn + 1));
    write_odds(&forecast);
    write_setbacks(&forecast);
    write_territory(&forecast);
    write_production(&forecast);
    if (!brief)
        write_investments(&forecast);
    write_research(&forecast);
    write_arrivals(&forecast, brief);
    if (brief)
        return;
    write_flights(&forecast);
    layout_wrap_phrase(out, "", "", view->language, PHRASE(&FORECAST_ASSUMPTIONS));
}
