/* The lines of a text that may hold orders, with what mail clients and editors add taken off. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/language.h"

typedef enum {
    KEYWORD_GAME,
    KEYWORD_DOMAIN,
    KEYWORD_TURN,
    KEYWORD_MESSAGE,
    KEYWORD_END_MESSAGE,
    KEYWORD_END,
    KEYWORD_ADD,
    KEYWORD_WAIT,
    KEYWORD_WITHDRAW,
    KEYWORD_COUNT
} Keyword;

const char *keyword_text(Keyword keyword, Language language);
/* KEYWORD_COUNT if the folded word is none, in any language. */
Keyword keyword_find(const char *folded);

/* A line that is not empty. */
typedef struct {
    int32_t number;       /* from 1 */
    char *whole;          /* a safe line */
    char *typed;          /* the same without its quote marks, list marker and comment */
    char *folded;         /* `typed` through order_text_fold */
    bool quoted;          /* with ">" */
    Keyword keyword;      /* that opens it, or KEYWORD_COUNT */
    const char *argument; /* in `folded`, after the keyword */
} TextLine;

/* The array frees its lines. */
GArray *text_lines_split(const char *text);

/* A new text: text_fold, with single spaces and none of the stars of "*bold*". */
char *order_text_fold(const char *text);
/* Drops those stars and spaces, in place. */
char *order_text_squeeze(char *text);
/* Words are parted by spaces and colons. */
const char *order_text_after_word(const char *text);

/* Whether a mail client puts such a line above the text that it forwards or replies to. */
bool text_line_is_reply_header(const TextLine *line);
