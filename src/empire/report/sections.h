/* The parts of a report. One that has nothing to say writes nothing. */
#pragma once

#include "base/sheet.h"
#include "empire/view/view.h"

/* Its places are the charted stars. */
Sheet report_sheet(const Printer *printer, const View *view, const Briefing *briefing,
                   GString *out);

/* The domain in one paragraph. */
void write_standing(Sheet *sheet);
/* What happened and what needs attention; then every other section, in reading order. */
void write_front_page(Sheet *sheet);
void write_details(Sheet *sheet);
/* How to send the next orders, and the seed's hash. */
void write_closing(Sheet *sheet);

void write_primer(Sheet *sheet);
void write_highlights(Sheet *sheet);
void write_attention(Sheet *sheet);
void write_fates(Sheet *sheet);
void write_battles(Sheet *sheet);
void write_holdings(Sheet *sheet);
void write_treasury(Sheet *sheet);
void write_forces(Sheet *sheet);
void write_diplomacy(Sheet *sheet);
void write_titles(Sheet *sheet);
void write_chart(Sheet *sheet);

void draw_text_map(const View *view, GString *out);
