#include "empire/report/sections.h"

#include "base/array.h"
#include "base/text.h"
#include "catalogs/report.h"
#include "empire/model/formulas.h"
#include "empire/report/facts.h"
#include "empire/report/words.h"

static int longest_star_name(const View *view)
{
    int longest = 0;
    EACH_IN (const KnownConstellation, constellation, view->constellations,
             view->constellation_count) {
        int width = text_width(constellation->stars->name);
        longest = MAX(longest, width);
    }
    return longest;
}

Sheet report_sheet(const Printer *printer, const View *view, const Briefing *briefing, GString *out)
{
    Sheet sheet = sheet_for(printer, view->language, briefing, out);
    sheet.view = view;
    sheet.places = view->stars;
    sheet.place_size = sizeof *view->stars;
    sheet.place_width = longest_star_name(view);
    return sheet;
}

void write_standing(Sheet *sheet)
{
    const View *view = sheet->view;
    int64_t production = 0;
    EACH_IN (const KnownConstellation, constellation, view->constellations,
             view->constellation_count)
        production += constellation_production(view, constellation);
    Ships ships = all_ships(view);
    sheet_say(sheet, TONE_PLAIN, &REPORT_STANDING,
              title_words[view->domains[view->self].rank.title_with_vassals], view->stars_owned,
              view->constellations_controlled, production, ships_total(&ships));
}

void write_front_page(Sheet *sheet)
{
    write_highlights(sheet);
    write_attention(sheet);
}

void write_details(Sheet *sheet)
{
    write_primer(sheet);
    write_fates(sheet);
    write_battles(sheet);
    write_holdings(sheet);
    write_treasury(sheet);
    write_forces(sheet);
    write_diplomacy(sheet);
    write_titles(sheet);
    write_chart(sheet);
}

void write_closing(Sheet *sheet)
{
    const Briefing *briefing = sheet->briefing;
    sheet_section(sheet, &REPORT_CLOSING);
    if (takes_orders(sheet->view))
        sheet_say(sheet, TONE_PLAIN, briefing->address ? &REPORT_SEND_TO : &REPORT_SEND_TO_MASTER,
                  view_of(sheet)->turn + 1, briefing->address ? briefing->address : "");
    sheet_say(sheet, TONE_NOTE, &REPORT_SEED_HASH, briefing->seed_commitment);
    if (briefing->seed)
        sheet_say(sheet, TONE_NOTE, &REPORT_SEED, briefing->seed);
    sheet_say(sheet, TONE_NOTE, &REPORT_CREDIT);
}
