/* The plain-text report. */
#include "catalogs/report.h"
#include "empire/report/report.h"
#include "empire/report/sections.h"
#include "empire/report/words.h"

void report_text(const View *view, const Briefing *briefing, GString *out)
{
    g_auto(Sheet) sheet = report_sheet(&text_printer, view, briefing, out);
    append_domain(sheet.list, view, view->self);
    sheet_masthead(&sheet, PHRASE(&REPORT_MASTHEAD, briefing->game_name, view->turn),
                   PHRASE(&REPORT_ADDRESSEE, sheet.list->str));
    write_standing(&sheet);
    write_front_page(&sheet);
    write_details(&sheet);
    sheet_section(&sheet, &REPORT_MAP);
    draw_text_map(view, out);
    sheet_say(&sheet, TONE_NOTE, &REPORT_MAP_LEGEND);
    write_closing(&sheet);
}
