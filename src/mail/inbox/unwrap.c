#include "mail/inbox/unwrap.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"

/* Clients wrap at 72 to 78 columns, some counting bytes; spaces may since have been trimmed. */
enum { WRAP_MIN_BYTES = 68, WRAP_MAX_COLUMNS = 80 };

static bool may_be_halves(const OrderLine *first, const OrderLine *second)
{
    return !first->body && !second->body && !first->unclosed && !second->unclosed &&
           strlen(first->typed) + 1 + strcspn(second->typed, " ") > WRAP_MIN_BYTES &&
           text_width(first->typed) <= WRAP_MAX_COLUMNS;
}

/* The numbers of the lines that the game refuses. */
static GHashTable *refused_lines(const Block *block, const OrderCheck *check, Language language)
{
    g_autoptr(Verdicts) verdicts = verdicts_new(language);
    check->game->free_orders(check->game->read_orders(check->view, block, verdicts));
    GHashTable *refused = g_hash_table_new(NULL, NULL);
    EACH (const Verdict, verdict, verdicts->items)
        if (verdict->refusal)
            g_hash_table_add(refused, GINT_TO_POINTER(verdict->line));
    return refused;
}

static bool holds(GHashTable *numbers, const OrderLine *line)
{
    return numbers && g_hash_table_contains(numbers, GINT_TO_POINTER(line->number));
}

static const char *joined(Block *block, const char *first, const char *second)
{
    g_autofree char *text = g_strconcat(first, " ", second, NULL);
    return g_string_chunk_insert(block->texts, text);
}

/* The block's lines, with each of `tails` joined to the line before unless that is in `spared`. */
static GArray *join_lines(Block *block, GHashTable *tails, GHashTable *spared)
{
    GArray *lines = ARRAY_OF(OrderLine);
    const OrderLine *end = ITEMS(OrderLine, block->lines) + block->lines->len;
    for (const OrderLine *line = ITEMS(OrderLine, block->lines); line < end; line++) {
        OrderLine whole = *line;
        if (line + 1 < end && holds(tails, line + 1) && !holds(spared, line) &&
            may_be_halves(line, line + 1)) {
            line++;
            whole.typed = joined(block, whole.typed, line->typed);
            whole.folded = joined(block, whole.folded, line->folded);
        }
        g_array_append_val(lines, whole);
    }
    return lines;
}

static bool may_be_wrapped(const Block *block)
{
    const OrderLine *lines = ITEMS(OrderLine, block->lines);
    for (guint i = 1; i < block->lines->len; i++)
        if (may_be_halves(&lines[i - 1], &lines[i]))
            return true;
    return false;
}

static void join_halves(Block *block, const OrderCheck *check, Language language)
{
    if (!may_be_wrapped(block))
        return;
    g_autoptr(GHashTable) tails = refused_lines(block, check, language);
    g_autoptr(GArray) all_joined = join_lines(block, tails, NULL);
    Block trial = *block;
    trial.lines = all_joined;
    g_autoptr(GHashTable) no_better = refused_lines(&trial, check, language);

    GArray *lines = join_lines(block, tails, no_better);
    g_array_unref(block->lines);
    block->lines = lines;
}

/* Every ending that a client could have broken off a comment of the ready block. */
static GHashTable *example_endings(const OrderCheck *check)
{
    g_autoptr(GString) examples = g_string_new(NULL);
    check->game->order_examples(check->view, examples);
    g_auto(GStrv) lines = g_strsplit(examples->str, "\n", -1);
    GHashTable *endings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (char **raw = lines; *raw; raw++) {
        g_autofree char *line = text_line(*raw);
        if (strlen(*raw) <= WRAP_MIN_BYTES)
            continue;
        for (const char *space = line + strlen(line) / 4; (space = strchr(space, ' ')); space++)
            g_hash_table_add(endings, g_strchomp(g_strndup(space + 1, strcspn(space + 1, ";#"))));
    }
    return endings;
}

static void drop_comment_endings(Block *block, const OrderCheck *check, Language language)
{
    g_autoptr(GHashTable) endings = example_endings(check);
    g_autoptr(GHashTable) refused = NULL;
    for (guint i = block->lines->len; i-- > 0;) {
        const OrderLine *line = &ITEMS(OrderLine, block->lines)[i];
        if (!g_hash_table_contains(endings, line->typed))
            continue;
        if (!refused)
            refused = refused_lines(block, check, language);
        if (holds(refused, line))
            g_array_remove_index(block->lines, i);
    }
}

void unwrap_orders(Block *block, const OrderCheck *check, Language language)
{
    join_halves(block, check, language);
    drop_comment_endings(block, check, language);
}
