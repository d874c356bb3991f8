#include "empire/report/report.h"

#include "base/array.h"

void report_write(const View *view, const ReportContext *context, ReportFormat format, GString *out)
{
    static void (*const writers[REPORT_FORMAT_COUNT])(const View *, const ReportContext *,
                                                      GString *) = {
        [REPORT_TEXT] = report_text, [REPORT_HTML] = report_html, [REPORT_JSON] = report_json};
    writers[format](view, context, out);
}

void report_gazette(const View *view, Language language, GString *out)
{
    const View public = {.language = language,
                         .self = NONE,
                         .domains = view->domains,
                         .domain_count = view->domain_count};
    EACH_IN (const Event, event, view->news, view->news_count) {
        event_say(out, &public, event);
        g_string_append_c(out, '\n');
    }
}
