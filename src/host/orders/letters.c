#include "host/orders/letters.h"

#include <string.h>

#include "base/array.h"
#include "base/keyword_match.h"
#include "catalogs/club.h"
#include "catalogs/host.h"

Addressee letter_addressee(const Folder *folder, const OrderLine *line)
{
    if (!line->body)
        return NOT_A_LETTER;
    const char *rest = order_text_after_word(line->folded);
    g_autofree char *word = g_strndup(rest, strcspn(rest, " :."));
    if (roster_find(folder->roster, word) != NO_SEAT)
        return TO_A_PLAYER;
    return word_is(word, &CLUB_ALL)      ? TO_ALL
           : word_is(word, &CLUB_MASTER) ? TO_MASTER
                                         : TO_A_PLAYER;
}

bool block_is_only_press(const Folder *folder, const Block *block)
{
    EACH (const OrderLine, line, block->lines)
        if (letter_addressee(folder, line) != TO_ALL)
            return false;
    return block->lines->len > 0;
}

bool letter_fits(const char *text, int64_t *total, Phrase *refusal)
{
    int64_t length = g_utf8_strlen(text, -1);
    if (length <= LETTER_MAX && *total + length + LETTER_OVERHEAD <= LETTERS_MAX_TOTAL) {
        *total += length + LETTER_OVERHEAD;
        return true;
    }
    *refusal = length > LETTER_MAX ? *PHRASE(&HOST_LONG_LETTER, LETTER_MAX)
                                   : *PHRASE(&HOST_MANY_LETTERS, LETTERS_MAX_TOTAL);
    return false;
}

bool press_fits(const char *text, int64_t *total, Phrase *refusal)
{
    int64_t length = g_utf8_strlen(text, -1);
    *refusal =
        length == 0 ? *PHRASE(&CLUB_EMPTY_LETTER) : *PHRASE(&CLUB_LONG_PRESS, PRESS_MAX_TOTAL);
    if (length == 0 || *total + length > PRESS_MAX_TOTAL)
        return false;
    *total += length + LETTER_OVERHEAD;
    return true;
}
