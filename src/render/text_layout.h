/* Plain-text layout, measured in columns. */
#pragma once

#include <glib.h>
#include <stdint.h>

#include "base/catalog.h"

enum { LAYOUT_WIDTH = 78 };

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
void layout_fill(GString *out, char filler, int width);

/* Drops trailing spaces and ends the line. */
void layout_end_line(GString *out);
