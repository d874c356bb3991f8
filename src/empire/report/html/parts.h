/* The parts of the HTML report. A page knows a star or a place by its index in the view: ids
 * would tell of what is not charted. */
#pragma once

#include "empire/view/view.h"
#include "render/report_writer.h"

/* The canvas, its legend and the bar that composes moves; without scripts, the text map. */
void write_map_pane(const View *view, bool composes, GString *out);
/* The orders composed so far, the forms for all but moves, and the finished block. */
void write_composer(ReportWriter *writer);

/* What the scripts read, as the Figures of data/pages/empire/galaxy.js. */
void write_figures(const View *view, GString *out);
/* The moves that they offer, with the advice on each. */
void write_offers(const View *view, GString *out);
