#include "quadrant/bout.h"

#define WATCHER "ships: [{at: N18}]"
#define TARGET "planets: [{at: B19}], ships: [{at: A10}, {kind: zeus}, {at: T10, kind: trader}]"

static void spy_until(Bout *bout, const char *order, const Message *what)
{
    do
        PLAY(bout, order);
    while (!event_in(bout, VEGA, what));
}

TEST(spies_succeed_on_4_and_statcoms_on_3)
{
    g_autoptr(Bout) plain = BOUT(WATCHER, .more = "turn: 2");
    assert_int_equal(bout_chances(plain, "SPY altair", &QUAD_EVENT_SPIES_FAILED), 18);
    g_autoptr(Bout) statcom = BOUT("card: statcom, " WATCHER, .more = "turn: 2");
    assert_int_equal(bout_chances(statcom, "SPY altair", &QUAD_EVENT_SPIES_FAILED), 12);
}

TEST(the_second_die_picks_planets_ships_or_else_traders_or_a_point)
{
    g_autoptr(Bout) bout = BOUT(WATCHER, .more = "turn: 2");
    assert_int_equal(bout_chances(bout, "SPY altair", &QUAD_EVENT_SPIED_PLANETS), 6);
    assert_int_equal(bout_chances(bout, "SPY altair", &QUAD_EVENT_SPIED_FLEET), 6);
    assert_int_equal(bout_chances(bout, "SPY altair", &QUAD_EVENT_SPIED_TRADERS), 6);
    assert_int_equal(bout_chances(bout, "SPY altair STEAL", &QUAD_EVENT_STOLE), 6);
    assert_int_equal(bout_chances(bout, "SPY altair STEAL", &QUAD_EVENT_SPIED_TRADERS), 0);
}

TEST(spying_starts_in_round_2_stands_and_costs_no_phase)
{
    g_autoptr(Bout) bout = BOUT("card: sure, " WATCHER);
    PLAY(bout, "SPY altair");
    assert_int_equal(empire_in(bout, VEGA)->deeds[QUAD_INTELLIGENCE], 0);
    PLAY(bout, "BUILD 1");
    PLAY(bout, "MOVE 1 O18");
    assert_int_equal(empire_in(bout, VEGA)->deeds[QUAD_INTELLIGENCE], 2);
    PLAY(bout, "SPY");
    assert_int_equal(empire_in(bout, VEGA)->deeds[QUAD_INTELLIGENCE], 2);
}

TEST(the_target_must_have_a_planet_in_sight)
{
    g_autoptr(Bout) bout = BOUT("card: sure", .more = "turn: 5");
    PLAY(bout, "SPY altair");
    assert_told(bout, VEGA, SPIES_BLIND);
}

TEST(spies_bring_back_what_they_found)
{
    g_autoptr(Bout) bout = BOUT("card: sure, " WATCHER, TARGET);
    spy_until(bout, "SPY altair", &QUAD_EVENT_SPIED_PLANETS);
    int32_t index = quad_planet_index(&bout->state->position, quad_cell_parse("B19"));
    assert_int_equal(empire_in(bout, VEGA)->chart[index].planet.owner, ALTAIR);
    spy_until(bout, "SPY altair", &QUAD_EVENT_SPIED_FLEET);
    assert_int_equal(event_in(bout, VEGA, &QUAD_EVENT_SPIED_SHIP)->cell, quad_cell_parse("A10"));
    assert_int_equal(event_in(bout, VEGA, &QUAD_EVENT_SPIED_RESERVE)->subject, QUAD_ZEUS);
    spy_until(bout, "SPY altair", &QUAD_EVENT_SPIED_TRADERS);
    assert_int_equal(event_in(bout, VEGA, &QUAD_EVENT_SPIED_SHIP)->cell, quad_cell_parse("T10"));
}

TEST(a_planet_that_spies_strike_off_the_chart_stays_plundered)
{
    g_autoptr(Bout) bout =
        BOUT("card: sure, chart: [{at: B19, owner: altair, seen: 1, plundered: true}], " WATCHER,
             .more = "turn: 2");
    spy_until(bout, "SPY altair", &QUAD_EVENT_SPIED_PLANETS);
    int32_t index = quad_planet_index(&bout->state->position, quad_cell_parse("B19"));
    assert_int_equal(empire_in(bout, VEGA)->chart[index].seen, 0);
    assert_true(empire_in(bout, VEGA)->chart[index].plundered);
    assert_round_trips(bout);
}

TEST(a_stolen_point_moves_to_the_thief_and_is_no_aggression)
{
    g_autoptr(Bout) bout = BOUT("card: sure, " WATCHER);
    spy_until(bout, "SPY altair STEAL", &QUAD_EVENT_STOLE);
    assert_int_equal(empire_in(bout, VEGA)->score, 11);
    assert_int_equal(empire_in(bout, ALTAIR)->score, 9);
    assert_int_equal(event_in(bout, ALTAIR, &QUAD_EVENT_ROBBED)->other, QUAD_NOBODY);
}

TEST(nothing_is_stolen_from_the_penniless_or_the_immune)
{
    g_autoptr(Bout) poor = BOUT(WATCHER, "points: {peacemaker: 0}", .more = "turn: 2");
    assert_int_equal(bout_chances(poor, "SPY altair STEAL", &QUAD_EVENT_STOLE), 0);
    g_autoptr(Bout) immune = BOUT(WATCHER, "points: {awards: 140}", .more = "turn: 2");
    assert_int_equal(bout_chances(immune, "SPY altair STEAL", &QUAD_EVENT_STOLE), 0);
}

TEST(a_list_of_planets_strikes_out_those_that_the_target_has_lost)
{
    g_autoptr(Bout) bout = BOUT("card: sure, chart: [{at: B19, owner: altair, seen: 1}], " WATCHER,
                                .deneb = "planets: [{at: B19}]");
    int32_t index = quad_planet_index(&bout->state->position, quad_cell_parse("B19"));
    assert_int_equal(empire_in(bout, VEGA)->chart[index].planet.owner, ALTAIR);
    spy_until(bout, "SPY altair", &QUAD_EVENT_SPIED_PLANETS);
    assert_int_equal(empire_in(bout, VEGA)->chart[index].planet.owner, QUAD_NOBODY);
    assert_round_trips(bout);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spies_succeed_on_4_and_statcoms_on_3),
        cmocka_unit_test(the_second_die_picks_planets_ships_or_else_traders_or_a_point),
        cmocka_unit_test(spying_starts_in_round_2_stands_and_costs_no_phase),
        cmocka_unit_test(the_target_must_have_a_planet_in_sight),
        cmocka_unit_test(spies_bring_back_what_they_found),
        cmocka_unit_test(a_planet_that_spies_strike_off_the_chart_stays_plundered),
        cmocka_unit_test(a_stolen_point_moves_to_the_thief_and_is_no_aggression),
        cmocka_unit_test(nothing_is_stolen_from_the_penniless_or_the_immune),
        cmocka_unit_test(a_list_of_planets_strikes_out_those_that_the_target_has_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
