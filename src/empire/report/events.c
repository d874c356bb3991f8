#include "empire/report/events.h"

#include "base/array.h"
#include "catalogs/news.h"
#include "empire/model/formulas.h"
#include "empire/report/report.h"
#include "empire/report/words.h"

typedef struct {
    Topic topic;
    Tone tone;
    const Message *message;
    const Message *alone; /* for an event with no `other`, where that reads differently */
} Telling;

static const Telling tellings[EVENT_KINDS] = {
    [EVENT_CONTACT] = {TOPIC_DIPLOMACY, TONE_NEWS, &NEWS_CONTACT, NULL},
    [EVENT_WAR_DECLARED] = {TOPIC_DIPLOMACY, TONE_NEWS, &NEWS_WAR_DECLARED, NULL},
    [EVENT_WAR_SUFFERED] = {TOPIC_DIPLOMACY, TONE_BAD, &NEWS_WAR_SUFFERED, NULL},
    [EVENT_PEACE_OFFERED] = {TOPIC_DIPLOMACY, TONE_NEWS, &NEWS_PEACE_OFFERED, NULL},
    [EVENT_PEACE_MADE] = {TOPIC_DIPLOMACY, TONE_GOOD, &NEWS_PEACE_MADE, NULL},
    [EVENT_ALLIANCE_PROPOSED] = {TOPIC_DIPLOMACY, TONE_NEWS, &NEWS_ALLIANCE_PROPOSED, NULL},
    [EVENT_ALLIANCE_REFUSED] = {TOPIC_DIPLOMACY, TONE_BAD, &NEWS_ALLIANCE_REFUSED, NULL},
    [EVENT_ALLIANCE_LAPSED] = {TOPIC_DIPLOMACY, TONE_NEWS, &NEWS_ALLIANCE_LAPSED, NULL},
    [EVENT_ALLIANCE_JOINED] = {TOPIC_DIPLOMACY, TONE_GOOD, &NEWS_ALLIANCE_JOINED, NULL},
    [EVENT_ALLIANCE_LEFT] = {TOPIC_DIPLOMACY, TONE_BAD, &NEWS_ALLIANCE_LEFT, NULL},
    [EVENT_ALLEGIANCE_SWORN] = {TOPIC_DIPLOMACY, TONE_NEWS, &NEWS_ALLEGIANCE_SWORN, NULL},
    [EVENT_VASSAL_GAINED] = {TOPIC_DIPLOMACY, TONE_GOOD, &NEWS_VASSAL_GAINED, NULL},
    [EVENT_ALLEGIANCE_ENDED] = {TOPIC_DIPLOMACY, TONE_NEWS, &NEWS_ALLEGIANCE_ENDED, NULL},
    [EVENT_MESSAGE] = {TOPIC_DIPLOMACY, TONE_NEWS, &NEWS_MESSAGE, NULL},
    [EVENT_ORDER_FAILED] = {TOPIC_ORDERS, TONE_BAD, NULL, NULL},
    [EVENT_ARRIVED] = {TOPIC_ARRIVALS, TONE_NEWS, &NEWS_ARRIVED, NULL},
    [EVENT_STARS_CHARTED] = {TOPIC_PROGRESS, TONE_NEWS, &NEWS_STARS_CHARTED, NULL},
    [EVENT_CAMPAIGN_WON] = {TOPIC_TERRITORY, TONE_GOOD, &NEWS_CAMPAIGN_WON, NULL},
    [EVENT_RETREATED] = {TOPIC_SHOWN_ELSEWHERE, TONE_BAD, &NEWS_RETREATED, NULL},
    [EVENT_STAR_TAKEN] = {TOPIC_TERRITORY, TONE_GOOD, &NEWS_STAR_TAKEN, &NEWS_STAR_SETTLED},
    [EVENT_STAR_LOST] = {TOPIC_TERRITORY, TONE_BAD, &NEWS_STAR_LOST, NULL},
    [EVENT_STAR_REBELLED] = {TOPIC_TERRITORY, TONE_BAD, &NEWS_STAR_DEFECTED, &NEWS_STAR_REBELLED},
    [EVENT_STAR_RALLIED] = {TOPIC_TERRITORY, TONE_GOOD, &NEWS_STAR_RALLIED_FROM,
                            &NEWS_STAR_RALLIED},
    [EVENT_DEFENSES_DISBANDED] = {TOPIC_SPENDING, TONE_BAD, &NEWS_DEFENSES_DISBANDED, NULL},
    [EVENT_CONTROL_GAINED] = {TOPIC_CROWN, TONE_GOOD, &NEWS_CONTROL_GAINED, NULL},
    [EVENT_CONTROL_LOST] = {TOPIC_CROWN, TONE_BAD, &NEWS_CONTROL_LOST, NULL},
    [EVENT_PRODUCED] = {TOPIC_PROGRESS, TONE_NEWS, &NEWS_PRODUCED, NULL},
    [EVENT_RESEARCHED] = {TOPIC_SHOWN_ELSEWHERE, TONE_GOOD, &NEWS_RESEARCHED, NULL},
    [EVENT_SPENT] = {TOPIC_SPENDING, TONE_NEWS, &NEWS_SPENT, NULL},
    [EVENT_TITLE] = {TOPIC_GALAXY, TONE_NEWS, NULL, NULL},
    [EVENT_DOMAIN_OUT] = {TOPIC_GALAXY, TONE_NEWS, &NEWS_DOMAIN_OUT, NULL},
    [EVENT_VICTORY] = {TOPIC_CROWN, TONE_NEWS, NULL, NULL},
    [EVENT_SPIED_EXTENT] = {TOPIC_ESPIONAGE, TONE_NEWS, &NEWS_SPIED_EXTENT, NULL},
    [EVENT_SPIED_CONTROL] = {TOPIC_ESPIONAGE, TONE_NEWS, &NEWS_SPIED_CONTROL, NULL},
    [EVENT_SPIED_FORCE] = {TOPIC_ESPIONAGE, TONE_NEWS, &NEWS_SPIED_FORCE, NULL},
    [EVENT_SPIES_FOILED] = {TOPIC_ESPIONAGE, TONE_NEWS, &NEWS_SPIES_FOILED, NULL},
    [EVENT_GAVE_WAY] = {TOPIC_TERRITORY, TONE_NEWS, &NEWS_GAVE_WAY, NULL},
    [EVENT_DRAWN_IN] = {TOPIC_TERRITORY, TONE_BAD, &NEWS_DRAWN_IN, NULL},
};

static const Message *const setbacks[SETBACK_KINDS] = {
    [SETBACK_OUT_OF_RANGE] = &NEWS_OUT_OF_RANGE,
    [SETBACK_TOO_TIRED] = &NEWS_TOO_TIRED,
    [SETBACK_NO_SHIPS] = &NEWS_NO_SHIPS,
    [SETBACK_NOT_AT_WAR] = &NEWS_NOT_AT_WAR,
    [SETBACK_NO_SIEGE_SHIPS] = &NEWS_NO_SIEGE_SHIPS,
    [SETBACK_ORBIT_CONTESTED] = &NEWS_ORBIT_CONTESTED,
    [SETBACK_TAKEN_BY_ANOTHER] = &NEWS_TAKEN_BY_ANOTHER,
    [SETBACK_NO_TARGET_LEFT] = &NEWS_NO_TARGET_LEFT,
    [SETBACK_NO_OWNED_TARGET] = &NEWS_NO_OWNED_TARGET,
    [SETBACK_DEFENDING] = &NEWS_DEFENDING,
    [SETBACK_MODE_RESET] = &NEWS_MODE_RESET,
    [SETBACK_ALLIANCE_FAILED] = &NEWS_ALLIANCE_FAILED,
    [SETBACK_ALLEGIANCE_FAILED] = &NEWS_ALLEGIANCE_FAILED,
};

static const Message *const victories[VICTORY_KINDS] = {
    [VICTORY_EMPEROR] = &NEWS_WON_EMPEROR,
    [VICTORY_KING_EMPEROR] = &NEWS_WON_KING_EMPEROR,
    [VICTORY_PRINCE_EMPEROR] = &NEWS_WON_PRINCE_EMPEROR,
    [VICTORY_LAST_DOMAIN] = &NEWS_WON_LAST_DOMAIN,
    [VICTORY_LAST_TURN] = &NEWS_WON_LAST_TURN,
};

static bool is_promotion(const Event *event)
{
    return title_rank((Title)event->amount) >= title_rank((Title)event->extra);
}

static const Message *title_message(const View *view, const Event *event)
{
    if (event->other == view->self)
        return is_promotion(event) ? &NEWS_OWN_TITLE_GAINED : &NEWS_OWN_TITLE_LOST;
    return is_promotion(event) ? &NEWS_TITLE_GAINED : &NEWS_TITLE_LOST;
}

static const Message *message_of(const View *view, const Event *event)
{
    const Telling *telling = &tellings[event->kind];
    switch (event->kind) {
    case EVENT_ORDER_FAILED:
        return setbacks[event->amount];
    case EVENT_PRODUCED:
        return ships_total(&event->ships) > 0 ? telling->message : &NEWS_NOTHING_BUILT;
    case EVENT_TITLE:
        return title_message(view, event);
    case EVENT_VICTORY:
        return victories[event->amount];
    default:
        return event->other == NONE && telling->alone ? telling->alone : telling->message;
    }
}

/* The word that `amount` stands for, where it is not a quantity. */
static Value amount_of(const Event *event)
{
    switch (event->kind) {
    case EVENT_ARRIVED:
        return VALUE(mission_words[event->amount]);
    case EVENT_RESEARCHED:
        return VALUE(budget_line_words[BUDGET_RESEARCH][event->amount]);
    case EVENT_SPENT:
        return VALUE(budget_line_words[BUDGET_IMPERIAL][event->amount]);
    case EVENT_TITLE:
        return VALUE(title_words[event->amount]);
    default:
        return VALUE(event->amount);
    }
}

/* Whether a sentence lists the domains of several such events, rather than their places. */
static bool lists_domains(const Event *event)
{
    return event->kind == EVENT_CONTACT || event->kind == EVENT_WAR_DECLARED ||
           event->kind == EVENT_WAR_SUFFERED || event->kind == EVENT_SPIES_FOILED;
}

/* Whether one sentence can tell of both. */
static bool go_together(const Event *one, const Event *other)
{
    if (one->kind != other->kind || one->line != other->line)
        return false;
    if (lists_domains(one))
        return one->star == other->star;
    if (one->other != other->other)
        return false;
    switch (one->kind) {
    case EVENT_ORDER_FAILED:
        return one->amount == other->amount &&
               (one->amount == SETBACK_OUT_OF_RANGE || one->amount == SETBACK_TOO_TIRED ||
                one->amount == SETBACK_NO_SHIPS);
    case EVENT_STARS_CHARTED:
    case EVENT_STAR_TAKEN:
    case EVENT_STAR_LOST:
    case EVENT_STAR_REBELLED:
    case EVENT_STAR_RALLIED:
    case EVENT_CONTROL_GAINED:
    case EVENT_CONTROL_LOST:
    case EVENT_SPIED_CONTROL:
        return true;
    default:
        return false;
    }
}

static const char *place_of(const View *view, const Event *event)
{
    if (event->text)
        return event->text;
    const KnownStar *star = view_star(view, event->star);
    if (!star)
        return "?";
    bool of_control = event->kind == EVENT_CONTROL_GAINED || event->kind == EVENT_CONTROL_LOST;
    return of_control ? star->constellation->name : star->name;
}

static void append_others(GString *out, const View *view, const Event *const *run, guint count)
{
    if (run[0]->other == NONE) {
        say(out, view->language, &NEWS_A_STRANGER);
        return;
    }
    NameList others = {.text = out};
    for (guint i = 0; i < (lists_domains(run[0]) ? count : 1); i++)
        if (name_list_next(&others))
            append_domain(out, view, run[i]->other);
    name_list_end(&others, view->language);
}

/* Every sentence of the catalog draws on the same values, which its first lines list. The texts
 * are built one after the other in `scratch`. */
static void say_run(GString *out, GString *scratch, const View *view, const Event *const *run,
                    guint count, bool names_all)
{
    Event event = *run[0];
    NameList places = name_list_in(scratch);
    places.unlimited = names_all;
    name_list_add(&places, place_of(view, &event));
    for (guint i = 1; i < count && !lists_domains(&event); i++) {
        name_list_add(&places, place_of(view, run[i]));
        event.amount += event.kind == EVENT_STARS_CHARTED ? run[i]->amount : 0;
    }
    name_list_end(&places, view->language);
    size_t other = g_string_append_c(scratch, '\0')->len;
    append_others(scratch, view, run, count);
    size_t goods = g_string_append_c(scratch, '\0')->len;
    if (event.kind == EVENT_SPENT)
        append_hundredths(scratch, view->language, event.extra);
    else
        append_ships(scratch, view->language, &event.ships);

    const KnownStar *star = view_star(view, event.star);
    const Phrase phrase = {message_of(view, &event),
                           {VALUE(scratch->str + other), VALUE(scratch->str),
                            VALUE(star ? star->constellation->name : "?"), amount_of(&event),
                            VALUE(event.extra), VALUE(scratch->str + goods), VALUE(count)}};
    phrase_append(out, view->language, &phrase);
}

void event_say(GString *out, const View *view, const Event *event)
{
    g_autoptr(GString) scratch = g_string_new(NULL);
    say_run(out, scratch, view, &event, 1, true);
}

Topic event_topic(const View *view, const Event *event)
{
    if (event->kind == EVENT_ORDER_FAILED && event->amount == SETBACK_MODE_RESET)
        return TOPIC_SHOWN_ELSEWHERE;
    if (event->domain == NONE && event->other == view->self)
        return TOPIC_CROWN;
    return tellings[event->kind].topic;
}

int32_t count_events(const View *view, Topic topic)
{
    int32_t count = 0;
    EACH_IN (const Event, event, view->events, view->event_count)
        count += event_topic(view, event) == topic;
    return count;
}

static int by_subject(const void *one, const void *other)
{
    const Event *first = *(const Event *const *)one;
    const Event *second = *(const Event *const *)other;
    if (first->line != second->line)
        return COMPARE(first->line, second->line);
    if (lists_domains(first) != lists_domains(second))
        return lists_domains(first) ? -1 : 1;
    if (first->other != second->other && !lists_domains(first))
        return COMPARE(first->other, second->other);
    if (first->kind != second->kind)
        return COMPARE(first->kind, second->kind);
    if ((first->kind == EVENT_ARRIVED || first->kind == EVENT_CONTACT) &&
        first->star != second->star)
        return COMPARE(first->star, second->star);
    return COMPARE(first->amount, second->amount);
}

GPtrArray *events_on(const View *view, Topic topic)
{
    GPtrArray *events = g_ptr_array_new();
    /* The longest lists, those of first contacts, come in order already. */
    bool in_order = true;
    EACH_IN (const Event, event, view->events, view->event_count) {
        if (event_topic(view, event) != topic)
            continue;
        in_order &= events->len == 0 || by_subject(&events->pdata[events->len - 1], &event) <= 0;
        g_ptr_array_add(events, (void *)event);
    }
    if (!in_order)
        g_ptr_array_sort(events, by_subject);
    return events;
}

static Tone tone_of(const View *view, const Event *event)
{
    if (event->domain != NONE || event->other != view->self)
        return tellings[event->kind].tone;
    bool good = event->kind == EVENT_VICTORY || (event->kind == EVENT_TITLE && is_promotion(event));
    return good ? TONE_GOOD : TONE_BAD;
}

static void write_sentence(ReportWriter *writer, const Event *const *run, guint count)
{
    bool is_minor = run[0]->kind == EVENT_ORDER_FAILED || run[0]->kind == EVENT_SPIED_CONTROL;
    say_run(g_string_truncate(writer->words, 0), writer->list, writer->view, run, count,
            !is_minor || !is_short(writer));
    writer->printer->paragraph(writer, tone_of(writer->view, run[0]),
                               view_star(writer->view, run[0]->star), writer->words->str);
}

static guint end_of_run(const GPtrArray *events, guint first)
{
    guint end = first + 1;
    while (end < events->len && go_together(events->pdata[first], events->pdata[end]))
        end++;
    return end;
}

guint run_say(GString *out, const View *view, const GPtrArray *events, guint first)
{
    guint end = end_of_run(events, first);
    g_autoptr(GString) scratch = g_string_new(NULL);
    say_run(out, scratch, view, (const Event *const *)&events->pdata[first], end - first, false);
    return end;
}

guint write_run(ReportWriter *writer, const GPtrArray *events, guint first)
{
    guint end = end_of_run(events, first);
    write_sentence(writer, (const Event *const *)&events->pdata[first], end - first);
    return end;
}

void write_events(ReportWriter *writer, Topic topic)
{
    g_autoptr(GPtrArray) events = events_on(writer->view, topic);
    for (guint next = 0; next < events->len;)
        next = write_run(writer, events, next);
}

void write_event(ReportWriter *writer, const Event *event)
{
    write_sentence(writer, &event, 1);
}
