#include "quadrant/report/report.h"

#include "quadrant/report/sections.h"
#include "render/html.h"

static void write_orders(const QuadReport *report)
{
    const GArray *verdicts = report->context->verdicts->items;
    if (verdicts->len > 0)
        writer_section(report->writer, &QUAD_REPORT_ORDERS);
    EACH (const Verdict, verdict, verdicts)
        report->writer->printer->verdict(report->writer, verdict);
}

static void write_board(const QuadReport *report, bool drawn)
{
    writer_section(report->writer, &QUAD_REPORT_MAP);
    if (drawn)
        quad_draw_svg_map(report->view, report->writer->out);
    else
        quad_draw_text_map(report->view, report->writer->out);
    writer_say(report->writer, TONE_NOTE,
               drawn ? &QUAD_REPORT_DRAWN_LEGEND : &QUAD_REPORT_TEXT_LEGEND);
}

static void write_closing(const QuadReport *report)
{
    const ReportContext *context = report->context;
    if (context->address && report->position->winner == QUAD_NOBODY)
        writer_say(report->writer, TONE_PLAIN, &QUAD_REPORT_SEND_TO, report->position->turn + 1,
                   context->address);
    writer_say(report->writer, TONE_NOTE, &QUAD_REPORT_COMMITMENT, context->seed_commitment);
    if (context->seed)
        writer_say(report->writer, TONE_NOTE, &QUAD_REPORT_SEED, context->seed);
}

static void open_html(const QuadReport *report, const Phrase *title, const Phrase *addressee)
{
    GString *out = report->writer->out;
    Language language = report->view->language;
    g_autofree char *name = phrase_text(language, title);
    html_open_page(out, language, name, (const char *const[]){"data/pages/board.css", NULL});
    html_element(html_markup(out, "<main>\n"), "h1", name);
    writer_paragraph(report->writer, TONE_PLAIN, NULL, addressee);
}

static void write_last_turn(const QuadReport *report)
{
    quad_write_events(report);
    quad_write_letters(report);
    write_orders(report);
    quad_write_points(report);
}

static void write_sections(const QuadReport *report, bool drawn)
{
    quad_write_attention(report);
    quad_write_standings(report);
    write_board(report, drawn);
    quad_write_primer(report);
    write_last_turn(report);
    quad_write_holdings(report);
    quad_write_rivals(report);
    quad_write_technologies(report);
    quad_write_cards(report);
    quad_write_reminder(report);
    write_closing(report);
}

void quad_report(const QuadView *view, const ReportContext *context, ReportFormat format,
                 GString *out)
{
    if (format == REPORT_JSON) {
        quad_report_json(view, context, out);
        return;
    }
    bool is_html = format == REPORT_HTML;
    const QuadPosition *position = &view->position;
    const Phrase *title = PHRASE(&QUAD_REPORT_MASTHEAD, context->game_name, position->turn);
    const Seat *seat = &view->seats[view->own->id - 1];
    const Phrase *addressee =
        PHRASE(&QUAD_REPORT_ADDRESSEE, seat->name, seat->id, quad_card_name(view, view->own),
               view->own->score, view->rules->victory.points);
    g_auto(ReportWriter) writer =
        report_writer_for(is_html ? &html_printer : &text_printer, view->language, context, out);
    const QuadReport report = {&writer, view, position, view->own, context};
    if (is_html)
        open_html(&report, title, addressee);
    else
        writer_masthead(&writer, title, addressee);
    write_sections(&report, is_html);
    if (is_html)
        html_close_page(html_markup(out, "</section>\n</main>\n"),
                        (const char *const[]){"data/pages/tables.js", NULL});
}

void quad_report_for_archive(const QuadView *view, const ReportContext *context,
                             const Printer *printer, GString *out)
{
    g_auto(ReportWriter) writer = report_writer_for(printer, view->language, context, out);
    const QuadReport report = {&writer, view, &view->position, view->own, context};
    quad_write_attention(&report);
    quad_write_standings(&report);
    write_last_turn(&report);
    quad_write_holdings(&report);
    quad_write_rivals(&report);
}
