/* A player's report as the archive keeps it: the text report that he was mailed, which sums up what
 * is quiet, less its advice and its chart. */
#include "empire/archive/archive.h"
#include "empire/report/sections.h"

void archive_report(const GameView *view, const ReportContext *context, const Printer *printer,
                    GString *out)
{
    g_auto(ReportWriter) writer = report_writer(printer, view, context, out);
    write_standing(&writer);
    write_highlights(&writer);
    write_fates(&writer);
    write_battles(&writer);
    write_diplomacy(&writer);
    write_forces(&writer);
    write_treasury(&writer);
}
