/* Wording. The build turns data/catalogs/NAME.LANGUAGE.yaml into "catalogs/NAME.h", where the key
 * `star_taken` is the Message NAME_STAR_TAKEN. In a text, {0} is the first value, and
 * {0|star|stars} is the form that agrees with it (Russian has three). A number has its thousands
 * separated, unless it is written {0#}, as it must be in an order or a file's name. NAME_MESSAGES
 * lists them all, NULL-ended. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/language.h"

typedef struct {
    const char *key;
    const char *text[LANGUAGE_COUNT]; /* English where the catalog lacks a language */
} Message;

typedef enum { VALUE_NONE, VALUE_NUMBER, VALUE_TEXT, VALUE_MESSAGE } ValueKind;

typedef struct {
    ValueKind kind;
    union {
        int64_t number;
        const char *text;
        const Message *message;
    };
} Value;

enum { PHRASE_VALUES = 8 };

/* A message and its values, not yet worded. It borrows its texts. */
typedef struct {
    const Message *message;
    Value values[PHRASE_VALUES];
} Phrase;

/* PHRASE(&REPORT_STAR_TAKEN, star->name, 3): a value is a text, an integer or a Message. */
#define PHRASE(...)                                                                             \
    (&(const Phrase){PHRASE_PICK(__VA_ARGS__, PHRASE_8, PHRASE_7, PHRASE_6, PHRASE_5, PHRASE_4, \
                                 PHRASE_3, PHRASE_2, PHRASE_1, PHRASE_0, )(__VA_ARGS__)})

/* say(out, language, &MESSAGE, values...) appends; said(language, ...) gives a new string. */
#define say(out, language, ...) phrase_append(out, language, PHRASE(__VA_ARGS__))
#define said(language, ...) phrase_text(language, PHRASE(__VA_ARGS__))

void phrase_append(GString *out, Language language, const Phrase *phrase);
char *phrase_text(Language language, const Phrase *phrase);

static inline Value value_of_number(int64_t number)
{
    return (Value){.kind = VALUE_NUMBER, .number = number};
}

static inline Value value_of_text(const char *text)
{
    return (Value){.kind = VALUE_TEXT, .text = text};
}

static inline Value value_of_message(const Message *message)
{
    return (Value){.kind = VALUE_MESSAGE, .message = message};
}

/* clang-format off */
#define VALUE(x) _Generic((x), char *: value_of_text, const char *: value_of_text, \
                          const Message *: value_of_message, default: value_of_number)(x)

#define PHRASE_PICK(m, a, b, c, d, e, f, g, h, chosen, ...) chosen
#define PHRASE_0(m) .message = (m)
#define PHRASE_1(m, a) PHRASE_0(m), .values[0] = VALUE(a)
#define PHRASE_2(m, a, b) PHRASE_1(m, a), .values[1] = VALUE(b)
#define PHRASE_3(m, a, b, c) PHRASE_2(m, a, b), .values[2] = VALUE(c)
#define PHRASE_4(m, a, b, c, d) PHRASE_3(m, a, b, c), .values[3] = VALUE(d)
#define PHRASE_5(m, a, b, c, d, e) PHRASE_4(m, a, b, c, d), .values[4] = VALUE(e)
#define PHRASE_6(m, a, b, c, d, e, f) PHRASE_5(m, a, b, c, d, e), .values[5] = VALUE(f)
#define PHRASE_7(m, a, b, c, d, e, f, g) PHRASE_6(m, a, b, c, d, e, f), .values[6] = VALUE(g)
#define PHRASE_8(m, a, b, c, d, e, f, g, h) PHRASE_7(m, a, b, c, d, e, f, g), .values[7] = VALUE(h)
/* clang-format on */
