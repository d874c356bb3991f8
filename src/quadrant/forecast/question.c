#include "quadrant/forecast/question.h"

#include "base/error.h"
#include "base/text.h"
#include "catalogs/quad_forecast.h"
#include "quadrant/model/order.h"
#include "quadrant/model/queries.h"
#include "quadrant/orders/lexicon.h"

enum { MAX_LETTERS = 400 };

/* These give what is wrong, or a phrase with no message. */
static Phrase read_ships(QuadCursor *cursor, QuadSide *side, int32_t count)
{
    int32_t kind = 0;
    if (!quad_take(cursor, QUAD_A_SHIP_KIND, &kind))
        return *PHRASE(&QUAD_FORECAST_LONE_NUMBER, count);
    if (!quad_is_warship((QuadShipKind)kind))
        quad_skip_ship_noun(cursor);
    if (side->ship_count + count > QUAD_MAX_SHIPS)
        return *PHRASE(&QUAD_FORECAST_TOO_MANY, QUAD_MAX_SHIPS);
    for (; count > 0; count--)
        side->ships[side->ship_count++] = (QuadShipKind)kind;
    return (Phrase){0};
}

static Phrase set_card(QuadSide *side, const QuadCard *card)
{
    if (side->card)
        return *PHRASE(&QUAD_FORECAST_TWO_CARDS);
    side->card = card;
    return (Phrase){0};
}

static Phrase read_item(QuadCursor *cursor, const QuadView *view, QuadSide *side)
{
    QuadCursor ahead = *cursor;
    const char *word = *cursor->word;
    int32_t meaning = 1;
    if (quad_take_number(cursor, &meaning))
        return read_ships(cursor, side, meaning);
    if (quad_take(&ahead, QUAD_A_SHIP_KIND, &meaning))
        return read_ships(cursor, side, 1);
    if (quad_take(cursor, QUAD_AN_EMPIRE, &meaning)) {
        side->is_own = meaning == view->own->id;
        return set_card(side, quad_card(&view->position, &view->position.empires[meaning]));
    }
    if (quad_take(cursor, QUAD_A_CARD, &meaning))
        return set_card(side, &view->rules->cards[meaning]);
    if (quad_take(cursor, QUAD_A_TECHNOLOGY, &meaning))
        side->technologies[meaning] = true;
    else if (quad_take(cursor, QUAD_A_VERB, &meaning) && meaning == QUAD_DO_MEGAPOLIS)
        side->has_megapolis = true;
    else if (*cursor->word != word || !quad_take_particle(cursor, QUAD_AND))
        return *PHRASE(&QUAD_FORECAST_UNKNOWN_WORD, word);
    return (Phrase){0};
}

static Phrase read_sides(QuadCursor *cursor, const QuadView *view, QuadQuestion *question)
{
    QuadSide *side = &question->attacker;
    while (*cursor->word) {
        if (quad_take_particle(cursor, QUAD_AGAINST)) {
            if (side == &question->defender)
                return *PHRASE(&QUAD_FORECAST_TWO_SIDES);
            side = &question->defender;
            continue;
        }
        Phrase wrong = read_item(cursor, view, side);
        if (wrong.message)
            return wrong;
    }
    if (question->attacker.ship_count == 0 || question->defender.ship_count == 0)
        return *PHRASE(&QUAD_FORECAST_TWO_SIDES);
    EACH_IN (const QuadShipKind, cover, side->ships + 1, side->ship_count - 1)
        if (!quad_is_warship(*cover))
            return *PHRASE(&QUAD_FORECAST_ONE_TARGET);
    return (Phrase){0};
}

static bool refuse(const Phrase *wrong, Language language, GError **error)
{
    g_autofree char *reason = phrase_text(language, wrong);
    g_autofree char *text = said(language, &QUAD_FORECAST_NOT_UNDERSTOOD, reason);
    return fail(error, "%s", text);
}

bool quad_question_read(QuadQuestion *question, const char *text, const QuadView *view,
                        Language language, GError **error)
{
    if (g_utf8_strlen(text, -1) > MAX_LETTERS)
        return refuse(PHRASE(&QUAD_FORECAST_TOO_LONG, MAX_LETTERS), language, error);
    g_autoptr(QuadLexicon) lexicon = quad_lexicon_new(view);
    g_autofree char *folded = text_fold(text);
    g_auto(GStrv) words = quad_split_words(folded);
    *question = (QuadQuestion){0};
    Phrase wrong = read_sides(&(QuadCursor){lexicon, words}, view, question);
    return !wrong.message || refuse(&wrong, language, error);
}
