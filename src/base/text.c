#include "base/text.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"

enum { SPELLER_MAX_LETTERS = 48 };

/* Letter by letter, because g_utf8_normalize takes quadratic time on decomposed text. */
static inline void append_composed(GString *out, gunichar letter)
{
    if (letter >= 0x300 && out->len > 0) {
        const char *last = g_utf8_prev_char(out->str + out->len);
        gunichar composed;
        if (g_unichar_compose(g_utf8_get_char(last), letter, &composed)) {
            g_string_truncate(out, (size_t)(last - out->str));
            letter = composed;
        }
    }
    if (letter < 0x80)
        g_string_append_c(out, (char)letter);
    else
        g_string_append_unichar(out, letter);
}

static inline gunichar next_letter(const char **text)
{
    if ((unsigned char)**text < 0x80)
        return (gunichar) * (*text)++;
    gunichar letter = g_utf8_get_char(*text);
    *text = g_utf8_next_char(*text);
    return letter;
}

char *text_tidy(const char *bytes, size_t size)
{
    /* A NUL would hide all that follows it. */
    g_autoptr(GString) solid = g_string_sized_new(size);
    for (size_t i = 0; i < size; i++)
        if (bytes[i])
            g_string_append_c(solid, bytes[i]);
    g_autofree char *valid = g_utf8_make_valid(solid->str, -1);
    const char *text = valid;
    GString *out = g_string_sized_new(size);
    for (gunichar letter; (letter = next_letter(&text));) {
        if (letter == '\r' && *text == '\n')
            continue;
        if (letter == '\r' || letter == 0x2028 || letter == 0x2029)
            letter = '\n';
        if (letter != 0xFEFF)
            append_composed(out, letter);
    }
    return g_string_free(out, FALSE);
}

char *text_decode(const void *bytes, size_t size, const char *charset)
{
    if (size >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0))
        charset = "UTF-16";
    else if (size == 0 || g_utf8_validate(bytes, (gssize)strnlen(bytes, size), NULL))
        return text_tidy(bytes, size);
    gsize used = 0;
    gsize length = 0;
    g_autofree char *text = g_convert(bytes, (gssize)size, "UTF-8",
                                      charset ? charset : "windows-1252", &used, &length, NULL);
    return text ? text_tidy(text, length) : text_tidy(bytes, size);
}

static char *load_open(int file, const char *path, const char *charset, size_t limit,
                       GError **error)
{
    struct stat status;
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode)) {
        fail(error, "%s is not a regular file", path);
        return NULL;
    }
    size_t size = (size_t)status.st_size;
    if (size > limit) {
        fail(error, "%s has %zu bytes, and the limit is %zu", path, size, limit);
        return NULL;
    }
    g_autofree char *bytes = g_malloc(size + 1);
    ssize_t got = read(file, bytes, size);
    if (got < 0) {
        fail_errno(error, "read", path);
        return NULL;
    }
    return text_decode(bytes, (size_t)got, charset);
}

char *text_load(const char *path, size_t limit, GError **error)
{
    return text_load_as(path, NULL, limit, error);
}

char *text_load_as(const char *path, const char *charset, size_t limit, GError **error)
{
    /* Without O_NONBLOCK, a named pipe would hold the turn for ever. */
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) {
        fail_errno(error, "read", path);
        return NULL;
    }
    char *text = load_open(file, path, charset, limit, error);
    close(file);
    return text;
}

/* The letter itself, a space, or 0 for one that cannot be seen. */
static gunichar printable(gunichar letter)
{
    if (letter >= ' ' && letter < 0x7F)
        return letter;
    if (g_unichar_isspace(letter) || letter == '\v')
        return ' ';
    GUnicodeType type = g_unichar_type(letter);
    return type == G_UNICODE_CONTROL || type == G_UNICODE_FORMAT ? 0 : letter;
}

static inline void append_line(GString *out, const char *text, void (*append)(GString *, gunichar))
{
    size_t start = out->len;
    for (gunichar letter; (letter = next_letter(&text));) {
        letter = printable(letter);
        if (letter && (letter != ' ' || out->len > start))
            append(out, letter);
    }
    while (out->len > start && out->str[out->len - 1] == ' ')
        g_string_truncate(out, out->len - 1);
}

char *text_line(const char *text)
{
    GString *out = g_string_sized_new(strlen(text));
    append_line(out, text, append_composed);
    return g_string_free(out, FALSE);
}

char *text_line_of_bytes(const char *bytes)
{
    g_autofree char *valid = bytes ? g_utf8_make_valid(bytes, -1) : NULL;
    return valid ? text_line(valid) : NULL;
}

/* What Unicode's decomposition leaves as it is, but people type otherwise. */
static const char *plain_spelling(gunichar letter)
{
    switch (letter) {
    case u'œ':
        return "oe";
    case u'æ':
        return "ae";
    case u'‘':
    case u'’':
        return "'";
    case u'“':
    case u'”':
    case u'«':
    case u'»':
        return "\"";
    default:
        return g_unichar_type(letter) == G_UNICODE_DASH_PUNCTUATION ? "-" : NULL;
    }
}

static void append_folded(GString *out, gunichar letter)
{
    if (letter < 0x80) {
        g_string_append_c(out, (char)(g_ascii_isupper(letter) ? letter - 'A' + 'a' : letter));
        return;
    }
    letter = g_unichar_tolower(letter);
    /* None of these has an accent to lose: to a Russian reader й is a letter of its own. */
    if (letter >= u'а' && letter <= u'я') {
        g_string_append_unichar(out, letter);
        return;
    }
    const char *plain = plain_spelling(letter);
    if (plain) {
        g_string_append(out, plain);
        return;
    }
    gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
    size_t count = g_unichar_fully_decompose(letter, TRUE, parts, G_N_ELEMENTS(parts));
    for (size_t i = 0; i < count; i++)
        if (!g_unichar_ismark(parts[i]))
            g_string_append_unichar(out, g_unichar_tolower(parts[i]));
}

void text_append_folded(GString *out, const char *text)
{
    append_line(out, text, append_folded);
}

char *text_fold(const char *text)
{
    GString *out = g_string_sized_new(strlen(text));
    text_append_folded(out, text);
    return g_string_free(out, FALSE);
}

int text_letter_width(const char **text)
{
    /* The first byte tells Latin (to U+02FF) and Cyrillic (U+0400 to U+047F), a column each. */
    unsigned char first = (unsigned char)**text;
    if (first < 0xCC || first == 0xD0 || first == 0xD1) {
        *text = g_utf8_next_char(*text);
        return 1;
    }
    gunichar letter = next_letter(text);
    if (g_unichar_iszerowidth(letter))
        return 0;
    return g_unichar_iswide(letter) ? 2 : 1;
}

int text_width(const char *text)
{
    int width = 0;
    while (*text)
        width += (unsigned char)*text < 0x80 ? (text++, 1) : text_letter_width(&text);
    return width;
}

typedef struct {
    gunichar letters[SPELLER_MAX_LETTERS];
    int length;
} Letters;

static bool read_word(Letters *word, const char *text)
{
    for (word->length = 0; *text && word->length < SPELLER_MAX_LETTERS;)
        word->letters[word->length++] = next_letter(&text);
    return *text == '\0';
}

/* Letters added, dropped, changed, or swapped with the next. */
static int edit_distance(const Letters *a, const Letters *b)
{
    int cost[SPELLER_MAX_LETTERS + 1][SPELLER_MAX_LETTERS + 1];
    for (int i = 0; i <= a->length; i++) {
        for (int j = 0; j <= b->length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int changed = cost[i - 1][j - 1] + (a->letters[i - 1] != b->letters[j - 1]);
            cost[i][j] = MIN(changed, MIN(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a->letters[i - 1] == b->letters[j - 2] &&
                a->letters[i - 2] == b->letters[j - 1])
                cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a->length][b->length];
}

Speller speller_for(const char *folded)
{
    /* About one slip in every three letters, and three at most. */
    int slips = ((int)g_utf8_strlen(folded, -1) + 1) / 3;
    return (Speller){.typed = folded, .distance = CLAMP(slips, 1, 3)};
}

void speller_offer(Speller *speller, const char *folded, const char *shown)
{
    Letters typed;
    Letters candidate;
    if (!read_word(&typed, speller->typed) || !read_word(&candidate, folded) ||
        ABS(typed.length - candidate.length) > speller->distance)
        return;
    int distance = edit_distance(&typed, &candidate);
    if (distance < speller->distance ||
        (distance == speller->distance && (!speller->best || strcmp(shown, speller->best) < 0))) {
        speller->best = shown;
        speller->distance = distance;
    }
}
