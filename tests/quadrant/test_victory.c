#include "quadrant/match.h"

#include "quadrant/turn/turn.h"
#include "stellaire/games.h"

#define EVERYWHERE "planets: [{at: M7, base: true}, {at: K13}, {at: E11}, {at: H14}]"

TEST(reaching_150_ends_the_game_with_the_round)
{
    g_autoptr(Match) match =
        MATCH("card: sure, points: {awards: 139}, ships: [{at: H2}]", "ships: [{at: K10}]");
    match_wait(match, 1);
    assert_false(quadrant_game.progress(match->state).over);
    PLAY(match, "COLONIZE I2", "MOVE 1 K11");
    assert_ship(match, ALTAIR, 1, "K11");
    assert_int_equal(quadrant_game.progress(match->state).winner, 0);
    assert_told(match, RIGEL, VICTORY);
    assert_refused(match, "BUILD 1", "game_over");
}

TEST(a_later_player_may_overtake_but_a_tie_stays_with_the_initiative)
{
    const char *vega = "card: sure, points: {awards: 139}, ships: [{at: H2}]";
    g_autoptr(Match) overtaken = MATCH(vega, "points: {awards: 135}, planets: [{at: M7}]");
    PLAY(overtaken, "COLONIZE I2", "BASE M7");
    assert_int_equal(overtaken->state->position.winner, ALTAIR);
    g_autoptr(Match) tied = MATCH(vega, "points: {awards: 134}, planets: [{at: M7}]");
    PLAY(tied, "COLONIZE I2", "BASE M7");
    assert_int_equal(tied->state->position.winner, VEGA);
}

TEST(at_150_an_empire_cannot_be_attacked)
{
    g_autoptr(Match) match =
        MATCH("card: sure, points: {awards: 138}, ships: [{at: H2}], planets: [{at: G8}]",
              "card: sure, ships: [{at: G2}, {at: F8}, {at: F7}]");
    PLAY(match, "COLONIZE I2", "ATTACK 1\nCAPTURE G8");
    assert_told(match, ALTAIR, TARGET_IMMUNE);
    assert_ship(match, VEGA, 1, "H2");
    assert_int_equal(empire_in(match, VEGA)->score, 150);
}

TEST(at_150_an_empire_loses_no_point_by_its_own_deeds)
{
    g_autoptr(Match) match =
        MATCH("card: dud, points: {awards: 139}, ships: [{at: C3}], planets: [{at: G8}],"
              "relations: [{with: altair, pact: true}]",
              "ships: [{at: D3}]");
    assert_refused(match, "ABANDON G8", "points_frozen");
    assert_false(quad_award(match->state, VEGA, -3, NULL));
    PLAY(match, "ATTACK 1 altair");
    assert_int_equal(empire_in(match, VEGA)->score, 150);
}

TEST(the_last_round_gives_the_game_to_the_highest_score)
{
    g_autoptr(Match) match =
        MATCH(.deneb = "planets: [{at: G8}]", .rules = "victory: {last_round: 2}");
    match_wait(match, 1);
    assert_int_equal(match->state->position.winner, QUAD_NOBODY);
    match_wait(match, 1);
    assert_int_equal(match->state->position.winner, DENEB);
}

TEST(influence_comes_after_two_further_rounds_in_all_four_segments)
{
    g_autoptr(Match) match = MATCH(EVERYWHERE);
    match_wait(match, 4);
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_INFLUENCE), 0);
    PLAY(match, "MEGAPOLIS E11");
    match_wait(match, 1);
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_INFLUENCE), 0);
    match_wait(match, 1);
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_INFLUENCE), 15);
    match_wait(match, 2);
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_INFLUENCE), 15);
}

static int32_t influence_regained_after(int32_t idle_rounds)
{
    g_autoptr(Match) match = MATCH(EVERYWHERE);
    PLAY(match, "BASE E11");
    match_wait(match, 2);
    PLAY(match, "ABANDON E11");
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_INFLUENCE), 0);
    match_wait(match, idle_rounds);
    PLAY(match, "BASE H14");
    return points_of(match, VEGA, QUAD_FOR_INFLUENCE);
}

TEST(lost_influence_returns_at_once_only_within_one_round)
{
    assert_int_equal(influence_regained_after(0), 15);
    assert_int_equal(influence_regained_after(1), 0);
}

TEST(a_cards_achievement_pays_each_step_once)
{
    g_autoptr(Match) match =
        MATCH("card: pioneers, planets: [{at: A5}, {at: G8}, {at: I2}, {at: M7}]");
    match_wait(match, 2);
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_ACHIEVEMENT), 6);
    PLAY(match, "ABANDON A5 G8");
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_ACHIEVEMENT), 6);
}

TEST(the_masters_award_is_in_the_ledger)
{
    g_autoptr(Match) match = MATCH(NULL);
    assert_true(quadrant_game.award(match->state, 0, 7, NULL));
    assert_true(quadrant_game.award(match->state, 0, -3, NULL));
    assert_false(quadrant_game.award(match->state, 0, 0, NULL));
    assert_round_trips(match);
    g_autofree char *report = match_report(match, VEGA, REPORT_TEXT);
    assert_contains(report, "+7, -3");
    match_wait(match, 1);
    assert_not_told(match, VEGA, POINTS);
    assert_int_equal(empire_in(match, VEGA)->score, 14);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reaching_150_ends_the_game_with_the_round),
        cmocka_unit_test(a_later_player_may_overtake_but_a_tie_stays_with_the_initiative),
        cmocka_unit_test(at_150_an_empire_cannot_be_attacked),
        cmocka_unit_test(at_150_an_empire_loses_no_point_by_its_own_deeds),
        cmocka_unit_test(the_last_round_gives_the_game_to_the_highest_score),
        cmocka_unit_test(influence_comes_after_two_further_rounds_in_all_four_segments),
        cmocka_unit_test(lost_influence_returns_at_once_only_within_one_round),
        cmocka_unit_test(a_cards_achievement_pays_each_step_once),
        cmocka_unit_test(the_masters_award_is_in_the_ledger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
