#include "quadrant/match.h"

#include "quadrant/view/look.h"

static Match *fresh(int32_t seats)
{
    return match_generate(seats, 1, "", "", NULL);
}

TEST(everyone_starts_with_a_card_a_technology_a_fleet_and_the_peacemaker_bonus)
{
    g_autoptr(Match) match = fresh(QUAD_MAX_EMPIRES);
    unsigned cards = 0;
    QUAD_EACH_EMPIRE (const QuadEmpire, empire, &match->state->position) {
        const QuadCard *card = quad_card(&match->state->position, empire);
        cards |= 1U << empire->card;
        assert_int_equal(quad_technology_count(empire), 1);
        assert_int_equal(quad_ship_count(empire, QUAD_BASIC), card->start[QUAD_BASIC]);
        assert_ship(match, empire->id, 1, "reserve");
        assert_int_equal(empire->points[QUAD_FOR_PEACEMAKER], 10);
        assert_int_equal(empire->score, 20);
    }
    assert_int_equal(cards, 0xff);
}

TEST(a_technology_is_the_cards_own_or_else_the_sum_of_two_dice)
{
    g_autoptr(Match) match = match_generate(2, 1, "", "{card: horde}, {card: hansa}", NULL);
    assert_true(empire_in(match, VEGA)->technologies[3]);
    assert_not_told(match, VEGA, TECHNOLOGY_ROLLED);
    const QuadEvent *roll = event_in(match, ALTAIR, &QUAD_EVENT_TECHNOLOGY_ROLLED);
    assert_true(empire_in(match, ALTAIR)->technologies[roll->numbers[0] + roll->numbers[1]]);
}

TEST(a_starting_technology_respects_the_ceiling_of_holders)
{
    g_autoptr(Match) match =
        match_generate(8, 1, "cards: [{id: horde}], limits: {holders: 1}", "", NULL);
    EACH_IN (const int32_t, holders, match->state->position.holders, QUAD_TECHNOLOGY_SLOTS)
        assert_in_range(*holders, 0, 1);
    assert_int_equal(quad_technology_count(empire_in(match, 8)), 1);
}

TEST(homes_go_by_initiative_then_by_rank_and_score_nothing)
{
    g_autoptr(Match) match = fresh(3);
    PLAY(match, .vega = "HOME F1 M1", .altair = "HOME F1 T6 M1", .deneb = "HOME F1\nHOME T6 A8");
    assert_int_equal(planet_in(match, "F1")->owner, VEGA);
    assert_int_equal(empire_in(match, ALTAIR)->home, quad_cell_parse("T6"));
    assert_int_equal(empire_in(match, DENEB)->home, quad_cell_parse("A8"));
    assert_int_equal(quad_planet_points(&match->state->position, planet_in(match, "F1")), 0);
}

TEST(the_silent_get_homes_in_segments_of_their_own_and_a_small_colony)
{
    g_autoptr(Match) match = fresh(4);
    PLAY(match, .rigel = "HOME F1");
    unsigned segments = 0;
    QUAD_EACH_EMPIRE (const QuadEmpire, empire, &match->state->position) {
        segments |= 1U << quad_segment(&match->state->rules->board, empire->home);
        assert_int_equal(empire->points[QUAD_FOR_PLANETS], 1);
    }
    assert_int_equal(segments, 0xf);
    assert_int_equal(planet_in(match, "F1")->owner, RIGEL);
}

TEST(each_of_the_three_packages_scores)
{
    g_autoptr(Match) match = fresh(3);
    PLAY(match, .vega = "HOME F1\nCOLONIES P4 P10\nCOLONIES A5 G8 I2",
         .altair = "HOME M1\nCOLONIES P4 P10", .deneb = "HOME O20\nCOLONIES Q13");
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_PLANETS), 3);
    assert_int_equal(points_of(match, ALTAIR, QUAD_FOR_PLANETS), 6);
    assert_int_equal(points_of(match, DENEB, QUAD_FOR_PLANETS), 5);
}

TEST(a_contested_planet_goes_to_nobody_and_the_empty_handed_get_a_small_one)
{
    g_autoptr(Match) match = fresh(2);
    PLAY(match, .vega = "HOME F1\nCOLONIES D8", .altair = "HOME A8\nCOLONIES D8");
    assert_int_equal(planet_in(match, "D8")->owner, QUAD_NOBODY);
    assert_told(match, VEGA, COLONY_CONTESTED);
    assert_int_equal(planet_in(match, "I2")->owner, VEGA);
    assert_int_equal(planet_in(match, "A5")->owner, ALTAIR);
}

TEST(the_consolation_is_of_level_2_once_those_of_level_1_are_gone)
{
    g_autoptr(Match) match = fresh(2);
    PLAY(match, .vega = "HOME F1\nCOLONIES A5 G8 I2", .altair = "HOME A8");
    assert_int_equal(planet_in(match, "D5")->owner, ALTAIR);
}

TEST(the_set_up_takes_only_its_own_orders)
{
    g_autoptr(Match) match = fresh(2);
    assert_refused(match, "HOME I2", "no_home_site");
    assert_refused(match, "COLONIES D5", "no_package");
    assert_refused(match, "COLONIES D5 P4", "no_package");
    assert_refused(match, "COLONIES A5 G8 D5", "no_package");
    assert_refused(match, "LAUNCH 1", "not_in_set_up");
    match_wait(match, 1);
    assert_refused(match, "COLONIES J8", "only_in_set_up");
}

TEST(empires_act_in_the_order_of_a_d100)
{
    g_autoptr(Match) match = fresh(8);
    match_think(match);
    const QuadEvent *rolls = ITEMS(QuadEvent, match->state->events);
    for (int32_t place = 0; place < 8; place++) {
        assert_ptr_equal(rolls[place].what, &QUAD_EVENT_INITIATIVE);
        assert_in_range(rolls[place].numbers[0], 1, place > 0 ? rolls[place - 1].numbers[0] : 100);
    }
}

TEST(a_player_sees_two_cells_around_ships_and_planets_and_every_home)
{
    g_autoptr(Match) match =
        MATCH(.vega = "ships: [{at: K11}]", .altair = "ships: [{at: M9}, {at: N11}, {at: H3}, {at: "
                                                      "I1}], planets: [{at: M10}, {at: P10}]");
    g_autoptr(QuadView) view = quad_view_new(match->state, VEGA);
    assert_non_null(quad_ship_at(&view->position, quad_cell_parse("M9")));
    assert_non_null(quad_ship_at(&view->position, quad_cell_parse("H3")));
    assert_int_equal(quad_ship_count(&view->position.empires[ALTAIR], QUAD_BASIC), 2);
    assert_int_equal(quad_planet_at(&view->position, quad_cell_parse("M10"))->owner, ALTAIR);
    assert_int_equal(quad_planet_at(&view->position, quad_cell_parse("O20"))->owner, ALTAIR);
    assert_int_equal(quad_planet_at(&view->position, quad_cell_parse("P10"))->owner, QUAD_NOBODY);
}

TEST(the_default_board_is_the_same_in_every_segment)
{
    g_autoptr(QuadRules) rules = quad_rules_read(NULL);
    for (int32_t column = 1; column <= 20; column++)
        for (int32_t row = 1; row <= 20; row++)
            assert_int_equal(quad_board_mark(&rules->board, quad_cell(column, row)),
                             quad_board_mark(&rules->board, quad_cell(21 - row, column)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everyone_starts_with_a_card_a_technology_a_fleet_and_the_peacemaker_bonus),
        cmocka_unit_test(a_technology_is_the_cards_own_or_else_the_sum_of_two_dice),
        cmocka_unit_test(a_starting_technology_respects_the_ceiling_of_holders),
        cmocka_unit_test(homes_go_by_initiative_then_by_rank_and_score_nothing),
        cmocka_unit_test(the_silent_get_homes_in_segments_of_their_own_and_a_small_colony),
        cmocka_unit_test(each_of_the_three_packages_scores),
        cmocka_unit_test(a_contested_planet_goes_to_nobody_and_the_empty_handed_get_a_small_one),
        cmocka_unit_test(the_consolation_is_of_level_2_once_those_of_level_1_are_gone),
        cmocka_unit_test(the_set_up_takes_only_its_own_orders),
        cmocka_unit_test(empires_act_in_the_order_of_a_d100),
        cmocka_unit_test(a_player_sees_two_cells_around_ships_and_planets_and_every_home),
        cmocka_unit_test(the_default_board_is_the_same_in_every_segment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
