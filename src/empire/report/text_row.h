/* One row of a plain-text table. */
#pragma once

#include "empire/report/sheet.h"

/* Opens a line that goes on from the one before. */
#define GOES_ON "  | "

void print_text_row(Sheet *sheet, const KnownStar *star, const Value *cells);
