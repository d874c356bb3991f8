/* The languages that players read, with no help from the system's locale. */
#pragma once

#include <stdint.h>

typedef enum { LANGUAGE_EN, LANGUAGE_FR, LANGUAGE_RU, LANGUAGE_COUNT } Language;

/* "en", "fr", "ru" */
extern const char *const language_codes[LANGUAGE_COUNT];

/* Which of a noun's forms goes with a number, from 0. */
int language_plural_form(Language language, int64_t number);
char language_decimal_mark(Language language);
const char *language_thousands_separator(Language language);
/* What its writers' editors save when they do not save Unicode. */
const char *language_charset(Language language);
