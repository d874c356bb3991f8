/* The top of a report: what needs attention, the scores and the last turn. */
#include <stdlib.h>

#include "catalogs/quad_event.h"
#include "catalogs/quad_term.h"
#include "quadrant/orders/judge.h"
#include "quadrant/report/sections.h"

/* Prints a section's title before its first item. */
typedef struct {
    const QuadReport *report;
    const Message *title;
} Section;

static void add(Section *section, Tone tone, const Phrase *phrase)
{
    if (section->title)
        writer_section(section->report->writer, g_steal_pointer(&section->title));
    writer_paragraph(section->report->writer, tone, NULL, phrase);
}

static void add_event(Section *section, Tone tone, const QuadEvent *event)
{
    g_autofree char *text = quad_event_text(section->report->view, event);
    add(section, tone,
        event->line > 0 ? PHRASE(&QUAD_REPORT_AT_LINE, event->line, text)
                        : PHRASE(&QUAD_REPORT_AS_IS, text));
}

static void add_offer_received(Section *section, const QuadEmpire *maker)
{
    const QuadView *view = section->report->view;
    g_autofree char *terms = quad_offer_text(view, &QUAD_REPORT_OFFER_RECEIVED, maker->id,
                                             &maker->offers[view->own->id]);
    if (!terms)
        return;
    QuadEvent obstacle = quad_offer_obstacle(view, maker->id);
    g_autofree char *reason = obstacle.what ? quad_event_text(view, &obstacle) : NULL;
    g_autoptr(GString) text = g_string_append_c(g_string_new(terms), ' ');
    phrase_append(text, view->language,
                  reason ? PHRASE(&QUAD_REPORT_OFFER_BLOCKED, reason)
                         : PHRASE(&QUAD_REPORT_OFFER_OPEN, view->names.empires[maker->id]));
    add(section, TONE_NEWS, PHRASE(&QUAD_REPORT_AS_IS, text->str));
}

static void add_prospects(Section *section)
{
    const QuadReport *report = section->report;
    const QuadEmpire *own = report->own;
    const char *const *ids = report->view->names.empires;
    QUAD_EACH_EMPIRE (const QuadEmpire, other, report->position) {
        const QuadRelation *bond = &own->relations[other->id];
        if (bond->duty_against != QUAD_NOBODY)
            add(section, TONE_ALERT,
                PHRASE(&QUAD_REPORT_DUTY, ids[bond->duty_against], bond->duty_until,
                       ids[other->id]));
        add_offer_received(section, other);
        g_autofree char *made = quad_offer_text(report->view, &QUAD_REPORT_OFFER_MADE, other->id,
                                                &own->offers[other->id]);
        if (made)
            add(section, TONE_NEWS, PHRASE(&QUAD_REPORT_AS_IS, made));
    }
    if (own->home == QUAD_NOWHERE)
        add(section, TONE_ALERT, PHRASE(&QUAD_REPORT_HOMELESS));
    const QuadCard *card = quad_card(report->position, own);
    if (quad_has_research_left(report->position, own) &&
        quad_measure(report->position, own, card->research.measure) >=
            quad_research_need(report->position, own))
        add(section, TONE_GOOD, PHRASE(&QUAD_REPORT_CAN_RESEARCH));
}

void quad_write_attention(const QuadReport *report)
{
    Section section = {report, &QUAD_REPORT_ATTENTION};
    for (const char *const *notice = report->context->notices; notice && *notice; notice++)
        add(&section, TONE_ALERT, PHRASE(&QUAD_REPORT_AS_IS, *notice));
    EACH (const QuadEvent, event, report->view->events)
        if (event->what == &QUAD_EVENT_VICTORY)
            add_event(&section, TONE_ALERT, event);
    if (report->position->turn >= QUAD_SET_UP_TURN && report->position->winner == QUAD_NOBODY)
        add_prospects(&section);
}

static int compare_scores(const void *one, const void *other)
{
    const QuadEmpire *first = *(const QuadEmpire *const *)one;
    const QuadEmpire *second = *(const QuadEmpire *const *)other;
    return first->score != second->score ? COMPARE(second->score, first->score)
                                         : COMPARE(first->id, second->id);
}

void quad_write_standings(const QuadReport *report)
{
    static const Header columns[] = {
        {&QUAD_TERM_SCORE, CELL_INTEGER, 4},  {&QUAD_REPORT_MARK, CELL_TEXT, 4},
        {&QUAD_REPORT_EMPIRE, CELL_TEXT, 12}, {&QUAD_REPORT_CARD, CELL_TEXT, 14},
        {&QUAD_REPORT_HOME, CELL_TEXT, 4},    {&QUAD_REPORT_NAME, CELL_TEXT, 8},
    };
    const QuadView *view = report->view;
    const QuadEmpire *ranking[QUAD_MAX_EMPIRES];
    QUAD_EACH_EMPIRE (const QuadEmpire, empire, report->position)
        ranking[empire->id - 1] = empire;
    qsort(ranking, (size_t)report->position->empire_count, sizeof *ranking, compare_scores);
    writer_section(report->writer, &QUAD_REPORT_STANDINGS);
    QUAD_TABLE(report, columns);
    for (int32_t place = 0; place < report->position->empire_count; place++) {
        const QuadEmpire *empire = ranking[place];
        const char mark[] = {quad_letter(empire->id), empire == report->own ? '*' : '\0', '\0'};
        QuadCellName home = quad_cell_name(empire->home);
        QUAD_ROW(report, VALUE(empire->score), VALUE(mark), VALUE(view->names.empires[empire->id]),
                 VALUE(quad_card_name(view, empire)), VALUE(home.text),
                 VALUE(view->seats[empire->id - 1].name));
    }
    writer_close_table(report->writer);
    int32_t last = view->rules->victory.last_round;
    if (last > 0)
        writer_say(report->writer, TONE_NOTE, &QUAD_REPORT_LAST_TURN, last + QUAD_SET_UP_TURN);
}

static bool is_told_elsewhere(const QuadEvent *event)
{
    return event->what == &QUAD_EVENT_INITIATIVE || event->what == &QUAD_EVENT_POINTS ||
           event->what == &QUAD_EVENT_MESSAGE || event->what == &QUAD_EVENT_VICTORY;
}

void quad_write_events(const QuadReport *report)
{
    static const Tone tones[QUAD_TONES] = {TONE_NEWS, TONE_ALERT, TONE_BAD, TONE_BAD};
    Section section = {report, &QUAD_REPORT_CHRONICLE};
    g_autoptr(GString) initiative = g_string_new(NULL);
    EACH (const QuadEvent, event, report->view->events) {
        QuadEventTexts texts;
        Phrase phrase = quad_event_phrase(report->view, event, &texts);
        if (event->what == &QUAD_EVENT_INITIATIVE)
            quad_list_add(report, initiative, &phrase);
    }
    if (initiative->len > 0)
        add(&section, TONE_NEWS, PHRASE(&QUAD_REPORT_INITIATIVE, initiative->str));
    EACH (const QuadEvent, event, report->view->events)
        if (!is_told_elsewhere(event))
            add_event(&section, tones[event->tone], event);
}

void quad_write_letters(const QuadReport *report)
{
    Section section = {report, &QUAD_REPORT_LETTERS};
    EACH (const QuadEvent, event, report->view->events) {
        if (event->text) {
            add_event(&section, TONE_NEWS, event);
            add(&section, TONE_QUOTE, PHRASE(&QUAD_REPORT_AS_IS, event->text));
        }
    }
}

/* Lists a source's entries of this turn, and gives their sum. */
static int32_t list_entries(const QuadView *view, QuadSource source, GString *list)
{
    int32_t sum = 0;
    EACH (const QuadEvent, event, view->events) {
        if (event->what != &QUAD_EVENT_POINTS || event->subject != (int32_t)source)
            continue;
        sum += event->numbers[0];
        g_string_append_printf(list, "%s%+d", list->len > 0 ? ", " : "", event->numbers[0]);
        if (event->cell != QUAD_NOWHERE)
            g_string_append_printf(list, " %s", quad_cell_name(event->cell).text);
    }
    return sum;
}

void quad_write_points(const QuadReport *report)
{
    static const Header columns[] = {{&QUAD_REPORT_SOURCE, CELL_TEXT, 25},
                                     {&QUAD_REPORT_BEFORE, CELL_INTEGER, 6},
                                     {&QUAD_REPORT_NOW, CELL_INTEGER, 6},
                                     {&QUAD_REPORT_CHANGES, CELL_TEXT, 8}};
    writer_section(report->writer, &QUAD_REPORT_LEDGER);
    QUAD_TABLE(report, columns);
    int32_t before = report->own->score;
    for (QuadSource source = 0; source < QUAD_SOURCE_KINDS; source++) {
        g_autoptr(GString) entries = g_string_new(NULL);
        int32_t points = report->own->points[source];
        int32_t change = list_entries(report->view, source, entries);
        before -= change;
        if (points != 0 || entries->len > 0)
            QUAD_ROW(report, VALUE(quad_source_terms[source]), VALUE(points - change),
                     VALUE(points), VALUE(entries->str));
    }
    QUAD_ROW(report, VALUE(&QUAD_REPORT_TOTAL), VALUE(before), VALUE(report->own->score), BLANK);
    writer_close_table(report->writer);
}
