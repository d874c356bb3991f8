/* The board's news: homes and the lead while the game runs; then captures, kills and treaties. */
#include "catalogs/quad_archive.h"
#include "catalogs/quad_event.h"
#include "quadrant/archive/archive.h"
#include "quadrant/model/queries.h"
#include "quadrant/model/state.h"
#include "quadrant/view/look.h"
#include "quadrant/view/words.h"

enum { SOURCES_NAMED = 4 };

/* How an event that was told to its doer reads for a visitor. */
typedef struct {
    const Message *event, *news;
    GazetteKind kind;
} NewsForm;

static const NewsForm tellings[] = {
    {&QUAD_EVENT_HOME_CHOSEN, &QUAD_ARCHIVE_HOME_CHOSEN, GAZETTE_FORTUNE},
    {&QUAD_EVENT_HOME_REBUILT, &QUAD_ARCHIVE_HOME_REBUILT, GAZETTE_FORTUNE},
    {&QUAD_EVENT_COLONIZED, &QUAD_ARCHIVE_COLONIZED, GAZETTE_FORTUNE},
    {&QUAD_EVENT_BUILDING_ERECTED, &QUAD_ARCHIVE_BUILT, GAZETTE_FORTUNE},
    {&QUAD_EVENT_RESEARCHED, &QUAD_ARCHIVE_RESEARCHED, GAZETTE_FORTUNE},
    {&QUAD_EVENT_CAPTURED, &QUAD_ARCHIVE_CAPTURED, GAZETTE_BATTLE},
    {&QUAD_EVENT_KILLED, &QUAD_ARCHIVE_KILLED, GAZETTE_BATTLE},
    {&QUAD_EVENT_WRATH_STRUCK, &QUAD_ARCHIVE_KILLED, GAZETTE_BATTLE},
    {&QUAD_EVENT_BOARDED, &QUAD_ARCHIVE_BOARDED, GAZETTE_BATTLE},
    {&QUAD_EVENT_YOU_BROKE_TREATY, &QUAD_ARCHIVE_BETRAYED, GAZETTE_CONFLICT},
    {&QUAD_EVENT_YOU_PROTESTED, &QUAD_ARCHIVE_PROTESTED, GAZETTE_CONFLICT},
};

static const char *name_of(const QuadView *view, QuadEmpireId id)
{
    return id == QUAD_NOBODY ? "" : view->seats[id - 1].name;
}

static void tell_event(const QuadView *view, const QuadEvent *event, Gazette *gazette)
{
    enum { OTHER_SLOT = 0, DOER_SLOT = 2 };
    EACH_IN (const NewsForm, telling, tellings, G_N_ELEMENTS(tellings)) {
        if (telling->event != event->what)
            continue;
        QuadEventTexts texts;
        Phrase phrase = quad_event_phrase(view, event, &texts);
        phrase.message = telling->news;
        phrase.values[OTHER_SLOT] = VALUE(name_of(view, event->other));
        phrase.values[DOER_SLOT] = VALUE(name_of(view, event->told));
        gazette_add(gazette, telling->kind, event->told - 1, event->other - 1, &phrase);
    }
}

/* Both sides are told of a deal, the one that made the offer first. */
static void tell_deals(const QuadView *view, const QuadPosition *before, const GArray *events,
                       Gazette *gazette)
{
    int32_t told = 0;
    EACH (const QuadEvent, event, events) {
        if (event->what != &QUAD_EVENT_DEAL_DONE || told++ % 2 != 0)
            continue;
        const QuadOffer *offer = &before->empires[event->told].offers[event->other];
        g_autofree char *given = quad_goods_text(view, &offer->give);
        g_autofree char *taken = quad_goods_text(view, &offer->take);
        gazette_add(gazette, GAZETTE_TREATY, event->told - 1, event->other - 1,
                    PHRASE(&QUAD_ARCHIVE_DEAL, name_of(view, event->told),
                           name_of(view, event->other), given, taken));
    }
}

static void tell_first_strikes(const QuadView *view, const QuadPosition *before,
                               const QuadEmpire *empire, Gazette *gazette)
{
    for (QuadEmpireId other = 1; other <= before->empire_count; other++)
        if (empire->relations[other].strike == QUAD_UNPROVOKED &&
            before->empires[empire->id].relations[other].strike != QUAD_UNPROVOKED)
            gazette_add(gazette, GAZETTE_CONFLICT, empire->id - 1, other - 1,
                        PHRASE(&QUAD_ARCHIVE_FIRST_STRIKE, name_of(view, empire->id),
                               name_of(view, other)));
}

void quad_archive_gazette(const GameState *before, const GameState *game, Gazette *gazette)
{
    const QuadState *state = game;
    const QuadPosition *past = &((const QuadState *)before)->position;
    g_autoptr(QuadView) view = quad_view_new(state, QUAD_NOBODY);
    view->language = gazette->language;
    EACH (const QuadEvent, event, state->events)
        if (gazette->tells_secrets || event->told == QUAD_NOBODY)
            tell_event(view, event, gazette);
    QUAD_EACH_EMPIRE (const QuadEmpire, empire, &state->position) {
        if (quad_leads_alone(&state->position, empire) &&
            !quad_leads_alone(past, &past->empires[empire->id]))
            gazette_add(gazette, GAZETTE_FORTUNE, empire->id - 1, NO_SEAT,
                        PHRASE(&QUAD_ARCHIVE_LEADS, name_of(view, empire->id), empire->score));
        if (gazette->tells_secrets)
            tell_first_strikes(view, past, empire, gazette);
    }
    if (gazette->tells_secrets)
        tell_deals(view, past, state->events, gazette);
}

static int richest_first(const void *one, const void *other, void *points)
{
    const int32_t *by_source = points;
    return COMPARE(by_source[*(const QuadSource *)other], by_source[*(const QuadSource *)one]);
}

void quad_archive_victory(const GameState *game, Language language, GString *out)
{
    const QuadState *state = game;
    const QuadEmpire *winner = &state->position.empires[state->position.winner];
    g_autoptr(GArray) sources = ARRAY_OF(QuadSource);
    for (QuadSource source = 0; source < QUAD_SOURCE_KINDS; source++)
        if (winner->points[source] > 0)
            g_array_append_val(sources, source);
    g_array_sort_with_data(sources, richest_first, (void *)winner->points);
    say(out, language,
        quad_is_immune(&state->position, winner) ? &QUAD_ARCHIVE_WON : &QUAD_ARCHIVE_WON_LAST_TURN,
        state->setup->seats[winner->id - 1].name, winner->score, state->rules->victory.points);
    g_autoptr(GString) list = g_string_new(NULL);
    EACH_IN (const QuadSource, source, ITEMS(QuadSource, sources), MIN(sources->len, SOURCES_NAMED))
        say(g_string_append(list, list->len > 0 ? ", " : ""), language, &QUAD_ARCHIVE_SOURCE,
            quad_source_terms[*source], winner->points[*source]);
    if (list->len > 0)
        say(g_string_append_c(out, ' '), language, &QUAD_ARCHIVE_SOURCES, list->str);
}
