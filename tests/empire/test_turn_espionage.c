#include "scene.h"

typedef enum { UNTRIED, FOILED, EXTENT, CONTROL, FORCES } Findings;

static void fund_spies(Fixture *game, const char *domain, Hundredths funds)
{
    Treasury *treasury = &fixture_domain(game, domain)->treasury;
    treasury->imperial_pool = funds;
    treasury->budgets[BUDGET_IMPERIAL] = (Budget){{[IMPERIAL_ESPIONAGE] = 100}};
}

/* Vega knows Altair alone. */
static Fixture *rivals(Hundredths vega, Hundredths altair)
{
    Fixture *game = SCENE(
        VEGA_HOME STAR("Lyre a", 30, 0, "owner: altair") STAR("Lyre b", 31, 0, "owner: altair")
            STAR("Cygne a", 0, 30, "owner: deneb") STAR("Aigle a", 30, 30, "owner: rigel"),
        .ships = SHIPS("altair", "Lyre a", "To: 3", "") SHIPS("altair", "Lyre b", "Cr: 7", ""));
    scene_relate(game, "vega", "altair", false);
    fund_spies(game, "vega", vega);
    fund_spies(game, "altair", altair);
    return game;
}

static Findings findings_on(const Fixture *game, const char *target)
{
    static const Findings by_kind[EVENT_KINDS] = {[EVENT_SPIES_FOILED] = FOILED,
                                                  [EVENT_SPIED_EXTENT] = EXTENT,
                                                  [EVENT_SPIED_CONTROL] = CONTROL,
                                                  [EVENT_SPIED_FORCE] = FORCES};
    Findings best = UNTRIED;
    EACH (const Event, event, game->world->events)
        if (event->domain == 0 && event->other == fixture_domain_id(game, target))
            best = MAX(best, by_kind[event->kind]);
    return best;
}

static Findings duel(Hundredths vega, Hundredths altair)
{
    g_autoptr(Fixture) game = rivals(vega, altair);
    fixture_turn(game);
    return findings_on(game, "altair");
}

TEST(ruling_22_a_rising_ratio_reveals_extent_then_control_then_forces)
{
    assert_int_equal(duel(1000, 1000), FOILED);
    assert_int_equal(duel(1001, 1000), EXTENT);
    assert_int_equal(duel(2000, 1000), CONTROL);
    assert_int_equal(duel(3999, 1000), CONTROL);
    assert_int_equal(duel(4000, 1000), FORCES);
}

TEST(ruling_22_spies_need_a_minimum)
{
    assert_int_equal(duel(100, 0), UNTRIED);
    assert_int_equal(duel(101, 0), EXTENT);
}

TEST(section_4_2_3_5_efficiency_multiplies_the_espionage_budget)
{
    g_autoptr(Fixture) game = rivals(1000, 1000);
    fixture_domain(game, "vega")->treasury.research[FIELD_ESPIONAGE] = 200;
    fixture_turn(game);
    assert_int_equal(findings_on(game, "altair"), CONTROL);
}

TEST(section_4_2_2_1_what_spies_find_is_true_and_charts_nothing)
{
    g_autoptr(Fixture) game = rivals(10000, 0);
    game->world->rules.espionage.forces_shown = 1;
    fixture_turn(game);
    assert_int_equal(fixture_event(game, "vega", EVENT_SPIED_EXTENT)->amount, 2);
    assert_int_equal(fixture_event(game, "vega", EVENT_SPIED_EXTENT)->extra, 1);
    assert_string_equal(fixture_event(game, "vega", EVENT_SPIED_CONTROL)->text, "Lyre");
    assert_int_equal(scene_count_events(game, "vega", EVENT_SPIED_FORCE), 1);
    const Event *force = fixture_event(game, "vega", EVENT_SPIED_FORCE);
    assert_string_equal(force->text, "Lyre b");
    assert_int_equal(force->ships.count[SHIP_CR], 7);
    assert_int_equal(force->star, NONE);
    assert_int_equal(findings_on(game, "deneb"), UNTRIED);
}

/* Deneb is an enemy, Altair neutral and Rigel an ally; each spends 20 pc against Vega. */
static Fixture *three_fronts(Hundredths funds)
{
    Fixture *game = rivals(funds, 2000);
    scene_relate(game, "vega", "deneb", true);
    scene_relate(game, "vega", "rigel", false);
    fixture_domain(game, "vega")->alliance = fixture_domain(game, "rigel")->alliance = 0;
    fund_spies(game, "deneb", 2000);
    fund_spies(game, "rigel", 2000);
    fixture_turn(game);
    return game;
}

TEST(ruling_22_the_budget_is_shared_four_two_one)
{
    g_autoptr(Fixture) game = three_fronts(4400 + 2200 + 1100);
    assert_int_equal(findings_on(game, "deneb"), CONTROL);
    assert_int_equal(findings_on(game, "altair"), EXTENT);
    assert_int_equal(findings_on(game, "rigel"), FOILED);
}

TEST(section_4_2_2_1_wars_are_served_first_when_money_is_short)
{
    g_autoptr(Fixture) game = three_fronts(2000);
    assert_int_equal(findings_on(game, "deneb"), FOILED);
    assert_int_equal(findings_on(game, "altair"), UNTRIED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ruling_22_a_rising_ratio_reveals_extent_then_control_then_forces),
        cmocka_unit_test(ruling_22_spies_need_a_minimum),
        cmocka_unit_test(section_4_2_3_5_efficiency_multiplies_the_espionage_budget),
        cmocka_unit_test(section_4_2_2_1_what_spies_find_is_true_and_charts_nothing),
        cmocka_unit_test(ruling_22_the_budget_is_shared_four_two_one),
        cmocka_unit_test(section_4_2_2_1_wars_are_served_first_when_money_is_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
