/* The parts of a report. One that has nothing to say writes nothing. */
#pragma once

#include "empire/view/view.h"
#include "render/report_writer.h"

/* Its places are the charted stars. */
ReportWriter report_writer(const Printer *printer, const View *view, const ReportContext *context,
                           GString *out);

/* The domain in one paragraph. */
void write_standing(ReportWriter *writer);
/* What happened and what needs attention; then every other section, in reading order. */
void write_front_page(ReportWriter *writer);
void write_details(ReportWriter *writer);
/* How to send the next orders, and the seed's hash. */
void write_closing(ReportWriter *writer);

void write_primer(ReportWriter *writer);
void write_highlights(ReportWriter *writer);
void write_attention(ReportWriter *writer);
void write_front(ReportWriter *writer);
void write_fates(ReportWriter *writer);
void write_battles(ReportWriter *writer);
void write_holdings(ReportWriter *writer);
void write_treasury(ReportWriter *writer);
void write_forces(ReportWriter *writer);
void write_diplomacy(ReportWriter *writer);
void write_titles(ReportWriter *writer);
void write_chart(ReportWriter *writer);

/* Parts of those. */
void write_battle(ReportWriter *writer, const Battle *battle);
void write_sector_summary(ReportWriter *writer);
void write_fleet_caption(ReportWriter *writer, const KnownSector *sector);
void write_stars_and_ships(ReportWriter *writer);
void write_flights(ReportWriter *writer);
void write_arrivals(ReportWriter *writer);
void write_foreigners(ReportWriter *writer);

void draw_text_map(const View *view, GString *out);
