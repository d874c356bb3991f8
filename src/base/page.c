#include "base/page.h"

#include <string.h>

#include "base/digits.h"
#include "base/fixed.h"
#include "base/text.h"

void page_fill(GString *out, char filler, int width)
{
    if (width > 0)
        memset(page_extend(out, (size_t)width), filler, (size_t)width);
}

void page_end_line(GString *out)
{
    while (out->len > 0 && out->str[out->len - 1] == ' ')
        out->len--;
    *page_extend(out, 1) = '\n';
}

void page_heading(GString *out, const char *title, char rule)
{
    *page_extend(out, 1) = '\n';
    page_wrap(out, "", "", title);
    page_fill(out, rule, PAGE_WIDTH);
    page_end_line(out);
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
    bool lone_letter = g_ascii_islower(*text) && text[1] && strchr(",.:", text[1]);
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

void page_wrap(GString *out, const char *prefix, const char *indent, const char *text)
{
    const char *opening = prefix;
    do {
        size_t size = line_size(text, PAGE_WIDTH - text_width(opening));
        page_text(out, opening);
        page_put(out, text, size);
        page_end_line(out);
        text += size;
        text += strspn(text, " ");
        text += *text == '\n';
        opening = indent;
    } while (*text);
}

void page_wrap_phrase(GString *out, const char *prefix, const char *indent, Language language,
                      const Phrase *phrase)
{
    g_autofree char *text = phrase_text(language, phrase);
    page_wrap(out, prefix, indent, text);
}

static void put_cell(GString *out, const char *text, int width, bool to_the_right)
{
    Span span = fit(text, width);
    bool cut = text[span.size] != '\0' && width > 0;
    if (cut)
        span = fit(text, width - 1);
    int padding = width - span.width - cut;
    page_fill(out, ' ', to_the_right ? padding : 0);
    page_put(out, text, span.size);
    if (cut)
        page_text(out, "…");
    page_fill(out, ' ', to_the_right ? 0 : padding);
}

void page_left(GString *out, const char *text, int width)
{
    put_cell(out, text, width, false);
}

void page_right(GString *out, const char *text, int width)
{
    put_cell(out, text, width, true);
}

void page_number(GString *out, int64_t number, int width)
{
    int size = digits_width(number);
    page_fill(out, ' ', width - size);
    digits_put(page_extend(out, (size_t)size), size, number);
}

void page_decimal(GString *out, Language language, int64_t number, int places, int width)
{
    if (places == 0) {
        page_number(out, number, width);
        return;
    }
    int64_t unit = power_of_ten(places);
    int64_t whole = (int64_t)(magnitude_of(number) / (uint64_t)unit);
    page_fill(out, ' ', width - (number < 0) - digits_width(whole) - 1 - places);
    page_fill(out, '-', number < 0);
    page_number(out, whole, 0);
    /* The unit keeps the fraction's leading zeros, and its own 1 gives way to the mark. */
    size_t mark = out->len;
    page_number(out, unit + ABS(number % unit), 0);
    out->str[mark] = language_decimal_mark(language);
}
