/* What became of each order: accepted or refused, then what kept it from running. */
#include "base/array.h"
#include "catalogs/report.h"
#include "empire/report/events.h"
#include "empire/report/sections.h"

/* Those of lines up to `line`; returns the first that is left. */
static guint write_setbacks(Sheet *sheet, const GPtrArray *setbacks, guint next, int32_t line)
{
    while (next < setbacks->len && ((const Event *)setbacks->pdata[next])->line <= line)
        next = write_run(sheet, setbacks, next);
    return next;
}

void write_fates(Sheet *sheet)
{
    const Verdicts *verdicts = sheet->briefing->verdicts;
    g_autoptr(GPtrArray) setbacks = events_on(sheet->view, TOPIC_ORDERS);
    if (verdicts->items->len + setbacks->len == 0)
        return;
    sheet_section(sheet, &REPORT_ORDERS);

    /* Those of earlier turns' orders have no line: they sort first, and are told last. */
    guint earlier = 0;
    while (earlier < setbacks->len && ((const Event *)setbacks->pdata[earlier])->line == 0)
        earlier++;
    guint next = earlier;
    EACH (const Verdict, verdict, verdicts->items) {
        sheet->printer->verdict(sheet, verdict);
        next = write_setbacks(sheet, setbacks, next, verdict->line);
    }
    write_setbacks(sheet, setbacks, next, INT32_MAX);
    if (earlier > 0)
        sheet_subheading(sheet, NULL, PHRASE(&REPORT_EARLIER_ORDERS));
    write_setbacks(sheet, setbacks, 0, 0);
}
