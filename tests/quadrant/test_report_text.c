#include "quadrant/match.h"

#include "quadrant/report/report.h"
#include "quadrant/view/look.h"

/* A text report as one line, without the margin of its wrapped paragraphs. */
static char *flowing_report(const Match *match, QuadEmpireId id)
{
    g_autofree char *report = match_report(match, id, REPORT_TEXT);
    g_autoptr(GRegex) breaks = g_regex_new("\\s*\n\\s*\\|?\\s*", 0, 0, NULL);
    return g_regex_replace_literal(breaks, report, -1, 0, " ", 0, NULL);
}

TEST(a_card_lists_the_counts_at_which_it_pays)
{
    g_autoptr(Match) match = match_generate(2, 1,
                                            "cards: [{id: cygnus, achievement: {times: 4}},"
                                            " {id: statcom, achievement: {every: 8, times: 1000}}]",
                                            "", NULL);
    g_autofree char *report = flowing_report(match, VEGA);
    assert_contains(report, "at 1, 2, 3 and 4 traders boarded.");
    assert_contains(report, "at 2, then at 6 successes of spies.");
    assert_contains(report, "at 8, 16, 24, 32… and 8,000 successes");
}

TEST(the_next_achievement_is_named_until_the_last_has_paid)
{
    const char *colonies = "card: pioneers, planets: [{at: A5}, {at: I2}, {at: G8}, {at: D5}]";
    g_autoptr(Match) match = MATCH(colonies);
    match_wait(match, 1);
    g_autofree char *pending = flowing_report(match, VEGA);
    assert_contains(pending, "at 6 colonies; you have 4.");
    empire_in(match, VEGA)->achievements = 4;
    g_autofree char *done = flowing_report(match, VEGA);
    assert_contains(done, "will pay no more");
}

TEST(russian_numbers_agree_with_their_nouns)
{
    g_autoptr(Match) match = MATCH(.altair = "card: cygnus, technologies: [wrath]");
    g_autofree char *report = flowing_report(match, ALTAIR);
    assert_contains(report, "2 очка за победу в бою, 1 очко за захват");
    assert_contains(report, "в 3 случаях из 6");
}

TEST(promises_to_one_empire_are_told_together)
{
    g_autoptr(Match) match =
        MATCH(.altair = "relations: [{with: vega, pact: true, alliance: true}]");
    g_autofree char *report = flowing_report(match, ALTAIR);
    assert_contains(report, "ненападение и защитный союз");
}

TEST(every_report_explains_flight_and_lists_the_orders_and_the_cards_in_turns_alone)
{
    g_autoptr(Match) match =
        MATCH("technologies: [drive], ships: [{at: C3}]", .rules = "victory: {last_round: 9}");
    match_wait(match, 2);
    g_autofree char *report = flowing_report(match, VEGA);
    assert_contains(report, "basic ships fly 4 steps, traders 3");
    assert_contains(report, "at most 3 ships may take off or move");
    assert_contains(report, "eight cells around it");
    assert_contains(report, "scores 1, 3 or 5");
    assert_contains(report, "COLONIZE planet [ship...]");
    assert_contains(report, "The cards in play");
    assert_contains(report, "ends with turn 10");
    assert_lacks(report, " round");
    assert_lacks(report, " reach ");
    g_autofree char *russian = flowing_report(match, ALTAIR);
    assert_lacks(russian, "раунд");
}

TEST(the_maps_show_segments_buildings_and_what_was_never_seen)
{
    g_autoptr(Match) match = MATCH("planets: [{at: I2, base: true}, {at: D5, megapolis: true}]");
    g_autofree char *text = match_report(match, VEGA, REPORT_TEXT);
    assert_contains(text, "segment IV");
    assert_contains(text, "[1#");
    assert_contains(text, "[2*");
    assert_contains(text, "?3?");
    g_autofree char *page = match_report(match, VEGA, REPORT_HTML);
    assert_contains(page, ">segment III</text>");
    assert_contains(page, "class=\"planet unexplored\"");
    assert_lacks(page, "class=\"planet stale\"");
}

TEST(the_maps_show_the_ships_that_spies_found)
{
    g_autoptr(Match) match = MATCH(.altair = "ships: [{at: Q17}]");
    QuadEvent found =
        QUAD_EVENT(&QUAD_EVENT_SPIED_SHIP, .told = VEGA, .other = ALTAIR,
                   .cell = quad_cell_parse("Q17"), QUAD_ABOUT(SHIP_KIND, QUAD_TRADER));
    g_array_append_val(match->state->events, found);
    g_autofree char *text = flowing_report(match, VEGA);
    assert_contains(text, "?b$");
    assert_contains(text, "Q17     in the orbit of Q16, found by your spies");
    g_autofree char *page = match_report(match, VEGA, REPORT_HTML);
    assert_contains(page, "<path class=spied");
}

TEST(an_offer_is_told_in_words_and_urged_only_if_it_can_close)
{
    g_autoptr(Match) match = MATCH("points: {awards: 9}", "planets: [{at: Q16}]");
    PLAY(match, "OFFER altair 3 POINTS FOR Q16");
    g_autofree char *open = flowing_report(match, ALTAIR);
    assert_contains(open, "vega предлагает вам 3 очка, а взамен просит планету Q16. Если согласны");
    empire_in(match, VEGA)->score = 2;
    g_autoptr(QuadView) view = quad_view_new(match->state, ALTAIR);
    g_autoptr(GString) examples = g_string_new(NULL);
    quad_order_examples(view, examples);
    assert_lacks(examples->str, "ПРИНЯТЬ");
    g_autofree char *blocked = flowing_report(match, ALTAIR);
    assert_contains(blocked, "Сейчас принять это предложение нельзя.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_card_lists_the_counts_at_which_it_pays),
        cmocka_unit_test(the_next_achievement_is_named_until_the_last_has_paid),
        cmocka_unit_test(russian_numbers_agree_with_their_nouns),
        cmocka_unit_test(
            every_report_explains_flight_and_lists_the_orders_and_the_cards_in_turns_alone),
        cmocka_unit_test(the_maps_show_segments_buildings_and_what_was_never_seen),
        cmocka_unit_test(the_maps_show_the_ships_that_spies_found),
        cmocka_unit_test(an_offer_is_told_in_words_and_urged_only_if_it_can_close),
        cmocka_unit_test(promises_to_one_empire_are_told_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
