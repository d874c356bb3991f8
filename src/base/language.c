#include "base/language.h"

const char *const language_codes[LANGUAGE_COUNT] = {"en", "fr", "ru"};

static int russian_form(uint64_t number)
{
    if (number % 100 / 10 == 1)
        return 2;
    if (number % 10 == 1)
        return 0;
    return number % 10 >= 2 && number % 10 <= 4 ? 1 : 2;
}

int language_plural_form(Language language, int64_t number)
{
    uint64_t size = number < 0 ? -(uint64_t)number : (uint64_t)number;
    switch (language) {
    case LANGUAGE_FR:
        return size > 1;
    case LANGUAGE_RU:
        return russian_form(size);
    default:
        return size != 1;
    }
}

char language_decimal_mark(Language language)
{
    return language == LANGUAGE_EN ? '.' : ',';
}

const char *language_thousands_separator(Language language)
{
    return language == LANGUAGE_EN ? "," : "\u00a0";
}

const char *language_charset(Language language)
{
    return language == LANGUAGE_RU ? "windows-1251" : "windows-1252";
}
