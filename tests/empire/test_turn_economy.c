#include "empire/model/formulas.h"
#include "scene.h"

#define HOME(works) STAR("Orion a", 0, 0, "owner: vega, " works)
/* (40 + 20 × 40 × 0.01) × 0.5 = 24 pc */
#define MAKES_24 HOME("industry: 20, environment: 40, population: 40")
/* (100 + 100 × 100 × 0.01) × 0.5 = 100 pc */
#define MAKES_100 HOME("industry: 100, environment: 100, population: 100")

static const Works *home(const Fixture *game)
{
    return &fixture_star(game, "Orion a")->works;
}

static Treasury *treasury(const Fixture *game)
{
    return &fixture_domain(game, "vega")->treasury;
}

static int64_t produced(const Fixture *game)
{
    return fixture_event(game, "vega", EVENT_PRODUCED)->amount;
}

TEST(section_4_1_capacity_is_gross_less_upkeep)
{
    g_autoptr(Fixture) game =
        SCENE(HOME("industry: 90, environment: 90, population: 90, defense: 2"));
    fixture_turn(game);
    assert_int_equal(produced(game), 85 - 2);
}

TEST(section_4_2_3_efficiencies_multiply_industry_and_environment)
{
    g_autoptr(Fixture) game = SCENE(HOME("industry: 100, environment: 100, population: 100, "
                                         "efficiency: {industry: 150, environment: 120}"));
    fixture_turn(game);
    assert_int_equal(produced(game), (100 + 180) / 2);
}

TEST(ruling_12_defence_above_gross_is_disbanded)
{
    g_autoptr(Fixture) game = SCENE(HOME("defense: 8"));
    fixture_turn(game);
    assert_int_equal(home(game)->defense, 5);
    assert_int_equal(fixture_event(game, "vega", EVENT_DEFENSES_DISBANDED)->amount, 3);
    assert_int_equal(produced(game), 0);
}

TEST(section_6_1_what_rounding_leaves_goes_to_the_imperial_pool)
{
    g_autoptr(Fixture) game = SCENE(HOME("environment: 38, population: 38"));
    fixture_play(game, "vega", "BUDGET PLANETAIRE ENVIRONNEMENT 50 IMPERIAL 50");
    assert_int_equal(home(game)->environment, 39);
    assert_int_equal(treasury(game)->imperial_pool, 950 + 450);
}

TEST(section_4_2_1_a_point_costs_3_5_or_2)
{
    g_autoptr(Fixture) game = SCENE(MAKES_100);
    fixture_play(game, "vega", "BUDGET PLANETAIRE INDUSTRIE 30 ENVIRONNEMENT 50 DEFENSE 20");
    assert_int_equal(home(game)->industry, 110);
    assert_int_equal(home(game)->environment, 110);
    assert_int_equal(home(game)->defense, 10);
    assert_int_equal(treasury(game)->imperial_pool, 0);
}

TEST(ruling_13_a_sector_may_override_the_planetary_budget)
{
    g_autoptr(Fixture) game = SCENE(MAKES_100);
    fixture_play(game, "vega",
                 "BUDGET FL_I DEFENSE 10 IMPERIAL 90\nBUDGET PLANETAIRE INDUSTRIE 100");
    assert_int_equal(home(game)->defense, 5);
    assert_int_equal(home(game)->industry, 100);
    fixture_play(game, "vega", "BUDGET FL_I STANDARD");
    assert_int_equal(home(game)->industry, 100 + 95 / 3);
}

TEST(ruling_14_a_line_stops_at_its_ceiling)
{
    g_autoptr(Fixture) game = SCENE(HOME("industry: 149, environment: 148, population: 148"));
    fixture_play(game, "vega", "BUDGET PLANETAIRE INDUSTRIE 30 ENVIRONNEMENT 30 DEFENSE 40");
    assert_int_equal(home(game)->industry, 150);
    assert_int_equal(home(game)->environment, 150);
    assert_int_equal(home(game)->defense, 20);
    assert_int_equal(treasury(game)->imperial_pool, (184 - 3 - 10 - 40) * 100);
}

TEST(ruling_14_defence_stops_at_what_the_star_can_keep_up)
{
    g_autoptr(Fixture) game = SCENE(HOME("industry: 1, defense: 1"));
    game->world->rules.defenses.upkeep = 2;
    game->world->rules.defenses.cost = 1;
    fixture_play(game, "vega", "BUDGET PLANETAIRE DEFENSE 100");
    assert_int_equal(home(game)->defense, 2);
}

TEST(ruling_14_no_ship_or_defence_without_industry_at_the_start)
{
    g_autoptr(Fixture) game = SCENE(HOME("environment: 100, population: 100"));
    fixture_play(game, "vega", "BUDGET PLANETAIRE INDUSTRIE 30 DEFENSE 30 VAISSEAUX 40");
    assert_int_equal(home(game)->industry, 5);
    assert_int_equal(home(game)->defense, 0);
    assert_ships(game, "vega", "Orion a", 0);
    assert_int_equal(treasury(game)->imperial_pool, 3500);
}

TEST(ruling_15_the_ship_line_is_shared_among_the_classes_that_it_allows)
{
    static const struct {
        int percent;
        Ships built;
    } lines[] = {
        {1, {{1}}},         {3, {{3}}},           {4, {{2, 1}}},         {12, {{4, 2, 1}}},
        {31, {{10, 5, 2}}}, {32, {{8, 4, 2, 1}}}, {79, {{19, 9, 4, 2}}}, {80, {{16, 8, 4, 2, 1}}}};
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autoptr(Fixture) game = SCENE(MAKES_100);
        game->world->rules.production.b = 10000;
        fixture_play(game, "vega",
                     format_text("BUDGET PLANETAIRE VAISSEAUX %d IMPERIAL %d", lines[i].percent,
                                 100 - lines[i].percent));
        check_ships(fixture_ships(game, "vega", "Orion a"), lines[i].built, __FILE__, __LINE__);
    }
}

TEST(ruling_16_an_attack_directive_stretches_the_ship_line_and_makes_no_money)
{
    g_autoptr(Fixture) game = SCENE(MAKES_100);
    fixture_play(game, "vega", "FL_I ATTAQUER\nBUDGET PLANETAIRE VAISSEAUX 21 IMPERIAL 79");
    assert_ships(game, "vega", "Orion a", 4, 2, 1);
    assert_int_equal(treasury(game)->imperial_pool, 10000 - 2000);
}

TEST(section_6_2_2_a_defence_directive_stretches_the_defence_line)
{
    g_autoptr(Fixture) game = SCENE(MAKES_100);
    fixture_play(game, "vega",
                 "FL_I DEFENDRE\nBUDGET PLANETAIRE DEFENSE 12 VAISSEAUX 7 IMPERIAL 81");
    assert_int_equal(home(game)->defense, 7);
    assert_ships(game, "vega", "Orion a", 3);
    assert_int_equal(treasury(game)->imperial_pool, 10000 - 1167 - 600);
}

static int32_t population_after(const char *works)
{
    g_autoptr(Fixture) game = SCENE(format_text(HOME("%s"), works));
    fixture_turn(game);
    return home(game)->population;
}

TEST(ruling_17_population_closes_a_tenth_of_its_gap)
{
    assert_int_equal(population_after("environment: 100, population: 41"), 46);
    assert_int_equal(population_after("environment: 100, population: 99"), 100);
    assert_int_equal(population_after("environment: 100, population: 100"), 100);
    assert_int_equal(population_after("environment: 50, population: 100"), 95);
    assert_int_equal(
        population_after("environment: 100, population: 50, efficiency: {environment: 150}"), 65);
}

TEST(ruling_17_population_grows_after_investing)
{
    g_autoptr(Fixture) game = SCENE(MAKES_100);
    fixture_play(game, "vega", "BUDGET PLANETAIRE ENVIRONNEMENT 100");
    assert_int_equal(home(game)->population, 102);
}

TEST(ruling_17_an_uninhabitable_star_makes_nothing_but_counts)
{
    g_autoptr(Fixture) game = SCENE(HOME("industry: 100, environment: 9, population: 9"));
    game->world->rules.titles[0] = 1;
    fixture_turn(game);
    assert_int_equal(home(game)->population, 0);
    assert_int_equal(produced(game), 0);
    assert_int_equal(fixture_domain(game, "vega")->rank.title, TITLE_BARON);
}

TEST(ruling_5_independent_stars_are_static)
{
    g_autoptr(Fixture) game = SCENE(
        VEGA_HOME STAR("Orion b", 2, 0, "industry: 5, environment: 30, defense: 20, stability: 0"));
    game->world->rules.stability.revolt_below = 20;
    Star before = *fixture_star(game, "Orion b");
    fixture_turns(game, 3);
    assert_memory_equal(fixture_star(game, "Orion b"), &before, sizeof before);
}

TEST(ruling_18_money_waits_a_turn_in_each_pool)
{
    g_autoptr(Fixture) game =
        SCENE(MAKES_24, DOMAIN("vega", "budgets: {imperial: {research: 100}}"));
    fixture_turn(game);
    assert_int_equal(treasury(game)->imperial_pool, 2400);
    assert_int_equal(treasury(game)->research_pool, 0);
    fixture_play(game, "vega", "BUDGET IMPERIAL RECHERCHE 50 ESPIONNAGE 50");
    assert_int_equal(treasury(game)->imperial_pool, 2400);
    assert_int_equal(treasury(game)->research_pool, 1200);
    assert_int_equal(treasury(game)->research[FIELD_SHIPS], 100);
    fixture_turn(game);
    assert_int_equal(treasury(game)->research[FIELD_SHIPS], 102);
}

TEST(ruling_19_each_point_costs_3_percent_more_and_a_part_paid_one_is_kept)
{
    g_autoptr(Fixture) game = SCENE(VEGA_HOME, DOMAIN("vega", "research_pool: 20"));
    fixture_turn(game);
    assert_int_equal(treasury(game)->research[FIELD_SHIPS], 103);
    assert_int_equal(treasury(game)->research_paid[FIELD_SHIPS], 2000 - 500 - 515 - 530);
    assert_int_equal(fixture_event(game, "vega", EVENT_RESEARCHED)->extra, 3);
    treasury(game)->research_pool = 90;
    fixture_turn(game);
    assert_int_equal(treasury(game)->research[FIELD_SHIPS], 104);
    assert_int_equal(treasury(game)->research_paid[FIELD_SHIPS], 0);
}

TEST(ruling_19_a_lagging_star_catches_up_and_a_better_one_keeps_its_own)
{
    g_autoptr(Fixture) game =
        SCENE(HOME("efficiency: {industry: 100, environment: 125, defense: 180}"),
              DOMAIN("vega", "research: {industry: 130, environment: 130, defenses: 130}, "
                             "research_pool: 13, budgets: {research: {industry: 100}}"));
    fixture_turn(game);
    assert_int_equal(treasury(game)->research[FIELD_INDUSTRY], 131);
    assert_int_equal(home(game)->efficiency.industry, 111);
    assert_int_equal(home(game)->efficiency.environment, 130);
    assert_int_equal(home(game)->efficiency.defense, 180);
}

TEST(section_6_5_3_new_ships_join_the_detachment_and_leave_its_order)
{
    g_autoptr(Fixture) game = SCENE(MAKES_24 STAR("Lyre a", 90, 0, "owner: altair"), AT_WAR,
                                    SHIPS("vega", "Orion a", "Cr: 3", "fatigue: 40, order: move")
                                        SHIPS("altair", "Orion a", "Cr: 3", ""));
    game->world->rules.combat.min_chance = game->world->rules.combat.max_chance = 0;
    fixture_play(game, "vega", "BUDGET PLANETAIRE VAISSEAUX 100");
    assert_ships(game, "vega", "Orion a", 4, 2, 4);
    assert_int_equal(fixture_detachment(game, "vega", "Orion a")->mission, MISSION_MOVE);
    assert_int_equal(fixture_detachment(game, "vega", "Orion a")->fatigue, (40 + 20) / 2);
}

TEST(the_greatest_values_saturate)
{
    g_autoptr(Fixture) game = SCENE(
        HOME("industry_level: 100, environment_level: 100, industry: 3000, environment: 3000, "
             "population: 100000000, efficiency: {industry: 10000, environment: 10000}"),
        DOMAIN("vega", "research: {ships: 9999, espionage: 10000}, "
                       "imperial_pool: 1000000000000, research_pool: 1000000000000"),
        SHIPS("vega", "Orion a", "To: 1000000000000", ""));
    fixture_play(game, "vega", "BUDGET PLANETAIRE VAISSEAUX 100");
    assert_int_equal(produced(game), MAX_PRODUCTION);
    assert_int_equal(fixture_ships(game, "vega", "Orion a").count[SHIP_TO], MAX_SHIPS);
    assert_int_equal(treasury(game)->research[FIELD_SHIPS], MAX_EFFICIENCY);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(section_4_1_capacity_is_gross_less_upkeep),
        cmocka_unit_test(section_4_2_3_efficiencies_multiply_industry_and_environment),
        cmocka_unit_test(ruling_12_defence_above_gross_is_disbanded),
        cmocka_unit_test(section_6_1_what_rounding_leaves_goes_to_the_imperial_pool),
        cmocka_unit_test(section_4_2_1_a_point_costs_3_5_or_2),
        cmocka_unit_test(ruling_13_a_sector_may_override_the_planetary_budget),
        cmocka_unit_test(ruling_14_a_line_stops_at_its_ceiling),
        cmocka_unit_test(ruling_14_defence_stops_at_what_the_star_can_keep_up),
        cmocka_unit_test(ruling_14_no_ship_or_defence_without_industry_at_the_start),
        cmocka_unit_test(ruling_15_the_ship_line_is_shared_among_the_classes_that_it_allows),
        cmocka_unit_test(ruling_16_an_attack_directive_stretches_the_ship_line_and_makes_no_money),
        cmocka_unit_test(section_6_2_2_a_defence_directive_stretches_the_defence_line),
        cmocka_unit_test(ruling_17_population_closes_a_tenth_of_its_gap),
        cmocka_unit_test(ruling_17_population_grows_after_investing),
        cmocka_unit_test(ruling_17_an_uninhabitable_star_makes_nothing_but_counts),
        cmocka_unit_test(ruling_5_independent_stars_are_static),
        cmocka_unit_test(ruling_18_money_waits_a_turn_in_each_pool),
        cmocka_unit_test(ruling_19_each_point_costs_3_percent_more_and_a_part_paid_one_is_kept),
        cmocka_unit_test(ruling_19_a_lagging_star_catches_up_and_a_better_one_keeps_its_own),
        cmocka_unit_test(section_6_5_3_new_ships_join_the_detachment_and_leave_its_order),
        cmocka_unit_test(the_greatest_values_saturate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
