/* The technologies, and the cards in play. */
#include "catalogs/quad_term.h"
#include "quadrant/report/sections.h"

static void list_effects(const QuadReport *report, GString *list, const QuadEntry *technology)
{
    for (QuadTrait trait = 0; trait < QUAD_TRAIT_KINDS; trait++) {
        if (technology->traits[trait] == 0)
            continue;
        const QuadTraitTerms *terms = &quad_trait_terms[trait];
        g_autofree char *change =
            g_strdup_printf("%+d", technology->traits[trait] * (terms->is_roll_needed ? -1 : 1));
        quad_list_add(report, list,
                      terms->change ? PHRASE(terms->change, change)
                                    : PHRASE(terms->value, technology->traits[trait]));
    }
}

/* Once the player can research no more, only his own. */
void quad_write_technologies(const QuadReport *report)
{
    const QuadRules *rules = report->view->rules;
    bool shows_all = quad_technology_count(report->own) < rules->limits.technologies;
    writer_section(report->writer, &QUAD_TERM_TECHNOLOGIES);
    for (QuadTechnologyId id = QUAD_FIRST_TECHNOLOGY; id < QUAD_TECHNOLOGY_SLOTS; id++) {
        bool is_own = report->own->technologies[id];
        g_autoptr(GString) effects = g_string_new(NULL);
        list_effects(report, effects, &rules->technologies[id]);
        if (is_own || shows_all)
            writer_say(report->writer, is_own ? TONE_GOOD : TONE_NEWS,
                       is_own ? &QUAD_REPORT_OWN_TECHNOLOGY : &QUAD_REPORT_TECHNOLOGY,
                       rules->technologies[id].names[report->view->language], effects->str,
                       report->position->holders[id], rules->limits.holders);
    }
}

/* Numbers that rise by a step. */
typedef struct {
    int32_t first, step, count;
    const Message *before_last;
} Series;

/* "3, 6 and 9 colonies", with a gap in a long series. The caller frees it. */
static char *thresholds(const QuadReport *report, QuadMeasure measure, Series series)
{
    enum { SHOWN = 4 };
    Language language = report->view->language;
    g_autoptr(GString) list = g_string_new(NULL);
    int32_t number = 0;
    for (int32_t index = 0; index < series.count; index++) {
        number = series.first + index * series.step;
        if (index > 0 && index == series.count - 1)
            say(list, language, series.before_last, number);
        else if (index < SHOWN)
            QUAD_LIST(report, list, &QUAD_REPORT_AS_IS, number);
        else if (index == SHOWN)
            g_string_append(list, "…");
    }
    return said(language, quad_measure_counts[measure], list->str, number);
}

static void describe_goals(const QuadReport *report, GString *text, const QuadCard *card)
{
    /* The starting technology counts toward both limits. */
    int32_t researches = MIN(card->research.limit, report->view->rules->limits.technologies) - 1;
    g_autofree char *needs = thresholds(
        report, card->research.measure,
        (Series){card->research.first, card->research.step, researches, &QUAD_REPORT_AND_THEN});
    g_autofree char *steps = thresholds(report, card->achievement.measure,
                                        (Series){card->achievement.every, card->achievement.every,
                                                 card->achievement.times, &QUAD_REPORT_AND});
    if (researches > 0)
        say(g_string_append_c(text, ' '), report->view->language, &QUAD_REPORT_CARD_RESEARCH,
            needs);
    if (card->achievement.times > 0)
        say(g_string_append_c(text, ' '), report->view->language, &QUAD_REPORT_CARD_ACHIEVEMENT,
            card->achievement.points, steps);
}

static void write_card(const QuadReport *report, const QuadCard *card)
{
    const QuadCard *baseline = &report->view->rules->baseline;
    Language language = report->view->language;
    g_autoptr(GString) traits = g_string_new(NULL);
    for (QuadTrait trait = 0; trait < QUAD_TRAIT_KINDS; trait++)
        if (card->entry.traits[trait] != baseline->entry.traits[trait])
            QUAD_LIST(report, traits, quad_trait_terms[trait].value, card->entry.traits[trait]);
    if (traits->len == 0)
        QUAD_LIST(report, traits, &QUAD_REPORT_CARD_PLAIN);
    g_autoptr(GString) text = g_string_new(NULL);
    say(text, language, &QUAD_REPORT_CARD_TEXT, card->entry.names[language], traits->str);
    Phrase fleet = quad_fleet_phrase(card->start, card);
    phrase_append(g_string_append_c(text, ' '), language, &fleet);
    describe_goals(report, text, card);
    writer_say(report->writer, TONE_NEWS, &QUAD_REPORT_AS_IS, text->str);
}

void quad_write_cards(const QuadReport *report)
{
    bool written[QUAD_MAX_CARDS] = {false};
    writer_section(report->writer, &QUAD_REPORT_CARDS);
    QUAD_EACH_EMPIRE (const QuadEmpire, empire, report->position) {
        if (!written[empire->card])
            write_card(report, quad_card(report->position, empire));
        written[empire->card] = true;
    }
}
