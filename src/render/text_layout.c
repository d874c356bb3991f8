#include "render/text_layout.h"

#include <string.h>

#include "base/digits.h"
#include "base/fixed.h"
#include "base/text.h"

void layout_fill(GString *out, char filler, int width)
{
    size_t start = out->len;
    if (width > 0)
        memset(g_string_set_size(out, start + (size_t)width)->str + start, filler, (size_t)width);
}

void layout_end_line(GString *out)
{
    size_t size = out->len;
    while (size > 0 && out->str[size - 1] == ' ')
        size--;
    g_string_append_c(g_string_truncate(out, size), '\n');
}

void layout_heading(GString *out, const char *title, char rule)
{
    g_string_append_c(out, '\n');
    layout_wrap(out, "", "", title);
    layout_fill(out, rule, LAYOUT_WIDTH);
    layout_end_line(out);
}

typedef struct {
    size_t size;
    int width;
} Span;

/* As much of the text's first line as fits in `room` columns. */
static Span fit(const char *text, int room)
{
    const char *end = text;
    int width = 0;
    while (*end && *end != '\n') {
        const char *next = end;
        int letter = 1;
        if ((unsigned char)*next < 0x80)
            next++;
        else
            letter = text_letter_width(&next);
        if (width + letter > room)
            break;
        width += letter;
        end = next;
    }
    return (Span){(size_t)(end - text), width};
}

/* What must not start a line: the letter of "Lyre b,", and marks that French puts after a space. */
static bool clings(const char *text)
{
    bool lone_letter = g_ascii_islower(*text) && text[1] &&
                       (strchr(",.: ", text[1]) || g_str_has_prefix(text + 1, "\u00a0"));
    return lone_letter || (*text && strchr(":;?!%", *text)) || g_str_has_prefix(text, "»");
}

/* The bytes to print on a line of `room` columns: whole words, unless one word fills it. */
static size_t line_size(const char *text, int room)
{
    /* No letter has more columns than bytes. */
    size_t size = (size_t)(strchrnul(text, '\n') - text);
    if ((int64_t)size <= room)
        return size;
    size = fit(text, MAX(room, 2)).size;
    if (text[size] == '\0' || text[size] == '\n')
        return size;
    for (size_t cut = size; cut > 0; cut--)
        if (text[cut] == ' ' && !clings(text + cut + 1))
            return cut;
    return size;
}

void layout_wrap(GString *out, const char *prefix, const char *indent, const char *text)
{
    const char *opening = prefix;
    do {
        size_t size = line_size(text, LAYOUT_WIDTH - text_width(opening));
        g_string_append(out, opening);
        g_string_append_len(out, text, (gssize)size);
        layout_end_line(out);
        text += size;
        text += strspn(text, " ");
        text += *text == '\n';
        opening = indent;
    } while (*text);
}

void layout_wrap_phrase(GString *out, const char *prefix, const char *indent, Language language,
                        const Phrase *phrase)
{
    g_autofree char *text = phrase_text(language, phrase);
    layout_wrap(out, prefix, indent, text);
}

static void put_cell(GString *out, const char *text, int width, bool to_the_right)
{
    Span span = fit(text, width);
    bool cut = text[span.size] != '\0' && width > 0;
    if (cut)
        span = fit(text, width - 1);
    int padding = width - span.width - cut;
    layout_fill(out, ' ', to_the_right ? padding : 0);
    g_string_append_len(out, text, (gssize)span.size);
    if (cut)
        g_string_append(out, "…");
    layout_fill(out, ' ', to_the_right ? 0 : padding);
}

void layout_paragraph(GString *out, Language language, const Phrase *phrase)
{
    if (out->len > 0)
        g_string_append_c(out, '\n');
    layout_wrap_phrase(out, "", "", language, phrase);
}

void layout_left(GString *out, const char *text, int width)
{
    put_cell(out, text, width, false);
}

void layout_right(GString *out, const char *text, int width)
{
    put_cell(out, text, width, true);
}

void layout_number(GString *out, int64_t number, int width)
{
    layout_fill(out, ' ', width - digits_width(number));
    digits_append(out, number);
}

void layout_decimal(GString *out, Language language, int64_t number, int places, int width)
{
    int64_t whole = ABS(number / power_of_ten(places));
    layout_fill(out, ' ', width - (number < 0) - digits_width(whole) - (places > 0) - places);
    digits_append_decimal(out, language, number, places);
}
