/* Budgets and research. */
#include "base/array.h"
#include "catalogs/report.h"
#include "empire/model/formulas.h"
#include "empire/model/names.h"
#include "empire/report/events.h"
#include "empire/report/facts.h"
#include "empire/report/sections.h"
#include "empire/report/words.h"

static void write_budget(ReportWriter *writer, Value name, BudgetKind kind, const Budget *budget)
{
    Value cells[1 + FIELD_COUNT] = {name};
    for (int line = 0; line < budget_line_counts[kind]; line++)
        cells[1 + line] = VALUE(budget->share[line]);
    writer_row(writer, NULL, cells);
}

/* Leaves the table open after the domain's own row. */
static void open_budget(ReportWriter *writer, BudgetKind kind)
{
    Header columns[1 + FIELD_COUNT] = {{budget_words[kind], CELL_TEXT, MAX_PLACE_NAME_WIDTH + 1}};
    for (int line = 0; line < budget_line_counts[kind]; line++)
        columns[1 + line] = (Header){budget_line_words[kind][line], CELL_INTEGER, 10};
    writer_open_table(writer, columns, 1 + budget_line_counts[kind]);
    write_budget(writer, VALUE(&REPORT_WHOLE_DOMAIN), kind,
                 &view_of(writer)->treasury.budgets[kind]);
}

static void write_budgets(ReportWriter *writer)
{
    const View *view = writer->view;
    open_budget(writer, BUDGET_PLANETARY);
    EACH_IN (const KnownSector, sector, view->sectors, view->sector_count)
        if (sector->fleet && sector->fleet->has_budget)
            write_budget(writer, VALUE(sector->name), BUDGET_PLANETARY, &sector->fleet->budget);
    writer_close_table(writer);
    open_budget(writer, BUDGET_IMPERIAL);
    writer_close_table(writer);
}

static void write_research(ReportWriter *writer)
{
    static const Header columns[] = {{&REPORT_FIELD, CELL_TEXT, MAX_PLACE_NAME_WIDTH + 1},
                                     {&REPORT_SHARE, CELL_INTEGER, 10},
                                     {&REPORT_LEVEL, CELL_INTEGER, 10},
                                     {&REPORT_GAIN, CELL_INTEGER, 6},
                                     {&REPORT_NEXT_POINT, CELL_HUNDREDTHS, 14},
                                     {&REPORT_PAID, CELL_HUNDREDTHS, 10}};
    const View *view = writer->view;
    const Treasury *treasury = &view->treasury;
    Value gains[FIELD_COUNT] = {0};
    EACH_IN (const Event, event, view->events, view->event_count)
        if (event->kind == EVENT_RESEARCHED)
            gains[event->amount] = VALUE(event->extra);
    writer_open_table(writer, columns, G_N_ELEMENTS(columns));
    for (Field field = 0; field < FIELD_COUNT; field++) {
        const Value cells[] = {VALUE(budget_line_words[BUDGET_RESEARCH][field]),
                               VALUE(treasury->budgets[BUDGET_RESEARCH].share[field]),
                               VALUE(treasury->research[field]),
                               gains[field],
                               VALUE(research_point_cost(view->rules, treasury->research[field])),
                               VALUE(treasury->research_paid[field])};
        writer_row(writer, NULL, cells);
    }
    writer_close_table(writer);
}

static void write_pool(ReportWriter *writer, const Message *message, Hundredths amount)
{
    append_hundredths(g_string_truncate(writer->list, 0), writer->language, amount);
    writer_say(writer, TONE_NEWS, message, writer->list->str);
}

void write_treasury(ReportWriter *writer)
{
    const View *view = writer->view;
    const int32_t *research = view->treasury.research;
    if (view->domains[view->self].rank.out)
        return;
    writer_section(writer, &REPORT_TREASURY);
    write_budgets(writer);
    write_research(writer);
    write_events(writer, TOPIC_SPENDING);
    write_pool(writer, &REPORT_IMPERIAL_POOL, view->treasury.imperial_pool);
    write_pool(writer, &REPORT_RESEARCH_POOL, view->treasury.research_pool);
    writer_say(writer, TONE_NEWS, &REPORT_REACH, view_speed(view), view_range(view),
               detector_radius_of(view->rules, research));
}
