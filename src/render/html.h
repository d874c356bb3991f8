/* Self-contained pages. Every text that passes through here stays text. */
#pragma once

#include <glib.h>
#include <stddef.h>
#include <stdint.h>

#include "base/catalog.h"

/* Appends a string literal as it is. */
#define html_markup(out, literal) g_string_append_len(out, "" literal, sizeof(literal) - 1)

/* Escaped, for an element's content or a quoted attribute. */
void html_text(GString *out, const char *text);
void html_phrase(GString *out, Language language, const Phrase *phrase);
/* <tag>text</tag> */
void html_element(GString *out, const char *tag, const char *text);
/* A space, then name="value". */
void html_attribute(GString *out, const char *name, const char *value);

/* Up to <body>, with a policy that forbids every network request. The page takes
 * data/pages/base.css, then `stylesheets`: resource paths, NULL-ended, or NULL for none. */
void html_open_page(GString *out, Language language, const char *title,
                    const char *const *stylesheets);
/* The same for a page that may post to the server that it came from, and to no other. */
void html_open_served_page(GString *out, Language language, const char *title,
                           const char *const *stylesheets);
/* `scripts` are resource paths too. They are joined into one module, and so share their names.
 * data/pages/tables.js makes every <table class="sortable"> sort by its headers. */
void html_close_page(GString *out, const char *const *scripts);

typedef struct {
    int32_t turn;
    int64_t value; /* not negative */
} CurvePoint;

/* A small <figure> of one measure over at least two rising turns; it needs no script. */
void html_curve(GString *out, Language language, const char *caption, const CurvePoint *points,
                size_t count);
