/* The map's side of the page. */
#include "catalogs/empire_page.h"
#include "catalogs/report.h"
#include "catalogs/terms.h"
#include "empire/report/html/parts.h"
#include "empire/report/sections.h"
#include "empire/report/words.h"
#include "render/composer.h"
#include "render/html.h"

static void write_map_button(GString *out, const char *id, const char *label, const char *glyph)
{
    html_attribute(html_markup(out, "<button"), "id", id);
    html_attribute(out, "aria-label", label);
    html_attribute(out, "title", label);
    html_markup(g_string_append(g_string_append_c(out, '>'), glyph), "</button>");
}

static void write_key(GString *out, const char *colour, const char *glyph, const char *meaning)
{
    html_attribute(html_markup(out, "<li><i"), "class", colour);
    html_markup(g_string_append(g_string_append_c(out, '>'), glyph), "</i> ");
    html_text(out, meaning);
}

static void write_legend(GString *out, Language language)
{
    static const struct {
        const char *colour, *glyph;
        const Message *meaning;
    } keys[] = {
        {"blue", "●", &EMPIRE_PAGE_KEY_OWN},     {"green", "◆", &EMPIRE_PAGE_KEY_FRIEND},
        {"red", "▲", &EMPIRE_PAGE_KEY_ENEMY},    {"purple", "■", &EMPIRE_PAGE_KEY_NEUTRAL},
        {"faint", "○", &TERMS_INDEPENDENT},      {"faint", "•", &EMPIRE_PAGE_KEY_UNVISITED},
        {"ink", "➤", &EMPIRE_PAGE_KEY_SHIPS},    {"ink", "⇢", &EMPIRE_PAGE_KEY_FLIGHT},
        {"blue", "→", &EMPIRE_PAGE_KEY_SUPPLY},  {"red", "✳", &EMPIRE_PAGE_KEY_BATTLE},
        {"red", "▷", &EMPIRE_PAGE_KEY_SIGHTING}, {"gold", "→", &EMPIRE_PAGE_KEY_ORDER},
    };
    html_element(html_markup(out, "<details id=legend>"), "summary",
                 EMPIRE_PAGE_LEGEND.text[language]);
    html_markup(out, "<ul>");
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        write_key(out, keys[i].colour, keys[i].glyph, keys[i].meaning->text[language]);
    html_element(html_markup(out, "</ul>"), "p", EMPIRE_PAGE_KEY_AREAS.text[language]);
    html_element(out, "p", EMPIRE_PAGE_MAP_HELP.text[language]);
    html_markup(out, "</details>");
}

static void write_canvas(GString *out, Language language)
{
    html_markup(out, "<div id=sky><canvas id=map tabindex=0 role=application");
    html_attribute(out, "aria-label", EMPIRE_PAGE_MAP_HELP.text[language]);
    html_markup(out, "></canvas>");
    composer_search(out, EMPIRE_PAGE_SEARCH.text[language]);
    html_markup(out, "<div id=zoom>");
    write_map_button(out, "zoom-in", EMPIRE_PAGE_ZOOM_IN.text[language], "+");
    write_map_button(out, "zoom-out", EMPIRE_PAGE_ZOOM_OUT.text[language], "−");
    write_map_button(out, "zoom-home", EMPIRE_PAGE_ZOOM_HOME.text[language], "⌂");
    html_markup(out, "</div>");
    write_legend(out, language);
    html_markup(out, "</div>\n<div id=card class=card tabindex=0 aria-live=polite>");
    html_text(out, EMPIRE_PAGE_PICK_A_STAR.text[language]);
    html_markup(out, "</div>\n");
}

static void write_field(GString *out, const char *label, const char *control)
{
    html_element(html_markup(out, "<label>"), "small", label);
    html_markup(g_string_append(out, control), "</label>");
}

static void write_move_bar(GString *out, Language language)
{
    html_markup(out, "<div id=move>");
    write_field(out, REPORT_UNIT.text[language], "<select id=unit></select>");
    write_field(out, EMPIRE_PAGE_TARGET.text[language], "<select id=target></select>");
    write_field(out, REPORT_TASK.text[language], "<select id=verb></select>");
    write_field(out, EMPIRE_PAGE_SHARE.text[language], "<select id=share></select>");
    html_markup(out, "<button id=add class=main></button></div>"
                     "<div id=advice tabindex=0 aria-live=polite></div>"
                     "<div id=target-card class=card tabindex=0></div>"
                     "<a id=quotas href=#orders></a>\n");
}

void write_map_pane(const View *view, bool composes, GString *out)
{
    html_markup(out, "<aside id=pane><div id=panel hidden>");
    write_canvas(out, view->language);
    if (composes)
        write_move_bar(out, view->language);

    g_autoptr(GString) text_map = g_string_new(NULL);
    draw_text_map(view, text_map);
    html_element(html_markup(out, "</div><noscript>"), "pre", text_map->str);
    html_element(out, "p", REPORT_MAP_LEGEND.text[view->language]);
    html_markup(out, "</noscript></aside>\n");
}
