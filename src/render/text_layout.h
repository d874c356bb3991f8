/* Plain-text layout, measured in columns. Quick enough for every cell of every report. */
#pragma once

#include <glib.h>
#include <stdint.h>
#include <string.h>

#include "base/catalog.h"

enum { LAYOUT_WIDTH = 78 };

/* Makes room for `size` more bytes. GString's own functions cost more than a cell's text. */
static inline char *layout_extend(GString *out, size_t size)
{
    size_t start = out->len;
    if (G_UNLIKELY(start + size >= out->allocated_len))
        g_string_set_size(out, start + size);
    out->len = start + size;
    out->str[out->len] = '\0';
    return out->str + start;
}

static inline void layout_put(GString *out, const char *text, size_t size)
{
    memcpy(layout_extend(out, size), text, size);
}

static inline void layout_text(GString *out, const char *text)
{
    layout_put(out, text, strlen(text));
}

/* A blank line, then the title, underlined with `rule` across the page. */
void layout_heading(GString *out, const char *title, char rule);

/* A paragraph: `prefix` opens its first line and `indent` the others, also after a "\n". */
void layout_wrap(GString *out, const char *prefix, const char *indent, const char *text);
void layout_wrap_phrase(GString *out, const char *prefix, const char *indent, Language language,
                        const Phrase *phrase);
/* A wrapped paragraph, with a blank line before it unless it is the first. */
void layout_paragraph(GString *out, Language language, const Phrase *phrase);

/* Cells, padded to `width`. A text that is wider is cut with "…"; a number never is. */
void layout_left(GString *out, const char *text, int width);
void layout_right(GString *out, const char *text, int width);
void layout_number(GString *out, int64_t number, int width);
/* `number` is in units of 10^-places. */
void layout_decimal(GString *out, Language language, int64_t number, int places, int width);
/* The same for a reader, with its thousands separated. Not for what he may have to type. */
void layout_quantity(GString *out, Language language, int64_t number, int places);
void layout_fill(GString *out, char filler, int width);

/* Drops trailing spaces and ends the line. */
void layout_end_line(GString *out);
