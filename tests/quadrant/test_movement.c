#include "quadrant/match.h"

TEST(a_ship_flies_three_orthogonal_steps)
{
    g_autoptr(Match) match = MATCH("ships: [{at: C3}, {at: K10}, {at: E3}]");
    PLAY(match, "MOVE 1 F3\nMOVE 2 L12\nMOVE 3 H6");
    assert_ship(match, VEGA, 1, "F3");
    assert_ship(match, VEGA, 2, "L12");
    assert_ship(match, VEGA, 3, "G4");
    assert_told(match, VEGA, STOPS_SHORT);
}

TEST(warships_and_traders_fly_two)
{
    g_autoptr(Match) match =
        MATCH("ships: [{at: A3, kind: zeus}, {at: A6, kind: achilles}, {at: A9, kind: trader}]");
    PLAY(match, "MOVE 1 J3\nMOVE 2 J6\nMOVE 3 J9");
    assert_ship(match, VEGA, 1, "C3");
    assert_ship(match, VEGA, 2, "C6");
    assert_ship(match, VEGA, 3, "C9");
}

TEST(ships_planets_and_portals_are_crossed)
{
    g_autoptr(Match) match = MATCH("ships: [{at: C5}, {at: G4}]", "ships: [{at: E5}]");
    PLAY(match, "MOVE 1 F5\nMOVE 2 G7");
    assert_ship(match, VEGA, 1, "F5");
    assert_ship(match, VEGA, 2, "G7");
}

TEST(a_ship_whose_destination_is_taken_stops_on_the_last_free_cell)
{
    g_autoptr(Match) match = MATCH("ships: [{at: E3}]", "ships: [{at: B5}]");
    PLAY(match, "MOVE 1 E5", "MOVE 1 E5");
    assert_ship(match, VEGA, 1, "E5");
    assert_ship(match, ALTAIR, 1, "C5");
}

TEST(a_planet_or_a_portal_stands_for_its_orbit)
{
    g_autoptr(Match) match = MATCH("ships: [{at: D2}, {at: D3}, {at: G2}]");
    PLAY(match, "MOVE 1 2 D5\nMOVE 3 G5");
    assert_ship(match, VEGA, 1, "D4");
    assert_ship(match, VEGA, 2, "C4");
    assert_ship(match, VEGA, 3, "G4");
}

TEST(waypoints_choose_the_course)
{
    g_autoptr(Match) match = MATCH("ships: [{at: C3}]");
    PLAY(match, "MOVE 1 C1 J1");
    assert_ship(match, VEGA, 1, "D1");
}

TEST(logistics_moves_three_ships_launches_included)
{
    g_autoptr(Match) match = MATCH("ships: [{at: A3}, {at: A6}, {}, {}]");
    assert_accepted(match, "MOVE 1 2 D3\nLAUNCH 3");
    assert_refused(match, "MOVE 1 2 D3\nLAUNCH 3\nLAUNCH 4", "no_logistics");
    assert_refused(match, "MOVE 1 B3\nMOVE 1 C3", "has_moved");
}

TEST(all_traders_fly_on_one_logistics_but_each_launch_takes_one)
{
    g_autoptr(Match) match =
        MATCH("ships: [{at: A3, kind: trader}, {at: A6, kind: trader}, {kind: trader}, {}, {}]");
    assert_accepted(match, "MOVE 1 2 D3\nLAUNCH 4 5");
    assert_refused(match, "MOVE 1 2 D3\nLAUNCH 3 4\nLAUNCH 5", "no_logistics");
}

TEST(a_launch_reaches_the_orbit_and_no_further)
{
    g_autoptr(Match) match = MATCH("ships: [{}, {}], planets: [{at: D5}]");
    assert_refused(match, "MOVE 1 F2", "in_reserve");
    assert_refused(match, "LAUNCH 1\nMOVE 1 F3", "has_moved");
    assert_refused(match, "LAUNCH 1 D5", "no_pad");
    assert_refused(match, "LAUNCH 1 F3", "no_planet");
    PLAY(match, "LAUNCH 1 E1\nLAUNCH 2");
    assert_ship(match, VEGA, 1, "E1");
    assert_ship(match, VEGA, 2, "G2");
    assert_refused(match, "LAUNCH 1", "not_in_reserve");
}

TEST(nothing_launches_into_a_full_orbit)
{
    g_autoptr(Match) match =
        MATCH("ships: [{}]", "ships: [{at: E1}, {at: E2}, {at: F2}, {at: G2}, {at: G1}]");
    PLAY(match, "LAUNCH 1");
    assert_ship(match, VEGA, 1, "reserve");
    assert_told(match, VEGA, ORBIT_FULL);
}

TEST(a_ship_jumps_after_a_full_move_and_that_ends_its_turn)
{
    g_autoptr(Match) match = MATCH("card: sure, ships: [{at: G1}, {at: F5}, {at: H6}]");
    assert_refused(match, "JUMP 1 N16", "not_at_portal");
    assert_refused(match, "JUMP 2 G5", "same_portal");
    assert_refused(match, "JUMP 2 K13", "no_portal");
    assert_refused(match, "JUMP 2 N16\nMOVE 2 K15", "has_jumped");
    assert_refused(match, "JUMP 2 N16\nATTACK 2", "has_jumped");
    PLAY(match, "MOVE 1 G5\nJUMP 1 2 3 O17");
    assert_ship(match, VEGA, 1, "O17");
    for (QuadShipNumber number = 2; number <= 3; number++)
        assert_true(
            quad_in_orbit(&empire_in(match, VEGA)->ships[number - 1], quad_cell_parse("N16")));
}

TEST(jumps_go_one_way_through_one_pair_of_portals_and_use_logistics)
{
    g_autoptr(Match) match = MATCH("ships: [{at: F5}, {at: H6}, {at: F4}, {at: H4}, {at: O7}]");
    assert_refused(match, "JUMP 1 N16\nJUMP 2 P7", "other_portals");
    assert_refused(match, "JUMP 1 N16\nJUMP 5 N16", "other_portals");
    assert_refused(match, "JUMP 1 2 3 N16\nJUMP 4 N16", "no_logistics");
}

TEST(a_portal_loses_each_ship_on_a_1)
{
    g_autoptr(Match) match = MATCH("ships: [{at: F5}, {at: H6}]", "card: dud, ships: [{at: M16}]");
    assert_int_equal(match_chances(match, "JUMP 1 N16", &QUAD_EVENT_LOST_IN_PORTAL), 6);
    assert_int_equal(match_chances(match, "JUMP 1 2 N16", &QUAD_EVENT_LOST_IN_PORTAL), 11);
    PLAY(match, .altair = "JUMP 1 P7");
    assert_ship(match, ALTAIR, 1, "gone");
}

TEST(a_jump_is_announced_to_everyone)
{
    g_autoptr(Match) match = MATCH("card: sure, ships: [{number: 4, kind: zeus, at: F5}]");
    PLAY(match, "JUMP 4 N16");
    assert_int_equal(event_in(match, DENEB, &QUAD_EVENT_PORTALS_OPENED)->subject,
                     quad_cell_parse("N16"));
    assert_int_equal(event_in(match, DENEB, &QUAD_EVENT_JUMP_ANNOUNCED)->ship, 4);
    assert_not_told(match, DENEB, JUMPED);
}

TEST(the_others_fly_on_when_one_ship_of_an_order_is_gone)
{
    g_autoptr(Match) match = MATCH("card: sure, ships: [{at: C3}]", "ships: [{at: D3}, {at: F3}]");
    PLAY(match, "ATTACK 1", "MOVE 1 2 H3");
    assert_told(match, ALTAIR, SHIP_GONE);
    assert_ship(match, ALTAIR, 2, "H3");
}

TEST(a_ship_lost_in_a_portal_tells_nothing_of_the_far_side)
{
    g_autoptr(Match) match = MATCH("card: dud, ships: [{at: F4}]", "ships: [{at: M15}]");
    PLAY(match, "JUMP 1 M15");
    assert_int_equal(event_in(match, VEGA, &QUAD_EVENT_LOST_IN_PORTAL)->cell, QUAD_NOWHERE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ship_flies_three_orthogonal_steps),
        cmocka_unit_test(warships_and_traders_fly_two),
        cmocka_unit_test(ships_planets_and_portals_are_crossed),
        cmocka_unit_test(a_ship_whose_destination_is_taken_stops_on_the_last_free_cell),
        cmocka_unit_test(a_planet_or_a_portal_stands_for_its_orbit),
        cmocka_unit_test(waypoints_choose_the_course),
        cmocka_unit_test(logistics_moves_three_ships_launches_included),
        cmocka_unit_test(all_traders_fly_on_one_logistics_but_each_launch_takes_one),
        cmocka_unit_test(a_launch_reaches_the_orbit_and_no_further),
        cmocka_unit_test(nothing_launches_into_a_full_orbit),
        cmocka_unit_test(a_ship_jumps_after_a_full_move_and_that_ends_its_turn),
        cmocka_unit_test(jumps_go_one_way_through_one_pair_of_portals_and_use_logistics),
        cmocka_unit_test(a_portal_loses_each_ship_on_a_1),
        cmocka_unit_test(a_jump_is_announced_to_everyone),
        cmocka_unit_test(the_others_fly_on_when_one_ship_of_an_order_is_gone),
        cmocka_unit_test(a_ship_lost_in_a_portal_tells_nothing_of_the_far_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
