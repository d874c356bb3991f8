/* An integer in decimal. Reports are mostly short numbers, so up to 999 no branch depends on the
 * length, which the processor could not guess. */
#pragma once

#include <glib.h>
#include <stdint.h>
#include <string.h>

/* "000", "001"... "999" */
extern const char digit_triples[1000][4];

static inline uint64_t magnitude_of(int64_t number)
{
    return number < 0 ? -(uint64_t)number : (uint64_t)number;
}

/* With its sign. */
static inline int digits_width(int64_t number)
{
    uint64_t rest = magnitude_of(number);
    int width = (number < 0) + 1 + (rest >= 10) + (rest >= 100);
    for (uint64_t limit = 1000; G_UNLIKELY(limit <= rest); limit *= 10)
        width++;
    return width;
}

/* Writes digits_width bytes, and no NUL. */
static inline void digits_put(char *first, int width, int64_t number)
{
    uint64_t rest = magnitude_of(number);
    for (; G_UNLIKELY(rest >= 1000); rest /= 1000) {
        width -= 3;
        memcpy(first + width, digit_triples[rest % 1000], 3);
    }
    *first = '-';
    first += number < 0;
    /* One, two or three digits are left: the first, the middle and the last are all of them. */
    size_t last = (size_t)(width - (number < 0) - 1);
    const char *digits = digit_triples[rest] + 2 - last;
    first[0] = digits[0];
    first[last / 2] = digits[last / 2];
    first[last] = digits[last];
}
