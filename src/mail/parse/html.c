#include "mail/parse/html.h"

#include <gumbo.h>
#include <stdbool.h>
#include <string.h>

#include "base/text.h"

typedef struct {
    bool quoted;
    bool preformatted;
} Style;

static void append_node(GString *out, const GumboNode *node, Style style);

static bool at_line_start(const GString *out)
{
    return out->len == 0 || out->str[out->len - 1] == '\n';
}

static void end_line(GString *out)
{
    if (!at_line_start(out))
        g_string_append_c(out, '\n');
}

static void append_words(GString *out, const char *text, Style style)
{
    for (; *text; text++) {
        bool collapses = g_ascii_isspace(*text) && !style.preformatted;
        if (collapses && (at_line_start(out) || out->str[out->len - 1] == ' '))
            continue;
        if (style.quoted && at_line_start(out))
            g_string_append(out, "> ");
        g_string_append_c(out, collapses ? ' ' : *text);
    }
}

static bool attribute_holds(const GumboElement *element, const char *name, const char *word)
{
    const GumboAttribute *attribute = gumbo_get_attribute(&element->attributes, name);
    return attribute && strstr(attribute->value, word);
}

/* Editors also indent with a blockquote, but one that quotes says so or has a bar at its side. */
static bool is_quote(const GumboElement *element)
{
    return element->tag == GUMBO_TAG_BLOCKQUOTE &&
           (attribute_holds(element, "type", "cite") ||
            attribute_holds(element, "class", "_quote") ||
            attribute_holds(element, "style", "border-left"));
}

static bool is_preformatted(const GumboElement *element)
{
    return element->tag == GUMBO_TAG_PRE || attribute_holds(element, "style", "white-space:pre") ||
           attribute_holds(element, "style", "white-space: pre");
}

static bool takes_whole_lines(GumboTag tag)
{
    static const GumboTag tags[] = {
        GUMBO_TAG_BLOCKQUOTE, GUMBO_TAG_DD, GUMBO_TAG_DIV, GUMBO_TAG_DT,  GUMBO_TAG_H1,
        GUMBO_TAG_H2,         GUMBO_TAG_H3, GUMBO_TAG_H4,  GUMBO_TAG_H5,  GUMBO_TAG_H6,
        GUMBO_TAG_HR,         GUMBO_TAG_LI, GUMBO_TAG_P,   GUMBO_TAG_PRE, GUMBO_TAG_TR,
    };
    for (size_t i = 0; i < G_N_ELEMENTS(tags); i++)
        if (tags[i] == tag)
            return true;
    return false;
}

static void append_element(GString *out, const GumboElement *element, Style style)
{
    GumboTag tag = element->tag;
    if (tag == GUMBO_TAG_HEAD || tag == GUMBO_TAG_STYLE || tag == GUMBO_TAG_SCRIPT)
        return;
    if (tag == GUMBO_TAG_BR)
        g_string_append_c(out, '\n');
    if (tag == GUMBO_TAG_TD || tag == GUMBO_TAG_TH)
        append_words(out, " ", style);

    bool apart = takes_whole_lines(tag);
    style.quoted |= is_quote(element);
    style.preformatted |= is_preformatted(element);
    if (apart)
        end_line(out);
    for (unsigned i = 0; i < element->children.length; i++)
        append_node(out, element->children.data[i], style);
    if (apart)
        end_line(out);
}

static void append_node(GString *out, const GumboNode *node, Style style)
{
    if (node->type == GUMBO_NODE_ELEMENT)
        append_element(out, &node->v.element, style);
    else if (node->type == GUMBO_NODE_TEXT || node->type == GUMBO_NODE_WHITESPACE)
        append_words(out, node->v.text.text, style);
}

void html_append_text(GString *out, const char *html)
{
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0; /* each would hold a copy of the stack of open tags */
    GumboOutput *page = gumbo_parse_with_options(&options, html, strlen(html));
    g_autoptr(GString) text = g_string_new("");
    append_node(text, page->root, (Style){0});
    gumbo_destroy_output(&options, page);

    /* Character references can spell what an earlier decoding had ruled out. */
    g_autofree char *decoded = text_decode(text->str, text->len, NULL);
    g_string_append(out, decoded);
}
