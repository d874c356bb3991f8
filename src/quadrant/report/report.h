/* What a player reads after a turn. */
#pragma once

#include "quadrant/view/view.h"
#include "render/report_writer.h"

void quad_report(const QuadView *view, const ReportContext *context, ReportFormat format,
                 GString *out);

/* Commented-out orders for the player's own pieces, each valid once uncommented. */
void quad_order_examples(const QuadView *view, GString *out);

/* As GameArchive.report. */
void quad_report_for_archive(const QuadView *view, const ReportContext *context,
                             const Printer *printer, GString *out);
