/* The HTML report: the text report's sections beside the board, and an order composer. */
#include "catalogs/quad_page.h"
#include "catalogs/quad_script.h"
#include "quadrant/report/html/parts.h"
#include "render/composer.h"
#include "render/html.h"
#include "render/page_data.h"

static const char *const stylesheets[] = {COMPOSER_STYLESHEETS, "data/pages/quadrant/board.css",
                                          "data/pages/quadrant/pane.css", NULL};

static const char *const scripts[] = {COMPOSER_SCRIPTS,
                                      "data/pages/svg.js",
                                      "data/pages/quadrant/plan.js",
                                      "data/pages/quadrant/board.js",
                                      "data/pages/quadrant/deal.js",
                                      "data/pages/quadrant/planner.js",
                                      "data/pages/quadrant/main.js",
                                      NULL};

static void write_pane(const QuadReport *report)
{
    GString *out = report->writer->out;
    Language language = report->view->language;
    html_attribute(html_markup(out, "<aside id=pane"), "aria-label",
                   QUAD_REPORT_MAP.text[language]);
    quad_draw_svg_map(report->view, html_markup(out, ">\n"));
    html_markup(out, "<div id=fleet></div><div id=card aria-live=polite></div>\n");
    html_element(html_markup(out, "<details>"), "summary", QUAD_PAGE_LEGEND.text[language]);
    writer_say(report->writer, TONE_NOTE, &QUAD_REPORT_DRAWN_LEGEND);
    html_markup(out, "</details></aside>\n");
}

void quad_report_html(const QuadView *view, const ReportContext *context, GString *out)
{
    g_auto(ReportWriter) writer = report_writer_for(&html_printer, view->language, context, out);
    const QuadReport report = {&writer, view, &view->position, view->own, context};
    bool takes_orders = view->position.winner == QUAD_NOBODY && !composer_is_closed(context);
    g_autofree char *title =
        said(view->language, &QUAD_REPORT_MASTHEAD, context->game_name, view->position.turn);
    Phrase addressee = quad_addressee(view);
    composer_open_page(&writer, title, stylesheets);
    html_element(html_markup(out, "<header>"), "h1", title);
    writer_paragraph(&writer, TONE_PLAIN, NULL, &addressee);
    composer_header(&writer);
    html_markup(out, "</header>\n");
    write_pane(&report);

    html_markup(out, "<main>\n");
    quad_write_attention(&report);
    quad_write_standings(&report);
    quad_write_primer(&report);
    quad_write_last_turn(&report);
    if (takes_orders)
        quad_write_composer(&report);
    quad_write_details(&report);
    html_markup(out, "</section>\n");
    composer_footer(&writer);
    html_markup(out, "</main>\n");

    composer_words(out, view->language);
    page_data_words(out, view->language, QUAD_SCRIPT_MESSAGES);
    page_data(out, "pieces", quad_page_pieces(view));
    if (takes_orders)
        page_data(out, "proposals", quad_page_proposals(view));
    html_close_page(out, scripts);
}
