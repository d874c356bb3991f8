#include "base/digits.h"

#include "base/fixed.h"

int digits_width(int64_t number)
{
    int width = number < 0 ? 2 : 1;
    for (uint64_t rest = magnitude_of(number); rest >= 10; rest /= 10)
        width++;
    return width;
}

void digits_put(char *first, int width, int64_t number)
{
    for (uint64_t rest = magnitude_of(number); width > 0; rest /= 10)
        first[--width] = (char)('0' + rest % 10);
    if (number < 0)
        *first = '-';
}

/* Padded with zeros to `width`. */
static void append_digits(GString *out, int width, int64_t number)
{
    size_t start = out->len;
    digits_put(g_string_set_size(out, start + (size_t)width)->str + start, width, number);
}

void digits_append(GString *out, int64_t number)
{
    append_digits(out, digits_width(number), number);
}

void digits_append_decimal(GString *out, Language language, int64_t number, int places)
{
    int64_t unit = power_of_ten(places);
    if (number < 0 && number / unit == 0)
        g_string_append_c(out, '-');
    digits_append(out, number / unit);
    if (places > 0) {
        g_string_append_c(out, language_decimal_mark(language));
        append_digits(out, places, ABS(number % unit));
    }
}

void digits_append_quantity(GString *out, Language language, int64_t number, int places)
{
    size_t first_digit = out->len + (number < 0);
    digits_append_decimal(out, language, number, places);
    size_t end = out->len - (size_t)places - (places > 0);
    while (end > first_digit + 3) {
        end -= 3;
        g_string_insert(out, (gssize)end, language_thousands_separator(language));
    }
}
