/* What happened, most important first. */
#include "base/array.h"
#include "catalogs/report.h"
#include "empire/model/formulas.h"
#include "empire/report/events.h"
#include "empire/report/outcomes.h"
#include "empire/report/sections.h"
#include "empire/report/words.h"

/* In a large galaxy, the rise and fall of strangers is left to the gazette. */
enum { NEWS_OF_STRANGERS = 8 };

/* Latest first, so that a victory opens the report. */
static void write_crowning_news(ReportWriter *writer)
{
    const View *view = writer->view;
    for (int32_t i = view->news_count - 1; i >= 0; i--)
        if (event_topic(view, &view->news[i]) == TOPIC_CROWN)
            write_event(writer, &view->news[i]);
}

static void write_assaults(ReportWriter *writer, Outcome outcome, const Message *message)
{
    const View *view = writer->view;
    NameList names = name_list_in(writer->list);
    const KnownStar *star = NULL;
    EACH_IN (const Battle, battle, view->battles, view->battle_count) {
        if (outcome_of(view, battle) != outcome)
            continue;
        star = view_star(view, battle->star);
        name_list_add(&names, star ? star->name : "?");
    }
    if (names.count > 0)
        writer_paragraph(writer, outcome_tone(outcome), star,
                         PHRASE(message, name_list_end(&names, view->language), names.count));
}

static void write_battle_toll(ReportWriter *writer)
{
    const View *view = writer->view;
    if (view->battle_count == 0)
        return;
    Ships lost = {0};
    EACH_IN (const Battle, battle, view->battles, view->battle_count)
        EACH_IN (const Combatant, combatant, battle->combatants, battle->combatant_count)
            if (combatant->domain == view->self)
                ships_add(&lost, &combatant->lost);
    append_ships(g_string_truncate(writer->list, 0), view->language, &lost);
    const Message *toll = ships_total(&lost) > 0 ? &REPORT_BATTLE_TOLL : &REPORT_BATTLE_UNSCATHED;
    writer_say(writer, TONE_NEWS, toll, view->battle_count, writer->list->str);

    int32_t retreats = 0;
    EACH_IN (const Event, event, view->events, view->event_count)
        retreats += event->kind == EVENT_RETREATED;
    if (retreats > 0)
        writer_say(writer, TONE_BAD, &REPORT_IN_RETREAT, retreats);
}

static void write_galaxy_news(ReportWriter *writer)
{
    const View *view = writer->view;
    int32_t strangers = 0;
    EACH_IN (const Event, event, view->news, view->news_count) {
        if (event_topic(view, event) != TOPIC_GALAXY)
            continue;
        if (view_contact(view, event->other) || ++strangers <= NEWS_OF_STRANGERS)
            write_event(writer, event);
    }
    if (strangers > NEWS_OF_STRANGERS)
        writer_say(writer, TONE_NEWS, &REPORT_MORE_NEWS, strangers - NEWS_OF_STRANGERS);
}

void write_highlights(ReportWriter *writer)
{
    const View *view = writer->view;
    if (view->event_count + view->news_count + view->battle_count == 0)
        return;
    writer_section(writer, &REPORT_HIGHLIGHTS);
    write_crowning_news(writer);
    write_events(writer, TOPIC_CROWN);
    write_events(writer, TOPIC_DIPLOMACY);
    write_events(writer, TOPIC_TERRITORY);
    write_assaults(writer, OUTCOME_ASSAULT_FAILED, &REPORT_ASSAULTS_FAILED);
    write_assaults(writer, OUTCOME_ASSAULT_REPELLED, &REPORT_ASSAULTS_REPELLED);
    write_battle_toll(writer);
    write_events(writer, TOPIC_PROGRESS);
    write_galaxy_news(writer);
}
