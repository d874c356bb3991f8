/* What the judge allows to fleets, squadrons and detachments, and what it says of their orders. */
#include "base/array.h"
#include "catalogs/advice.h"
#include "catalogs/objection.h"
#include "marches.h"

static void tire(Fixture *game, const char *star, int32_t fatigue)
{
    fixture_detachment(game, "vega", star)->fatigue = fatigue;
}

static char *repeated(const char *start, const char *line, int count)
{
    GString *lines = g_string_new(start);
    for (int i = 0; i < count; i++)
        g_string_append(lines, line);
    return g_string_free(lines, FALSE);
}

TEST(a_fleet_takes_one_directive)
{
    g_autoptr(Fixture) game = marches_new();
    assert_accepted(game, "FL_I ATTAQUER\nFL_II DEFENDRE");
    assert_refused(game, "FL_I ATTAQUER\nAube DEFENDRE", OBJECTION_SECOND_DIRECTIVE);
    assert_null(marches_verdict(game, "FL_I ATTAQUER\nAube DEFENDRE", 1)->refusal);
    assert_refused(game, "Confins DEFENDRE", OBJECTION_NO_FLEET);
}

TEST(a_directive_binds_squadrons_wherever_it_stands_in_the_file)
{
    g_autoptr(Fixture) game = marches_new();
    assert_refused(game, "ES_I_1 DEFENDRE\nFL_I ATTAQUER", OBJECTION_FLEET_ATTACKS);
    assert_refused(game, "ES_I_1 ATTAQUER Lyre\nFL_I DEFENDRE", OBJECTION_FLEET_DEFENDS);
    assert_accepted(game, "ES_I_1 ATTAQUER Lyre\nFL_II DEFENDRE");
}

TEST(a_directive_lasts_until_the_next)
{
    g_autoptr(Fixture) game = marches_new();
    fixture_play(game, "vega", "FL_I DEFENDRE");
    assert_refused(game, "ES_I_1 ATTAQUER Lyre", OBJECTION_FLEET_DEFENDS);
    assert_accepted(game, "ES_I_1 ATTAQUER Lyre\nFL_I STANDARD");
}

TEST(a_directive_does_not_bind_detachments)
{
    g_autoptr(Fixture) game = marches_new();
    assert_accepted(game, "FL_I DEFENDRE\nDE_I_1_a ATTAQUER Orion c");
}

TEST(defence_to_attack_takes_two_turns)
{
    g_autoptr(Fixture) game = marches_new();
    marches_entitle(game, "vega", TITLE_COUNT);
    fixture_squadron(game, "Orion")->mode = POSTURE_DEFEND;
    assert_refused(game, "ES_I_1 ATTAQUER Lyre", OBJECTION_DEFENSE_TO_ATTACK);
    assert_refused(game, "ES_I_1 STANDARD\nES_I_1 ATTAQUER Lyre", OBJECTION_SECOND_SQUADRON_ORDER);
    assert_refused(game, "FL_I ATTAQUER\nES_I_1 ATTAQUER Lyre", OBJECTION_DEFENSE_TO_ATTACK);
    assert_true(marches_remarks(game, "FL_I ATTAQUER", PHRASE(&ADVICE_MODE_RESET, "Orion")));
    fixture_play(game, "vega", "ES_I_1 STANDARD");
    assert_accepted(game, "ES_I_1 ATTAQUER Lyre");
}

TEST(a_squadron_redeploys_only_from_the_standard_mode)
{
    g_autoptr(Fixture) game = marches_new();
    fixture_squadron(game, "Orion")->mode = POSTURE_DEFEND;
    assert_refused(game, "ES_I_1 REDEPLOYER Cygne", OBJECTION_REDEPLOY_WHILE_DEFENDING);
    assert_refused(game, "Orion REDEPLOYER Cygne", OBJECTION_REDEPLOY_WHILE_DEFENDING);
    assert_accepted(game, "FL_I ATTAQUER\nES_I_1 REDEPLOYER Cygne");

    fixture_squadron(game, "Orion")->mode = POSTURE_STANDARD;
    fixture_detachment(game, "vega", "Orion b")->operation = OPERATION_CAMPAIGN;
    assert_refused(game, "ES_I_1 REDEPLOYER Cygne", OBJECTION_REDEPLOY_WHILE_ATTACKING);
    assert_true(marches_remarks(game, "ES_I_1 STANDARD", PHRASE(&ADVICE_CAMPAIGN_ENDS, "Orion")));
}

TEST(a_squadron_redeploys_to_another_constellation_where_it_owns_a_star)
{
    g_autoptr(Fixture) game = marches_new();
    assert_refused(game, "ES_I_1 REDEPLOYER Lyre", OBJECTION_NO_OWNED_STAR);
    assert_refused(game, "Orion REDEPLOYER Lyre", OBJECTION_NO_OWNED_STAR);
    assert_refused(game, "ES_I_1 REDEPLOYER Orion", OBJECTION_SAME_CONSTELLATION);
    assert_refused(game, "Lyre REDEPLOYER Orion", OBJECTION_NO_SQUADRON);
}

TEST(a_squadron_shares_detachment_by_detachment_and_waits_for_the_slowest)
{
    g_autoptr(Fixture) game = marches_new();
    assert_true(marches_remarks(game, "ES_I_1 REDEPLOYER Cygne 50%",
                                PHRASE(&ADVICE_DEPARTURE_FOR, "53 To, 1 Es, 5 Cr", "Cygne a", 2)));
}

TEST(a_squadron_takes_its_share_of_what_the_detachments_leave)
{
    g_autoptr(Fixture) game = marches_new();
    const Verdict *verdict =
        marches_verdict(game, "ES_II_1 REDEPLOYER Orion 50%\nII.1.a EXPLORER Céphée a 40%", 1);
    g_autofree char *expected = said(LANGUAGE_FR, &ADVICE_DEPARTURE_FOR, "6 To", "Orion a", 1);
    assert_string_equal(verdict->remark, expected);
    assert_true(marches_remarks(game, "II.1.a EXPLORER Céphée a\nES_II_1 REDEPLOYER Orion",
                                PHRASE(&ADVICE_NOTHING_LEFT)));
}

TEST(a_squadron_attacks_what_the_domain_does_not_control)
{
    g_autoptr(Fixture) game = marches_new();
    assert_refused(game, "ES_I_1 ATTAQUER Cygne", OBJECTION_ALREADY_CONTROLLED);
    assert_accepted(game, "ES_I_1 ATTAQUER Orion");

    g_autoptr(Fixture) blind = fixture_new(
        "stars: [{name: Orion a, x: 0, y: 0, owner: vega}, {name: Orion b, x: 7, y: 0}]\n"
        "detachments: [{owner: vega, star: Orion a, ships: {To: 5}}]\n");
    assert_refused(blind, "ES_I_1 ATTAQUER Orion", OBJECTION_NO_STAR_TO_TAKE);
}

TEST(a_campaign_enters_at_the_nearest_star)
{
    g_autoptr(Fixture) game = marches_new();
    assert_true(marches_remarks(game, "ES_I_1 ATTAQUER Lyre 10%",
                                PHRASE(&ADVICE_DEPARTURE_FOR, "10 To, 1 Cr", "Lyre b", 1)));

    g_autoptr(Fixture) tied = fixture_new(
        "stars: [{name: Orion a, x: 0, y: 0, owner: vega}, {name: Lyre a, x: 2, y: 0},\n"
        "        {name: Lyre b, x: 0, y: 2}]\n"
        "detachments: [{owner: vega, star: Orion a, ships: {To: 5}}]\n");
    assert_true(marches_remarks(tied, "ES_I_1 ATTAQUER Lyre",
                                PHRASE(&ADVICE_DEPARTURE_BY_LOT, "5 To", "Lyre a", 1)));
}

TEST(a_squadron_leaves_behind_those_that_cannot_follow)
{
    g_autoptr(Fixture) game = marches_new();
    tire(game, "Orion b", 51);
    assert_true(marches_remarks(game, "ES_I_1 ATTAQUER Lyre", PHRASE(&ADVICE_STAY_TIRED, 1)));
    fixture_detachment(game, "vega", "Orion b")->star = fixture_star_id(game, "Orion d");
    assert_true(
        marches_remarks(game, "ES_I_1 ATTAQUER Lyre", PHRASE(&ADVICE_STAY_OUT_OF_RANGE, 1)));
}

TEST(a_squadron_order_that_moves_no_ship_is_refused)
{
    g_autoptr(Fixture) game = marches_new();
    assert_refused(game, "ES_I_1 ATTAQUER Hydre", OBJECTION_SQUADRON_OUT_OF_RANGE);
    assert_refused(game, "ES_II_1 REDEPLOYER Orion 4%", OBJECTION_SHARE_IS_EMPTY);
    tire(game, "Cygne a", 51);
    assert_refused(game, "ES_II_1 ATTAQUER Céphée", OBJECTION_SQUADRON_TOO_TIRED);
    fixture_play(game, "vega", "ES_II_1 REDEPLOYER Orion");
    assert_refused(game, "ES_II_1 REDEPLOYER Orion", OBJECTION_EMPTY_SQUADRON);
}

TEST(a_standing_redeployment_may_wait_for_ships)
{
    g_autoptr(Fixture) game = marches_new();
    assert_true(marches_remarks(game, "Cygne REDEPLOYER Orion 4%", PHRASE(&ADVICE_NOTHING_YET)));
    assert_refused(game, "Cygne ANNULER_REDEPLOYER", OBJECTION_NO_STANDING_ORDER);
    fixture_play(game, "vega", "Cygne REDEPLOYER Orion 4%");
    assert_understood(game, "cygne annuler redéployer", "Cygne ANNULER_REDEPLOYER");
    assert_true(
        marches_remarks(game, "ES_II_1 DEFENDRE", PHRASE(&ADVICE_STANDING_SUSPENDED, "Cygne")));
}

TEST(a_standing_redeployment_takes_no_ships_that_attack)
{
    g_autoptr(Fixture) game = marches_new();
    fixture_detachment(game, "vega", "Cygne a")->mission = MISSION_MOVE;
    const Phrase *none = PHRASE(&ADVICE_NOTHING_YET);
    assert_true(marches_remarks(game, "Cygne REDEPLOYER Orion", none));
    assert_false(marches_remarks(game, "II.1.a STANDARD\nCygne REDEPLOYER Orion", none));
}

TEST(a_mode_that_changes_nothing_is_cautioned_against)
{
    g_autoptr(Fixture) game = marches_new();
    const Phrase *idle = PHRASE(&ADVICE_MODE_UNCHANGED);
    assert_true(marches_remarks(game, "ES_I_1 STANDARD", idle));
    fixture_play(game, "vega", "ES_II_1 REDEPLOYER Orion");
    assert_false(marches_remarks(game, "ES_I_1 STANDARD", idle));
}

TEST(a_standing_redeployment_counts_only_when_it_is_given)
{
    g_autoptr(Fixture) game = marches_new();
    assert_refused(game, "Cygne REDEPLOYER Orion 10%\nES_I_1 DEFENDRE", OBJECTION_SQUADRON_QUOTA);
    fixture_play(game, "vega", "Cygne REDEPLOYER Orion 10%");
    assert_accepted(game, "ES_I_1 DEFENDRE");
    assert_refused(game, "ES_I_1 DEFENDRE\nCygne ANNULER_REDEPLOYER", OBJECTION_SQUADRON_QUOTA);
}

TEST(the_squadron_quota_follows_the_title_with_vassals)
{
    g_autoptr(Fixture) game = marches_new();
    const int32_t quotas[TITLE_KINDS] = {1, 1, 1, 2, 4, 6, 8, 10, 12, 8, 8, 10};
    for (Title title = 0; title < TITLE_KINDS; title++) {
        fixture_domain(game, "vega")->rank.title_with_vassals = title;
        assert_accepted(game, "ES_I_1 DEFENDRE\nDE_I_1_a STANDARD");
        g_autofree char *left = said(LANGUAGE_FR, &ADVICE_QUOTAS, 9, quotas[title] - 1);
        assert_string_equal(game->verdicts->quotas->str, left);
    }
}

TEST(the_first_ten_valid_detachment_orders_stand)
{
    g_autoptr(Fixture) game = marches_new();
    g_autofree char *lines =
        repeated("I.1.a EXPLORER Hydre a 1%\n", "I.1.a EXPLORER Lyre b 1%\n", 11);
    assert_string_equal(marches_verdict(game, lines, 1)->refusal, OBJECTION_OUT_OF_RANGE.key);
    assert_null(marches_verdict(game, lines, 11)->refusal);
    assert_string_equal(marches_verdict(game, lines, 12)->refusal, OBJECTION_DETACHMENT_QUOTA.key);
}

TEST(range_is_inclusive)
{
    g_autoptr(Fixture) game = marches_new();
    assert_true(marches_remarks(game, "I.1.a EXPLORER Orion d 10%",
                                PHRASE(&ADVICE_DEPARTURE, "10 To, 1 Cr", 2)));
    assert_true(marches_remarks(game, "I.1.a EXPLORER Lyre a",
                                PHRASE(&OBJECTION_OUT_OF_RANGE, "Lyre a", 8, 1, 8)));
    fixture_domain(game, "vega")->treasury.research[FIELD_PROPULSION] = 200;
    assert_accepted(game, "I.1.a EXPLORER Lyre a");
}

TEST(each_verb_has_its_fatigue_gate)
{
    g_autoptr(Fixture) game = marches_new();
    const struct {
        const char *line;
        int32_t limit;
    } gates[] = {{"I.1.a EXPLORER Orion c", 20},
                 {"I.1.a DEPLACER Orion c", 40},
                 {"I.1.a ATTAQUER Orion b", 40},
                 {"I.1.a ATTAQUER Orion c", 50}};
    for (size_t i = 0; i < G_N_ELEMENTS(gates); i++) {
        tire(game, "Orion a", gates[i].limit);
        assert_accepted(game, gates[i].line);
        tire(game, "Orion a", gates[i].limit + 1);
        assert_refused(game, gates[i].line, OBJECTION_TOO_TIRED);
    }
    tire(game, "Orion a", 100);
    assert_accepted(game, "I.1.a REDEPLOYER Orion b 50%\nI.1.a STANDARD");
}

TEST(shares_are_of_the_ships_at_the_start_as_far_as_they_remain)
{
    g_autoptr(Fixture) game = marches_new();
    assert_true(marches_remarks(game, "I.1.b EXPLORER Lyre b 50%",
                                PHRASE(&ADVICE_DEPARTURE, "3 To, 1 Es", 1)));
    assert_true(marches_remarks(game, "II.1.a EXPLORER Lyre b 40%\nII.1.a EXPLORER Orion c 40%",
                                PHRASE(&ADVICE_DEPARTURE, "8 To", 2)));
    assert_true(marches_remarks(game, "II.1.a EXPLORER Lyre b 70%\nII.1.a EXPLORER Orion c 70%",
                                PHRASE(&ADVICE_DEPARTURE, "6 To", 2)));
}

TEST(a_detachment_order_that_moves_no_ship_is_refused)
{
    g_autoptr(Fixture) game = marches_new();
    assert_refused(game, "I.1.b EXPLORER Lyre b 14%", OBJECTION_SHARE_IS_EMPTY);
    assert_refused(game, "I.1.b EXPLORER Lyre b\nI.1.b EXPLORER Orion c", OBJECTION_NO_SHIPS_LEFT);
    assert_refused(game, "I.1.b DEPLACER Orion b", OBJECTION_ALREADY_THERE);
    assert_refused(game, "I.1.c STANDARD", OBJECTION_NO_DETACHMENT);
    assert_refused(game, "Lyre b STANDARD", OBJECTION_NO_DETACHMENT);
    assert_refused(game, "I.1.b STANDARD\nOrion b STANDARD", OBJECTION_REPEATED);
}

TEST(a_detachment_redeploys_to_its_own_stars)
{
    g_autoptr(Fixture) game = marches_new();
    assert_refused(game, "I.1.a REDEPLOYER Orion c", OBJECTION_NOT_OWN_STAR);
    assert_accepted(game, "I.1.a REDEPLOYER Cygne a");
}

TEST(ships_in_flight_take_no_orders)
{
    g_autoptr(Fixture) game = marches_new();
    fixture_play(game, "vega", "I.1.a EXPLORER Orion d");
    assert_refused(game, "Orion d STANDARD", OBJECTION_IN_FLIGHT);
    assert_refused(game, "Orion a STANDARD", OBJECTION_NO_DETACHMENT);
    fixture_turn(game);
    assert_accepted(game, "DE_I_1_d STANDARD");
}

TEST(a_conquest_is_accepted_with_its_cautions)
{
    g_autoptr(Fixture) game = marches_new();
    const Phrase *unarmed = PHRASE(&ADVICE_NO_SIEGE_SHIPS, "Orion c", 2);
    assert_true(marches_remarks(game, "II.1.a ATTAQUER Orion c", unarmed));
    assert_false(marches_remarks(game, "I.1.a ATTAQUER Orion c", unarmed));
    assert_true(
        marches_remarks(game, "I.1.a ATTAQUER Orion b", PHRASE(&ADVICE_OWN_STAR, "Orion b")));
}

TEST(only_an_owner_that_was_seen_is_cautioned_against)
{
    g_autoptr(Fixture) game = marches_new();
    assert_false(marches_remarks(game, "I.1.a ATTAQUER Lyre b",
                                 PHRASE(&ADVICE_NO_WAR, "Lyre b", "altair", NEVER)));
    fixture_play(game, "vega", "I.1.b EXPLORER Lyre b");
    const Phrase *neutral = PHRASE(&ADVICE_NO_WAR, "Lyre b", "altair", 1);
    assert_true(marches_remarks(game, "Lyre b ATTAQUER Lyre b", neutral));
    assert_false(marches_remarks(game, "GUERRE altair\nLyre b ATTAQUER Lyre b", neutral));
    assert_true(marches_remarks(game, "Lyre b ATTAQUER Lyre b",
                                PHRASE(&ADVICE_ON_THE_SPOT, "7 To, 2 Es, 1 Cr")));
}

TEST(a_budget_totals_100_and_is_set_once)
{
    g_autoptr(Fixture) game = marches_new();
    assert_refused(game, "BUDGET PLANETAIRE INDUSTRIE 99", OBJECTION_BUDGET_TOTAL);
    assert_refused(game, "BUDGET IMPERIAL", OBJECTION_BUDGET_TOTAL);
    assert_refused(game, "BUDGET Confins INDUSTRIE 100", OBJECTION_NO_FLEET);
    assert_refused(game, "BUDGET FL_I INDUSTRIE 100\nBUDGET Aube STANDARD",
                   OBJECTION_SECOND_BUDGET);
    assert_refused(game, "BUDGET IMPERIAL STABILITE 100\nBUDGET IMPERIAL RECHERCHE 100",
                   OBJECTION_SECOND_BUDGET);
    assert_accepted(game, "BUDGET PLANETAIRE INDUSTRIE 100\nBUDGET FL_I INDUSTRIE 100\n"
                          "BUDGET FL_II INDUSTRIE 100\nBUDGET RECHERCHE INDUSTRIE 100");
}

TEST(a_sector_keeps_its_own_budget_until_it_is_reset)
{
    g_autoptr(Fixture) game = marches_new();
    const Phrase *apart = PHRASE(&ADVICE_SECTORS_APART, 1);
    fixture_play(game, "vega", "BUDGET FL_II DEFENSE 100");
    assert_true(marches_remarks(game, "BUDGET PLANETAIRE INDUSTRIE 100", apart));
    fixture_play(game, "vega", "BUDGET FL_II STANDARD");
    assert_false(marches_remarks(game, "BUDGET PLANETAIRE INDUSTRIE 100", apart));
}

TEST(accepted_orders_come_by_step_then_by_line)
{
    g_autoptr(Fixture) game = marches_new();
    assert_accepted(game, "BUDGET IMPERIAL STABILITE 100\nI.1.b STANDARD\nI.1.a STANDARD\n"
                          "ES_I_1 DEFENDRE\nFL_I DEFENDRE\nGUERRE altair");
    const int32_t lines[] = {6, 5, 4, 2, 3, 1};
    const GArray *orders = game->orders[fixture_domain_id(game, "vega")]->items;
    assert_int_equal(orders->len, G_N_ELEMENTS(lines));
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++)
        assert_int_equal(ITEMS(const Order, orders)[i].line, lines[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fleet_takes_one_directive),
        cmocka_unit_test(a_directive_binds_squadrons_wherever_it_stands_in_the_file),
        cmocka_unit_test(a_directive_lasts_until_the_next),
        cmocka_unit_test(a_directive_does_not_bind_detachments),
        cmocka_unit_test(defence_to_attack_takes_two_turns),
        cmocka_unit_test(a_squadron_redeploys_only_from_the_standard_mode),
        cmocka_unit_test(a_squadron_redeploys_to_another_constellation_where_it_owns_a_star),
        cmocka_unit_test(a_squadron_shares_detachment_by_detachment_and_waits_for_the_slowest),
        cmocka_unit_test(a_squadron_takes_its_share_of_what_the_detachments_leave),
        cmocka_unit_test(a_squadron_attacks_what_the_domain_does_not_control),
        cmocka_unit_test(a_campaign_enters_at_the_nearest_star),
        cmocka_unit_test(a_squadron_leaves_behind_those_that_cannot_follow),
        cmocka_unit_test(a_squadron_order_that_moves_no_ship_is_refused),
        cmocka_unit_test(a_standing_redeployment_may_wait_for_ships),
        cmocka_unit_test(a_standing_redeployment_takes_no_ships_that_attack),
        cmocka_unit_test(a_mode_that_changes_nothing_is_cautioned_against),
        cmocka_unit_test(a_standing_redeployment_counts_only_when_it_is_given),
        cmocka_unit_test(the_squadron_quota_follows_the_title_with_vassals),
        cmocka_unit_test(the_first_ten_valid_detachment_orders_stand),
        cmocka_unit_test(range_is_inclusive),
        cmocka_unit_test(each_verb_has_its_fatigue_gate),
        cmocka_unit_test(shares_are_of_the_ships_at_the_start_as_far_as_they_remain),
        cmocka_unit_test(a_detachment_order_that_moves_no_ship_is_refused),
        cmocka_unit_test(a_detachment_redeploys_to_its_own_stars),
        cmocka_unit_test(ships_in_flight_take_no_orders),
        cmocka_unit_test(a_conquest_is_accepted_with_its_cautions),
        cmocka_unit_test(only_an_owner_that_was_seen_is_cautioned_against),
        cmocka_unit_test(a_budget_totals_100_and_is_set_once),
        cmocka_unit_test(a_sector_keeps_its_own_budget_until_it_is_reset),
        cmocka_unit_test(accepted_orders_come_by_step_then_by_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
