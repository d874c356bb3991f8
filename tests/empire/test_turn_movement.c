#include "empire/model/formulas.h"
#include "scene.h"

#define TEN_AT_HOME(more) SHIPS("vega", "Orion a", "To: 10", more)

static const Detachment *vega_at(const Fixture *game, const char *star)
{
    const Detachment *detachment = fixture_detachment(game, "vega", star);
    assert_non_null(detachment);
    return detachment;
}

TEST(section_6_4_shares_round_down_class_by_class)
{
    g_autoptr(Fixture) game = SCENE(VEGA_HOME STAR("Orion b", 2, 0, ""),
                                    .ships = SHIPS("vega", "Orion a", "To: 7, Es: 2, Cr: 1", ""));
    fixture_play(game, "vega", "Orion a DEPLACER Orion b 50%");
    assert_ships(game, "vega", "Orion b", 3, 1);
    assert_ships(game, "vega", "Orion a", 4, 1, 1);
    assert_int_equal(fixture_event(game, "vega", EVENT_ARRIVED)->ships.count[SHIP_TO], 3);
}

TEST(section_6_4_3_a_move_does_not_take_the_star)
{
    g_autoptr(Fixture) game = SCENE(VEGA_HOME STAR("Orion b", 2, 0, ""), .ships = TEN_AT_HOME(""));
    fixture_play(game, "vega", "Orion a DEPLACER Orion b");
    assert_owner(game, "Orion b", "");
}

TEST(ruling_25_each_order_takes_its_share_of_the_opening_ships_while_any_remain)
{
    g_autoptr(Fixture) game = SCENE(VEGA_HOME STAR("Orion b", 2, 0, "") STAR("Orion c", 0, 2, "")
                                        STAR("Orion d", 2, 2, ""),
                                    .ships = TEN_AT_HOME(""));
    fixture_play(game, "vega",
                 "Orion a DEPLACER Orion b 40\nOrion a DEPLACER Orion c 40\n"
                 "Orion a DEPLACER Orion d 40");
    assert_ships(game, "vega", "Orion b", 4);
    assert_ships(game, "vega", "Orion c", 4);
    assert_ships(game, "vega", "Orion d", 2);
}

TEST(ruling_27_a_trip_takes_its_distance_over_speed_rounded_up)
{
    g_autoptr(Fixture) game = SCENE(VEGA_HOME STAR("Orion b", 4, 0, "") STAR("Orion c", 4, 1, "")
                                        STAR("Orion d", 0, 8, ""),
                                    .ships = TEN_AT_HOME(""));
    scene_chart_all(game, "vega");
    fixture_play(game, "vega",
                 "Orion a DEPLACER Orion b 10\nOrion a DEPLACER Orion c 20\n"
                 "Orion a DEPLACER Orion d 30");
    assert_ships(game, "vega", "Orion b", 1);
    assert_ships(game, "vega", NULL, 5);
    fixture_turn(game);
    assert_ships(game, "vega", "Orion c", 2);
    assert_ships(game, "vega", "Orion d", 3);
}

TEST(ruling_20_each_hundred_of_research_adds_a_unit)
{
    Rules rules = rules_read(NULL);
    int32_t research[FIELD_COUNT] = {[FIELD_PROPULSION] = 199, [FIELD_ESPIONAGE] = 300};
    assert_int_equal(speed_of(&rules, research), 4);
    assert_int_equal(detector_radius_of(&rules, research), 6);

    g_autoptr(Fixture) game = SCENE(VEGA_HOME STAR("Orion b", 5, 0, "") STAR("Orion c", 0, 10, ""),
                                    DOMAIN("vega", "research: {propulsion: 200}"), TEN_AT_HOME(""));
    scene_chart_all(game, "vega");
    fixture_play(game, "vega", "Orion a DEPLACER Orion b 10\nOrion a DEPLACER Orion c 20");
    assert_ships(game, "vega", "Orion b", 1);
    assert_int_equal(vega_at(game, NULL)->arrives, 2);
}

TEST(ruling_27_attacking_ones_own_star_is_a_move)
{
    g_autoptr(Fixture) game =
        SCENE(VEGA_HOME STAR("Orion b", 8, 0, "owner: vega"), .ships = TEN_AT_HOME(""));
    fixture_play(game, "vega", "Orion a ATTAQUER Orion b");
    assert_int_equal(vega_at(game, NULL)->mission, MISSION_MOVE);
    assert_int_equal(vega_at(game, NULL)->fatigue, 5);
}

TEST(ruling_27_a_detachment_may_attack_where_it_is)
{
    g_autoptr(Fixture) game =
        SCENE(VEGA_HOME STAR("Orion b", 2, 0, ""), .ships = SHIPS("vega", "Orion b", "To: 1", ""));
    fixture_play(game, "vega", "Orion b ATTAQUER Orion b");
    assert_owner(game, "Orion b", "vega");
    assert_not_told(game, "vega", EVENT_ARRIVED);
}

TEST(section_6_4_6_each_order_has_its_fatigue_charged_once_at_departure)
{
    static const struct {
        const char *order;
        int before, after;
    } cases[] = {{"ATTAQUER Orion b", 50, 60},
                 {"DEPLACER Orion b", 40, 45},
                 {"EXPLORER Orion b", 20, 20},
                 {"REDEPLOYER Orion c", 100, 100}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Fixture) game =
            SCENE(VEGA_HOME STAR("Orion b", 7, 0, "") STAR("Orion c", 7, 1, "owner: vega"),
                  .ships = format_text(TEN_AT_HOME("fatigue: %d"), cases[i].before));
        fixture_play(game, "vega", format_text("Orion a %s", cases[i].order));
        fixture_turn(game);
        assert_int_equal(ITEMS(Detachment, game->world->detachments)->fatigue, cases[i].after);
    }
}

TEST(ruling_28_ships_under_standard_recover_ten)
{
    g_autoptr(Fixture) game =
        SCENE(VEGA_HOME STAR("Orion b", 2, 0, ""), .ships = TEN_AT_HOME("fatigue: 15"));
    fixture_play(game, "vega", "Orion a DEPLACER Orion b 50");
    assert_int_equal(vega_at(game, "Orion a")->fatigue, 5);
    assert_int_equal(vega_at(game, "Orion b")->fatigue, 20);
    fixture_turn(game);
    assert_int_equal(vega_at(game, "Orion a")->fatigue, 0);
    assert_int_equal(vega_at(game, "Orion b")->fatigue, 10);
}

TEST(section_6_5_4_merged_fatigue_is_weighted_by_cost_and_rounded_to_nearest)
{
    g_autoptr(Fixture) game = SCENE(VEGA_HOME STAR("Orion b", 2, 0, "owner: vega"),
                                    .ships = SHIPS("vega", "Orion a", "Cr: 1", "fatigue: 47")
                                        SHIPS("vega", "Orion b", "To: 1", ""));
    fixture_play(game, "vega", "Orion a REDEPLOYER Orion b");
    assert_int_equal(vega_at(game, "Orion b")->fatigue, 38); /* 47 × 8 / 10 = 37.6 */
}

TEST(section_6_5_2_the_most_aggressive_order_leads_the_merged_detachment)
{
    g_autoptr(Fixture) game = SCENE(VEGA_HOME STAR("Orion b", 2, 0, "defense: 20"),
                                    .ships = TEN_AT_HOME("") SHIPS("vega", "Orion b", "Ba: 1", ""));
    fixture_play(game, "vega", "Orion a EXPLORER Orion b 50\nOrion a ATTAQUER Orion b 10");
    assert_owner(game, "Orion b", "vega");
    assert_ships(game, "vega", "Orion b", 6, 0, 0, 0, 1);
}

TEST(section_6_4_5_standard_ends_a_siege)
{
    g_autoptr(Fixture) game =
        SCENE(VEGA_HOME STAR("Orion b", 2, 0, ""),
              .ships = SHIPS("vega", "Orion b", "To: 1", "order: conquer, fatigue: 30"));
    fixture_play(game, "vega", "Orion b STANDARD");
    assert_owner(game, "Orion b", "");
    assert_int_equal(vega_at(game, "Orion b")->fatigue, 20);
}

TEST(ruling_29_an_order_that_is_done_becomes_standard)
{
    g_autoptr(Fixture) game =
        SCENE(VEGA_HOME STAR("Orion b", 2, 0, "") STAR("Orion c", 0, 2, "defense: 1")
                  STAR("Orion d", 2, 2, "") STAR("Orion e", 1, 1, ""),
              .ships = TEN_AT_HOME(""));
    fixture_play(game, "vega",
                 "Orion a ATTAQUER Orion b 10\nOrion a ATTAQUER Orion c 10\n"
                 "Orion a DEPLACER Orion d 10\nOrion a EXPLORER Orion e 10");
    assert_int_equal(game->world->detachments->len, 5);
    EACH (const Detachment, detachment, game->world->detachments)
        assert_int_equal(detachment->mission, MISSION_STANDARD);
}

TEST(ruling_29_a_conquest_goes_on_at_no_new_charge)
{
    g_autoptr(Fixture) game = SCENE(VEGA_HOME STAR("Orion b", 2, 0, "defense: 5"),
                                    .ships = SHIPS("vega", "Orion a", "Cr: 1", ""));
    game->world->rules.combat.min_chance = game->world->rules.combat.max_chance = 0;
    fixture_play(game, "vega", "Orion a ATTAQUER Orion b");
    fixture_turn(game);
    assert_int_equal(vega_at(game, "Orion b")->mission, MISSION_CONQUER);
    assert_int_equal(vega_at(game, "Orion b")->fatigue, 10 + 5 + 5);
}

TEST(ruling_24_what_the_sender_could_not_know_fails_when_it_runs)
{
    g_autoptr(Fixture) game =
        SCENE(VEGA_HOME STAR("Lyre a", 3, 0, "owner: altair"), .ships = TEN_AT_HOME(""));
    fixture_play(game, "vega", "\nOrion a ATTAQUER Lyre a");
    const Event *setback = scene_setback(game, "vega", SETBACK_NOT_AT_WAR);
    assert_int_equal(setback->line, 2);
    assert_int_equal(setback->other, fixture_domain_id(game, "altair"));
    assert_owner(game, "Lyre a", "altair");
}

static bool charts_lyre_b(const char *verb)
{
    g_autoptr(Fixture) game =
        SCENE(VEGA_HOME STAR("Lyre a", 4, 0, "") STAR("Lyre b", 8, 0, "") STAR("Lyre c", 8, 1, ""),
              .ships = TEN_AT_HOME(""));
    fixture_play(game, "vega", format_text("Orion a %s Lyre a", verb));
    const Domain *vega = fixture_domain(game, "vega");
    assert_null(domain_sighting(vega, fixture_star_id(game, "Lyre c")));
    bool charted = domain_sighting(vega, fixture_star_id(game, "Lyre b")) != NULL;
    assert_int_equal(scene_count_events(game, "vega", EVENT_STARS_CHARTED), charted);
    return charted;
}

TEST(ruling_6_only_explorers_chart_the_stars_around_them)
{
    assert_true(charts_lyre_b("EXPLORER"));
    assert_false(charts_lyre_b("DEPLACER"));
}

TEST(ruling_11_a_domain_with_no_orders_keeps_its_budgets_and_directives)
{
    g_autoptr(Fixture) game = SCENE(VEGA_HOME, .ships = TEN_AT_HOME(""));
    fixture_play(game, "vega",
                 "FL_I DEFENDRE\nES_I_1 DEFENDRE\nBUDGET PLANETAIRE ENVIRONNEMENT 100");
    fixture_turns(game, 2);
    const Domain *vega = fixture_domain(game, "vega");
    assert_int_equal(domain_fleet(vega, 0)->directive, POSTURE_DEFEND);
    assert_int_equal(domain_squadron(vega, 0)->mode, POSTURE_DEFEND);
    assert_int_equal(fixture_star(game, "Orion a")->works.environment, 13);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(section_6_4_shares_round_down_class_by_class),
        cmocka_unit_test(section_6_4_3_a_move_does_not_take_the_star),
        cmocka_unit_test(
            ruling_25_each_order_takes_its_share_of_the_opening_ships_while_any_remain),
        cmocka_unit_test(ruling_27_a_trip_takes_its_distance_over_speed_rounded_up),
        cmocka_unit_test(ruling_20_each_hundred_of_research_adds_a_unit),
        cmocka_unit_test(ruling_27_attacking_ones_own_star_is_a_move),
        cmocka_unit_test(ruling_27_a_detachment_may_attack_where_it_is),
        cmocka_unit_test(section_6_4_6_each_order_has_its_fatigue_charged_once_at_departure),
        cmocka_unit_test(ruling_28_ships_under_standard_recover_ten),
        cmocka_unit_test(section_6_5_4_merged_fatigue_is_weighted_by_cost_and_rounded_to_nearest),
        cmocka_unit_test(section_6_5_2_the_most_aggressive_order_leads_the_merged_detachment),
        cmocka_unit_test(section_6_4_5_standard_ends_a_siege),
        cmocka_unit_test(ruling_29_an_order_that_is_done_becomes_standard),
        cmocka_unit_test(ruling_29_a_conquest_goes_on_at_no_new_charge),
        cmocka_unit_test(ruling_24_what_the_sender_could_not_know_fails_when_it_runs),
        cmocka_unit_test(ruling_6_only_explorers_chart_the_stars_around_them),
        cmocka_unit_test(ruling_11_a_domain_with_no_orders_keeps_its_budgets_and_directives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
