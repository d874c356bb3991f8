/* Plain-text layout, measured in columns. Quick enough for every cell of every report. */
#pragma once

#include <glib.h>
#include <stdint.h>

#include "base/catalog.h"

enum { PAGE_WIDTH = 78 };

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
