/* The HTML report: the text report's sections beside a map, with charts and an order composer. */
#include "base/html.h"
#include "catalogs/composer.h"
#include "catalogs/report.h"
#include "empire/report/facts.h"
#include "empire/report/html/parts.h"
#include "empire/report/report.h"
#include "empire/report/sections.h"
#include "stellaire/games.h"

static const char *const stylesheets[] = {"data/pages/empire/report.css", NULL};

static const char *const scripts[] = {"data/pages/tables.js",        "data/pages/empire/galaxy.js",
                                      "data/pages/empire/camera.js", "data/pages/empire/paint.js",
                                      "data/pages/empire/map.js",    "data/pages/empire/draft.js",
                                      "data/pages/empire/moves.js",  "data/pages/empire/forms.js",
                                      "data/pages/empire/main.js",   NULL};

static void write_header(Sheet *sheet, const char *title)
{
    const View *view = sheet->view;
    html_element(html_markup(sheet->out, "<header>"), "small", title);
    html_element(sheet->out, "h1", view->domains[view->self].name);
    write_standing(sheet);
    html_markup(sheet->out, "</header>\n");
}

static void write_growth(Sheet *sheet)
{
    const Briefing *briefing = sheet->briefing;
    if (briefing->history_count < 2)
        return;
    sheet_section(sheet, &COMPOSER_GROWTH);
    html_markup(sheet->out, "<div class=curves>");
    g_autofree CurvePoint *points = g_new(CurvePoint, briefing->history_count);
    for (int measure = 0; measure < MEASURE_MAX && empire_game.measures[measure]; measure++) {
        for (size_t i = 0; i < briefing->history_count; i++)
            points[i] =
                (CurvePoint){briefing->history[i].turn, briefing->history[i].measures[measure]};
        html_curve(sheet->out, empire_game.measures[measure]->text[sheet->language], points,
                   briefing->history_count);
    }
    html_markup(sheet->out, "</div>");
}

void report_html(const View *view, const Briefing *briefing, GString *out)
{
    g_auto(Sheet) sheet = report_sheet(&html_printer, view, briefing, out);
    g_autofree char *title =
        said(view->language, &REPORT_MASTHEAD, briefing->game_name, view->turn);
    html_open_page(out, view->language, title, stylesheets);
    write_header(&sheet, title);
    write_map_pane(view, out);

    html_markup(out, "<main><nav id=contents hidden></nav>\n");
    write_front_page(&sheet);
    write_growth(&sheet);
    write_details(&sheet);
    if (takes_orders(view))
        write_composer(&sheet);
    write_closing(&sheet);
    html_markup(out, "</section></main>\n");

    write_figures(view, out);
    html_close_page(out, scripts);
}
