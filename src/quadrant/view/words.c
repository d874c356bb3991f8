#include "quadrant/view/words.h"

#include "catalogs/quad_term.h"

const Message *const quad_ship_terms[QUAD_SHIP_KINDS] = {&QUAD_TERM_BASIC, &QUAD_TERM_TRADER,
                                                         &QUAD_TERM_ZEUS, &QUAD_TERM_ACHILLES};

const Message *const quad_building_terms[QUAD_BUILDING_KINDS] = {&QUAD_TERM_BASE,
                                                                 &QUAD_TERM_MEGAPOLIS};

const Message *const quad_treaty_terms[QUAD_TREATY_KINDS] = {&QUAD_TERM_PACT, &QUAD_TERM_PEACE,
                                                             &QUAD_TERM_ALLIANCE};

const Message *const quad_measure_terms[QUAD_MEASURE_KINDS] = {
    &QUAD_TERM_COUNT_KILLS,    &QUAD_TERM_COUNT_CAPTURES,     &QUAD_TERM_COUNT_BOARDINGS,
    &QUAD_TERM_COUNT_RUNS,     &QUAD_TERM_COUNT_INTELLIGENCE, &QUAD_TERM_COUNT_JUMPS,
    &QUAD_TERM_COUNT_COLONIES, &QUAD_TERM_COUNT_LEVELS,       &QUAD_TERM_COUNT_LARGE_PLANETS,
    &QUAD_TERM_COUNT_SEGMENTS, &QUAD_TERM_COUNT_BUILDINGS,
};

const Message *const quad_measure_counts[QUAD_MEASURE_KINDS] = {
    &QUAD_TERM_SO_MANY_KILLS,    &QUAD_TERM_SO_MANY_CAPTURES,     &QUAD_TERM_SO_MANY_BOARDINGS,
    &QUAD_TERM_SO_MANY_RUNS,     &QUAD_TERM_SO_MANY_INTELLIGENCE, &QUAD_TERM_SO_MANY_JUMPS,
    &QUAD_TERM_SO_MANY_COLONIES, &QUAD_TERM_SO_MANY_LEVELS,       &QUAD_TERM_SO_MANY_LARGE_PLANETS,
    &QUAD_TERM_SO_MANY_SEGMENTS, &QUAD_TERM_SO_MANY_BUILDINGS,
};

const Message *const quad_source_terms[QUAD_SOURCE_KINDS] = {
    &QUAD_TERM_PLANETS,         &QUAD_TERM_FOR_BUILDINGS, &QUAD_TERM_TECHNOLOGIES,
    &QUAD_TERM_FOR_PEACEMAKER,  &QUAD_TERM_FOR_INFLUENCE, &QUAD_TERM_FOR_KILLS,
    &QUAD_TERM_FOR_HEROISM,     &QUAD_TERM_FOR_CAPTURES,  &QUAD_TERM_FOR_HOME_LOST,
    &QUAD_TERM_FOR_SUPERIORITY, &QUAD_TERM_FOR_DEALS,     &QUAD_TERM_FOR_FINES,
    &QUAD_TERM_FOR_ACHIEVEMENT, &QUAD_TERM_FOR_CARGO,     &QUAD_TERM_FOR_PIRACY,
    &QUAD_TERM_FOR_ESPIONAGE,   &QUAD_TERM_FOR_AWARDS,
};

const QuadTraitTerms quad_trait_terms[QUAD_TRAIT_KINDS] = {
    {&QUAD_TERM_ATTACK, &QUAD_TERM_ATTACK_CHANGE, false},
    {&QUAD_TERM_DEFENSE, &QUAD_TERM_DEFENSE_CHANGE, false},
    {&QUAD_TERM_COLONIZE, &QUAD_TERM_COLONIZE_CHANGE, true},
    {&QUAD_TERM_LOSS, &QUAD_TERM_LOSS_CHANGE, false},
    {&QUAD_TERM_PORTAL_LOSS, &QUAD_TERM_PORTAL_LOSS_CHANGE, false},
    {&QUAD_TERM_LOGISTICS, &QUAD_TERM_LOGISTICS_CHANGE, false},
    {&QUAD_TERM_SPEED, &QUAD_TERM_SPEED_CHANGE, false},
    {&QUAD_TERM_SIGHT, &QUAD_TERM_SIGHT_CHANGE, false},
    {&QUAD_TERM_REACH, &QUAD_TERM_REACH_CHANGE, false},
    {&QUAD_TERM_BUILDS, &QUAD_TERM_BUILDS_CHANGE, false},
    {&QUAD_TERM_MEGAPOLIS_PLANETS, &QUAD_TERM_MEGAPOLIS_PLANETS_CHANGE, false},
    {&QUAD_TERM_SPY, &QUAD_TERM_SPY_CHANGE, true},
    {&QUAD_TERM_BOARD, &QUAD_TERM_BOARD_CHANGE, true},
    {&QUAD_TERM_DEDUCTION, &QUAD_TERM_DEDUCTION_CHANGE, false},
    {&QUAD_TERM_CRYPTO, NULL, false},
    {&QUAD_TERM_WRATH, NULL, false},
    {&QUAD_TERM_KILL_POINTS, &QUAD_TERM_KILL_POINTS_CHANGE, false},
    {&QUAD_TERM_CAPTURE_POINTS, &QUAD_TERM_CAPTURE_POINTS_CHANGE, false},
};

static Value subject_of(const QuadView *view, const QuadEvent *event, QuadCellName *cell)
{
    static const Message *const *const terms[QUAD_TOPICS] = {
        [QUAD_OF_SHIP_KIND] = quad_ship_terms, [QUAD_OF_BUILDING] = quad_building_terms,
        [QUAD_OF_TREATY] = quad_treaty_terms,  [QUAD_OF_MEASURE] = quad_measure_terms,
        [QUAD_OF_SOURCE] = quad_source_terms,
    };
    switch (event->topic) {
    case QUAD_NO_TOPIC:
        return value_of_text("");
    case QUAD_OF_TECHNOLOGY:
        return value_of_text(view->rules->technologies[event->subject].names[view->language]);
    case QUAD_OF_EMPIRE:
        return value_of_text(view->names.empires[event->subject]);
    case QUAD_OF_CELL:
        *cell = quad_cell_name(event->subject);
        return value_of_text(cell->text);
    default:
        return value_of_message(terms[event->topic][event->subject]);
    }
}

Phrase quad_event_phrase(const QuadView *view, const QuadEvent *event, QuadEventTexts *texts)
{
    enum { SUBJECT_SLOT = 3 };
    const char *other = event->other != QUAD_NOBODY ? view->names.empires[event->other] : "";
    const int32_t *numbers = event->numbers;
    texts->cell = quad_cell_name(event->cell);
    Phrase phrase = *PHRASE(event->what, other, texts->cell.text, event->ship, "", numbers[0],
                            numbers[1], numbers[2], numbers[3]);
    phrase.values[SUBJECT_SLOT] = subject_of(view, event, &texts->subject);
    return phrase;
}

char *quad_event_text(const QuadView *view, const QuadEvent *event)
{
    QuadEventTexts texts;
    Phrase phrase = quad_event_phrase(view, event, &texts);
    return phrase_text(view->language, &phrase);
}

static void list_good(GString *list, Language language, const Phrase *good)
{
    phrase_append(g_string_append(list, list->len > 0 ? ", " : ""), language, good);
}

char *quad_goods_text(const QuadView *view, const QuadGoods *goods)
{
    static const Message *const promises[QUAD_TREATY_KINDS] = {
        &QUAD_TERM_GOODS_PACT, &QUAD_TERM_GOODS_PEACE, &QUAD_TERM_GOODS_ALLIANCE};
    Language language = view->language;
    QuadCellName planet = quad_cell_name(goods->planet);
    GString *list = g_string_new(NULL);
    if (goods->points > 0)
        list_good(list, language, PHRASE(&QUAD_TERM_GOODS_POINTS, goods->points));
    if (goods->planet != QUAD_NOWHERE)
        list_good(list, language, PHRASE(&QUAD_TERM_GOODS_PLANET, planet.text));
    if (goods->technology != QUAD_NO_TECHNOLOGY)
        list_good(list, language,
                  PHRASE(&QUAD_TERM_GOODS_TECHNOLOGY,
                         view->rules->technologies[goods->technology].names[language]));
    for (QuadTreaty treaty = 0; treaty < QUAD_TREATY_KINDS; treaty++)
        if (goods->promises[treaty])
            list_good(list, language, PHRASE(promises[treaty]));
    return g_string_free(list, FALSE);
}
