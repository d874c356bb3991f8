/* Numbers in decimal. Reports are mostly numbers: with printf, a turn takes 10 to 20 % longer. */
#pragma once

#include <glib.h>
#include <stdint.h>

#include "base/language.h"

static inline uint64_t magnitude_of(int64_t number)
{
    return number < 0 ? -(uint64_t)number : (uint64_t)number;
}

/* With its sign. */
int digits_width(int64_t number);
/* Writes digits_width bytes, and no NUL. */
void digits_put(char *first, int width, int64_t number);

void digits_append(GString *out, int64_t number);
/* `number` is in units of 10^-places. */
void digits_append_decimal(GString *out, Language language, int64_t number, int places);
/* The same for a reader, with its thousands separated. Not for what he may have to type. */
void digits_append_quantity(GString *out, Language language, int64_t number, int places);
