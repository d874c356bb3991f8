/* What a player reads after a turn. */
#pragma once

#include "quadrant/view/view.h"

void quad_report(const QuadView *view, const ReportContext *context, ReportFormat format,
                 GString *out);

/* Commented-out orders for the player's own pieces, each valid once uncommented. */
void quad_order_examples(const QuadView *view, GString *out);

/* The turn's public news, one item a line, from nobody's view. */
void quad_gazette(const QuadView *view, GString *out);
