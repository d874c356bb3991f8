#include "web/markup.h"

#include "catalogs/web.h"
#include "render/html.h"

GString *markup_open_page(Language language, const char *title)
{
    GString *page = g_string_new(NULL);
    html_open_served_page(page, language, title, (const char *const[]){SERVED_STYLESHEET, NULL});
    html_element(html_markup(page, "<main>"), "h1", title);
    return page;
}

GString *markup_close_page(GString *page)
{
    html_close_page(html_markup(page, "</main>\n"), NULL);
    return page;
}

void markup_phrase(GString *out, Language language, const char *tag, const Phrase *phrase)
{
    g_autofree char *text = phrase_text(language, phrase);
    html_element(out, tag, text);
}

void markup_link(GString *out, Language language, const char *target, const Phrase *label)
{
    html_attribute(html_markup(out, "<a"), "href", target);
    html_phrase(html_markup(out, ">"), language, label);
    html_markup(out, "</a>");
}

void markup_way_back(GString *out, Language language)
{
    markup_link(html_markup(out, "<div class=links>"), language, LATEST_PAGE, PHRASE(&WEB_BACK));
    html_markup(out, "</div>\n");
}
