/* The map's side of the page. */
#include "catalogs/composer.h"
#include "catalogs/report.h"
#include "catalogs/terms.h"
#include "empire/report/html/parts.h"
#include "empire/report/sections.h"
#include "empire/report/words.h"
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
        {"blue", "●", &COMPOSER_KEY_OWN},    {"green", "◆", &COMPOSER_KEY_FRIEND},
        {"red", "▲", &COMPOSER_KEY_ENEMY},   {"purple", "■", &COMPOSER_KEY_NEUTRAL},
        {"faint", "○", &TERMS_INDEPENDENT},  {"faint", "•", &COMPOSER_KEY_UNVISITED},
        {"ink", "➤", &COMPOSER_KEY_SHIPS},   {"ink", "⇢", &COMPOSER_KEY_FLIGHT},
        {"blue", "→", &COMPOSER_KEY_SUPPLY}, {"red", "✳", &COMPOSER_KEY_BATTLE},
        {"gold", "→", &COMPOSER_KEY_ORDER},
    };
    html_element(html_markup(out, "<details id=legend>"), "summary",
                 COMPOSER_LEGEND.text[language]);
    html_markup(out, "<ul>");
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        write_key(out, keys[i].colour, keys[i].glyph, keys[i].meaning->text[language]);
    html_element(html_markup(out, "</ul>"), "p", COMPOSER_KEY_AREAS.text[language]);
    html_element(out, "p", COMPOSER_MAP_HELP.text[language]);
    html_markup(out, "</details>");
}

static void write_canvas(GString *out, Language language)
{
    html_markup(out, "<div id=sky><canvas id=map tabindex=0 role=application");
    html_attribute(out, "aria-label", COMPOSER_MAP_HELP.text[language]);
    html_markup(out, "></canvas><div id=zoom>");
    write_map_button(out, "zoom-in", COMPOSER_ZOOM_IN.text[language], "+");
    write_map_button(out, "zoom-out", COMPOSER_ZOOM_OUT.text[language], "−");
    write_map_button(out, "zoom-home", COMPOSER_ZOOM_HOME.text[language], "⌂");
    html_markup(out, "</div>");
    write_legend(out, language);
    html_markup(out, "</div>\n<div id=card aria-live=polite>");
    html_text(out, COMPOSER_PICK_A_STAR.text[language]);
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
    write_field(out, COMPOSER_TARGET.text[language], "<select id=target></select>");
    write_field(out, REPORT_TASK.text[language], "<select id=verb></select>");
    write_field(out, COMPOSER_SHARE.text[language], "<input id=share type=number required>");
    html_text(html_markup(out, "<button id=add class=main>"), COMPOSER_ADD.text[language]);
    html_markup(out, "</button><a id=quotas href=#orders aria-live=polite></a></div>\n");
}

void write_map_pane(const View *view, GString *out)
{
    html_markup(out, "<aside id=pane><div id=live hidden>");
    write_canvas(out, view->language);
    if (takes_orders(view))
        write_move_bar(out, view->language);

    g_autoptr(GString) text_map = g_string_new(NULL);
    draw_text_map(view, text_map);
    html_element(html_markup(out, "</div><noscript>"), "pre", text_map->str);
    html_element(out, "p", REPORT_MAP_LEGEND.text[view->language]);
    html_markup(out, "</noscript></aside>\n");
}
