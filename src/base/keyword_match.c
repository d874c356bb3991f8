#include "base/keyword_match.h"

#include "base/text.h"

char *spelling_of(const char *text)
{
    return g_strdelimit(text_fold(text), " ", '_');
}

bool word_is(const char *typed, const Message *keyword)
{
    g_autofree char *spelling = spelling_of(typed);
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        g_autofree char *known = spelling_of(keyword->text[language]);
        if (g_str_equal(spelling, known))
            return true;
    }
    return false;
}
