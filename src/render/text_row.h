/* One row of a plain-text table. */
#pragma once

#include "render/report_writer.h"

/* Opens a line that goes on from the one before. */
#define GOES_ON "  | "

void print_text_row(ReportWriter *writer, const void *place, const Value *cells);
