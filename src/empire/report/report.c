#include "empire/report/report.h"

void report_write(const View *view, const ReportContext *context, ReportFormat format, GString *out)
{
    static void (*const writers[REPORT_FORMAT_COUNT])(const View *, const ReportContext *,
                                                      GString *) = {
        [REPORT_TEXT] = report_text, [REPORT_HTML] = report_html, [REPORT_JSON] = report_json};
    writers[format](view, context, out);
}
