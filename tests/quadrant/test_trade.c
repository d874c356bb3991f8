#include "quadrant/match.h"

/* The four planets of level 3 in the middle make the shortest run. */
#define MIDDLE "planets: [{at: J8, megapolis: true}, {at: M10}, {at: K13}, {at: H11}]"
#define LADEN "ships: [{kind: trader, at: D3, origin: III, mark_3: 1, mark_4: 3, mark_1: 2}]"

static void sail(Match *match, const char *port)
{
    const QuadShip *trader = &empire_in(match, VEGA)->ships[0];
    while (trader->cell != QUAD_NOWHERE && !quad_in_orbit(trader, quad_cell_parse(port)))
        PLAY(match, format_text("MOVE 1 %s", port));
}

TEST(a_run_scores_the_best_level_of_each_segment_less_three)
{
    g_autoptr(Match) match = MATCH("ships: [{kind: trader}], " MIDDLE);
    PLAY(match, "LAUNCH 1 J8");
    sail(match, "M10");
    sail(match, "K13");
    sail(match, "H11");
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_CARGO), 0);
    sail(match, "J8");
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_CARGO), 12 - 3);
    assert_ship(match, VEGA, 1, "reserve");
    assert_int_equal(quad_cargo(&empire_in(match, VEGA)->ships[0]), 0);
}

TEST(a_run_starts_at_home_which_counts_1_or_at_the_megapolis_of_its_segment)
{
    g_autoptr(Match) match = MATCH(
        "ships: [{kind: trader}], planets: [{at: D5, base: true}, {at: P4, megapolis: true}]");
    assert_refused(match, "LAUNCH 1 D5", "no_depot");
    assert_refused(match, "LAUNCH 1 P4", "no_depot");
    PLAY(match, "LAUNCH 1");
    assert_int_equal(quad_cargo(&empire_in(match, VEGA)->ships[0]), 1);
}

TEST(only_the_clockwise_order_counts)
{
    g_autoptr(Match) match = MATCH("ships: [{kind: trader}], " MIDDLE);
    PLAY(match, "LAUNCH 1 J8");
    sail(match, "H11");
    sail(match, "K13");
    assert_int_equal(quad_segments_passed(&empire_in(match, VEGA)->ships[0]), 1);
}

TEST(passing_by_marks_the_best_of_ones_own_planets)
{
    g_autoptr(Match) match =
        MATCH("ships: [{kind: trader, at: L6, mark_1: 1}], planets: [{at: M7}, {at: M4}]",
              "planets: [{at: P4}]");
    PLAY(match, "MOVE 1 L5 K5");
    assert_ship(match, VEGA, 1, "K5");
    assert_int_equal(empire_in(match, VEGA)->ships[0].marks[1], 3);
    g_autoptr(Match) foreign =
        MATCH("ships: [{kind: trader, at: O2, mark_1: 1}]", "planets: [{at: P4}]");
    PLAY(foreign, "MOVE 1 O4");
    assert_int_equal(empire_in(foreign, VEGA)->ships[0].marks[1], 0);
}

TEST(a_run_ends_only_by_stopping_in_the_final_orbit)
{
    g_autoptr(Match) match =
        MATCH("ships: [{kind: trader, at: D2, mark_1: 1, mark_2: 1, mark_3: 2, mark_4: 1}]");
    PLAY(match, "MOVE 1 E2 E3");
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_CARGO), 0);
    PLAY(match, "MOVE 1 E2");
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_CARGO), 5 - 3);
}

TEST(a_run_may_go_through_a_portal)
{
    g_autoptr(Match) match =
        MATCH("card: sure, ships: [{kind: trader, at: G4, mark_1: 1}], planets: [{at: P4}]");
    PLAY(match, "JUMP 1 P6");
    PLAY(match, "MOVE 1 P4");
    assert_int_equal(quad_cargo(&empire_in(match, VEGA)->ships[0]), 1 + 2);
}

TEST(boarding_takes_the_attacks_of_two_adjacent_ships_that_are_no_traders)
{
    g_autoptr(Match) match =
        MATCH("card: sure, ships: [{at: C3}, {at: E4}, {at: F3}, {at: D2, kind: trader}]", LADEN);
    assert_refused(match, "BOARD 1", "incomplete");
    assert_refused(match, "BOARD 1 4", "trader_unfit");
    assert_refused(match, "BOARD 1 2\nATTACK 2", "has_acted");
    PLAY(match, "BOARD 1 3");
    assert_told(match, VEGA, NO_TARGET);
    PLAY(match, "BOARD 1 2");
    assert_ship(match, ALTAIR, 1, "gone");
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_PIRACY), 6 - 3);
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_KILLS), 0);
}

TEST(boarding_succeeds_on_5_and_for_cygnus_on_4_with_no_deduction)
{
    g_autoptr(Match) plain = MATCH("ships: [{at: C3}, {at: E4}]", LADEN);
    assert_int_equal(match_chances(plain, "BOARD 1 2", &QUAD_EVENT_BOARDED), 12);
    g_autoptr(Match) cygnus = MATCH("card: cygnus, ships: [{at: C3}, {at: E4}]", LADEN);
    assert_int_equal(match_chances(cygnus, "BOARD 1 2", &QUAD_EVENT_BOARDED), 18);
    while (!event_in(cygnus, ALTAIR, &QUAD_EVENT_TRADER_TAKEN))
        PLAY(cygnus, "BOARD 1 2");
    assert_int_equal(points_of(cygnus, VEGA, QUAD_FOR_PIRACY), 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_scores_the_best_level_of_each_segment_less_three),
        cmocka_unit_test(a_run_starts_at_home_which_counts_1_or_at_the_megapolis_of_its_segment),
        cmocka_unit_test(only_the_clockwise_order_counts),
        cmocka_unit_test(passing_by_marks_the_best_of_ones_own_planets),
        cmocka_unit_test(a_run_ends_only_by_stopping_in_the_final_orbit),
        cmocka_unit_test(a_run_may_go_through_a_portal),
        cmocka_unit_test(boarding_takes_the_attacks_of_two_adjacent_ships_that_are_no_traders),
        cmocka_unit_test(boarding_succeeds_on_5_and_for_cygnus_on_4_with_no_deduction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
