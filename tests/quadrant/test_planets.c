#include "quadrant/match.h"

#define AROUND_D5 "{at: C4}, {at: D4}, {at: E4}"
#define TWELVE                                                                                   \
    "planets: [{at: B2}, {at: A5}, {at: D8}, {at: G8}, {at: J8}, {at: J5}, {at: M4}, {at: M7}, " \
    "{at: M10}, {at: P4}, {at: P10}, {at: S2}]"

TEST(a_planet_takes_as_many_ships_as_its_level_and_scores_1_3_or_5)
{
    g_autoptr(Match) match =
        MATCH("card: sure, ships: [{at: H2}, {at: C4}, {at: D4}, {at: I7}, {at: J7}, {at: K7}]");
    assert_refused(match, "COLONIZE D5 2", "too_few_ships");
    assert_refused(match, "COLONIZE J8 4 5", "too_few_ships");
    assert_refused(match, "COLONIZE D5 1 2", "not_in_orbit");
    PLAY(match, "COLONIZE I2");
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_PLANETS), 1);
    PLAY(match, "COLONIZE D5\nCOLONIZE J8");
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_PLANETS), 1 + 3 + 5);
    assert_int_equal(quad_ship_count(empire_in(match, VEGA), QUAD_BASIC), 6);
    assert_refused(match, "COLONIZE I2", "already_yours");
}

TEST(success_and_loss_are_separate_rolls)
{
    g_autoptr(Match) match = MATCH("ships: [{at: H2}]");
    assert_int_equal(match_chances(match, "COLONIZE I2", &QUAD_EVENT_COLONIZED), 24);
    assert_int_equal(match_chances(match, "COLONIZE I2", &QUAD_EVENT_CREW_LOST), 6);
    g_autoptr(Match) costly =
        MATCH("card: sure, technologies: [lasers], ships: [{at: H2}]",
              .rules = "technologies: [{roll: 4, id: lasers, traits: {loss: 6}}]");
    PLAY(costly, "COLONIZE I2");
    assert_int_equal(planet_in(costly, "I2")->owner, VEGA);
    assert_ship(costly, VEGA, 1, "gone");
}

TEST(colonising_spends_the_attack_and_ends_the_move)
{
    g_autoptr(Match) match = MATCH("ships: [{at: H3}]");
    assert_accepted(match, "MOVE 1 H2\nCOLONIZE I2");
    assert_refused(match, "COLONIZE I2\nATTACK 1", "has_acted");
    assert_refused(match, "COLONIZE I2\nMOVE 1 H4", "has_acted");
    assert_refused(match, "ATTACK 1\nCOLONIZE I2", "too_few_ships");
}

TEST(a_round_allows_two_attempts_captures_included)
{
    g_autoptr(Match) match = MATCH(
        "card: dud, ships: [{at: H1}, {at: H2}, {at: H3}, " AROUND_D5 "]", "planets: [{at: D5}]");
    assert_refused(match, "COLONIZE I2\nCOLONIZE I2\nCOLONIZE I2", "no_attempts");
    assert_refused(match, "CAPTURE D5\nCOLONIZE I2\nCOLONIZE I2", "no_attempts");
}

TEST(a_foreign_ship_in_orbit_must_give_leave)
{
    g_autoptr(Match) match = MATCH("card: sure, ships: [{at: H2}]", "ships: [{at: J2}]");
    PLAY(match, "COLONIZE I2", "ALLOW deneb");
    assert_told(match, VEGA, NO_LEAVE);
    PLAY(match, "COLONIZE I2", "ALLOW ALL\nDENY vega");
    assert_told(match, VEGA, NO_LEAVE);
    PLAY(match, "COLONIZE I2", "ALLOW vega");
    assert_int_equal(planet_in(match, "I2")->owner, VEGA);
}

TEST(the_second_to_colonise_finds_the_planet_taken)
{
    g_autoptr(Match) match =
        MATCH("card: sure, ships: [{at: H2}]", "card: sure, ships: [{at: L2}]");
    PLAY(match, "COLONIZE I2", "MOVE 1 I2\nCOLONIZE I2");
    assert_told(match, ALTAIR, PLANET_TAKEN);
    assert_int_equal(points_of(match, ALTAIR, QUAD_FOR_PEACEMAKER), 10);
}

TEST(twelve_colonies_are_the_ceiling_beside_the_home)
{
    g_autoptr(Match) match =
        MATCH("card: sure, ships: [{at: H2}, " AROUND_D5 "], " TWELVE, "planets: [{at: D5}]");
    assert_refused(match, "COLONIZE I2", "too_many_colonies");
    assert_refused(match, "CAPTURE D5", "too_many_colonies");
    PLAY(match, "ABANDON A5");
    PLAY(match, "COLONIZE I2\nCAPTURE D5");
    assert_int_equal(planet_in(match, "I2")->owner, VEGA);
    assert_told(match, VEGA, TOO_MANY_COLONIES);
}

TEST(a_skip_abandons_three_colonies_with_their_points_and_buildings)
{
    g_autoptr(Match) match = MATCH("planets: [{at: D5, base: true}, {at: I2}, {at: J8}, {at: A5}]");
    assert_refused(match, "ABANDON D5 I2 J8 A5", "no_abandons");
    assert_refused(match, "ABANDON F1", "is_home");
    PLAY(match, "ABANDON D5 I2 J8");
    assert_int_equal(empire_in(match, VEGA)->score, 10 + 1);
    assert_false(planet_in(match, "D5")->buildings[QUAD_BASE]);
}

TEST(a_capture_takes_one_ship_more_moves_the_points_and_razes_the_buildings)
{
    g_autoptr(Match) match = MATCH("card: sure, ships: [" AROUND_D5 "]",
                                   "planets: [{at: D5, base: true, megapolis: true}]");
    assert_refused(match, "CAPTURE D5 1 2", "too_few_ships");
    PLAY(match, "CAPTURE D5");
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_PLANETS), 3);
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_CAPTURES), 1);
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_BUILDINGS), 0);
    assert_int_equal(empire_in(match, ALTAIR)->score, 10);
    assert_told(match, ALTAIR, PLANET_LOST);
}

TEST(a_capture_is_as_likely_as_a_colony_less_the_megapolis_of_the_segment)
{
    g_autoptr(Match) bare =
        MATCH("ships: [" AROUND_D5 "]", "planets: [{at: D5}, {at: P4, megapolis: true}]");
    assert_int_equal(match_chances(bare, "CAPTURE D5", &QUAD_EVENT_CAPTURED), 24);
    g_autoptr(Match) walled =
        MATCH("ships: [" AROUND_D5 "]", "planets: [{at: D5}, {at: J8, megapolis: true}]");
    assert_int_equal(match_chances(walled, "CAPTURE D5", &QUAD_EVENT_CAPTURED), 18);
}

TEST(a_guarded_planet_falls_only_after_its_guard)
{
    g_autoptr(Match) match = MATCH("card: sure, ships: [" AROUND_D5 ", {at: F6}]",
                                   "planets: [{at: D5}], ships: [{at: E6}]");
    PLAY(match, "CAPTURE D5");
    assert_told(match, VEGA, GUARDED);
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_PEACEMAKER), 10);
    PLAY(match, "ATTACK 4 D5\nCAPTURE D5");
    assert_int_equal(planet_in(match, "D5")->owner, VEGA);
}

TEST(a_planet_pays_each_empire_its_capture_bonus_once)
{
    g_autoptr(Match) match = MATCH("card: sure, ships: [{at: H1}, {at: H2}]",
                                   "card: sure, planets: [{at: I2}], ships: [{at: L1}, {at: L2}]");
    PLAY(match, "CAPTURE I2");
    PLAY(match, "MOVE 1 G1\nMOVE 2 G2", "MOVE 1 2 I2\nCAPTURE I2");
    PLAY(match, .altair = "MOVE 1 L1\nMOVE 2 L2");
    PLAY(match, "MOVE 1 2 I2\nCAPTURE I2");
    assert_int_equal(planet_in(match, "I2")->owner, VEGA);
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_CAPTURES), 1);
    assert_int_equal(points_of(match, ALTAIR, QUAD_FOR_CAPTURES), 1);
}

TEST(a_home_is_taken_as_level_3_scores_as_level_1_and_costs_10)
{
    g_autoptr(Match) match =
        MATCH("card: sure, ships: [{at: N19}, {at: O19}, {at: P19}, {at: P20}]");
    assert_refused(match, "CAPTURE O20 1 2 3", "too_few_ships");
    PLAY(match, "CAPTURE O20");
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_PLANETS), 1);
    assert_int_equal(empire_in(match, ALTAIR)->score, 10 - 10);
    assert_int_equal(empire_in(match, ALTAIR)->home, QUAD_NOWHERE);
}

TEST(a_lost_home_is_rebuilt_near_the_edge_and_the_points_do_not_return)
{
    g_autoptr(Match) match = MATCH(
        "home: null, lost_home: F1, points: {home_lost: -10}, ships: [{}], planets: [{at: A5}]",
        "planets: [{at: I2}]");
    assert_refused(match, "LAUNCH 1", "no_home");
    assert_refused(match, "HOME G8", "unfit_for_home");
    assert_refused(match, "HOME B2", "unfit_for_home");
    assert_refused(match, "HOME F1", "unfit_for_home");
    PLAY(match, "HOME I2 A5");
    assert_int_equal(empire_in(match, VEGA)->home, quad_cell_parse("A5"));
    assert_int_equal(empire_in(match, VEGA)->score, 10 - 10);
    assert_refused(match, "HOME P1", "has_home");
    assert_accepted(match, "LAUNCH 1");
}

TEST(a_free_planet_serves_for_a_new_home_too)
{
    g_autoptr(Match) match = MATCH("home: null");
    PLAY(match, "HOME P1");
    assert_int_equal(planet_in(match, "P1")->owner, VEGA);
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_PLANETS), 0);
}

TEST(traders_do_not_colonise_and_zeus_needs_company)
{
    g_autoptr(Match) match =
        MATCH("ships: [{at: H1, kind: trader}, {at: H2, kind: zeus}, {at: G3}, {at: C4}]");
    assert_refused(match, "COLONIZE I2 1", "trader_unfit");
    assert_refused(match, "COLONIZE I2", "zeus_alone");
    assert_accepted(match, "MOVE 3 I2\nCOLONIZE I2 2 3");
    g_autoptr(Match) pair = MATCH("card: sure, ships: [{at: D4, kind: zeus}, {at: C4}]");
    PLAY(pair, "COLONIZE D5");
    assert_int_equal(planet_in(pair, "D5")->owner, VEGA);
}

TEST(achilles_risks_nothing_at_level_1_only)
{
    g_autoptr(Match) small = MATCH("ships: [{at: H1}, {at: H2, kind: achilles}]");
    assert_int_equal(match_chances(small, "COLONIZE I2", &QUAD_EVENT_CREW_LOST), 0);
    g_autoptr(Match) medium = MATCH("ships: [{at: C4}, {at: D4, kind: achilles}]");
    assert_int_equal(match_chances(medium, "COLONIZE D5", &QUAD_EVENT_CREW_LOST), 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_planet_takes_as_many_ships_as_its_level_and_scores_1_3_or_5),
        cmocka_unit_test(success_and_loss_are_separate_rolls),
        cmocka_unit_test(colonising_spends_the_attack_and_ends_the_move),
        cmocka_unit_test(a_round_allows_two_attempts_captures_included),
        cmocka_unit_test(a_foreign_ship_in_orbit_must_give_leave),
        cmocka_unit_test(the_second_to_colonise_finds_the_planet_taken),
        cmocka_unit_test(twelve_colonies_are_the_ceiling_beside_the_home),
        cmocka_unit_test(a_skip_abandons_three_colonies_with_their_points_and_buildings),
        cmocka_unit_test(a_capture_takes_one_ship_more_moves_the_points_and_razes_the_buildings),
        cmocka_unit_test(a_capture_is_as_likely_as_a_colony_less_the_megapolis_of_the_segment),
        cmocka_unit_test(a_guarded_planet_falls_only_after_its_guard),
        cmocka_unit_test(a_planet_pays_each_empire_its_capture_bonus_once),
        cmocka_unit_test(a_home_is_taken_as_level_3_scores_as_level_1_and_costs_10),
        cmocka_unit_test(a_lost_home_is_rebuilt_near_the_edge_and_the_points_do_not_return),
        cmocka_unit_test(a_free_planet_serves_for_a_new_home_too),
        cmocka_unit_test(traders_do_not_colonise_and_zeus_needs_company),
        cmocka_unit_test(achilles_risks_nothing_at_level_1_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
