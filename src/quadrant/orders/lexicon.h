/* The words that orders may use, in any language, and a cursor that reads them from a line. */
#pragma once

#include "quadrant/view/view.h"

typedef enum {
    QUAD_A_VERB = 1 << 0,
    QUAD_A_SHIP_KIND = 1 << 1,
    QUAD_A_TREATY = 1 << 2,
    QUAD_A_TECHNOLOGY = 1 << 3,
    QUAD_AN_EMPIRE = 1 << 4,
    QUAD_A_PARTICLE = 1 << 5,
    QUAD_A_CARD = 1 << 6,
} QuadWordClass;

typedef enum {
    QUAD_TO,
    QUAD_FROM,
    QUAD_FOR,
    QUAD_ALL,
    QUAD_STEAL,
    QUAD_POINTS,
    QUAD_AND,
    QUAD_AGAINST,
    QUAD_THE_TECHNOLOGY,
    QUAD_THE_PLANET,
    QUAD_THE_EMPIRE,
    QUAD_THE_TURN,
    QUAD_PARTICLES
} QuadParticle;

typedef struct QuadLexicon QuadLexicon;

QuadLexicon *quad_lexicon_new(const QuadView *view);
void quad_lexicon_free(QuadLexicon *lexicon);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QuadLexicon, quad_lexicon_free)

/* A folded text cut into words, without punctuation. Free it with g_strfreev. */
char **quad_split_words(const char *folded);

typedef struct {
    const QuadLexicon *lexicon;
    char *const *word; /* the next; NULL at the end of the line */
} QuadCursor;

/* Each of these steps over what it finds, and stays put otherwise. A Russian name may be declined,
 * unless that form fits two names. */
bool quad_take(QuadCursor *cursor, QuadWordClass class, int32_t *meaning);
bool quad_take_particle(QuadCursor *cursor, QuadParticle particle);
/* The noun of "2 trader ships". */
void quad_skip_ship_noun(QuadCursor *cursor);
/* From 1 up. */
bool quad_take_number(QuadCursor *cursor, int32_t *number);

/* The nearest spelling of the next word among some classes, as it is shown; or NULL. */
const char *quad_suggest(const QuadCursor *cursor, unsigned classes);
