/* Text as people type it. Everything past text_decode is valid UTF-8. Results are the caller's. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Makes valid UTF-8 of what claims to be: line ends become "\n", and the text is composed (NFC). */
char *text_tidy(const char *bytes, size_t size);
/* The same for a file as editors save it: UTF-8, UTF-16 with a BOM, or else `charset`, which is
 * windows-1252 if NULL. */
char *text_decode(const void *bytes, size_t size, const char *charset);

/* Reads and decodes a regular file, or refuses one of more than `limit` bytes. */
char *text_load(const char *path, size_t limit, GError **error);
/* The same, with a `charset` as for text_decode. */
char *text_load_as(const char *path, const char *charset, size_t limit, GError **error);

/* One line that is safe to print: every kind of space or line break becomes " ", control and
 * invisible characters go, and the ends are trimmed. */
char *text_line(const char *text);

/* The same for bytes that may not be UTF-8, such as an argument or a file's name. NULL for NULL. */
char *text_line_of_bytes(const char *bytes);

/* For comparing: a safe line in lower case, without accents, with plain quotes and dashes. */
char *text_fold(const char *text);
void text_append_folded(GString *out, const char *text);

/* Columns on a terminal. */
int text_width(const char *text);
/* Those of the first letter, which it steps over. */
int text_letter_width(const char **text);

/* Finds the likeliest spelling of a word among the candidates offered to it, one by one. */
typedef struct {
    const char *typed; /* folded */
    const char *best;  /* the `shown` of the nearest candidate; NULL if none is near */
    int distance;
} Speller;

Speller speller_for(const char *folded);
/* Of equally near candidates, the first in alphabetical order is kept. */
void speller_offer(Speller *speller, const char *folded, const char *shown);
