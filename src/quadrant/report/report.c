#include "quadrant/report/report.h"

#include "catalogs/quad_event.h"
#include "quadrant/report/page.h"
#include "render/html.h"

static void write_orders(const QuadPage *page)
{
    const GArray *verdicts = page->context->verdicts->items;
    if (verdicts->len > 0)
        writer_section(page->writer, &QUAD_REPORT_ORDERS);
    EACH (const Verdict, verdict, verdicts)
        page->writer->printer->verdict(page->writer, verdict);
}

static void write_board(const QuadPage *page, bool drawn)
{
    writer_section(page->writer, &QUAD_REPORT_MAP);
    if (drawn)
        quad_draw_svg_board(page->view, page->writer->out);
    else
        quad_draw_text_board(page->view, page->writer->out);
    writer_say(page->writer, TONE_NOTE,
               drawn ? &QUAD_REPORT_DRAWN_LEGEND : &QUAD_REPORT_TEXT_LEGEND);
}

static void write_closing(const QuadPage *page)
{
    const ReportContext *context = page->context;
    if (context->address && page->position->winner == QUAD_NOBODY)
        writer_say(page->writer, TONE_PLAIN, &QUAD_REPORT_SEND_TO, page->position->turn + 1,
                   context->address);
    writer_say(page->writer, TONE_NOTE, &QUAD_REPORT_COMMITMENT, context->seed_commitment);
    if (context->seed)
        writer_say(page->writer, TONE_NOTE, &QUAD_REPORT_SEED, context->seed);
}

static void open_html(const QuadPage *page, const Phrase *title, const Phrase *addressee)
{
    GString *out = page->writer->out;
    Language language = page->view->language;
    g_autofree char *name = phrase_text(language, title);
    html_open_page(out, language, name, (const char *const[]){"data/pages/board.css", NULL});
    html_element(html_markup(out, "<main>\n"), "h1", name);
    writer_paragraph(page->writer, TONE_PLAIN, NULL, addressee);
}

static void write_sections(const QuadPage *page, bool drawn)
{
    quad_write_attention(page);
    quad_write_standings(page);
    write_board(page, drawn);
    quad_write_primer(page);
    quad_write_chronicle(page);
    quad_write_letters(page);
    write_orders(page);
    quad_write_ledger(page);
    quad_write_realm(page);
    quad_write_rivals(page);
    quad_write_technologies(page);
    quad_write_cards(page);
    write_closing(page);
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
    const Phrase *title =
        PHRASE(position->turn > 0 ? &QUAD_REPORT_MASTHEAD : &QUAD_REPORT_MASTHEAD_START,
               context->game_name, position->turn, quad_round(position));
    const Seat *seat = &view->seats[view->own->id - 1];
    const Phrase *addressee =
        PHRASE(&QUAD_REPORT_ADDRESSEE, seat->name, seat->id, quad_card_name(view, view->own),
               view->own->score, view->rules->victory.points);
    g_auto(ReportWriter) writer =
        report_writer_for(is_html ? &html_printer : &text_printer, view->language, context, out);
    const QuadPage page = {&writer, view, position, view->own, context};
    if (is_html)
        open_html(&page, title, addressee);
    else
        writer_masthead(&writer, title, addressee);
    write_sections(&page, is_html);
    if (is_html)
        html_close_page(html_markup(out, "</section>\n</main>\n"),
                        (const char *const[]){"data/pages/tables.js", NULL});
}

void quad_gazette(const QuadView *view, GString *out)
{
    EACH (const QuadEvent, event, view->events) {
        g_autofree char *text = quad_event_text(view, event);
        if (event->what != &QUAD_EVENT_INITIATIVE)
            g_string_append_printf(out, "%s\n", text);
    }
}
