/* Cuts a folded line into words. Spaces, "_" and punctuation only separate; "%" is a word. */
#pragma once

#include "empire/orders/terms.h"

enum { LINE_MAX_BYTES = 400, LINE_MAX_WORDS = 40 };

typedef struct {
    const char *text;
    const char *onward; /* the line itself, from this word to its end */
    Term term;
    int32_t number; /* NONE unless it is all digits; a huge one is INT32_MAX */
} Word;

/* It points into itself and into the line: it is neither copied nor kept longer. */
typedef struct {
    Word items[LINE_MAX_WORDS + 1]; /* ended by a word whose text is "" */
    char texts[LINE_MAX_BYTES + LINE_MAX_WORDS];
} Words;

/* False if the line is past either limit. */
bool words_split(Words *words, const char *folded);

bool word_is_end(const Word *word);
bool word_is_percent_sign(const Word *word);
/* From `first` to the end of its line. */
bool words_have_verb(const Word *first);
/* 0 for "a", or NONE if it is not a single letter. */
int32_t word_letter(const Word *word);
