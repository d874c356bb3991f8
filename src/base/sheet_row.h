/* One row of a plain-text table. */
#pragma once

#include "base/sheet.h"

/* Opens a line that goes on from the one before. */
#define GOES_ON "  | "

void print_text_row(Sheet *sheet, const void *place, const Value *cells);
