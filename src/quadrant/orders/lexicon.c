#include "quadrant/orders/lexicon.h"

#include "base/text.h"
#include "catalogs/quad_word.h"
#include "quadrant/orders/declension.h"
#include "quadrant/orders/syntax.h"

typedef struct {
    char **words; /* folded; a technology's name may have several */
    char *shown;
    QuadWordClass class;
    int32_t meaning;
} LexiconEntry;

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
    LexiconEntry entry = {quad_split_words(folded), g_strdup(shown), class, meaning};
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

static void add_names(QuadLexicon *lexicon, const QuadEntry *named, QuadWordClass class,
                      int32_t meaning)
{
    add(lexicon, named->id, class, meaning);
    add(lexicon, named->names[LANGUAGE_RU], class, meaning);
    add(lexicon, named->names[LANGUAGE_EN], class, meaning);
}

QuadLexicon *quad_lexicon_new(const QuadView *view)
{
    static const Message *const particles[QUAD_PARTICLES] = {
        &QUAD_WORD_TO,         &QUAD_WORD_FROM,       &QUAD_WORD_FOR,
        &QUAD_WORD_ALL,        &QUAD_WORD_STEAL,      &QUAD_WORD_POINTS,
        &QUAD_WORD_AND,        &QUAD_WORD_AGAINST,    &QUAD_WORD_THE_TECHNOLOGY,
        &QUAD_WORD_THE_PLANET, &QUAD_WORD_THE_EMPIRE, &QUAD_WORD_THE_TURN,
    };
    QuadLexicon *lexicon = g_new(QuadLexicon, 1);
    lexicon->entries = ARRAY_OF(LexiconEntry);
    for (int32_t verb = 0; verb < QUAD_VERBS; verb++)
        add_keyword(lexicon, quad_syntax[verb].keyword, QUAD_A_VERB, verb);
    add_keywords(lexicon, quad_ship_words, QUAD_SHIP_KINDS, QUAD_A_SHIP_KIND);
    add_keywords(lexicon, quad_treaty_words, QUAD_TREATY_KINDS, QUAD_A_TREATY);
    add_keywords(lexicon, particles, QUAD_PARTICLES, QUAD_A_PARTICLE);
    for (QuadTechnologyId id = QUAD_FIRST_TECHNOLOGY; id < QUAD_TECHNOLOGY_SLOTS; id++)
        add_names(lexicon, &view->rules->technologies[id], QUAD_A_TECHNOLOGY, id);
    for (int32_t card = 0; card < view->rules->card_count; card++)
        add_names(lexicon, &view->rules->cards[card].entry, QUAD_A_CARD, card);
    for (QuadEmpireId id = 1; id <= view->position.empire_count; id++)
        add(lexicon, view->names.empires[id], QUAD_AN_EMPIRE, id);
    return lexicon;
}

void quad_lexicon_free(QuadLexicon *lexicon)
{
    EACH (LexiconEntry, entry, lexicon->entries) {
        g_strfreev(entry->words);
        g_free(entry->shown);
    }
    g_array_unref(lexicon->entries);
    g_free(lexicon);
}

/* How well a line fits an entry: more words first, then the spelling as it stands. 0 for not. */
static size_t fit(const LexiconEntry *entry, char *const *line)
{
    bool is_name = entry->class & (QUAD_A_TECHNOLOGY | QUAD_AN_EMPIRE | QUAD_A_CARD);
    bool is_exact = true;
    size_t length = 0;
    for (; entry->words[length]; length++) {
        if (g_strcmp0(entry->words[length], line[length]) == 0)
            continue;
        if (!is_name || !line[length] || !quad_is_declined(line[length], entry->words[length]))
            return 0;
        is_exact = false;
    }
    return length > 0 ? 2 * length + is_exact : 0;
}

bool quad_take(QuadCursor *cursor, QuadWordClass class, int32_t *meaning)
{
    const LexiconEntry *found = NULL;
    size_t best = 0;
    bool is_ambiguous = false;
    EACH (const LexiconEntry, entry, cursor->lexicon->entries) {
        size_t rating = entry->class == class ? fit(entry, cursor->word) : 0;
        if (rating > best) {
            found = entry;
            best = rating;
            is_ambiguous = false;
        } else if (found && rating == best) {
            is_ambiguous |= entry->meaning != found->meaning;
        }
    }
    if (!found || is_ambiguous)
        return false;
    *meaning = found->meaning;
    cursor->word += g_strv_length(found->words);
    return true;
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

void quad_skip_ship_noun(QuadCursor *cursor)
{
    QuadCursor ahead = *cursor;
    int32_t kind = 0;
    if (quad_take(&ahead, QUAD_A_SHIP_KIND, &kind) && kind == QUAD_BASIC)
        *cursor = ahead;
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
    EACH (const LexiconEntry, entry, cursor->lexicon->entries)
        if ((entry->class & classes) && entry->words[0])
            speller_offer(&speller, entry->words[0], entry->shown);
    return speller.best;
}
