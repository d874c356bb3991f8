#include "base/order_block.h"

#include <string.h>

#include "base/array.h"

enum { TEXT_CHUNK = 512, FINGERPRINT_DIGITS = 32 };

/* What a line needs to know of those below it. One pass from the bottom finds it for all lines, so
 * that nothing is searched for twice. */
typedef struct {
    const TextLine *letter_end; /* the first line at which a letter that is open here must stop */
    const TextLine *block_end;  /* the first FIN or start of a block */
    const TextLine *opens;      /* the DOMAINE line, if this is it or a heading just above it */
} Below;

typedef struct {
    GArray *lines;
    const TextLine *first, *end;
    Below *below; /* one a line, and one for the end */
} Text;

static void text_clear(Text *text)
{
    g_array_unref(text->lines);
    g_free(text->below);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Text, text_clear)

static const Below *below(const Text *text, const TextLine *line)
{
    return &text->below[line - text->first];
}

static Keyword keyword_in(const TextLine *line)
{
    return line->quoted ? KEYWORD_COUNT : line->keyword;
}

static bool is_one_word(const char *text)
{
    return *text && !*order_text_after_word(text);
}

/* "MESSAGE Ligue de Véga", "MESSAGE vega NOW" or "DOMAINE vega password", but not a sentence. */
static bool names_player(const TextLine *line, GHashTable *players)
{
    const char *rest = order_text_after_word(line->argument);
    if (!players || (line->keyword == KEYWORD_DOMAIN && !is_one_word(rest)))
        return false;
    g_autofree char *word = g_strndup(line->argument, strcspn(line->argument, " :"));
    return g_hash_table_contains(players, line->argument) ||
           ((!*rest || is_one_word(rest)) && g_hash_table_contains(players, word));
}

static bool stops_letter(const TextLine *line, GHashTable *players)
{
    Keyword keyword = keyword_in(line);
    return keyword == KEYWORD_END_MESSAGE ||
           ((keyword == KEYWORD_MESSAGE || keyword == KEYWORD_DOMAIN) &&
            names_player(line, players));
}

/* Not a sentence that starts with "Tour". */
static bool is_heading(const TextLine *line)
{
    return keyword_in(line) == KEYWORD_GAME ||
           (keyword_in(line) == KEYWORD_TURN && is_one_word(line->argument));
}

static Text text_read(const char *characters, GHashTable *players)
{
    Text text = {.lines = text_lines_split(characters)};
    size_t count = text.lines->len;
    text.first = ITEMS(TextLine, text.lines);
    text.end = count > 0 ? text.first + count : text.first;
    text.below = g_new(Below, count + 1);
    text.below[count] = (Below){text.end, text.end, NULL};
    for (size_t i = count; i-- > 0;) {
        const TextLine *line = &text.first[i];
        Below here = text.below[i + 1];
        if (keyword_in(line) == KEYWORD_DOMAIN)
            here.opens = line;
        else if (*line->folded && !is_heading(line))
            here.opens = NULL;
        if (stops_letter(line, players))
            here.letter_end = line;
        if (keyword_in(line) == KEYWORD_END || here.opens)
            here.block_end = line;
        text.below[i] = here;
    }
    return text;
}

static Block *block_new(void)
{
    Block *block = g_new(Block, 1);
    *block = (Block){.password = "",
                     .turn = BLOCK_NO_TURN,
                     .first_line = 1,
                     .lines = ARRAY_OF(OrderLine),
                     .texts = g_string_chunk_new(TEXT_CHUNK)};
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

/* A game may be named "Orion #2", so its line keeps what looks like a comment. */
static void read_game(Block *block, const TextLine *line)
{
    g_autofree char *typed =
        g_strconcat(line->typed, strstr(line->whole, line->typed) + strlen(line->typed), NULL);
    g_autofree char *folded = order_text_fold(typed);
    block->game = keep(block, order_text_after_word(folded));
}

static void read_turn(Block *block, const TextLine *line)
{
    gint64 turn;
    g_autofree char *number = g_strdup(line->argument);
    if (g_str_has_suffix(number, "."))
        number[strlen(number) - 1] = '\0';
    bool clear = g_ascii_string_to_signed(number, 10, 0, G_MAXINT32, &turn, NULL) &&
                 (block->turn == BLOCK_NO_TURN || block->turn == turn);
    block->turn = clear ? (int32_t)turn : BLOCK_BAD_TURN;
}

static void read_domain(Block *block, const TextLine *line)
{
    g_autofree char *typed = order_text_squeeze(g_strdup(line->typed));
    block->id = g_string_chunk_insert_len(block->texts, line->argument,
                                          (gssize)strcspn(line->argument, " :"));
    block->password = keep(block, order_text_after_word(order_text_after_word(typed)));
    block->first_line = line->number;
}

static void append_line_ends(GString *out, int32_t count)
{
    for (; count > 0; count--)
        g_string_append_c(out, '\n');
}

/* Returns the line after the letter. */
static const TextLine *read_letter(Block *block, OrderLine *order, const Text *text,
                                   const TextLine *first)
{
    const TextLine *stop = below(text, first)->letter_end;
    order->unclosed = stop == text->end || stop->keyword != KEYWORD_END_MESSAGE;
    if (order->unclosed)
        return MIN(stop, below(text, first)->block_end);
    g_autoptr(GString) body = g_string_new(NULL);
    for (const TextLine *line = first; line < stop; line++) {
        if (body->len > 0)
            append_line_ends(body, line->number - line[-1].number);
        g_string_append(body, line->whole);
    }
    order->body = keep(block, g_strchomp(body->str));
    return stop + 1;
}

/* Returns the next line to read. */
static const TextLine *read_line(Block *block, const Text *text, const TextLine *line)
{
    Keyword keyword = keyword_in(line);
    const TextLine *next = line + 1;
    if (keyword == KEYWORD_END) {
        block->closed = true;
    } else if (keyword == KEYWORD_ADD) {
        block->adds = true;
    } else if (keyword == KEYWORD_WAIT) {
        block->waits = true;
    } else if (keyword == KEYWORD_WITHDRAW) {
        block->withdraws = true;
    } else if (keyword == KEYWORD_GAME) {
        read_game(block, line);
    } else if (keyword == KEYWORD_TURN) {
        read_turn(block, line);
    } else if (*line->folded && !line->quoted) {
        OrderLine order = {line->number, keep(block, line->typed), keep(block, line->folded), NULL,
                           false};
        if (keyword == KEYWORD_MESSAGE)
            next = read_letter(block, &order, text, next);
        g_array_append_val(block->lines, order);
    }
    return next;
}

Block *block_bare_among(const char *text, GHashTable *players)
{
    g_auto(Text) parsed = text_read(text, players);
    Block *block = block_new();
    for (const TextLine *line = parsed.first; line != parsed.end && !block->closed;)
        line = read_line(block, &parsed, line);
    return block;
}

Block *block_bare(const char *text)
{
    return block_bare_among(text, NULL);
}

/* Comments count, since taking off a ";" is the commonest edit. Spaces, stars and the links that
 * clients add in angle brackets do not. */
static void take_fingerprint(Block *block, const TextLine *line, const TextLine *end)
{
    g_autoptr(GString) marks = g_string_new(NULL);
    for (; line < end; line++) {
        bool in_link = false;
        for (const char *at = line->whole; *at; at++) {
            in_link |=
                *at == '<' && (g_str_has_prefix(at, "<mailto:") || g_str_has_prefix(at, "<http"));
            if (!in_link && *at != ' ' && *at != '*')
                g_string_append_c(marks, *at);
            in_link &= *at != '>';
        }
    }
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, marks->str, -1);
    block->fingerprint = g_string_chunk_insert_len(block->texts, hash, FINGERPRINT_DIGITS);
}

/* From its first heading. Returns the line after the block. */
static const TextLine *read_block(Block *block, const Text *text, const TextLine *start)
{
    const TextLine *domain = start->quoted ? start : below(text, start)->opens;
    for (const TextLine *heading = start; heading < domain; heading++)
        read_line(block, text, heading);
    read_domain(block, domain);
    block->quoted = domain->quoted;
    const TextLine *line = domain + 1;
    while (line != text->end && !block->quoted && !block->closed && !below(text, line)->opens)
        line = read_line(block, text, line);
    block->top_line = start->number;
    block->end_line = line[-1].number;
    take_fingerprint(block, start, line);
    return line;
}

static bool starts_block(const Text *text, const TextLine *line)
{
    return line->keyword == KEYWORD_DOMAIN || (*line->folded && below(text, line)->opens);
}

/* A header over lines marked with ">" ends with them: what follows is the writer's own. */
static bool has_reply_header(const TextLine *line, const TextLine *end)
{
    for (; line < end; line++)
        if ((line + 1 == end || !line[1].quoted) && text_line_is_reply_header(line))
            return true;
    return false;
}

static void free_block(void *block)
{
    block_free(block);
}

GPtrArray *blocks_find(const char *text, GHashTable *players)
{
    g_auto(Text) parsed = text_read(text, players);
    GPtrArray *blocks = g_ptr_array_new_with_free_func(free_block);
    const TextLine *unsearched = parsed.first;
    bool returned = false;
    for (const TextLine *line = parsed.first; line != parsed.end && blocks->len < BLOCKS_MAX;) {
        if (!starts_block(&parsed, line)) {
            line++;
            continue;
        }
        const TextLine *start = line;
        Block *block = block_new();
        line = read_block(block, &parsed, start);
        g_ptr_array_add(blocks, block);
        if (block->quoted)
            continue;
        returned = returned || has_reply_header(unsearched, start);
        block->returned = returned;
        unsearched = block->closed ? line : start;
    }
    return blocks;
}

bool block_is_blank(const Block *block)
{
    return block->lines->len == 0 && !block->withdraws;
}

bool block_names_game(const Block *block, const char *name)
{
    g_autofree char *folded = order_text_fold(name);
    if (!block->game || !g_str_has_prefix(block->game, folded))
        return false;
    const char *rest = block->game + strlen(folded);
    rest += strspn(rest, " .");
    /* "#3" is a part of another game's name, and no comment. */
    return !*rest || *rest == ';' || (*rest == '#' && !g_ascii_isdigit(rest[strspn(rest, "# ")]));
}

void block_retype(Block *block, OrderLine *line, const char *typed)
{
    g_autofree char *folded = order_text_fold(typed);
    line->typed = keep(block, typed);
    line->folded = keep(block, folded);
}

char *block_orders_text(const Block *block)
{
    GString *out = g_string_new(NULL);
    int32_t number = 1;
    EACH (const OrderLine, line, block->lines) {
        append_line_ends(out, line->number - number);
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

char *block_as_file(const Block *block, const char *id, const char *password)
{
    GString *out = g_string_new(NULL);
    g_string_printf(out, "%s %s %s\n", keyword_text(KEYWORD_DOMAIN, LANGUAGE_EN), id, password);
    if (block->adds)
        g_string_append_printf(out, "%s\n", keyword_text(KEYWORD_ADD, LANGUAGE_EN));
    if (block->withdraws)
        g_string_append_printf(out, "%s\n", keyword_text(KEYWORD_WITHDRAW, LANGUAGE_EN));
    g_autofree char *orders = block_orders_text(block);
    g_string_append_printf(out, "%s%s\n", g_strchug(orders),
                           keyword_text(KEYWORD_END, LANGUAGE_EN));
    return g_string_free(out, FALSE);
}
