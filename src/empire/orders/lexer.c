#include "empire/orders/lexer.h"

#include <string.h>

#include "empire/orders/orders.h"

enum { DECIMAL = 10 };

static const char separators[] = " _.,:=\"()[]<>";

/* "12,5" stays one word, to be refused as a fraction rather than read as 12. */
static bool is_decimal_mark(const char *word, const char *at)
{
    return (*at == '.' || *at == ',') && at == word + strspn(word, "0123456789") &&
           g_ascii_isdigit(at[1]);
}

static size_t word_length(const char *word)
{
    if (*word == '%')
        return 1;
    const char *end = word;
    while (*end && *end != '%' &&
           (g_ascii_isalnum(*end) || !strchr(separators, *end) || is_decimal_mark(word, end)))
        end++;
    return (size_t)(end - word);
}

static int32_t number_in(const char *text)
{
    int64_t number = 0;
    for (; g_ascii_isdigit(*text); text++)
        number = MIN(number * DECIMAL + g_ascii_digit_value(*text), INT32_MAX);
    return *text == '\0' ? (int32_t)number : NONE;
}

bool words_split(Words *words, const char *folded)
{
    if (strnlen(folded, LINE_MAX_BYTES + 1) > LINE_MAX_BYTES)
        return false;

    Word *word = words->items;
    char *text = words->texts;
    for (const char *rest = folded; *(rest += strspn(rest, separators));) {
        if (word == &words->items[LINE_MAX_WORDS])
            return false;
        size_t length = word_length(rest);
        memcpy(text, rest, length);
        text[length] = '\0';
        *word++ = (Word){text, rest, term_find(text), number_in(text)};
        text += length + 1;
        rest += length;
    }
    *word = (Word){"", "", TERM_NONE, NONE};
    return true;
}

bool word_is_end(const Word *word)
{
    return word->text[0] == '\0';
}

bool word_is_percent_sign(const Word *word)
{
    return word->text[0] == '%';
}

bool words_have_verb(const Word *first)
{
    for (const Word *word = first; !word_is_end(word); word++)
        if (term_is_verb(word->term))
            return true;
    return false;
}

int32_t word_letter(const Word *word)
{
    return g_ascii_islower(word->text[0]) && word->text[1] == '\0' ? word->text[0] - 'a' : NONE;
}

bool is_reserved_word(const char *folded)
{
    /* A name is also useless if a line would not keep it in one piece. */
    return folded[word_length(folded)] != '\0' || strpbrk(folded, ";#*%") ||
           number_in(folded) != NONE || term_is_reserved(folded) ||
           keyword_find(folded) != KEYWORD_COUNT || fleet_number_parse(folded) > 0;
}
