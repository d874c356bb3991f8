/* The plain-text report. */
#include "catalogs/report.h"
#include "empire/report/report.h"
#include "empire/report/sections.h"
#include "empire/report/words.h"

void report_text(const View *view, const ReportContext *context, GString *out)
{
    g_auto(ReportWriter) writer = report_writer(&text_printer, view, context, out);
    append_domain(writer.list, view, view->self);
    writer_masthead(&writer, PHRASE(&REPORT_MASTHEAD, context->game_name, view->turn),
                    PHRASE(&REPORT_ADDRESSEE, writer.list->str));
    write_standing(&writer);
    write_front_page(&writer);
    write_details(&writer);
    writer_section(&writer, &REPORT_MAP);
    draw_text_map(view, out);
    writer_say(&writer, TONE_NOTE, &REPORT_MAP_LEGEND);
    write_closing(&writer);
}
