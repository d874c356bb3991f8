#include "render/html.h"

#include <string.h>

#include "base/array.h"
#include "base/digits.h"
#include "base/fixed.h"
#include "base/resource.h"
#include "render/text_layout.h"

enum { CURVE_WIDTH = 1000, CURVE_HEIGHT = 400, CURVE_MARGIN = 20 };

static const char *entity_for(char special)
{
    switch (special) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '"':
        return "&quot;";
    default:
        return "&#39;";
    }
}

/* Unlike g_markup_escape_text, this allocates nothing: it runs for every cell of a report. */
void html_text(GString *out, const char *text)
{
    for (;;) {
        size_t plain = strcspn(text, "&<>\"'");
        g_string_append_len(out, text, (gssize)plain);
        if (text[plain] == '\0')
            return;
        g_string_append(out, entity_for(text[plain]));
        text += plain + 1;
    }
}

void html_phrase(GString *out, Language language, const Phrase *phrase)
{
    g_autofree char *text = phrase_text(language, phrase);
    html_text(out, text);
}

void html_element(GString *out, const char *tag, const char *text)
{
    g_string_append_c(g_string_append(g_string_append_c(out, '<'), tag), '>');
    html_text(out, text);
    g_string_append_c(g_string_append(html_markup(out, "</"), tag), '>');
}

void html_attribute(GString *out, const char *name, const char *value)
{
    html_markup(g_string_append(g_string_append_c(out, ' '), name), "=\"");
    html_text(out, value);
    g_string_append_c(out, '"');
}

static void append_resources(GString *out, const char *const *paths)
{
    for (; paths && *paths; paths++)
        g_string_append(out, resource_text(*paths));
}

static void open_page(GString *out, Language language, const char *title,
                      const char *const *stylesheets, const char *reach)
{
    html_markup(out, "<!DOCTYPE html>\n<html");
    html_attribute(out, "lang", language_codes[language]);
    html_markup(out, ">\n<head>\n<meta charset=\"utf-8\">\n"
                     "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                     "style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:; "
                     "base-uri 'none'; ");
    html_markup(g_string_append(out, reach),
                "\">\n"
                "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                "<link rel=\"icon\" href=\"data:,\">\n");
    html_element(out, "title", title);
    html_markup(out, "\n<style>\n");
    g_string_append(out, resource_text("data/pages/base.css"));
    append_resources(out, stylesheets);
    html_markup(out, "</style>\n</head>\n<body>\n");
}

void html_open_page(GString *out, Language language, const char *title,
                    const char *const *stylesheets)
{
    open_page(out, language, title, stylesheets, "form-action 'none'");
}

void html_open_served_page(GString *out, Language language, const char *title,
                           const char *const *stylesheets)
{
    open_page(out, language, title, stylesheets, "form-action 'self'; connect-src 'self'");
}

void html_close_page(GString *out, const char *const *scripts)
{
    if (scripts) {
        html_markup(out, "<script type=\"module\">\n");
        append_resources(out, scripts);
        html_markup(out, "</script>\n");
    }
    html_markup(out, "</body>\n</html>\n");
}

static void append_point(GString *out, int64_t x, int64_t y)
{
    layout_number(g_string_append_c(out, ' '), x, 0);
    layout_number(g_string_append_c(out, ','), y, 0);
}

static int64_t depth_of(const CurvePoint *point, int64_t peak)
{
    return CURVE_HEIGHT - scale_nearest(point->value, CURVE_HEIGHT, MAX(peak, 1));
}

/* The line comes up from the axis and goes back down outside the picture, so that it is filled. */
static void append_line(GString *out, const CurvePoint *points, size_t count, int64_t peak)
{
    const CurvePoint *last = &points[count - 1];
    append_point(out, -CURVE_MARGIN, CURVE_HEIGHT);
    append_point(out, -CURVE_MARGIN, depth_of(points, peak));
    EACH_IN (const CurvePoint, point, points, count)
        append_point(
            out, scale_nearest(point->turn - points->turn, CURVE_WIDTH, last->turn - points->turn),
            depth_of(point, peak));
    append_point(out, CURVE_WIDTH + CURVE_MARGIN, depth_of(last, peak));
    append_point(out, CURVE_WIDTH + CURVE_MARGIN, CURVE_HEIGHT);
}

void html_curve(GString *out, Language language, const char *caption, const CurvePoint *points,
                size_t count)
{
    int64_t peak = 0;
    EACH_IN (const CurvePoint, point, points, count)
        peak = MAX(peak, point->value);
    html_text(html_markup(out, "<figure class=\"curve\"><figcaption>"), caption);
    digits_append_quantity(html_markup(out, " <b>"), language, points[count - 1].value, 0);
    digits_append_quantity(html_markup(out, "</b></figcaption><small>"), language, peak, 0);
    html_markup(out, "</small><svg viewBox=\"0 0 1000 400\" preserveAspectRatio=\"none\" "
                     "aria-hidden=\"true\"><polyline points=\"");
    append_line(out, points, count, peak);
    layout_number(html_markup(out, "\"/></svg><small>"), points->turn, 0);
    layout_number(html_markup(out, "<span>"), points[count - 1].turn, 0);
    html_markup(out, "</span></small></figure>\n");
}
