#include "quadrant/match.h"

#include <string.h>

/* A text report as one line, without the margin of its wrapped paragraphs. */
static char *flowing_report(const Match *match, QuadEmpireId id)
{
    g_autofree char *report = match_report(match, id, REPORT_TEXT);
    g_autoptr(GRegex) breaks = g_regex_new("\\s*\n\\s*\\|?\\s*", 0, 0, NULL);
    return g_regex_replace_literal(breaks, report, -1, 0, " ", 0, NULL);
}

TEST(a_card_lists_the_counts_at_which_it_pays)
{
    g_autoptr(Match) match = match_generate(
        2, 1, "cards: [{id: cygnus}, {id: statcom, achievement: {times: 1000}}]", "", NULL);
    g_autofree char *report = flowing_report(match, VEGA);
    assert_contains(report, "at 1, 2, 3 and 4.");
    assert_contains(report, "at 2 and 6.");
    assert_contains(report, "at 8, 16, 24, 32… and 8,000.");
}

TEST(the_next_achievement_is_named_until_the_last_has_paid)
{
    const char *colonies = "card: pioneers, planets: [{at: A5}, {at: I2}, {at: G8}, {at: D5}]";
    g_autoptr(Match) match = MATCH(colonies);
    match_wait(match, 1);
    g_autofree char *pending = flowing_report(match, VEGA);
    assert_contains(pending, "you have 4, and reaching 6");
    empire_in(match, VEGA)->achievements = 4;
    g_autofree char *done = flowing_report(match, VEGA);
    assert_null(strstr(done, "reaching"));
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_card_lists_the_counts_at_which_it_pays),
        cmocka_unit_test(the_next_achievement_is_named_until_the_last_has_paid),
        cmocka_unit_test(russian_numbers_agree_with_their_nouns),
        cmocka_unit_test(promises_to_one_empire_are_told_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
