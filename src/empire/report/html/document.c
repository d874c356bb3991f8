/* The HTML report: the text report's sections beside a map, with charts and an order composer. */
#include "catalogs/empire_page.h"
#include "catalogs/empire_script.h"
#include "catalogs/report.h"
#include "empire/report/facts.h"
#include "empire/report/html/parts.h"
#include "empire/report/report.h"
#include "empire/report/sections.h"
#include "render/composer.h"
#include "render/html.h"
#include "render/page_data.h"
#include "stellaire/games.h"

static const char *const stylesheets[] = {COMPOSER_STYLESHEETS, "data/pages/empire/panel.css",
                                          NULL};

static const char *const scripts[] = {COMPOSER_SCRIPTS,
                                      "data/pages/camera.js",
                                      "data/pages/empire/galaxy.js",
                                      "data/pages/empire/paint.js",
                                      "data/pages/empire/map.js",
                                      "data/pages/empire/card.js",
                                      "data/pages/empire/offers.js",
                                      "data/pages/empire/advice.js",
                                      "data/pages/empire/moves.js",
                                      "data/pages/empire/budgets.js",
                                      "data/pages/empire/main.js",
                                      NULL};

static void write_header(ReportWriter *writer, const char *title)
{
    const View *view = writer->view;
    html_element(html_markup(writer->out, "<header>"), "small", title);
    html_element(writer->out, "h1", view->domains[view->self].name);
    write_standing(writer);
    composer_header(writer);
    html_markup(writer->out, "</header>\n");
}

static void write_growth(ReportWriter *writer)
{
    const ReportContext *context = writer->context;
    if (context->history_count < 2)
        return;
    writer_section(writer, &EMPIRE_PAGE_GROWTH);
    html_markup(writer->out, "<div class=curves>");
    g_autofree CurvePoint *points = g_new(CurvePoint, context->history_count);
    for (int measure = 0; measure < MEASURE_MAX && empire_game.measures[measure]; measure++) {
        for (size_t i = 0; i < context->history_count; i++)
            points[i] =
                (CurvePoint){context->history[i].turn, context->history[i].measures[measure]};
        html_curve(writer->out, writer->language,
                   empire_game.measures[measure]->text[writer->language], points,
                   context->history_count);
    }
    html_markup(writer->out, "</div>");
}

void report_html(const View *view, const ReportContext *context, GString *out)
{
    g_auto(ReportWriter) writer = report_writer(&html_printer, view, context, out);
    g_autofree char *title = said(view->language, &REPORT_MASTHEAD, context->game_name, view->turn);
    composer_open_page(&writer, title, stylesheets);
    write_header(&writer, title);
    bool composes = takes_orders(view) && !composer_is_closed(context);
    write_map_pane(view, composes, out);

    html_markup(out, "<main>\n");
    write_front_page(&writer);
    write_growth(&writer);
    write_details(&writer);
    if (composes)
        write_composer(&writer);
    write_closing(&writer);
    html_markup(out, "</section>\n");
    composer_footer(&writer);
    html_markup(out, "</main>\n");

    composer_words(out, view->language);
    page_data_words(out, view->language, EMPIRE_SCRIPT_MESSAGES);
    write_figures(view, out);
    if (composes)
        write_offers(view, out);
    html_close_page(out, scripts);
}
