/* Plain-text layout, measured in columns. Quick enough for every cell of every report. */
#pragma once

#include <glib.h>
#include <stdint.h>
#include <string.h>

#include "base/catalog.h"

enum { PAGE_WIDTH = 78 };

/* Makes room for `size` more bytes. GString's own functions cost more than a cell's text. */
static inline char *page_extend(GString *out, size_t size)
{
    size_t start = out->len;
    if (G_UNLIKELY(start + size >= out->allocated_len))
        g_string_set_size(out, start + size);
    out->len = start + size;
    out->str[out->len] = '\0';
    return out->str + start;
}

static inline void page_put(GString *out, const char *text, size_t size)
{
    memcpy(page_extend(out, size), text, size);
}

static inline void page_text(GString *out, const char *text)
{
    page_put(out, text, strlen(text));
}

/* A blank line, then the title, underlined with `rule` across the page. */
void page_heading(GString *out, const char *title, char rule);

/* A paragraph: `prefix` opens its first line and `indent` the others, also after a "\n". */
void page_wrap(GString *out, const char *prefix, const char *indent, const char *text);
void page_wrap_phrase(GString *out, const char *prefix, const char *indent, Language language,
                      const Phrase *phrase);

/* Cells, padded to `width`. A text that is wider is cut with "…"; a number never is. */
void page_left(GString *out, const char *text, int width);
void page_right(GString *out, const char *text, int width);
void page_number(GString *out, int64_t number, int width);
/* `number` is in units of 10^-places. */
void page_decimal(GString *out, Language language, int64_t number, int places, int width);
void page_fill(GString *out, char filler, int width);

/* Drops trailing spaces and ends the line. */
void page_end_line(GString *out);
