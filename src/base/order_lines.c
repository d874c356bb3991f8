#include "base/order_lines.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"

enum { LIST_NUMBER_MAX_DIGITS = 3, REPLY_HEADER_MAX_BYTES = 400 };

static const struct {
    const char *text[LANGUAGE_COUNT];
    const char *folded[LANGUAGE_COUNT];
    bool has_argument;
} keywords[KEYWORD_COUNT] = {
    {{"GAME", "PARTIE", "ПАРТИЯ"}, {"game", "partie", "партия"}, true},
    {{"DOMAIN", "DOMAINE", "ИМПЕРИЯ"}, {"domain", "domaine", "империя"}, true},
    {{"TURN", "TOUR", "ХОД"}, {"turn", "tour", "ход"}, true},
    {{"MESSAGE", "MESSAGE", "СООБЩЕНИЕ"}, {"message", "message", "сообщение"}, true},
    {{"END_MESSAGE", "FIN_MESSAGE", "КОНЕЦ_СООБЩЕНИЯ"},
     {"end_message", "fin_message", "конец_сообщения"},
     false},
    {{"END", "FIN", "КОНЕЦ"}, {"end", "fin", "конец"}, false},
    {{"ADD", "AJOUTER", "ДОБАВИТЬ"}, {"add", "ajouter", "добавить"}, false},
    {{"WAIT", "ATTENDRE", "ЖДАТЬ"}, {"wait", "attendre", "ждать"}, false},
    {{"WITHDRAW", "RETIRER", "ОТОЗВАТЬ"}, {"withdraw", "retirer", "отозвать"}, false},
};

const char *keyword_text(Keyword keyword, Language language)
{
    return keywords[keyword].text[language];
}

static Keyword keyword_of(const char *folded, size_t size)
{
    for (Keyword keyword = 0; keyword < KEYWORD_COUNT; keyword++)
        EACH_IN (const char *const, word, keywords[keyword].folded, LANGUAGE_COUNT)
            if (**word == *folded && strncmp(*word, folded, size) == 0 && (*word)[size] == '\0')
                return keyword;
    return KEYWORD_COUNT;
}

Keyword keyword_find(const char *folded)
{
    return keyword_of(folded, strlen(folded));
}

char *order_text_squeeze(char *text)
{
    char *out = text;
    for (const char *in = text; *in; in++)
        if (*in != '*' && (*in != ' ' || (out > text && out[-1] != ' ')))
            *out++ = *in;
    *out = '\0';
    return g_strchomp(text);
}

char *order_text_fold(const char *text)
{
    return order_text_squeeze(text_fold(text));
}

const char *order_text_after_word(const char *text)
{
    text += strcspn(text, " :");
    return text + strspn(text, " :");
}

/* The size of the "1.", "2)" or bullet that opens a text, or 0. */
static size_t list_marker_size(const char *text)
{
    size_t digits = strspn(text, "0123456789");
    if (digits > 0) {
        bool marks =
            digits <= LIST_NUMBER_MAX_DIGITS && (text[digits] == '.' || text[digits] == ')');
        return marks && text[digits + 1] && !g_ascii_isdigit(text[digits + 1]) ? digits + 1 : 0;
    }
    if (!*text || g_ascii_isalpha(*text))
        return 0;
    gunichar first = g_utf8_get_char(text);
    const char *next = g_utf8_next_char(text);
    /* The last two are Word's own bullets. */
    bool marks = g_utf8_strchr("•·◦▪●■‣⁃\uF0B7\uF0A7", -1, first) ||
                 (*next == ' ' && g_utf8_strchr("-–—*+", -1, first));
    return marks ? (size_t)(next - text) : 0;
}

static const char *after_list_markers(const char *text)
{
    for (size_t size; (size = list_marker_size(text)) > 0;)
        text += size + strspn(text + size, " ");
    return text;
}

static void classify(TextLine *line)
{
    const char *folded = line->folded;
    line->keyword = keyword_of(folded, strcspn(folded, " :."));
    line->argument = order_text_after_word(folded);
    if (line->keyword == KEYWORD_END && *line->argument) {
        g_autofree char *joined = g_strdelimit(g_strndup(folded, strcspn(folded, ".")), " ", '_');
        line->keyword = keyword_find(joined);
    } else if (line->keyword != KEYWORD_COUNT &&
               keywords[line->keyword].has_argument != (*line->argument != '\0')) {
        line->keyword = KEYWORD_COUNT;
    }
}

static TextLine read_line(const char *raw, int32_t number)
{
    TextLine line = {.number = number, .whole = text_line(raw)};
    line.quoted = line.whole[strspn(line.whole, "* ")] == '>';
    const char *start =
        after_list_markers(line.whole + (line.quoted ? strspn(line.whole, "*> ") : 0));
    line.typed = g_strchomp(g_strndup(start, strcspn(start, ";#")));
    line.folded = order_text_fold(line.typed);
    classify(&line);
    return line;
}

static void line_clear(void *data)
{
    TextLine *line = data;
    g_free(line->whole);
    g_free(line->typed);
    g_free(line->folded);
}

GArray *text_lines_split(const char *text)
{
    GArray *lines = ARRAY_OF(TextLine);
    g_array_set_clear_func(lines, line_clear);
    for (int32_t number = 1; *text; number++) {
        size_t size = strcspn(text, "\n");
        if (size > 0) {
            g_autofree char *raw = g_strndup(text, size);
            TextLine line = read_line(raw, number);
            g_array_append_val(lines, line);
        }
        text += size + (text[size] == '\n');
    }
    return lines;
}

/* A title between dashes, a field that names the sender, or "On Monday, X wrote:" and its like. */
static void *compile_reply_header(void *unused G_GNUC_UNUSED)
{
    return g_regex_new(
        "^-{2,} ?\\pL.*--$"
        "|^\\*?(from|de|expéditeur|von|van|da|от|от кого)\\*? ?:"
        "|(@|wrote|écrit|schrieb|пишет|писал|forwarded|transféré|réexpédié|ересыл).*:$",
        G_REGEX_CASELESS, 0, NULL);
}

bool text_line_is_reply_header(const TextLine *line)
{
    static GOnce once = G_ONCE_INIT;
    return !line->quoted && strlen(line->whole) <= REPLY_HEADER_MAX_BYTES &&
           strpbrk(line->whole, ":-") &&
           g_regex_match(g_once(&once, compile_reply_header, NULL), line->whole, 0, NULL);
}
