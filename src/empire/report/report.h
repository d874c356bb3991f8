/* What a player reads after a turn. */
#pragma once

#include "empire/view/view.h"
#include "stellaire/report_context.h"

void report_write(const View *view, const ReportContext *context, ReportFormat format,
                  GString *out);

void report_text(const View *view, const ReportContext *context, GString *out);
void report_html(const View *view, const ReportContext *context, GString *out);
/* As schema/report-empire.schema.json describes it. */
void report_json(const View *view, const ReportContext *context, GString *out);

/* Commented-out orders for the player's own units, each valid once uncommented. */
void report_order_examples(const View *view, GString *out);

/* One event as a sentence with no line end, in the view's language. */
void event_say(GString *out, const View *view, const Event *event);
