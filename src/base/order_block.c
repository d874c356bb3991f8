#include "base/order_block.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "render/text_layout.h"

/* Looking for a message's missing end may read the whole text, so it is done only so often. */
enum { MAX_FRUITLESS_SEARCHES = 100 };

static const struct {
    const char *text[LANGUAGE_COUNT];
    const char *folded[LANGUAGE_COUNT];
} keywords[KEYWORD_COUNT] = {
    {{"GAME", "PARTIE", "ПАРТИЯ"}, {"game", "partie", "партия"}},
    {{"DOMAIN", "DOMAINE", "ИМПЕРИЯ"}, {"domain", "domaine", "империя"}},
    {{"TURN", "TOUR", "ХОД"}, {"turn", "tour", "ход"}},
    {{"MESSAGE", "MESSAGE", "СООБЩЕНИЕ"}, {"message", "message", "сообщение"}},
    {{"END_MESSAGE", "FIN_MESSAGE", "КОНЕЦ_СООБЩЕНИЯ"},
     {"end_message", "fin_message", "конец_сообщения"}},
    {{"END", "FIN", "КОНЕЦ"}, {"end", "fin", "конец"}},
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

/* A line of the text that is not blank. */
typedef struct {
    int32_t number;
    char *whole, *typed, *folded;
    Keyword keyword;
    const char *argument; /* in `folded`, after the keyword */
} Line;

static void line_clear(void *data)
{
    Line *line = data;
    g_free(line->whole);
    g_free(line->typed);
    g_free(line->folded);
}

/* Drops the stars of "*bold*" and all but single spaces, in place. */
static char *squeeze(char *text)
{
    char *out = text;
    for (const char *in = text; *in; in++)
        if (*in != '*' && (*in != ' ' || (out > text && out[-1] != ' ')))
            *out++ = *in;
    *out = '\0';
    return g_strchomp(text);
}

static const char *after_word(const char *text)
{
    text += strcspn(text, " :");
    return text + strspn(text, " :");
}

static bool is_one_word(const char *text)
{
    return *text && !*after_word(text);
}

static void classify(Line *line)
{
    const char *folded = line->folded;
    line->keyword = keyword_of(folded, strcspn(folded, " :."));
    line->argument = after_word(folded);
    if (line->keyword == KEYWORD_END && *line->argument) {
        g_autofree char *joined = g_strdelimit(g_strdup(folded), " ", '_');
        line->keyword = keyword_find(joined);
        return;
    }
    bool stands_alone = line->keyword == KEYWORD_END || line->keyword == KEYWORD_END_MESSAGE;
    if (stands_alone == (*line->argument != '\0'))
        line->keyword = KEYWORD_COUNT;
}

static GArray *split_lines(const char *text)
{
    GArray *lines = ARRAY_OF(Line);
    g_array_set_clear_func(lines, line_clear);
    for (int32_t number = 1; *text; number++) {
        size_t size = strcspn(text, "\n");
        if (size > 0) {
            g_autofree char *raw = g_strndup(text, size);
            Line line = {.number = number, .whole = text_line(raw)};
            line.typed = g_strchomp(g_strndup(line.whole, strcspn(line.whole, ";#")));
            line.folded = squeeze(text_fold(line.typed));
            classify(&line);
            g_array_append_val(lines, line);
        }
        text += size + (text[size] == '\n');
    }
    return lines;
}

static Block *block_new(void)
{
    Block *block = g_new(Block, 1);
    *block = (Block){.password = "",
                     .turn = BLOCK_NO_TURN,
                     .first_line = 1,
                     .lines = ARRAY_OF(OrderLine),
                     .texts = g_string_chunk_new(512)};
    return block;
}

void block_free(Block *block)
{
    g_array_unref(block->lines);
    g_string_chunk_free(block->texts);
    g_free(block);
}

static const char *keep(Block *block, const char *text)
{
    return g_string_chunk_insert(block->texts, text);
}

static void read_heading(Block *block, const Line *line)
{
    if (line->keyword == KEYWORD_GAME) {
        block->game = keep(block, line->argument);
        return;
    }
    gint64 turn;
    bool clear = g_ascii_string_to_signed(line->argument, 10, 0, G_MAXINT32, &turn, NULL) &&
                 (block->turn == BLOCK_NO_TURN || block->turn == turn);
    block->turn = clear ? (int32_t)turn : BLOCK_BAD_TURN;
}

static void read_domain(Block *block, const Line *line)
{
    g_autofree char *typed = squeeze(g_strdup(line->typed));
    block->id = g_string_chunk_insert_len(block->texts, line->argument,
                                          (gssize)strcspn(line->argument, " :"));
    block->password = keep(block, after_word(after_word(typed)));
    block->first_line = line->number;
}

/* "Message reçu" may be a line of a message. One that is typed like the order is the next order,
 * and reading on would hand the orders between the two to the first one's addressee. */
static bool opens_another_message(const Line *line, const Line *opening)
{
    size_t size = strcspn(line->typed, " :");
    return line->keyword == KEYWORD_MESSAGE && is_one_word(line->argument) &&
           (strncmp(line->typed, opening->typed, size) == 0 ||
            g_unichar_isupper(g_utf8_get_char(g_utf8_next_char(line->typed))));
}

static const char *keep_body(Block *block, const Line *first, const Line *end)
{
    g_autoptr(GString) body = g_string_new(NULL);
    for (const Line *line = first; line < end; line++) {
        if (body->len > 0)
            layout_fill(body, '\n', line->number - line[-1].number);
        g_string_append(body, line->whole);
    }
    return keep(block, g_strchomp(body->str));
}

/* Returns the last line that belongs to the message. */
static const Line *read_message(Block *block, OrderLine *order, const Line *opening,
                                const Line *end)
{
    const Line *closing = NULL;
    const Line *line = opening + 1;
    for (; line < end && !opens_another_message(line, opening); line++) {
        if (line->keyword == KEYWORD_END_MESSAGE) {
            order->body = keep_body(block, opening + 1, line);
            return line;
        }
        if (line->keyword == KEYWORD_END && !closing)
            closing = line;
    }
    order->unclosed = true;
    return (closing ? closing : line) - 1;
}

/* Returns the first line after the block. */
static const Line *read_orders(Block *block, const Line *line, const Line *end)
{
    for (; line < end && !block->closed; line++) {
        if (line->keyword == KEYWORD_DOMAIN && block->id)
            break;
        if (line->keyword == KEYWORD_END) {
            block->closed = true;
        } else if (line->keyword == KEYWORD_GAME || line->keyword == KEYWORD_TURN) {
            read_heading(block, line);
        } else if (*line->folded && *line->folded != '>') {
            OrderLine order = {line->number, keep(block, line->typed), keep(block, line->folded),
                               NULL, false};
            if (line->keyword == KEYWORD_MESSAGE)
                line = read_message(block, &order, line, end);
            g_array_append_val(block->lines, order);
        }
    }
    return line;
}

Block *block_bare(const char *text)
{
    g_autoptr(GArray) lines = split_lines(text);
    Block *block = block_new();
    if (lines->len > 0)
        read_orders(block, ITEMS(Line, lines), ITEMS(Line, lines) + lines->len);
    return block;
}

/* Reads the PARTIE and TOUR lines just above `opening`, but not a sentence that starts so. */
static void read_headings_above(Block *block, const Line *opening, const Line *first)
{
    for (const Line *line = opening; line > first;) {
        line--;
        if (line->keyword == KEYWORD_GAME ||
            (line->keyword == KEYWORD_TURN && is_one_word(line->argument)))
            read_heading(block, line);
        else if (*line->folded)
            break;
    }
}

/* A greeting or a signature may start with "Domaine" too. */
static bool is_prose(const Block *block)
{
    return !block->closed && (block->lines->len == 0 || !is_one_word(block->password));
}

static bool has_unclosed_message(const Block *block)
{
    EACH (const OrderLine, line, block->lines)
        if (line->unclosed)
            return true;
    return false;
}

static void free_block(void *block)
{
    block_free(block);
}

GPtrArray *blocks_find(const char *text)
{
    g_autoptr(GArray) lines = split_lines(text);
    g_autoptr(GPtrArray) blocks = g_ptr_array_new_with_free_func(free_block);
    g_autoptr(GPtrArray) doubtful = g_ptr_array_new_with_free_func(free_block);
    const Line *unread = ITEMS(Line, lines);
    int searches = 0;
    for (guint i = 0; i < lines->len && searches < MAX_FRUITLESS_SEARCHES; i++) {
        const Line *line = &ITEMS(Line, lines)[i];
        if (line < unread || line->keyword != KEYWORD_DOMAIN)
            continue;
        Block *block = block_new();
        read_headings_above(block, line, unread);
        read_domain(block, line);
        unread = read_orders(block, line + 1, ITEMS(Line, lines) + lines->len);
        searches += has_unclosed_message(block);
        if (is_prose(block))
            unread = line + 1;
        g_ptr_array_add(is_prose(block) ? doubtful : blocks, block);
    }
    return g_ptr_array_ref(blocks->len > 0 ? blocks : doubtful);
}

char *block_orders_text(const Block *block)
{
    GString *out = g_string_new(NULL);
    int32_t number = 1;
    EACH (const OrderLine, line, block->lines) {
        layout_fill(out, '\n', line->number - number);
        size_t start = out->len;
        g_string_append(out, line->typed);
        if (line->body && *line->body)
            g_string_append(g_string_append_c(out, '\n'), line->body);
        if (line->body)
            g_string_append(g_string_append_c(out, '\n'),
                            keyword_text(KEYWORD_END_MESSAGE, LANGUAGE_FR));
        g_string_append_c(out, '\n');
        number = line->number;
        for (size_t i = start; i < out->len; i++)
            number += out->str[i] == '\n';
    }
    return g_string_free(out, FALSE);
}
