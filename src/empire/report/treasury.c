/* Budgets and research. */
#include "base/array.h"
#include "catalogs/report.h"
#include "empire/model/formulas.h"
#include "empire/model/names.h"
#include "empire/report/events.h"
#include "empire/report/facts.h"
#include "empire/report/sections.h"
#include "empire/report/words.h"

static void write_budget(Sheet *sheet, Value name, BudgetKind kind, const Budget *budget)
{
    Value cells[1 + FIELD_COUNT] = {name};
    for (int line = 0; line < budget_line_counts[kind]; line++)
        cells[1 + line] = VALUE(budget->share[line]);
    sheet_row(sheet, NULL, cells);
}

/* Leaves the table open after the domain's own row. */
static void open_budget(Sheet *sheet, BudgetKind kind)
{
    Header columns[1 + FIELD_COUNT] = {{budget_words[kind], CELL_TEXT, MAX_PLACE_NAME_WIDTH + 1}};
    for (int line = 0; line < budget_line_counts[kind]; line++)
        columns[1 + line] = (Header){budget_line_words[kind][line], CELL_INTEGER, 10};
    sheet_open_table(sheet, columns, 1 + budget_line_counts[kind]);
    write_budget(sheet, VALUE(&REPORT_WHOLE_DOMAIN), kind, &view_of(sheet)->treasury.budgets[kind]);
}

static void write_budgets(Sheet *sheet)
{
    const View *view = sheet->view;
    open_budget(sheet, BUDGET_PLANETARY);
    EACH_IN (const KnownSector, sector, view->sectors, view->sector_count)
        if (sector->fleet && sector->fleet->has_budget)
            write_budget(sheet, VALUE(sector->name), BUDGET_PLANETARY, &sector->fleet->budget);
    sheet_close_table(sheet);
    open_budget(sheet, BUDGET_IMPERIAL);
    sheet_close_table(sheet);
}

static void write_research(Sheet *sheet)
{
    static const Header columns[] = {{&REPORT_FIELD, CELL_TEXT, MAX_PLACE_NAME_WIDTH + 1},
                                     {&REPORT_SHARE, CELL_INTEGER, 10},
                                     {&REPORT_LEVEL, CELL_INTEGER, 10},
                                     {&REPORT_GAIN, CELL_INTEGER, 6},
                                     {&REPORT_NEXT_POINT, CELL_HUNDREDTHS, 14},
                                     {&REPORT_PAID, CELL_HUNDREDTHS, 10}};
    const View *view = sheet->view;
    const Treasury *treasury = &view->treasury;
    Value gains[FIELD_COUNT] = {0};
    EACH_IN (const Event, event, view->events, view->event_count)
        if (event->kind == EVENT_RESEARCHED)
            gains[event->amount] = VALUE(event->extra);
    sheet_open_table(sheet, columns, G_N_ELEMENTS(columns));
    for (Field field = 0; field < FIELD_COUNT; field++) {
        const Value cells[] = {VALUE(budget_line_words[BUDGET_RESEARCH][field]),
                               VALUE(treasury->budgets[BUDGET_RESEARCH].share[field]),
                               VALUE(treasury->research[field]),
                               gains[field],
                               VALUE(research_point_cost(view->rules, treasury->research[field])),
                               VALUE(treasury->research_paid[field])};
        sheet_row(sheet, NULL, cells);
    }
    sheet_close_table(sheet);
}

static void write_pool(Sheet *sheet, const Message *message, Hundredths amount)
{
    append_hundredths(g_string_truncate(sheet->list, 0), sheet->language, amount);
    sheet_say(sheet, TONE_NEWS, message, sheet->list->str);
}

void write_treasury(Sheet *sheet)
{
    const View *view = sheet->view;
    const int32_t *research = view->treasury.research;
    if (view->domains[view->self].rank.out)
        return;
    sheet_section(sheet, &REPORT_TREASURY);
    write_budgets(sheet);
    write_research(sheet);
    write_events(sheet, TOPIC_SPENDING);
    write_pool(sheet, &REPORT_IMPERIAL_POOL, view->treasury.imperial_pool);
    write_pool(sheet, &REPORT_RESEARCH_POOL, view->treasury.research_pool);
    sheet_say(sheet, TONE_NEWS, &REPORT_REACH, view_speed(view), view_range(view),
              detector_radius_of(view->rules, research));
}
