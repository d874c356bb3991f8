#include "quadrant/match.h"

#include "quadrant/view/look.h"

#define WATCHER "ships: [{at: N18}]"
#define TARGET "planets: [{at: B19}], ships: [{at: A10}, {kind: zeus}, {at: T10, kind: trader}]"

static void spy_until(Match *match, const char *order, const Message *what)
{
    do
        PLAY(match, order);
    while (!event_in(match, VEGA, what));
}

TEST(spies_succeed_on_4_and_statcoms_on_3)
{
    g_autoptr(Match) plain = MATCH(WATCHER, .more = "turn: 2");
    assert_int_equal(match_chances(plain, "SPY altair", &QUAD_EVENT_SPIES_FAILED), 18);
    g_autoptr(Match) statcom = MATCH("card: statcom, " WATCHER, .more = "turn: 2");
    assert_int_equal(match_chances(statcom, "SPY altair", &QUAD_EVENT_SPIES_FAILED), 12);
}

TEST(the_second_die_picks_planets_ships_or_else_traders_or_a_point)
{
    g_autoptr(Match) match = MATCH(WATCHER, .more = "turn: 2");
    assert_int_equal(match_chances(match, "SPY altair", &QUAD_EVENT_SPIED_PLANETS), 6);
    assert_int_equal(match_chances(match, "SPY altair", &QUAD_EVENT_SPIED_FLEET), 6);
    assert_int_equal(match_chances(match, "SPY altair", &QUAD_EVENT_SPIED_TRADERS), 6);
    assert_int_equal(match_chances(match, "SPY altair STEAL", &QUAD_EVENT_STOLE), 6);
    assert_int_equal(match_chances(match, "SPY altair STEAL", &QUAD_EVENT_SPIED_TRADERS), 0);
}

TEST(spying_starts_in_round_2_stands_and_costs_no_phase)
{
    g_autoptr(Match) match = MATCH("card: sure, " WATCHER);
    PLAY(match, "SPY altair");
    assert_int_equal(empire_in(match, VEGA)->deeds[QUAD_INTELLIGENCE], 0);
    PLAY(match, "BUILD 1");
    PLAY(match, "MOVE 1 O18");
    assert_int_equal(empire_in(match, VEGA)->deeds[QUAD_INTELLIGENCE], 2);
    PLAY(match, "SPY");
    assert_int_equal(empire_in(match, VEGA)->deeds[QUAD_INTELLIGENCE], 2);
}

TEST(the_target_must_have_a_planet_in_sight)
{
    g_autoptr(Match) match = MATCH("card: sure", .more = "turn: 5");
    PLAY(match, "SPY altair");
    assert_told(match, VEGA, SPIES_BLIND);
}

TEST(spies_bring_back_what_they_found)
{
    g_autoptr(Match) match = MATCH("card: sure, " WATCHER, TARGET);
    spy_until(match, "SPY altair", &QUAD_EVENT_SPIED_PLANETS);
    int32_t index = quad_planet_index(&match->state->position, quad_cell_parse("B19"));
    assert_int_equal(empire_in(match, VEGA)->chart[index].planet.owner, ALTAIR);
    spy_until(match, "SPY altair", &QUAD_EVENT_SPIED_FLEET);
    assert_int_equal(event_in(match, VEGA, &QUAD_EVENT_SPIED_SHIP)->cell, quad_cell_parse("A10"));
    assert_int_equal(event_in(match, VEGA, &QUAD_EVENT_SPIED_RESERVE)->subject, QUAD_ZEUS);
    spy_until(match, "SPY altair", &QUAD_EVENT_SPIED_TRADERS);
    assert_int_equal(event_in(match, VEGA, &QUAD_EVENT_SPIED_SHIP)->cell, quad_cell_parse("T10"));
}

TEST(a_planet_that_spies_strike_off_the_chart_stays_plundered)
{
    g_autoptr(Match) match =
        MATCH("card: sure, chart: [{at: B19, owner: altair, seen: 1, plundered: true}], " WATCHER,
              .more = "turn: 2");
    spy_until(match, "SPY altair", &QUAD_EVENT_SPIED_PLANETS);
    int32_t index = quad_planet_index(&match->state->position, quad_cell_parse("B19"));
    assert_int_equal(empire_in(match, VEGA)->chart[index].seen, 0);
    assert_true(empire_in(match, VEGA)->chart[index].plundered);
    assert_round_trips(match);
}

TEST(a_stolen_point_moves_to_the_thief_and_is_no_aggression)
{
    g_autoptr(Match) match = MATCH("card: sure, " WATCHER);
    spy_until(match, "SPY altair STEAL", &QUAD_EVENT_STOLE);
    assert_int_equal(empire_in(match, VEGA)->score, 11);
    assert_int_equal(empire_in(match, ALTAIR)->score, 9);
    assert_int_equal(event_in(match, ALTAIR, &QUAD_EVENT_ROBBED)->other, QUAD_NOBODY);
}

TEST(nothing_is_stolen_from_the_penniless_or_the_immune)
{
    g_autoptr(Match) poor = MATCH(WATCHER, "points: {peacemaker: 0}", .more = "turn: 2");
    assert_int_equal(match_chances(poor, "SPY altair STEAL", &QUAD_EVENT_STOLE), 0);
    g_autoptr(Match) immune = MATCH(WATCHER, "points: {awards: 140}", .more = "turn: 2");
    assert_int_equal(match_chances(immune, "SPY altair STEAL", &QUAD_EVENT_STOLE), 0);
}

TEST(a_list_of_planets_strikes_out_those_that_the_target_has_lost)
{
    g_autoptr(Match) match =
        MATCH("card: sure, chart: [{at: B19, owner: altair, seen: 1}], " WATCHER,
              .deneb = "planets: [{at: B19}]");
    int32_t index = quad_planet_index(&match->state->position, quad_cell_parse("B19"));
    assert_int_equal(empire_in(match, VEGA)->chart[index].planet.owner, ALTAIR);
    spy_until(match, "SPY altair", &QUAD_EVENT_SPIED_PLANETS);
    assert_int_equal(empire_in(match, VEGA)->chart[index].planet.owner, QUAD_NOBODY);
    assert_round_trips(match);
}

TEST(the_view_holds_the_ships_that_spies_found_out_of_sight)
{
    g_autoptr(Match) match =
        MATCH("card: sure, ships: [{at: H2}], spies_on: altair",
              "planets: [{at: I2}], ships: [{at: H3}, {at: R18, kind: zeus}, {}]");
    while (!event_in(match, VEGA, &QUAD_EVENT_SPIED_FLEET))
        match_wait(match, 1);
    g_autoptr(QuadView) view = quad_view_new(match->state, VEGA);
    assert_int_equal(view->spied_count, 1);
    assert_int_equal(view->spied[0].kind, QUAD_ZEUS);
    assert_int_equal(view->spied[0].cell, quad_cell_parse("R18"));
    g_autoptr(QuadView) other = quad_view_new(match->state, DENEB);
    assert_int_equal(other->spied_count, 0);
}

TEST(the_view_tells_a_planet_never_seen_from_one_seen_earlier)
{
    g_autoptr(Match) match = MATCH("ships: [{at: H4}]");
    PLAY(match, "MOVE 1 E4");
    g_autoptr(QuadView) view = quad_view_new(match->state, VEGA);
    assert_int_equal(quad_sighting(view, quad_cell_parse("D5")), QUAD_IN_SIGHT);
    assert_int_equal(quad_sighting(view, quad_cell_parse("J5")), QUAD_SEEN_EARLIER);
    assert_int_equal(quad_sighting(view, quad_cell_parse("S2")), QUAD_NEVER_SEEN);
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
        cmocka_unit_test(the_view_holds_the_ships_that_spies_found_out_of_sight),
        cmocka_unit_test(the_view_tells_a_planet_never_seen_from_one_seen_earlier),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
