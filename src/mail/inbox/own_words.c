#include "mail/inbox/own_words.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "catalogs/club.h"
#include "host/orders/letters.h"
#include "mail/requests/request.h"

enum { LINES_READ = 400, GREETING_MAX_OTHER_WORDS = 1 };

static bool is_in_block(const GArray *found, const TextLine *line)
{
    EACH (const FoundBlock, item, found)
        if (!item->file && item->block->top_line <= line->number &&
            line->number <= item->block->end_line)
            return true;
    return false;
}

/* A signature ends them, and so does a header above text that is not marked as quoted. */
static void append_body(const Reply *reply, const GArray *found, GString *words)
{
    g_autoptr(GArray) lines = text_lines_split(reply->arrival->parsed->body);
    const TextLine *all = ITEMS(TextLine, lines);
    for (guint i = 0, read = 0; i < lines->len && read < LINES_READ && words->len < LETTER_MAX;
         i++) {
        const TextLine *line = &all[i];
        if (line->quoted)
            continue;
        read++;
        bool is_header = text_line_is_reply_header(line);
        if (is_in_block(found, line) || (is_header && i + 1 < lines->len && line[1].quoted))
            continue;
        if (is_header || g_str_equal(line->whole, "--"))
            return;
        g_autoptr(Request) request = request_of_line(line->whole, reply->context->folder);
        if (request && reply->request)
            continue;
        if (words->len > 0)
            g_string_append(words, line->number > line[-1].number + 1 ? "\n\n" : "\n");
        g_string_append(words, line->whole);
    }
}

char *own_words_of(const Reply *reply, const GArray *found)
{
    g_autoptr(GString) words = g_string_new("");
    append_body(reply, found, words);
    /* Some write all in the subject. Ours start with a name in brackets. */
    const char *subject = reply->arrival->parsed->subject;
    if (words->len == 0 && found->len == 0 && !reply->request && !strchr(subject, '[') &&
        own_words_are_more_than_greeting(reply, subject))
        g_string_assign(words, subject);
    return g_strstrip(
        g_utf8_substring(words->str, 0, MIN(g_utf8_strlen(words->str, -1), LETTER_MAX)));
}

/* A new set of its folded words. */
static GHashTable *words_in(const char *text)
{
    GHashTable *set = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *folded = text_fold(text);
    g_auto(GStrv) words = g_regex_split_simple("\\PL+", folded, 0, 0);
    for (char **word = words; *word; word++)
        if (g_utf8_strlen(*word, -1) > 1)
            g_hash_table_add(set, g_strdup(*word));
    return set;
}

/* A new text. A last line of up to three words, each with a capital, is taken for a name. */
static char *without_writers_name(const char *words)
{
    const char *last = strrchr(words, '\n');
    bool is_name = last && g_regex_match_simple("^\\s*(\\p{Lu}[\\pL.'-]*+\\s*){1,3}$", last, 0, 0);
    return g_strndup(words, is_name ? (size_t)(last - words) : strlen(words));
}

bool own_words_are_more_than_greeting(const Reply *reply, const char *words)
{
    const Folder *folder = reply->context->folder;
    g_autoptr(GString) usual = g_string_new(folder->setup.name);
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        g_string_append_printf(usual, " %s", CLUB_COURTESIES.text[language]);
    g_string_append_printf(usual, " %s %s", reply->arrival->parsed->sender,
                           reply->recipient.seat == NO_SEAT ? "" : reply_player(reply)->name);
    g_autoptr(GHashTable) expected = words_in(usual->str);
    g_autofree char *message = without_writers_name(words);
    g_autoptr(GHashTable) typed = words_in(message);
    g_autoptr(GList) list = g_hash_table_get_keys(typed);
    int others = 0;
    for (const GList *link = list; link; link = link->next)
        others += !g_hash_table_contains(expected, link->data);
    return others > GREETING_MAX_OTHER_WORDS || (others > 0 && strchr(words, '?'));
}
