/* Units' addresses (§5.2). Reports print one for each row, so they are built without printf. */
#include <string.h>

#include "base/array.h"
#include "base/digits.h"
#include "empire/view/view.h"

enum { LAST_ROMAN = 3999 };

typedef struct {
    int32_t value;
    const char *letters;
} Numeral;

static const Numeral numerals[] = {
    {1000, "M"}, {900, "CM"}, {500, "D"}, {400, "CD"}, {100, "C"}, {90, "XC"}, {50, "L"},
    {40, "XL"},  {10, "X"},   {9, "IX"},  {5, "V"},    {4, "IV"},  {1, "I"},
};

/* These return the end of what they wrote, which a zeroed UnitId terminates. */
static char *put_digits(char *end, int32_t number)
{
    int width = digits_width(number);
    digits_put(end, width, number);
    return end + width;
}

static char *put_fleet_number(char *end, int32_t number)
{
    if (number > LAST_ROMAN)
        return put_digits(end, number);
    EACH_IN (const Numeral, numeral, numerals, G_N_ELEMENTS(numerals))
        for (; number >= numeral->value; number -= numeral->value)
            end = g_stpcpy(end, numeral->letters);
    return end;
}

static char *put_squadron_numbers(char *end, const KnownConstellation *constellation)
{
    end = put_fleet_number(end, constellation->sector->fleet->number);
    *end++ = '_';
    return put_digits(end, constellation->squadron->number);
}

UnitId fleet_id(const KnownSector *sector)
{
    UnitId id = {"FL_"};
    put_fleet_number(strchr(id.text, '\0'), sector->fleet->number);
    return id;
}

UnitId squadron_id(const KnownConstellation *constellation)
{
    UnitId id = {"ES_"};
    put_squadron_numbers(strchr(id.text, '\0'), constellation);
    return id;
}

UnitId detachment_id(const KnownStar *star)
{
    UnitId id = {"DE_"};
    char *end = put_squadron_numbers(strchr(id.text, '\0'), star->constellation);
    end[0] = '_';
    end[1] = (char)('a' + star->letter);
    return id;
}

int32_t fleet_number_parse(const char *folded)
{
    if (folded[strspn(folded, "ivxlcdm")] != '\0')
        return 0;

    int32_t number = 0;
    const char *rest = folded;
    EACH_IN (const Numeral, numeral, numerals, G_N_ELEMENTS(numerals)) {
        size_t length = strlen(numeral->letters);
        while (number <= LAST_ROMAN && g_ascii_strncasecmp(rest, numeral->letters, length) == 0) {
            number += numeral->value;
            rest += length;
        }
    }

    /* Only the usual spelling counts: "iiii" is no numeral. */
    UnitId usual = {""};
    put_fleet_number(usual.text, number);
    return g_ascii_strcasecmp(usual.text, folded) == 0 ? number : 0;
}
