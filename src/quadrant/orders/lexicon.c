#include "quadrant/orders/lexicon.h"

#include "base/text.h"
#include "catalogs/quad_word.h"
#include "quadrant/orders/syntax.h"

typedef struct {
    char **words; /* folded; a technology's name may have several */
    char *shown;
    QuadWordClass class;
    int32_t meaning;
} Entry;

struct QuadLexicon {
    GArray *entries;
};

char **quad_split_words(const char *folded)
{
    char **words = g_strsplit_set(folded, " ,.:!+\"", -1);
    char **kept = words;
    for (char **word = words; *word; word++) {
        if (**word)
            *kept++ = *word;
        else
            g_free(*word);
    }
    *kept = NULL;
    return words;
}

static void add(QuadLexicon *lexicon, const char *shown, QuadWordClass class, int32_t meaning)
{
    g_autofree char *folded = text_fold(shown);
    Entry entry = {quad_split_words(folded), g_strdup(shown), class, meaning};
    g_array_append_val(lexicon->entries, entry);
}

static void add_keyword(QuadLexicon *lexicon, const Message *keyword, QuadWordClass class,
                        int32_t meaning)
{
    static const Language languages[] = {LANGUAGE_RU, LANGUAGE_EN};
    EACH_IN (const Language, language, languages, G_N_ELEMENTS(languages)) {
        g_auto(GStrv) spellings = g_strsplit(keyword->text[*language], " ", -1);
        for (char **spelling = spellings; *spelling; spelling++)
            add(lexicon, *spelling, class, meaning);
    }
}

static void add_keywords(QuadLexicon *lexicon, const Message *const *keywords, int32_t count,
                         QuadWordClass class)
{
    for (int32_t meaning = 0; meaning < count; meaning++)
        add_keyword(lexicon, keywords[meaning], class, meaning);
}

QuadLexicon *quad_lexicon_new(const QuadView *view)
{
    static const Message *const particles[QUAD_PARTICLES] = {
        &QUAD_WORD_TO,    &QUAD_WORD_FROM,   &QUAD_WORD_FOR, &QUAD_WORD_ALL,
        &QUAD_WORD_STEAL, &QUAD_WORD_POINTS, &QUAD_WORD_AND,
    };
    QuadLexicon *lexicon = g_new(QuadLexicon, 1);
    lexicon->entries = ARRAY_OF(Entry);
    for (int32_t verb = 0; verb < QUAD_VERBS; verb++)
        add_keyword(lexicon, quad_syntax[verb].keyword, QUAD_A_VERB, verb);
    add_keywords(lexicon, quad_ship_words, QUAD_SHIP_KINDS, QUAD_A_SHIP_KIND);
    add_keywords(lexicon, quad_treaty_words, QUAD_TREATY_KINDS, QUAD_A_TREATY);
    add_keywords(lexicon, particles, QUAD_PARTICLES, QUAD_A_PARTICLE);
    for (QuadTechnologyId id = QUAD_FIRST_TECHNOLOGY; id < QUAD_TECHNOLOGY_SLOTS; id++) {
        const QuadEntry *technology = &view->rules->technologies[id];
        add(lexicon, technology->id, QUAD_A_TECHNOLOGY, id);
        add(lexicon, technology->names[LANGUAGE_RU], QUAD_A_TECHNOLOGY, id);
        add(lexicon, technology->names[LANGUAGE_EN], QUAD_A_TECHNOLOGY, id);
    }
    for (QuadEmpireId id = 1; id <= view->position.empire_count; id++)
        add(lexicon, view->names.empires[id], QUAD_AN_EMPIRE, id);
    return lexicon;
}

void quad_lexicon_free(QuadLexicon *lexicon)
{
    EACH (Entry, entry, lexicon->entries) {
        g_strfreev(entry->words);
        g_free(entry->shown);
    }
    g_array_unref(lexicon->entries);
    g_free(lexicon);
}

/* How many of the line's words are the entry, or 0. */
static size_t match(const Entry *entry, char *const *line)
{
    size_t length = 0;
    for (; entry->words[length]; length++)
        if (g_strcmp0(entry->words[length], line[length]) != 0)
            return 0;
    return length;
}

bool quad_take(QuadCursor *cursor, QuadWordClass class, int32_t *meaning)
{
    size_t longest = 0;
    EACH (const Entry, entry, cursor->lexicon->entries) {
        size_t length = entry->class == class ? match(entry, cursor->word) : 0;
        if (length > longest) {
            longest = length;
            *meaning = entry->meaning;
        }
    }
    cursor->word += longest;
    return longest > 0;
}

bool quad_take_particle(QuadCursor *cursor, QuadParticle particle)
{
    QuadCursor ahead = *cursor;
    int32_t found = 0;
    if (!quad_take(&ahead, QUAD_A_PARTICLE, &found) || found != (int32_t)particle)
        return false;
    *cursor = ahead;
    return true;
}

bool quad_take_number(QuadCursor *cursor, int32_t *number)
{
    guint64 value = 0;
    if (!*cursor->word ||
        !g_ascii_string_to_unsigned(*cursor->word, 10, 1, QUAD_MAX_POINTS, &value, NULL))
        return false;
    *number = (int32_t)value;
    cursor->word++;
    return true;
}

const char *quad_suggest(const QuadCursor *cursor, unsigned classes)
{
    Speller speller = speller_for(*cursor->word);
    EACH (const Entry, entry, cursor->lexicon->entries)
        if ((entry->class & classes) && entry->words[0])
            speller_offer(&speller, entry->words[0], entry->shown);
    return speller.best;
}
