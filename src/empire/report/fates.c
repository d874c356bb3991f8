/* What became of each order: accepted or refused, then what kept it from running. */
#include "base/array.h"
#include "catalogs/report.h"
#include "empire/report/events.h"
#include "empire/report/sections.h"

static bool has_verdict(const Verdicts *verdicts, int32_t line)
{
    EACH (const Verdict, verdict, verdicts->items)
        if (verdict->line == line && !verdict->refusal)
            return true;
    return false;
}

static void write_setbacks(Sheet *sheet, int32_t line)
{
    EACH_IN (const Event, event, sheet->view->events, sheet->view->event_count)
        if (event->kind == EVENT_ORDER_FAILED && event->line == line)
            write_event(sheet, event);
}

static void write_earlier_setbacks(Sheet *sheet)
{
    bool titled = false;
    EACH_IN (const Event, event, sheet->view->events, sheet->view->event_count) {
        if (event->kind != EVENT_ORDER_FAILED ||
            has_verdict(sheet->briefing->verdicts, event->line))
            continue;
        if (!titled)
            sheet_subheading(sheet, NULL, PHRASE(&REPORT_EARLIER_ORDERS));
        titled = true;
        write_event(sheet, event);
    }
}

void write_fates(Sheet *sheet)
{
    const Verdicts *verdicts = sheet->briefing->verdicts;
    bool has_setbacks = count_events(sheet->view, TOPIC_ORDERS) > 0;
    if (verdicts->items->len == 0 && !has_setbacks)
        return;
    sheet_section(sheet, &REPORT_ORDERS);
    EACH (const Verdict, verdict, verdicts->items) {
        sheet->printer->verdict(sheet, verdict);
        if (has_setbacks && !verdict->refusal)
            write_setbacks(sheet, verdict->line);
    }
    write_earlier_setbacks(sheet);
}
