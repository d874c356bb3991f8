#include "base/fixed.h"

#include <glib.h>

enum { MAX_DIGITS = 30, MAX_EXPONENT = 30 };

static int64_t saturate(Wide value)
{
    return value > INT64_MAX ? INT64_MAX : (int64_t)value;
}

int64_t scale_down(int64_t value, int64_t numerator, int64_t denominator)
{
    int64_t product;
    if (!__builtin_mul_overflow(value, numerator, &product))
        return product / denominator;
    return saturate((Wide)value * numerator / denominator);
}

int64_t scale_nearest(int64_t value, int64_t numerator, int64_t denominator)
{
    return saturate(((Wide)value * numerator + denominator / 2) / denominator);
}

int64_t divide_up(int64_t value, int64_t divisor)
{
    return value / divisor + (value % divisor > 0);
}

int64_t square_root_down(int64_t value)
{
    if (value <= 0)
        return 0;
    /* Newton's method, from the power of two just above the root. */
    int64_t root = INT64_C(1) << ((65 - __builtin_clzll((uint64_t)value)) / 2);
    for (int64_t next; (next = (root + value / root) / 2) < root;)
        root = next;
    return root;
}

int64_t square_root_up(int64_t value)
{
    int64_t root = square_root_down(value);
    return root + (root * root < value);
}

int64_t power_of_ten(int exponent)
{
    int64_t power = 1;
    while (exponent-- > 0)
        power *= 10;
    return power;
}

static int read_digits(const char **text, Wide *number)
{
    int count = 0;
    for (; g_ascii_isdigit(**text) && *number >> 100 == 0 && count < MAX_DIGITS; count++)
        *number = *number * 10 + *(*text)++ - '0';
    return count;
}

static bool shift_exactly(Wide *number, int64_t places)
{
    for (; places > 0 && *number <= INT64_MAX; places--)
        *number *= 10;
    for (; places < 0 && *number % 10 == 0; places++)
        *number /= 10;
    return places == 0 && *number <= INT64_MAX;
}

bool fixed_parse(const char *text, int places, int64_t *value)
{
    bool negative = *text == '-';
    text += negative || *text == '+';
    Wide number = 0;
    int whole = read_digits(&text, &number);
    int fraction = 0;
    if (*text == '.') {
        text++;
        fraction = read_digits(&text, &number);
    }
    gint64 exponent = 0;
    bool ends_well = *text == '\0' || (g_ascii_tolower(*text) == 'e' &&
                                       g_ascii_string_to_signed(text + 1, 10, -MAX_EXPONENT,
                                                                MAX_EXPONENT, &exponent, NULL));
    if (!ends_well || whole + fraction == 0 ||
        !shift_exactly(&number, places - fraction + exponent))
        return false;
    *value = (int64_t)(negative ? -number : number);
    return true;
}
