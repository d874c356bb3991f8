#include "quadrant/match.h"

#define SPREAD "{at: D5}, {at: J8}, {at: P4}, {at: M7}, {at: K16}, {at: N13}, {at: E11}, {at: H14}"

TEST(a_skip_allows_no_move_attack_or_colonisation)
{
    g_autoptr(Match) match = MATCH("ships: [{at: H2}, {}]");
    assert_refused(match, "BUILD 1\nMOVE 1 H3", "skipping");
    assert_refused(match, "BUILD 1\nLAUNCH 2", "skipping");
    assert_refused(match, "BUILD 1\nATTACK 1", "skipping");
    assert_refused(match, "BUILD 1\nCOLONIZE I2", "skipping");
    assert_refused(match, "MOVE 1 H3\nBUILD 1", "flying");
}

TEST(a_refused_order_does_not_decide_the_phase)
{
    g_autoptr(Match) match = MATCH("ships: [{at: H2}]");
    g_autoptr(Verdicts) verdicts = match_check(match, VEGA, "BUILD 5\nMOVE 1 H3");
    assert_null(ITEMS(Verdict, verdicts->items)[1].refusal);
}

TEST(no_orders_is_a_skip_that_builds_nothing)
{
    g_autoptr(Match) match = MATCH("ships: [{at: H2}]");
    match_wait(match, 3);
    assert_ship(match, VEGA, 1, "H2");
    assert_ship(match, VEGA, 2, "gone");
    assert_int_equal(empire_in(match, VEGA)->score, 10);
}

TEST(a_skip_combines_ships_research_and_one_kind_of_building)
{
    g_autoptr(Match) match = MATCH("planets: [" SPREAD "]");
    assert_refused(match, "BASE P4\nMEGAPOLIS D5", "one_kind_of_building");
    PLAY(match, "BUILD 1\nBUILD TRADER\nRESEARCH lasers\nBASE P4\nBASE K16\nBASE E11");
    assert_ship(match, VEGA, 2, "reserve");
    assert_int_equal(empire_in(match, VEGA)->ships[1].kind, QUAD_TRADER);
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_BUILDINGS), 15);
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_SCIENCE), 10);
}

TEST(the_card_limits_ships_a_skip_and_the_fleet_with_its_reserve)
{
    g_autoptr(Match) match = MATCH("ships: [{at: A3}, {at: A4}, {}, {}, {}, {}, {}]");
    assert_refused(match, "BUILD 2", "fleet_full");
    assert_refused(match, "BUILD 1\nBUILD 2 TRADERS", "yards_full");
    assert_accepted(match, "BUILD 1\nBUILD 1 TRADER");
}

TEST(a_warship_is_built_alone_and_once)
{
    g_autoptr(Match) match = MATCH(NULL);
    assert_refused(match, "BUILD ZEUS\nBUILD 1", "warship_alone");
    assert_refused(match, "BUILD 1\nBUILD ACHILLES", "warship_alone");
    assert_refused(match, "BUILD ZEUS\nBUILD ACHILLES", "warship_alone");
    PLAY(match, "BUILD ZEUS");
    assert_refused(match, "BUILD ZEUS", "fleet_full");
    assert_accepted(match, "BUILD ACHILLES");
}

TEST(bases_are_one_a_segment_and_three_in_all_on_any_colony)
{
    g_autoptr(Match) match = MATCH("planets: [" SPREAD "]");
    assert_refused(match, "BASE M7\nBASE P4", "segment_built");
    assert_refused(match, "BASE J8\nBASE M7\nBASE K16\nBASE E11", "too_many_buildings");
    assert_refused(match, "BASE F1", "is_home");
    assert_refused(match, "BASE B2", "not_yours");
}

TEST(ships_take_off_from_a_base)
{
    g_autoptr(Match) match = MATCH("planets: [{at: P4, base: true}], ships: [{}, {}]");
    PLAY(match, "LAUNCH 1 2 O4");
    assert_ship(match, VEGA, 1, "O4");
    assert_ship(match, VEGA, 2, "O3");
}

TEST(a_besieged_base_launches_one_ship_unless_the_visitor_has_a_treaty)
{
    const char *vega = "planets: [{at: P4, base: true}], ships: [{}, {}]";
    g_autoptr(Match) siege = MATCH(vega, "ships: [{at: Q5}]");
    PLAY(siege, "LAUNCH 1 2 O4");
    assert_ship(siege, VEGA, 1, "O4");
    assert_ship(siege, VEGA, 2, "reserve");
    g_autoptr(Match) visit =
        MATCH(vega, "ships: [{at: Q5}], relations: [{with: vega, pact: true}]");
    PLAY(visit, "LAUNCH 1 2 O4");
    assert_ship(visit, VEGA, 2, "O3");
}

TEST(moving_a_building_scores_nothing)
{
    g_autoptr(Match) match =
        MATCH("planets: [{at: D5, base: true, megapolis: true}, {at: J8}, {at: P4}]");
    assert_refused(match, "BASE P4 FROM J8", "no_building");
    assert_refused(match, "MEGAPOLIS P4 FROM D5", "too_few_planets");
    PLAY(match, "BASE P4 FROM D5");
    PLAY(match, "MEGAPOLIS J8 FROM D5");
    assert_true(planet_in(match, "P4")->buildings[QUAD_BASE]);
    assert_true(planet_in(match, "J8")->buildings[QUAD_MEGAPOLIS]);
    assert_int_equal(quad_building_points(&match->state->position, planet_in(match, "D5")), 0);
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_BUILDINGS), 10);
}

TEST(a_megapolis_needs_level_2_and_two_planets_in_its_segment)
{
    g_autoptr(Match) match = MATCH("planets: [" SPREAD "]");
    assert_refused(match, "MEGAPOLIS M7", "planet_too_small");
    assert_refused(match, "MEGAPOLIS D5\nMEGAPOLIS J8", "segment_built");
    assert_refused(match, "MEGAPOLIS D5\nMEGAPOLIS P4\nMEGAPOLIS K16\nMEGAPOLIS E11",
                   "too_many_buildings");
    g_autoptr(Match) thin = MATCH("planets: [{at: D5}, {at: P4}]");
    assert_refused(thin, "MEGAPOLIS P4", "too_few_planets");
    PLAY(thin, "MEGAPOLIS D5");
    assert_int_equal(points_of(thin, VEGA, QUAD_FOR_BUILDINGS), 5);
}

TEST(cygnus_needs_three_planets_for_a_megapolis)
{
    g_autoptr(Match) match = MATCH("card: cygnus, planets: [" SPREAD "]");
    assert_refused(match, "MEGAPOLIS P4", "too_few_planets");
    assert_accepted(match, "MEGAPOLIS D5");
}

TEST(a_megapolis_outlives_the_other_planets_of_its_segment)
{
    g_autoptr(Match) match = MATCH("planets: [{at: P4, megapolis: true}, {at: M7}]");
    PLAY(match, "ABANDON M7");
    assert_true(planet_in(match, "P4")->buildings[QUAD_MEGAPOLIS]);
}

TEST(research_needs_the_cards_condition_and_comes_once_a_skip)
{
    g_autoptr(Match) young =
        MATCH("technologies: [drive], planets: [{at: D5}, {at: J8}, {at: P4}]");
    assert_refused(young, "RESEARCH lasers", "research_unready");
    g_autoptr(Match) match = MATCH("technologies: [drive], planets: [" SPREAD "]");
    assert_refused(match, "RESEARCH drive", "technology_known");
    assert_refused(match, "RESEARCH lasers\nRESEARCH shields", "one_research");
    PLAY(match, "RESEARCH lasers");
    assert_int_equal(quad_trait(&match->state->position, empire_in(match, VEGA), QUAD_ATTACK), 1);
    PLAY(match, "RESEARCH shields");
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_SCIENCE), 20);
    assert_refused(match, "RESEARCH supply", "too_many_technologies");
}

TEST(a_technology_has_three_holders_at_most_and_the_initiative_decides)
{
    g_autoptr(Match) match =
        MATCH("planets: [" SPREAD "]", "planets: [{at: B2}, {at: A5}, {at: I2}, {at: D8}]",
              "technologies: [lasers]", "technologies: [lasers]");
    PLAY(match, "RESEARCH lasers", "RESEARCH lasers");
    assert_told(match, VEGA, RESEARCHED);
    assert_told(match, ALTAIR, TOO_MANY_HOLDERS);
    assert_int_equal(points_of(match, ALTAIR, QUAD_FOR_SCIENCE), 0);
}

TEST(cygnus_develops_two_technologies_and_buys_the_third)
{
    g_autoptr(Match) match = MATCH("card: cygnus, technologies: [drive], planets: [" SPREAD "]",
                                   "technologies: [shields]");
    PLAY(match, "RESEARCH lasers\nOFFER altair 2 FOR shields");
    assert_refused(match, "RESEARCH supply", "research_exhausted");
    PLAY(match, .altair = "ACCEPT vega");
    assert_int_equal(quad_technology_count(empire_in(match, VEGA)), 3);
}

TEST(technologies_change_speed_logistics_and_sight)
{
    g_autoptr(Match) match =
        MATCH("technologies: [drive, supply, scanners], ships: [{at: A3}, {}, {}, {}]");
    PLAY(match, "MOVE 1 E3\nLAUNCH 2 3 4");
    assert_ship(match, VEGA, 1, "E3");
    assert_true(quad_sees(&match->state->position, empire_in(match, VEGA), quad_cell_parse("B6")));
    assert_false(quad_sees(&match->state->position, empire_in(match, VEGA), quad_cell_parse("B7")));
}

TEST(moving_a_building_leaves_the_skip_free_for_either_new_kind)
{
    g_autoptr(Match) match = MATCH("planets: [{at: D5, base: true}, {at: J8}, {at: P4}]");
    assert_accepted(match, "BASE P4 FROM D5\nMEGAPOLIS J8");
    assert_accepted(match, "MEGAPOLIS J8\nBASE P4 FROM D5");
    assert_refused(match, "MEGAPOLIS J8\nBASE P4 FROM D5\nBASE D5", "one_kind_of_building");
}

TEST(a_home_holds_no_building_even_when_it_is_rebuilt)
{
    g_autoptr(Match) match = MATCH("home: null, planets: [{at: A5, base: true}, {at: D5}]");
    assert_refused(match, "HOME A5", "home_on_base");
    PLAY(match, "BASE D5 FROM A5\nHOME A5");
    assert_refused(match, "BASE A5 FROM D5", "is_home");
    assert_refused(match, "MEGAPOLIS A5", "is_home");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_skip_allows_no_move_attack_or_colonisation),
        cmocka_unit_test(a_refused_order_does_not_decide_the_phase),
        cmocka_unit_test(no_orders_is_a_skip_that_builds_nothing),
        cmocka_unit_test(a_skip_combines_ships_research_and_one_kind_of_building),
        cmocka_unit_test(the_card_limits_ships_a_skip_and_the_fleet_with_its_reserve),
        cmocka_unit_test(a_warship_is_built_alone_and_once),
        cmocka_unit_test(bases_are_one_a_segment_and_three_in_all_on_any_colony),
        cmocka_unit_test(ships_take_off_from_a_base),
        cmocka_unit_test(a_besieged_base_launches_one_ship_unless_the_visitor_has_a_treaty),
        cmocka_unit_test(moving_a_building_scores_nothing),
        cmocka_unit_test(a_megapolis_needs_level_2_and_two_planets_in_its_segment),
        cmocka_unit_test(cygnus_needs_three_planets_for_a_megapolis),
        cmocka_unit_test(a_megapolis_outlives_the_other_planets_of_its_segment),
        cmocka_unit_test(research_needs_the_cards_condition_and_comes_once_a_skip),
        cmocka_unit_test(a_technology_has_three_holders_at_most_and_the_initiative_decides),
        cmocka_unit_test(cygnus_develops_two_technologies_and_buys_the_third),
        cmocka_unit_test(technologies_change_speed_logistics_and_sight),
        cmocka_unit_test(moving_a_building_leaves_the_skip_free_for_either_new_kind),
        cmocka_unit_test(a_home_holds_no_building_even_when_it_is_rebuilt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
