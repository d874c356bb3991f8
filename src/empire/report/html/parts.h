/* The parts of the HTML report. A page knows a star or a place by its index in the view: ids
 * would tell of what is not charted. */
#pragma once

#include "empire/view/view.h"
#include "render/report_writer.h"

/* The canvas, its legend and the bar that composes moves; without scripts, the text map. */
void write_map_pane(const View *view, GString *out);
/* The orders composed so far, the forms for all but moves, and the finished block. */
void write_composer(ReportWriter *writer);

/* What the scripts read, as the Figures of data/pages/empire/galaxy.js. */
void write_figures(const View *view, GString *out);
/* The "units" among them: every move that the judge accepts. */
void write_legal_moves(const View *view, GString *out);

/* Appends numbers, with commas between them. */
void append_numbers(GString *out, const int64_t *numbers, size_t count);
#define APPEND_NUMBERS(out, ...)                        \
    append_numbers(out, (const int64_t[]){__VA_ARGS__}, \
                   sizeof((const int64_t[]){__VA_ARGS__}) / sizeof(int64_t))
/* Opens a JSON array, after a comma unless it is the first of its own. */
GString *open_array(GString *out);
