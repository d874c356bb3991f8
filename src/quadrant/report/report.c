#include "quadrant/report/report.h"

#include "quadrant/report/sections.h"

static void write_orders(const QuadReport *report)
{
    const GArray *verdicts = report->context->verdicts->items;
    if (verdicts->len == 0)
        return;
    writer_section(report->writer, &QUAD_REPORT_ORDERS);
    writer_label_orders(report->writer);
    EACH (const Verdict, verdict, verdicts)
        report->writer->printer->verdict(report->writer, verdict);
}

static void write_closing(const QuadReport *report)
{
    const ReportContext *context = report->context;
    if (context->address && !context->live && report->position->winner == QUAD_NOBODY)
        writer_say(report->writer, TONE_PLAIN, &QUAD_REPORT_SEND_TO, report->position->turn + 1,
                   context->address);
    writer_say(report->writer, TONE_NOTE, &QUAD_REPORT_COMMITMENT, context->seed_commitment);
    if (context->seed)
        writer_say(report->writer, TONE_NOTE, &QUAD_REPORT_SEED, context->seed);
}

void quad_write_last_turn(const QuadReport *report)
{
    quad_write_events(report);
    quad_write_letters(report);
    writer_press(report->writer);
    write_orders(report);
    quad_write_points(report);
}

void quad_write_details(const QuadReport *report)
{
    quad_write_holdings(report);
    quad_write_rivals(report);
    quad_write_technologies(report);
    quad_write_cards(report);
    quad_write_reminder(report);
    write_closing(report);
}

Phrase quad_addressee(const QuadView *view)
{
    const Seat *seat = &view->seats[view->own->id - 1];
    return *PHRASE(&QUAD_REPORT_ADDRESSEE, seat->name, seat->id, quad_card_name(view, view->own),
                   view->own->score, view->rules->victory.points);
}

static void report_text(const QuadView *view, const ReportContext *context, GString *out)
{
    g_auto(ReportWriter) writer = report_writer_for(&text_printer, view->language, context, out);
    const QuadReport report = {&writer, view, &view->position, view->own, context};
    Phrase addressee = quad_addressee(view);
    writer_masthead(&writer, PHRASE(&QUAD_REPORT_MASTHEAD, context->game_name, view->position.turn),
                    &addressee);
    quad_write_attention(&report);
    quad_write_standings(&report);
    writer_section(&writer, &QUAD_REPORT_MAP);
    quad_draw_text_map(view, out);
    writer_say(&writer, TONE_NOTE, &QUAD_REPORT_TEXT_LEGEND);
    quad_write_primer(&report);
    quad_write_last_turn(&report);
    quad_write_details(&report);
}

void quad_report(const QuadView *view, const ReportContext *context, ReportFormat format,
                 GString *out)
{
    static void (*const writers[REPORT_FORMAT_COUNT])(
        const QuadView *, const ReportContext *, GString *) = {[REPORT_TEXT] = report_text,
                                                               [REPORT_HTML] = quad_report_html,
                                                               [REPORT_JSON] = quad_report_json};
    writers[format](view, context, out);
}

void quad_report_for_archive(const QuadView *view, const ReportContext *context,
                             const Printer *printer, GString *out)
{
    g_auto(ReportWriter) writer = report_writer_for(printer, view->language, context, out);
    const QuadReport report = {&writer, view, &view->position, view->own, context};
    quad_write_attention(&report);
    quad_write_standings(&report);
    quad_write_last_turn(&report);
    quad_write_holdings(&report);
    quad_write_rivals(&report);
}
