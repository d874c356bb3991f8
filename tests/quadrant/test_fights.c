#include "quadrant/match.h"

#include <string.h>

/* Of the 36 throws of two dice, the first beats the second by 0 or more in 21, by 1 in 15, by 2 in
 * 10, by 3 in 6 and by 4 in 3. */
static int32_t kills(const char *vega, const char *altair)
{
    g_autoptr(Match) match = MATCH(vega, altair);
    return match_chances(match, "ATTACK 1 D3", &QUAD_EVENT_KILLED);
}

TEST(a_fight_is_die_against_die_and_a_tie_defends)
{
    assert_int_equal(kills("ships: [{at: C3}]", "ships: [{at: D3}]"), 15);
    assert_int_equal(kills("technologies: [lasers], ships: [{at: C3}]", "ships: [{at: D3}]"), 21);
    assert_int_equal(kills("ships: [{at: C3}]", "technologies: [shields], ships: [{at: D3}]"), 10);
}

TEST(a_trader_attacks_at_minus_2_and_defends_at_plus_1)
{
    assert_int_equal(kills("ships: [{at: C3, kind: trader}]", "ships: [{at: D3}]"), 6);
    assert_int_equal(kills("ships: [{at: C3}]", "ships: [{at: D3, kind: trader}]"), 10);
}

TEST(zeus_adds_attack_in_his_segment_alone)
{
    assert_int_equal(kills("ships: [{at: C3}, {at: J10, kind: zeus}]", "ships: [{at: D3}]"), 21);
    assert_int_equal(kills("ships: [{at: C3, kind: zeus}]", "ships: [{at: D3}]"), 21);
    assert_int_equal(kills("ships: [{at: C3}, {at: K10, kind: zeus}]", "ships: [{at: D3}]"), 15);
}

TEST(achilles_and_a_megapolis_add_defence_in_their_segment_alone)
{
    assert_int_equal(kills("ships: [{at: C3}]", "ships: [{at: D3}, {at: J10, kind: achilles}]"),
                     10);
    assert_int_equal(
        kills("ships: [{at: C3}]", "ships: [{at: D3}], planets: [{at: J8, megapolis: true}]"), 10);
    assert_int_equal(
        kills("ships: [{at: C3}]",
              "ships: [{at: D3}, {kind: achilles}], planets: [{at: P4, megapolis: true}]"),
        15);
}

TEST(a_ship_attacks_once_from_any_adjacent_cell_and_that_ends_its_turn)
{
    g_autoptr(Match) match =
        MATCH("card: sure, ships: [{at: C3}, {at: F3}]", "ships: [{at: D4}, {at: H3}]");
    assert_refused(match, "ATTACK 1\nATTACK 1", "has_acted");
    assert_refused(match, "ATTACK 1\nMOVE 1 C2", "has_acted");
    PLAY(match, "ATTACK 1 2");
    assert_ship(match, ALTAIR, 1, "gone");
    assert_ship(match, ALTAIR, 2, "H3");
    assert_told(match, VEGA, NO_TARGET);
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_KILLS), 1);
    PLAY(match, "MOVE 2 G3\nATTACK 2");
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_KILLS), 2);
}

TEST(a_loose_target_survives_earlier_moves)
{
    g_autoptr(Match) match =
        MATCH("ships: [{at: D3}]", "card: sure, ships: [{at: C3}, {at: D2}]", "ships: [{at: B3}]");
    PLAY(match, "MOVE 1 C4", "ATTACK 2 D3\nATTACK 1 vega");
    assert_told(match, ALTAIR, NO_TARGET);
    assert_ship(match, VEGA, 1, "gone");
    assert_ship(match, DENEB, 1, "B3");
}

TEST(a_warship_strikes_first_and_that_is_no_aggression)
{
    g_autoptr(Match) match =
        MATCH("card: sure, ships: [{at: C3}]", "card: sure, ships: [{at: D3, kind: achilles}]");
    PLAY(match, "ATTACK 1");
    assert_ship(match, VEGA, 1, "gone");
    assert_ship(match, ALTAIR, 1, "D3");
    assert_int_equal(points_of(match, ALTAIR, QUAD_FOR_KILLS), 1);
    assert_int_equal(points_of(match, ALTAIR, QUAD_FOR_PEACEMAKER), 10);
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_PEACEMAKER), 0);
}

TEST(a_ship_that_survives_the_first_strike_still_attacks)
{
    g_autoptr(Match) match =
        MATCH("card: sure, ships: [{at: C3}]", "card: dud, ships: [{at: D3, kind: zeus}]");
    PLAY(match, "ATTACK 1");
    assert_told(match, VEGA, SHIP_HELD);
    assert_ship(match, ALTAIR, 1, "gone");
}

TEST(there_is_no_first_strike_against_a_warship)
{
    g_autoptr(Match) match = MATCH("card: sure, ships: [{at: C3, kind: zeus}]",
                                   "card: sure, ships: [{at: D3, kind: achilles}]");
    PLAY(match, "ATTACK 1");
    assert_ship(match, ALTAIR, 1, "gone");
}

TEST(an_attack_across_a_cell_does_not_reach_a_warship)
{
    g_autoptr(Match) match =
        MATCH("card: sure, technologies: [reach], ships: [{at: C3}, {at: C10}]",
              "ships: [{at: E3}, {at: E10, kind: zeus}]");
    PLAY(match, "ATTACK 1 2");
    assert_ship(match, ALTAIR, 1, "gone");
    assert_ship(match, ALTAIR, 2, "E10");
}

TEST(a_crypto_attack_sends_a_ship_to_its_reserve_but_never_a_warship)
{
    g_autoptr(Match) match = MATCH("technologies: [crypto], ships: [{at: C3}, {at: C10}]",
                                   "ships: [{at: D3}, {at: D10, kind: achilles}]");
    assert_int_equal(match_chances(match, "CRYPTO 1", &QUAD_EVENT_HACKED), 24);
    assert_int_equal(match_chances(match, "CRYPTO 2", &QUAD_EVENT_NO_TARGET), 36);
    while (!event_in(match, ALTAIR, &QUAD_EVENT_HACK_SUFFERED))
        PLAY(match, "CRYPTO 1");
    assert_ship(match, ALTAIR, 1, "reserve");
    assert_int_equal(empire_in(match, VEGA)->score, 0);
    g_autoptr(Match) plain = MATCH("ships: [{at: C3}]");
    assert_refused(plain, "CRYPTO 1", "no_crypto");
}

TEST(righteous_wrath_takes_the_killer_along_but_never_a_warship)
{
    g_autoptr(Match) match =
        MATCH("card: sure, ships: [{at: C3}, {at: E3, kind: zeus}]",
              "technologies: [wrath], ships: [{at: D3}]",
              .rules = "technologies: [{roll: 3, id: wrath, traits: {wrath: 6}}]");
    assert_int_equal(match_chances(match, "ATTACK 2", &QUAD_EVENT_WRATH_SUFFERED), 0);
    PLAY(match, "ATTACK 1");
    assert_ship(match, VEGA, 1, "gone");
    assert_ship(match, ALTAIR, 1, "gone");
    assert_int_equal(empire_in(match, ALTAIR)->score, 10 + 1);
}

TEST(any_unprovoked_attempt_forfeits_the_peacemaker_bonus_even_a_failed_one)
{
    static const char *const attempts[] = {"ATTACK 1", "CAPTURE I2", "BOARD 1 2"};
    EACH_IN (const char *const, attempt, attempts, G_N_ELEMENTS(attempts)) {
        g_autoptr(Match) match = MATCH("card: dud, ships: [{at: H1}, {at: H2}]",
                                       "planets: [{at: I2}], ships: [{at: G2, kind: trader}]");
        PLAY(match, *attempt);
        assert_int_equal(empire_in(match, VEGA)->score, 0);
        assert_int_equal(empire_in(match, ALTAIR)->score, 10 + 1);
    }
}

TEST(striking_back_keeps_the_bonus_but_only_against_that_attacker)
{
    g_autoptr(Match) match =
        MATCH("card: dud, ships: [{at: C3}]", "card: dud, ships: [{at: D3}]", "ships: [{at: E3}]");
    PLAY(match, "ATTACK 1", "ATTACK 1 vega");
    assert_int_equal(points_of(match, ALTAIR, QUAD_FOR_PEACEMAKER), 10);
    PLAY(match, .altair = "ATTACK 1 deneb");
    assert_int_equal(points_of(match, ALTAIR, QUAD_FOR_PEACEMAKER), 0);
}

TEST(heroism_adds_a_point_for_each_aggressor_after_the_first)
{
    g_autoptr(Match) match =
        MATCH("card: sure, ships: [{at: C3}]", "card: dud, ships: [{at: B3}]",
              "card: dud, ships: [{at: D3}, {at: D4}]", "card: dud, ships: [{at: C4}]");
    PLAY(match, .altair = "ATTACK 1 vega");
    PLAY(match, "ATTACK 1 altair", .deneb = "ATTACK 1 vega");
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_HEROISM), 0);
    PLAY(match, "ATTACK 1 deneb", .rigel = "ATTACK 1 vega");
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_HEROISM), 1);
    PLAY(match, "ATTACK 1 deneb");
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_HEROISM), 1 + 2);
}

TEST(a_late_order_leaves_an_unrelated_fight_as_it_was)
{
    const Texts *empires = TEXTS("ships: [{at: C3}]", "ships: [{at: D3}]", "ships: [{at: K11}]",
                                 .rigel = "ships: [{at: K12}]");
    g_autoptr(Match) first = match_new(empires, NULL);
    g_autoptr(Match) rerun = match_new(empires, NULL);
    PLAY(first, .deneb = "ATTACK 1");
    PLAY(rerun, "ATTACK 1", .deneb = "ATTACK 1");
    g_autofree char *before = match_report(first, RIGEL, REPORT_TEXT);
    g_autofree char *after = match_report(rerun, RIGEL, REPORT_TEXT);
    assert_string_equal(strstr(before, "д100"), strstr(after, "д100"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fight_is_die_against_die_and_a_tie_defends),
        cmocka_unit_test(a_trader_attacks_at_minus_2_and_defends_at_plus_1),
        cmocka_unit_test(zeus_adds_attack_in_his_segment_alone),
        cmocka_unit_test(achilles_and_a_megapolis_add_defence_in_their_segment_alone),
        cmocka_unit_test(a_ship_attacks_once_from_any_adjacent_cell_and_that_ends_its_turn),
        cmocka_unit_test(a_loose_target_survives_earlier_moves),
        cmocka_unit_test(a_warship_strikes_first_and_that_is_no_aggression),
        cmocka_unit_test(a_ship_that_survives_the_first_strike_still_attacks),
        cmocka_unit_test(there_is_no_first_strike_against_a_warship),
        cmocka_unit_test(an_attack_across_a_cell_does_not_reach_a_warship),
        cmocka_unit_test(a_crypto_attack_sends_a_ship_to_its_reserve_but_never_a_warship),
        cmocka_unit_test(righteous_wrath_takes_the_killer_along_but_never_a_warship),
        cmocka_unit_test(any_unprovoked_attempt_forfeits_the_peacemaker_bonus_even_a_failed_one),
        cmocka_unit_test(striking_back_keeps_the_bonus_but_only_against_that_attacker),
        cmocka_unit_test(heroism_adds_a_point_for_each_aggressor_after_the_first),
        cmocka_unit_test(a_late_order_leaves_an_unrelated_fight_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
