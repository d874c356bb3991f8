/* The host's part of a JSON report, the same in every game. */
#pragma once

#include <jansson.h>

#include "stellaire/report_context.h"

/* Sets the keys "game", "notices", "orders", "orders_by_regent" and "press". Returns the first,
 * borrowed, to add to. */
json_t *report_context_put_json(json_t *report, const ReportContext *context);
/* A new list. */
json_t *verdicts_json(const Verdicts *verdicts);
