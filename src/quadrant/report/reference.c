/* What a player looks up: how to begin, the technologies and the cards. */
#include "catalogs/quad_term.h"
#include "quadrant/orders/syntax.h"
#include "quadrant/report/sections.h"

static void write_sites(const QuadReport *report)
{
    static const Header columns[] = {
        {&QUAD_REPORT_SEGMENT, CELL_TEXT, 8},     {&QUAD_REPORT_HOME_SITES, CELL_TEXT, 12},
        {&QUAD_REPORT_OF_LEVEL_1, CELL_TEXT, 15}, {&QUAD_REPORT_OF_LEVEL_2, CELL_TEXT, 15},
        {&QUAD_REPORT_OF_LEVEL_3, CELL_TEXT, 15},
    };
    const QuadBoard *board = &report->view->rules->board;
    QUAD_TABLE(report, columns);
    for (QuadSegment segment = 0; segment < QUAD_SEGMENTS; segment++) {
        char lists[QUAD_MAX_LEVEL + 1][QUAD_MAX_PLANETS * sizeof(QuadCellName)] = {""};
        EACH_IN (const QuadSite, site, board->planets, board->planet_count) {
            char *list = lists[site->for_home ? 0 : site->level];
            if (quad_segment(board, site->cell) != segment)
                continue;
            g_strlcat(list, *list ? " " : "", sizeof *lists);
            g_strlcat(list, quad_cell_name(site->cell).text, sizeof *lists);
        }
        QUAD_ROW(report, VALUE(quad_segment_names[segment]), VALUE(lists[0]), VALUE(lists[1]),
                 VALUE(lists[2]), VALUE(lists[3]));
    }
    writer_close_table(report->writer);
}

void quad_write_primer(const QuadReport *report)
{
    if (report->position->turn >= QUAD_SET_UP_TURN)
        return;
    writer_section(report->writer, &QUAD_REPORT_PRIMER);
    writer_say(report->writer, TONE_PLAIN, &QUAD_REPORT_PRIMER_GOAL,
               report->view->rules->victory.points);
    writer_say(report->writer, TONE_PLAIN, &QUAD_REPORT_PRIMER_SET_UP);
    write_sites(report);
    writer_say(report->writer, TONE_PLAIN, &QUAD_REPORT_PRIMER_BLOCK);
    g_autoptr(GString) forms = g_string_new(NULL);
    for (QuadVerb verb = QUAD_DO_LAUNCH; verb < QUAD_VERBS; verb++)
        say(g_string_append(forms, forms->len > 0 ? "\n" : ""), report->view->language,
            quad_syntax[verb].usage);
    writer_say(report->writer, TONE_QUOTE, &QUAD_REPORT_AS_IS, forms->str);
}

static void list_effects(const QuadReport *report, GString *list, const QuadEntry *technology)
{
    for (QuadTrait trait = 0; trait < QUAD_TRAIT_KINDS; trait++) {
        if (technology->traits[trait] == 0)
            continue;
        char change[QUAD_DIE];
        g_snprintf(change, sizeof change, "%+d", technology->traits[trait]);
        const QuadTraitTerms *terms = &quad_trait_terms[trait];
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

/* "3, 6 and 9", with a gap in a long series. The caller frees it. */
static char *thresholds(const QuadReport *report, int32_t first, int32_t step, int32_t count)
{
    enum { SHOWN = 4 };
    GString *list = g_string_new(NULL);
    for (int32_t index = 0; index < count; index++) {
        if (index > 0 && index == count - 1)
            say(list, report->view->language, &QUAD_REPORT_AND, first + index * step);
        else if (index < SHOWN)
            QUAD_LIST(report, list, &QUAD_REPORT_AS_IS, first + index * step);
        else if (index == SHOWN)
            g_string_append(list, "…");
    }
    return g_string_free(list, FALSE);
}

static void describe_goals(const QuadReport *report, GString *text, const QuadCard *card)
{
    /* The starting technology counts toward both limits. */
    int32_t researches = MIN(card->research.limit, report->view->rules->limits.technologies) - 1;
    g_autofree char *needs =
        thresholds(report, card->research.first, card->research.step, researches);
    g_autofree char *steps = thresholds(report, card->achievement.every, card->achievement.every,
                                        card->achievement.times);
    if (*needs)
        say(g_string_append_c(text, ' '), report->view->language, &QUAD_REPORT_CARD_RESEARCH,
            quad_measure_terms[card->research.measure], needs);
    if (*steps)
        say(g_string_append_c(text, ' '), report->view->language, &QUAD_REPORT_CARD_ACHIEVEMENT,
            quad_measure_terms[card->achievement.measure], card->achievement.points, steps);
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
    if (report->position->turn >= QUAD_SET_UP_TURN)
        return;
    bool written[QUAD_MAX_CARDS] = {false};
    writer_section(report->writer, &QUAD_REPORT_CARDS);
    QUAD_EACH_EMPIRE (const QuadEmpire, empire, report->position) {
        if (!written[empire->card])
            write_card(report, quad_card(report->position, empire));
        written[empire->card] = true;
    }
}
