#include "scene.h"

/* Orion a is one turn from Lyre b, the primary star; Orion b is two, and Orion c out of range. */
#define TWO_HOLDINGS                                                                      \
    VEGA_HOME STAR("Orion b", -3, 0, "owner: vega") STAR("Orion c", -6, 0, "owner: vega") \
        STAR("Lyre a", 3, 1, "") STAR("Lyre b", 3, 0, "owner: vega")                      \
            STAR("Lyre c", 5, 0, "owner: vega") STAR("Lyre d", 5, 1, "owner: vega")

#define LYRE_IN_LINE(b)                                                                 \
    VEGA_HOME STAR("Lyre a", 3, 0, "") STAR("Lyre b", 4, 0, b) STAR("Lyre c", 6, 0, "") \
        STAR("Lyre d", 7, 0, "") STAR("Lyre e", 9, 0, "")

/* Lyre b is two turns from Vega's home, and Lyre c two more. */
#define LYRE_FAR_APART                  \
    STAR("Lyre a", 0, 0, "owner: vega") \
    STAR("Lyre b", 6, 0, "")            \
    STAR("Lyre c", 12, 0, "") STAR("Lyre d", 13, 0, "") STAR("Lyre e", 15, 0, "")

#define AT_HOME(ships) SHIPS("vega", "Orion a", ships, "")

/* Which stars of Lyre are Vega's, such as "ab". */
static const char *held(const Fixture *game)
{
    g_autoptr(GString) letters = g_string_new(NULL);
    EACH_IN (const Star, star, game->world->stars, game->world->star_count)
        if (star->constellation == fixture_constellation_id(game, "Lyre") &&
            star->owner == fixture_domain_id(game, "vega"))
            g_string_append_c(letters, (char)('a' + star->letter));
    return format_text("%s", letters->str);
}

TEST(section_6_3_1_a_squadron_arrives_together_then_is_divided)
{
    g_autoptr(Fixture) game =
        SCENE(TWO_HOLDINGS, .ships = AT_HOME("To: 7, Cr: 2") SHIPS("vega", "Orion b", "To: 4", ""));
    fixture_play(game, "vega", "ES_I_1 REDEPLOYER Lyre");
    assert_ships(game, "vega", NULL, 11, 0, 2);
    fixture_turn(game);
    assert_ships(game, "vega", "Lyre b", 11, 0, 2);
    fixture_turns(game, 2);
    assert_ships(game, "vega", "Lyre b", 5, 0, 2);
    assert_ships(game, "vega", "Lyre c", 3);
    assert_ships(game, "vega", "Lyre d", 3);
}

TEST(ruling_27_a_detachment_out_of_range_stays_and_is_reported)
{
    g_autoptr(Fixture) game =
        SCENE(TWO_HOLDINGS, .ships = AT_HOME("To: 7") SHIPS("vega", "Orion c", "To: 4", ""));
    fixture_play(game, "vega", "ES_I_1 REDEPLOYER Lyre 50");
    assert_ships(game, "vega", "Lyre b", 3);
    assert_ships(game, "vega", "Orion c", 4);
    assert_int_equal(scene_setback(game, "vega", SETBACK_OUT_OF_RANGE)->star,
                     fixture_star_id(game, "Orion c"));
}

TEST(ruling_27_a_tired_detachment_stays_and_is_reported)
{
    g_autoptr(Fixture) game =
        SCENE(TWO_HOLDINGS STAR("Cygne a", -1, 2, ""),
              .ships = AT_HOME("To: 7") SHIPS("vega", "Orion b", "To: 4", "fatigue: 51"));
    fixture_play(game, "vega", "ES_I_1 ATTAQUER Cygne");
    assert_ships(game, "vega", "Cygne a", 7);
    assert_setback(game, "vega", SETBACK_TOO_TIRED);
}

TEST(ruling_25_a_squadron_takes_its_share_of_what_detachment_orders_left)
{
    g_autoptr(Fixture) game = SCENE(TWO_HOLDINGS, .ships = AT_HOME("To: 100"));
    fixture_play(game, "vega", "ES_I_1 REDEPLOYER Lyre 50\nOrion a REDEPLOYER Orion b 40");
    assert_ships(game, "vega", "Orion b", 40);
    assert_ships(game, "vega", "Lyre b", 30);
}

TEST(ruling_30_another_order_cancels_the_division)
{
    const char *const orders[] = {"Lyre b STANDARD", "Lyre b DEPLACER Lyre a 10",
                                  "ES_I_2 STANDARD"};
    EACH_IN (const char *const, order, orders, G_N_ELEMENTS(orders)) {
        g_autoptr(Fixture) game = SCENE(TWO_HOLDINGS, .ships = AT_HOME("To: 30"));
        fixture_play(game, "vega", "ES_I_1 REDEPLOYER Lyre");
        fixture_play(game, "vega", *order);
        fixture_turn(game);
        assert_ships(game, "vega", "Lyre c", 0);
    }
}

TEST(section_6_3_2_a_standing_redeployment_runs_until_it_is_cancelled)
{
    g_autoptr(Fixture) game = SCENE(TWO_HOLDINGS, .ships = AT_HOME("To: 80"));
    fixture_play(game, "vega", "Orion REDEPLOYER Lyre 50");
    assert_ships(game, "vega", "Orion a", 40);
    fixture_turn(game);
    assert_ships(game, "vega", "Orion a", 20);
    assert_ships(game, "vega", "Lyre c", 13);
    fixture_play(game, "vega", "Orion ANNULER_REDEPLOYER");
    assert_ships(game, "vega", "Orion a", 20);
}

TEST(ruling_30_a_standing_redeployment_takes_its_share_before_the_division)
{
    g_autoptr(Fixture) game = SCENE(TWO_HOLDINGS, .ships = AT_HOME("To: 60"));
    fixture_play(game, "vega", "ES_I_1 REDEPLOYER Lyre");
    fixture_play(game, "vega", "Lyre REDEPLOYER Orion 50");
    assert_ships(game, "vega", "Orion a", 30);
    assert_ships(game, "vega", "Lyre c", 10);
}

TEST(ruling_30_a_standing_redeployment_takes_no_ship_that_is_attacking)
{
    g_autoptr(Fixture) game =
        SCENE(TWO_HOLDINGS, .ships = SHIPS("vega", "Lyre a", "To: 4", "order: conquer"));
    fixture_play(game, "vega", "Lyre REDEPLOYER Orion");
    assert_ships(game, "vega", "Lyre a", 4);
}

TEST(ruling_30_a_standing_redeployment_is_suspended_while_it_cannot_run)
{
    g_autoptr(Fixture) game =
        SCENE(VEGA_HOME STAR("Lyre a", 3, 0, "owner: vega"), .ships = AT_HOME("To: 80"));
    fixture_play(game, "vega", "Orion REDEPLOYER Lyre 50");
    fixture_play(game, "vega", "ES_I_1 DEFENDRE");
    assert_setback(game, "vega", SETBACK_DEFENDING);
    fixture_star(game, "Lyre a")->owner = NONE;
    world_settle(game->world);
    fixture_play(game, "vega", "ES_I_1 STANDARD");
    assert_setback(game, "vega", SETBACK_NO_OWNED_TARGET);
    assert_ships(game, "vega", "Orion a", 40);
    fixture_star(game, "Lyre a")->owner = 0;
    world_settle(game->world);
    fixture_turn(game);
    assert_ships(game, "vega", "Orion a", 20);
}

TEST(section_6_3_3_a_campaign_goes_star_by_star_up_to_a_majority)
{
    g_autoptr(Fixture) game = SCENE(LYRE_IN_LINE(""), .ships = AT_HOME("To: 20"));
    fixture_play(game, "vega", "ES_I_1 ATTAQUER Lyre");
    assert_string_equal(held(game), "a");
    fixture_turns(game, 2);
    assert_string_equal(held(game), "abc");
    assert_told(game, "vega", EVENT_CAMPAIGN_WON);
    assert_told(game, "vega", EVENT_CONTROL_GAINED);
    assert_int_equal(fixture_detachment(game, "vega", "Lyre c")->fatigue, 30);
    fixture_turns(game, 2);
    assert_string_equal(held(game), "abc");
}

TEST(section_6_3_3_attacking_detachments_do_not_wait_for_each_other)
{
    g_autoptr(Fixture) game =
        SCENE(LYRE_IN_LINE("") STAR("Orion b", -3, 0, "owner: vega"),
              .ships = AT_HOME("To: 2") SHIPS("vega", "Orion b", "To: 5", ""));
    fixture_play(game, "vega", "ES_I_1 ATTAQUER Lyre");
    assert_ships(game, "vega", "Lyre a", 2);
    assert_ships(game, "vega", NULL, 5);
}

TEST(ruling_31_the_entry_is_the_star_nearest_to_any_detachment)
{
    g_autoptr(Fixture) game =
        SCENE(LYRE_IN_LINE("") STAR("Orion b", 7, 1, "owner: vega"),
              .ships = AT_HOME("To: 2") SHIPS("vega", "Orion b", "To: 5", ""));
    fixture_play(game, "vega", "ES_I_1 ATTAQUER Lyre");
    assert_string_equal(held(game), "d");
}

TEST(ruling_31_a_campaign_passes_over_what_it_cannot_attack)
{
    const char *const obstacles[] = {"defense: 1", "owner: altair"};
    EACH_IN (const char *const, obstacle, obstacles, G_N_ELEMENTS(obstacles)) {
        g_autoptr(Fixture) game =
            SCENE(format_text(LYRE_IN_LINE("%s"), *obstacle), .ships = AT_HOME("To: 20"));
        fixture_play(game, "vega", "ES_I_1 ATTAQUER Lyre");
        fixture_turns(game, 3);
        assert_string_equal(held(game), "acd");
    }
}

TEST(ruling_31_a_tired_campaign_rests_first)
{
    g_autoptr(Fixture) game =
        SCENE(LYRE_IN_LINE(""), .ships = SHIPS("vega", "Orion a", "To: 20", "fatigue: 50"));
    fixture_play(game, "vega", "ES_I_1 ATTAQUER Lyre");
    fixture_turn(game);
    assert_string_equal(held(game), "a");
    assert_setback(game, "vega", SETBACK_TOO_TIRED);
    fixture_turn(game);
    assert_string_equal(held(game), "ab");
}

TEST(ruling_31_only_charted_stars_count)
{
    g_autoptr(Fixture) game = SCENE(VEGA_HOME STAR("Lyre a", 3, 0, "") STAR("Lyre b", 9, 0, ""),
                                    .ships = AT_HOME("To: 20"));
    fixture_play(game, "vega", "ES_I_1 ATTAQUER Lyre");
    fixture_turn(game);
    assert_setback(game, "vega", SETBACK_NO_TARGET_LEFT);
    assert_int_equal(fixture_detachment(game, "vega", "Lyre a")->operation, OPERATION_NONE);
}

TEST(ruling_31_standard_or_a_defence_directive_ends_a_campaign_that_has_arrived)
{
    const char *const orders[] = {"ES_I_2 STANDARD", "FL_I DEFENDRE", "Lyre a STANDARD"};
    EACH_IN (const char *const, order, orders, G_N_ELEMENTS(orders)) {
        g_autoptr(Fixture) game = SCENE(LYRE_IN_LINE(""), .ships = AT_HOME("To: 20"));
        fixture_play(game, "vega", "ES_I_1 ATTAQUER Lyre");
        fixture_play(game, "vega", *order);
        fixture_turn(game);
        assert_string_equal(held(game), "a");
    }
}

TEST(section_6_3_3_a_campaign_cannot_be_ended_before_it_arrives)
{
    g_autoptr(Fixture) game =
        SCENE(VEGA_HOME STAR("Lyre a", 7, 0, "") STAR("Lyre b", 10, 0, "") STAR("Lyre c", 11, 1, "")
                  STAR("Lyre d", 10, 3, "owner: vega"),
              .ships = AT_HOME("To: 20") SHIPS("vega", "Lyre d", "Es: 1", ""));
    scene_chart_all(game, "vega");
    fixture_play(game, "vega", "ES_I_1 ATTAQUER Lyre");
    fixture_play(game, "vega", "ES_I_2 STANDARD");
    fixture_turn(game);
    assert_string_equal(held(game), "abd");
}

TEST(section_6_3_3_nor_can_a_campaign_on_its_own_constellation)
{
    const char *const orders[] = {"ES_I_1 STANDARD", "ES_I_1 DEFENDRE", "FL_I DEFENDRE"};
    EACH_IN (const char *const, order, orders, G_N_ELEMENTS(orders)) {
        g_autoptr(Fixture) game =
            SCENE(LYRE_FAR_APART, .ships = SHIPS("vega", "Lyre a", "To: 9", ""));
        scene_chart_all(game, "vega");
        fixture_play(game, "vega", "ES_I_1 ATTAQUER Lyre");
        fixture_play(game, "vega", *order);
        fixture_turns(game, 2);
        assert_string_equal(held(game), "abc");
    }
}

TEST(ruling_31_a_campaign_is_ended_between_two_stars_whatever_the_mode)
{
    const Posture modes[] = {POSTURE_STANDARD, POSTURE_DEFEND};
    EACH_IN (const Posture, mode, modes, G_N_ELEMENTS(modes)) {
        g_autoptr(Fixture) game =
            SCENE(LYRE_FAR_APART STAR("Lyre f", 0, 30, "") STAR("Lyre g", 0, 31, ""),
                  .ships = SHIPS("vega", "Lyre a", "To: 9", ""));
        scene_chart_all(game, "vega");
        fixture_play(game, "vega", "ES_I_1 ATTAQUER Lyre");
        fixture_squadron(game, "Lyre")->mode = *mode;
        fixture_turns(game, 2);
        assert_ships(game, "vega", NULL, 9);
        fixture_play(game, "vega", "ES_I_1 STANDARD");
        fixture_turns(game, 2);
        assert_string_equal(held(game), "abc");
    }
}

TEST(ruling_31_stragglers_are_called_off_once_the_first_ships_have_come_and_died)
{
    g_autoptr(Fixture) game = SCENE(LYRE_IN_LINE("") STAR("Orion b", -3, 0, "owner: vega")
                                        STAR("Cygne a", 40, 0, "owner: altair"),
                                    AT_WAR,
                                    AT_HOME("To: 1") SHIPS("vega", "Orion b", "Ba: 9000", "")
                                        SHIPS("altair", "Lyre a", "Cr: 50", ""));
    fixture_play(game, "vega", "ES_I_1 ATTAQUER Lyre");
    assert_null(fixture_detachment(game, "vega", "Lyre a"));
    fixture_play(game, "vega", "ES_I_2 STANDARD");
    fixture_turns(game, 3);
    assert_string_equal(held(game), "a");
}

TEST(section_6_3_6_a_squadron_is_in_attack_mode_while_its_campaign_lasts)
{
    g_autoptr(Fixture) game = SCENE(LYRE_IN_LINE(""), .ships = AT_HOME("To: 20"));
    fixture_play(game, "vega", "ES_I_1 ATTAQUER Lyre");
    assert_int_equal(fixture_squadron(game, "Orion")->mode, POSTURE_STANDARD);
    assert_int_equal(fixture_squadron(game, "Lyre")->mode, POSTURE_ATTACK);
    fixture_turns(game, 2);
    assert_told(game, "vega", EVENT_CAMPAIGN_WON);
    assert_int_equal(fixture_squadron(game, "Lyre")->mode, POSTURE_STANDARD);
}

TEST(ruling_32_a_directive_resets_the_modes_that_it_forbids)
{
    g_autoptr(Fixture) game = SCENE(VEGA_HOME, .ships = AT_HOME("To: 1"));
    fixture_play(game, "vega", "ES_I_1 DEFENDRE");
    fixture_play(game, "vega", "FL_I DEFENDRE");
    assert_int_equal(fixture_squadron(game, "Orion")->mode, POSTURE_DEFEND);
    fixture_play(game, "vega", "FL_I ATTAQUER");
    assert_int_equal(fixture_squadron(game, "Orion")->mode, POSTURE_STANDARD);
    assert_setback(game, "vega", SETBACK_MODE_RESET);
}

TEST(a_tie_between_two_entries_goes_by_lot)
{
    int first = 0;
    for (int seed = 0; seed < 40; seed++) {
        g_autoptr(Fixture) game = SCENE(VEGA_HOME STAR("Lyre a", 3, 0, "") STAR("Lyre b", 0, 3, ""),
                                        .ships = AT_HOME("To: 1"), .seed = seed);
        fixture_play(game, "vega", "ES_I_1 ATTAQUER Lyre");
        first += g_str_equal(held(game), "a");
    }
    assert_in_range(first, 10, 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(section_6_3_1_a_squadron_arrives_together_then_is_divided),
        cmocka_unit_test(ruling_27_a_detachment_out_of_range_stays_and_is_reported),
        cmocka_unit_test(ruling_27_a_tired_detachment_stays_and_is_reported),
        cmocka_unit_test(ruling_25_a_squadron_takes_its_share_of_what_detachment_orders_left),
        cmocka_unit_test(ruling_30_another_order_cancels_the_division),
        cmocka_unit_test(section_6_3_2_a_standing_redeployment_runs_until_it_is_cancelled),
        cmocka_unit_test(ruling_30_a_standing_redeployment_takes_its_share_before_the_division),
        cmocka_unit_test(ruling_30_a_standing_redeployment_takes_no_ship_that_is_attacking),
        cmocka_unit_test(ruling_30_a_standing_redeployment_is_suspended_while_it_cannot_run),
        cmocka_unit_test(section_6_3_3_a_campaign_goes_star_by_star_up_to_a_majority),
        cmocka_unit_test(section_6_3_3_attacking_detachments_do_not_wait_for_each_other),
        cmocka_unit_test(ruling_31_the_entry_is_the_star_nearest_to_any_detachment),
        cmocka_unit_test(ruling_31_a_campaign_passes_over_what_it_cannot_attack),
        cmocka_unit_test(ruling_31_a_tired_campaign_rests_first),
        cmocka_unit_test(ruling_31_only_charted_stars_count),
        cmocka_unit_test(
            ruling_31_standard_or_a_defence_directive_ends_a_campaign_that_has_arrived),
        cmocka_unit_test(section_6_3_3_a_campaign_cannot_be_ended_before_it_arrives),
        cmocka_unit_test(section_6_3_3_nor_can_a_campaign_on_its_own_constellation),
        cmocka_unit_test(ruling_31_a_campaign_is_ended_between_two_stars_whatever_the_mode),
        cmocka_unit_test(
            ruling_31_stragglers_are_called_off_once_the_first_ships_have_come_and_died),
        cmocka_unit_test(section_6_3_6_a_squadron_is_in_attack_mode_while_its_campaign_lasts),
        cmocka_unit_test(ruling_32_a_directive_resets_the_modes_that_it_forbids),
        cmocka_unit_test(a_tie_between_two_entries_goes_by_lot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
