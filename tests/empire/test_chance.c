/* The quick estimate against the real fight, and the forecast against what was last seen. */
#include <stdlib.h>
#include <string.h>

#include "empire/forecast/engagements.h"
#include "empire/forecast/forecast.h"
#include "empire/forecast/front.h"
#include "empire/forecast/odds.h"
#include "empire/model/ship_sightings.h"
#include "scene.h"

static void assert_estimates_agree(const Rules *rules)
{
    enum { TOLERANCE = 10 };
    const char *const questions[] = {"100 Cr 300% vs 150 Cr 300%",
                                     "100 Cr 100% vs 100 Cr 100%",
                                     "40 To 20 Es 9 Cr 150% vs 50 To 10 Es 4 Cu 100%",
                                     "3 Cr 100% vs 2 Cr 100%",
                                     "1 Es 100% vs 1 To 100%",
                                     "6 To 2 Es 4 Cr 100% vs 3 defenses 100%",
                                     "60 Cr 100% vs 20 defenses 100%",
                                     "1 Cr 100% vs 5 defenses 100%",
                                     "30 Cr 120% vs 15 Cr 4 defenses 100%",
                                     "90 To 1 Ba 100% vs 70 To 20 defenses 100%"};
    g_autoptr(Estimator) estimator = estimator_new(rules);
    EACH_IN (const char *const, text, questions, G_N_ELEMENTS(questions)) {
        Question asked;
        assert_true(question_read(&asked, *text, rules, NULL, LANGUAGE_EN, NULL));
        asked.ground_efficiency = asked.efficiencies[CONTENDER_SECOND];
        const Troops *second = &asked.troops[CONTENDER_SECOND];
        const Fighter attacker = {.efficiency = asked.efficiencies[CONTENDER_FIRST],
                                  .troops = asked.troops[CONTENDER_FIRST]};
        const Fighter fleet = {.efficiency = asked.ground_efficiency,
                               .troops.ships = second->ships};
        const Fighter ground = {.efficiency = asked.ground_efficiency,
                                .troops.points = second->points};
        int32_t real =
            odds_estimate(rules, &asked).sides[CONTENDER_FIRST].wins * PERCENT / ODDS_RUNS;
        int32_t quick = estimate_chance(estimator, &attacker, &fleet, &ground);
        if (abs(real - quick) > TOLERANCE)
            fail_msg("%s: %d%% for a real %d%%", *text, quick, real);
    }
}

TEST(the_estimate_agrees_with_the_real_fight)
{
    Rules rules = rules_read(NULL);
    assert_estimates_agree(&rules);
    rules.combat.space_phases = 3;
    rules.combat.assault_phases = 12;
    rules.combat.retreat_losses = 70;
    assert_estimates_agree(&rules);
}

#define MARCH                                                                 \
    VEGA_HOME STAR("Orion b", -2, 0, "owner: vega") STAR("Orion c", 0, 2, "") \
        STAR("Lyre a", 4, 0, "owner: altair") STAR("Lyre b", 7, 0, "owner: altair")
#define RIVALS(vega, altair)                                                                \
    DOMAIN("vega",                                                                          \
           "language: en, contacts: [altair], wars: [altair], research: {ships: " vega "}") \
    DOMAIN("altair", "contacts: [vega], wars: [vega], research: {ships: " altair "}")

/* On one line, with plain spaces. */
static const char *flat(GString *text)
{
    g_string_replace(text, "\u00a0", " ", 0);
    g_string_replace(text, "\n", " ", 0);
    while (g_string_replace(text, "  ", " ", 0) > 0)
        continue;
    return format_text("%s", text->str);
}

static const char *receipt_for(Fixture *game, const char *lines)
{
    fixture_orders(game, "vega", lines);
    g_autoptr(View) view = fixture_view(game, "vega");
    g_autoptr(GString) text = g_string_new(NULL);
    forecast_orders(view, game->orders[view->self], true, text);
    return flat(text);
}

static const char *answer_to(const Fixture *game, const char *question)
{
    g_autoptr(View) view = fixture_view(game, "vega");
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    if (!forecast_battle(view, question, LANGUAGE_EN, text, &error))
        g_string_assign(text, error->message);
    return flat(text);
}

/* Vega's scout has just been wiped out at Lyre a, by ships at 250 %. */
static Fixture *after_a_rout(void)
{
    Fixture *game =
        SCENE(MARCH, RIVALS("100", "250"),
              SHIPS("vega", "Orion a", "To: 1, Cr: 99", "") SHIPS("vega", "Orion b", "To: 1", "")
                  SHIPS("altair", "Lyre a", "Cr: 4900", ""));
    scene_chart_all(game, "vega");
    fixture_play(game, "vega", "Orion b EXPLORER Lyre a");
    fixture_turn(game);
    return game;
}

TEST(ships_that_won_a_battle_are_counted_at_the_efficiency_that_it_showed)
{
    g_autoptr(Fixture) game = after_a_rout();
    const char *text = receipt_for(game, "Orion a ATTAQUER Lyre a");
    assert_contains(text, "know: - Lyre a: 1% chance to take the star. Ships of altair: 4,900 Cr, "
                          "left by the battle of turn 2. Their efficiency was 250% in turn 2.");
    assert_contains(text, "you have 2 stars");
    fixture_play(game, "vega", "");
    assert_contains(receipt_for(game, "Orion a ATTAQUER Lyre a"),
                    "1% chance to take the star, if its ships are as in turn 2.");
}

TEST(ships_that_spies_found_are_counted_as_advanced_as_the_players_own)
{
    g_autoptr(Fixture) game =
        SCENE(MARCH, RIVALS("300", "300"), SHIPS("vega", "Orion a", "Cr: 100", ""));
    scene_chart_all(game, "vega");
    assert_contains(receipt_for(game, "Orion a ATTAQUER Lyre a"),
                    "100% chance to take the star, if no ships guard it. Never visited");
    ship_sightings_add(fixture_domain(game, "vega"),
                       &(ShipSighting){fixture_star_id(game, "Lyre a"),
                                       fixture_domain_id(game, "altair"),
                                       0,
                                       SEEN_BY_SPIES,
                                       {{[SHIP_CR] = 150}}});
    assert_contains(receipt_for(game, "Orion a ATTAQUER Lyre a"),
                    "Lyre a: 15% chance to take the star. Ships of altair: 150 Cr, found by spies "
                    "in turn 0. Their efficiency is assumed to be yours, 300%.");
}

TEST(an_old_efficiency_gives_way_to_the_players_own_once_that_is_higher)
{
    g_autoptr(Fixture) game = after_a_rout();
    fixture_domain(game, "vega")->treasury.research[FIELD_SHIPS] = 400;
    assert_contains(answer_to(game, "9 Cr vs 9 Cr"), "was 250% in turn 2");
    fixture_turns(game, 4);
    assert_contains(answer_to(game, "9 Cr vs 9 Cr"), "assumed to be yours, 400%");
}

TEST(enemy_ships_a_turn_away_lower_the_chance_even_of_a_later_arrival)
{
    g_autoptr(Fixture) game = after_a_rout();
    const char *text = receipt_for(game, "Orion a ATTAQUER Lyre b");
    assert_contains(text, "Lyre b, in turn 4: 65% chance");
    assert_contains(text, "attack of 134,750, are within a turn's flight. If they stay away, the "
                          "chance is 100%.");
}

TEST(a_question_may_name_stars_and_domains_and_separate_its_thousands)
{
    g_autoptr(Fixture) game = after_a_rout();
    const char *text = answer_to(game, "orion a vs Lyre A");
    assert_contains(text, "- 1 To, 99 Cr, at 100% efficiency Wins: 0%");
    assert_contains(text, "- 4,900 Cr, at 250% efficiency");
    assert_contains(answer_to(game, "1,200 To vs 1\u00a0000 To altair"), "- 1,000 To, at 250%");
    assert_contains(answer_to(game, "Orion a vs Orion c"), "no defence at Orion c");
}

TEST(the_front_has_the_targets_in_range_and_the_stars_in_danger)
{
    g_autoptr(Fixture) game = after_a_rout();
    g_autoptr(View) view = fixture_view(game, "vega");
    g_autoptr(Front) front = front_new(view);
    g_autoptr(GString) text = g_string_new(NULL);
    const GArray *lists[] = {front->targets, front->threats};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        EACH (const Prospect, attack, lists[i])
            g_string_append_printf(text, "%s>%s %d %d%%; ", attack->from->name, attack->to->name,
                                   attack->arrives, attack->chance);
    assert_string_equal(text->str, "Orion a>Orion c 3 100%; Orion a>Lyre b 4 65%; "
                                   "Orion a>Lyre a 3 1%; "
                                   "Lyre a>Orion a 3 99%; Lyre a>Orion b 4 100%; ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_estimate_agrees_with_the_real_fight),
        cmocka_unit_test(ships_that_won_a_battle_are_counted_at_the_efficiency_that_it_showed),
        cmocka_unit_test(ships_that_spies_found_are_counted_as_advanced_as_the_players_own),
        cmocka_unit_test(an_old_efficiency_gives_way_to_the_players_own_once_that_is_higher),
        cmocka_unit_test(enemy_ships_a_turn_away_lower_the_chance_even_of_a_later_arrival),
        cmocka_unit_test(a_question_may_name_stars_and_domains_and_separate_its_thousands),
        cmocka_unit_test(the_front_has_the_targets_in_range_and_the_stars_in_danger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
