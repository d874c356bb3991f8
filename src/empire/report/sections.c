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

ReportWriter report_writer(const Printer *printer, const View *view, const ReportContext *context,
                           GString *out)
{
    ReportWriter writer = report_writer_for(printer, view->language, context, out);
    writer.view = view;
    writer.places = view->stars;
    writer.place_size = sizeof *view->stars;
    writer.place_width = longest_star_name(view);
    return writer;
}

void write_standing(ReportWriter *writer)
{
    const View *view = writer->view;
    int64_t production = 0;
    EACH_IN (const KnownConstellation, constellation, view->constellations,
             view->constellation_count)
        production += constellation_production(view, constellation);
    Ships ships = all_ships(view);
    writer_say(writer, TONE_PLAIN, &REPORT_STANDING,
               title_words[view->domains[view->self].rank.title_with_vassals], view->stars_owned,
               view->constellations_controlled, production, ships_total(&ships));
}

void write_front_page(ReportWriter *writer)
{
    write_highlights(writer);
    write_attention(writer);
}

void write_details(ReportWriter *writer)
{
    write_primer(writer);
    writer_press(writer);
    write_front(writer);
    write_fates(writer);
    write_battles(writer);
    write_holdings(writer);
    write_forces(writer);
    write_treasury(writer);
    write_diplomacy(writer);
    write_titles(writer);
    write_chart(writer);
}

void write_closing(ReportWriter *writer)
{
    const ReportContext *context = writer->context;
    writer_section(writer, &REPORT_CLOSING);
    if (takes_orders(writer->view) && !context->live)
        writer_say(writer, TONE_PLAIN, context->address ? &REPORT_SEND_TO : &REPORT_SEND_TO_MASTER,
                   view_of(writer)->turn + 1, context->address ? context->address : "");
    if (is_short(writer))
        writer_say(writer, TONE_NOTE,
                   context->address ? &REPORT_ASK_FULL : &REPORT_ASK_MASTER_FULL);
    writer_say(writer, TONE_NOTE, &REPORT_SEED_HASH, context->seed_commitment);
    if (context->seed)
        writer_say(writer, TONE_NOTE, &REPORT_SEED, context->seed);
    writer_say(writer, TONE_NOTE, &REPORT_CREDIT);
}
