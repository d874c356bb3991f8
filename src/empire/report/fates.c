/* What became of each order: accepted or refused, then what kept it from running. */
#include "base/array.h"
#include "catalogs/report.h"
#include "empire/report/events.h"
#include "empire/report/facts.h"
#include "empire/report/sections.h"

/* With more orders, a short report does not repeat what the receipt said of those accepted. */
enum { ORDERS_IN_DETAIL = 10 };

/* Those of lines up to `line`; returns the first that is left. */
static guint write_setbacks(ReportWriter *writer, const GPtrArray *setbacks, guint next,
                            int32_t line)
{
    while (next < setbacks->len && ((const Event *)setbacks->pdata[next])->line <= line)
        next = write_run(writer, setbacks, next);
    return next;
}

void write_fates(ReportWriter *writer)
{
    const Verdicts *verdicts = writer->context->verdicts;
    g_autoptr(GPtrArray) setbacks = events_on(writer->view, TOPIC_ORDERS);
    if (verdicts->items->len + setbacks->len == 0)
        return;
    writer_section(writer, &REPORT_ORDERS);
    writer_label_orders(writer);

    /* Those of earlier turns' orders have no line: they sort first, and are told last. */
    guint earlier = 0;
    while (earlier < setbacks->len && ((const Event *)setbacks->pdata[earlier])->line == 0)
        earlier++;
    guint next = earlier;
    EACH (const Verdict, verdict, verdicts->items) {
        Verdict told = *verdict;
        if (is_short(writer) && verdicts->items->len > ORDERS_IN_DETAIL && !told.refusal)
            told.remark = NULL;
        writer->printer->verdict(writer, &told);
        next = write_setbacks(writer, setbacks, next, verdict->line);
    }
    write_setbacks(writer, setbacks, next, INT32_MAX);
    if (earlier > 0)
        writer_subheading(writer, NULL, PHRASE(&REPORT_EARLIER_ORDERS));
    write_setbacks(writer, setbacks, 0, 0);
}
