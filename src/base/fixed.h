/* Exact arithmetic: the rules use no floating point, so a turn replays on any machine. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef int64_t Hundredths;

/* For products of two 64-bit values. */
__extension__ typedef __int128 Wide;

enum { PERCENT = 100, HUNDREDTHS = 100 };

/* value * numerator / denominator with no overflow on the way; none may be negative. */
int64_t scale_down(int64_t value, int64_t numerator, int64_t denominator);
int64_t scale_nearest(int64_t value, int64_t numerator, int64_t denominator);

int64_t divide_up(int64_t value, int64_t divisor);
int64_t square_root_down(int64_t value);
int64_t square_root_up(int64_t value);
int64_t power_of_ten(int exponent);

/* Reads "12", "-0.5" or "1e-05" in units of 10^-places; false if that would lose a digit. */
bool fixed_parse(const char *text, int places, int64_t *value);
