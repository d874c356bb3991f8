#include "host/orders/unwrap.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"

enum {
    /* Clients wrap at 70 to 78 columns, some counting bytes; spaces may since have been trimmed. */
    WRAP_MIN_BYTES = 64,
    WRAP_MAX_COLUMNS = 80,
    MAX_PIECES = 13,
    /* Each try has the game read the whole block, so the tries have this many bytes in all. */
    MAX_TRIED_BYTES = 100000,
    MAX_TRIES = 100,
};

typedef struct {
    Block *block;
    const Game *game;
    const GameView *view;
    Language language;
    GHashTable *refused; /* the numbers of the lines that the game refuses */
    size_t tries_left;
} Unwrapping;

static GHashTable *refused_lines(const Verdicts *verdicts)
{
    GHashTable *refused = g_hash_table_new(NULL, NULL);
    EACH (const Verdict, verdict, verdicts->items)
        if (verdict->refusal)
            g_hash_table_add(refused, GINT_TO_POINTER(verdict->line));
    return refused;
}

static bool is_refused(GHashTable *refused, const OrderLine *line)
{
    return g_hash_table_contains(refused, GINT_TO_POINTER(line->number));
}

/* Every ending that a client could have broken off a comment of the ready block. */
static GHashTable *example_endings(const Unwrapping *work)
{
    g_autoptr(GString) examples = g_string_new(NULL);
    work->game->order_examples(work->view, examples);
    g_auto(GStrv) lines = g_strsplit(examples->str, "\n", -1);
    GHashTable *endings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (char **raw = lines; *raw; raw++) {
        g_autofree char *line = text_line(*raw);
        if (strlen(*raw) <= WRAP_MIN_BYTES)
            continue;
        for (const char *space = line + strlen(line) / 4; (space = strchr(space, ' ')); space++) {
            g_autoptr(GArray) ending = text_lines_split(space + 1);
            EACH (const TextLine, read, ending)
                g_hash_table_add(endings, g_strdup(read->typed));
        }
    }
    return endings;
}

static void drop_comment_endings(const Unwrapping *work)
{
    GArray *lines = work->block->lines;
    g_autoptr(GHashTable) endings = example_endings(work);
    guint kept = 0;
    EACH (const OrderLine, line, lines)
        if (!is_refused(work->refused, line) || !g_hash_table_contains(endings, line->typed))
            ITEMS(OrderLine, lines)[kept++] = *line;
    g_array_set_size(lines, kept);
}

/* An order that stands by itself goes on only if it is as long as a wrapped line. */
static bool may_go_on(const Unwrapping *work, const OrderLine *line)
{
    const OrderLine *next = line + 1;
    if (line->body || line->unclosed || next->body || next->unclosed ||
        !is_refused(work->refused, next))
        return false;
    return is_refused(work->refused, line) ||
           (strlen(line->typed) + 1 + strcspn(next->typed, " ") > WRAP_MIN_BYTES &&
            text_width(line->typed) <= WRAP_MAX_COLUMNS);
}

/* Keeps the lines from `first` to `last` as one, if the game accepts that. */
static bool try_joining(Unwrapping *work, guint first, guint last)
{
    Block trial = *work->block;
    g_autoptr(GArray) lines = g_array_copy(trial.lines);
    OrderLine *whole = &ITEMS(OrderLine, lines)[first];
    g_autoptr(GString) typed = g_string_new(whole->typed);
    for (guint i = first + 1; i <= last; i++)
        g_string_append(g_string_append_c(typed, ' '), ITEMS(OrderLine, lines)[i].typed);
    block_retype(work->block, whole, typed->str);
    trial.lines = g_array_remove_range(lines, first + 1, last - first);

    g_autoptr(Verdicts) verdicts = verdicts_new(work->language);
    work->game->free_orders(work->game->read_orders(work->view, &trial, verdicts));
    g_autoptr(GHashTable) refused = refused_lines(verdicts);
    if (is_refused(refused, whole))
        return false;
    g_array_unref(work->block->lines);
    work->block->lines = g_steal_pointer(&lines);
    g_hash_table_unref(work->refused);
    work->refused = g_steal_pointer(&refused);
    return true;
}

static bool join_from(Unwrapping *work, guint first)
{
    const GArray *lines = work->block->lines;
    for (guint last = first + 1; last < MIN(lines->len, first + MAX_PIECES); last++) {
        if (work->tries_left == 0 || !may_go_on(work, &ITEMS(OrderLine, lines)[last - 1]))
            return false;
        work->tries_left--;
        if (try_joining(work, first, last))
            return true;
    }
    return false;
}

static size_t tries_for(const Block *block)
{
    size_t size = 1;
    EACH (const OrderLine, line, block->lines)
        size += strlen(line->typed) + 1;
    return MIN(MAX_TRIES, MAX_TRIED_BYTES / size);
}

bool unwrap_orders(Block *block, const Game *game, const GameView *view, const Verdicts *verdicts)
{
    guint count = block->lines->len;
    Unwrapping work = {block,           game, view, verdicts->language, refused_lines(verdicts),
                       tries_for(block)};
    drop_comment_endings(&work);
    for (guint first = 0; first < block->lines->len;)
        first += !join_from(&work, first);
    g_hash_table_unref(work.refused);
    return block->lines->len != count;
}
