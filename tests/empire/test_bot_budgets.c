/* How computer players spend. */
#include "support/support.h"
#include "thinking.h"

#define YOUNG "industry: 60, environment: 60, population: 60"
#define GROWN "industry: 150, environment: 150, population: 150"

static const Budget *budget_of(const Fixture *game, BudgetKind kind)
{
    return &fixture_domain(game, "vega")->treasury.budgets[kind];
}

static const Fleet *fleet_in(const Fixture *game, const char *sector)
{
    return domain_fleet(fixture_domain(game, "vega"), fixture_sector_id(game, sector));
}

static int32_t works_in(const Fixture *game, const char *sector)
{
    const Fleet *fleet = fleet_in(game, sector);
    const Budget *budget = fleet->has_budget ? &fleet->budget : budget_of(game, BUDGET_PLANETARY);
    return budget->share[PLANETARY_INDUSTRY] + budget->share[PLANETARY_ENVIRONMENT];
}

static Fixture *two_sectors(void)
{
    return fixture_new("sectors: [{name: Aube, constellations: [Orion]},"
                       " {name: Soir, constellations: [Lyre]}]\n"
                       "stars: [{name: Orion a, x: 0, y: 0, owner: vega, " GROWN "},"
                       " {name: Lyre a, x: 6, y: 0, owner: vega, " YOUNG "}]\n");
}

TEST(only_the_sector_that_can_grow_invests)
{
    g_autoptr(Fixture) game = two_sectors();
    think_and_play(game, "vega", "builder", 1);
    assert_int_equal(works_in(game, "Aube"), 0);
    assert_true(works_in(game, "Soir") >= 40);
}

TEST(the_regent_builds_but_creates_no_sector_budget)
{
    g_autoptr(Fixture) game = two_sectors();
    think_and_play(game, "vega", "regent", 3);
    assert_false(fleet_in(game, "Aube")->has_budget);
    assert_false(fleet_in(game, "Soir")->has_budget);
    const Works *young = &fixture_star(game, "Lyre a")->works;
    assert_true(young->industry + young->environment > 120);
    assert_true(fixture_ships(game, "vega", "Orion a").count[SHIP_TO] > 0);
}

TEST(a_budget_that_stands_is_not_restated)
{
    g_autoptr(Fixture) game =
        fixture_new("stars: [{name: Orion a, x: 0, y: 0, owner: vega, " GROWN "}]\n");
    think_and_play(game, "vega", "warlord", 1);
    think(game, "vega", "warlord");
    assert_null(thought(game, "vega", ORDER_BUDGET));
}

TEST(a_poor_star_still_buys_whole_points)
{
    g_autoptr(Fixture) game = fixture_new(
        "stars: [{name: Orion a, x: 0, y: 0, owner: vega, environment: 24, population: 24}]\n");
    think_and_play(game, "vega", "builder", 1);
    /* Of its 12 pc, an even split would have bought one point of industry and nothing else. */
    const Works *works = &fixture_star(game, "Orion a")->works;
    assert_true(works->industry > 1 || works->environment > 24);
}

TEST(defended_stars_call_for_a_ship_line_that_builds_cruisers)
{
    g_autoptr(Fixture) game =
        fixture_new("stars: [{name: Orion a, x: 0, y: 0, owner: vega, " YOUNG "},"
                    " {name: Orion b, x: 2, y: 0, defense: 2}]\n");
    think_and_play(game, "vega", "builder", 1);
    assert_int_equal(fixture_ships(game, "vega", "Orion a").count[SHIP_CR], 1);
}

TEST(it_builds_ships_and_not_works_while_independent_stars_abound)
{
    g_autoptr(Fixture) game =
        fixture_new("rules: {production: {b: 0.3}}\n"
                    "stars: [{name: Orion a, x: 0, y: 0, owner: vega, " YOUNG "},"
                    " {name: Orion b, x: 2, y: 0}, {name: Orion c, x: 0, y: 2}]\n");
    think_and_play(game, "vega", "builder", 1);
    assert_true(budget_of(game, BUDGET_PLANETARY)->share[PLANETARY_SHIPS] >= 70);
}

static int32_t stability_share(const char *character, int stability)
{
    g_autoptr(Fixture) game =
        fixture_new("stars: [{name: Orion a, x: 0, y: 0, owner: vega, stability: %d}]", stability);
    think_and_play(game, "vega", character, 1);
    return budget_of(game, BUDGET_IMPERIAL)->share[IMPERIAL_STABILITY];
}

TEST(unrest_is_paid_for_sooner_by_a_builder_than_by_a_warlord)
{
    assert_int_equal(stability_share("builder", 90), 0);
    assert_true(stability_share("builder", 30) > 0);
    assert_int_equal(stability_share("warlord", 30), 0);
    assert_true(stability_share("warlord", 5) > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_sector_that_can_grow_invests),
        cmocka_unit_test(the_regent_builds_but_creates_no_sector_budget),
        cmocka_unit_test(a_budget_that_stands_is_not_restated),
        cmocka_unit_test(a_poor_star_still_buys_whole_points),
        cmocka_unit_test(defended_stars_call_for_a_ship_line_that_builds_cruisers),
        cmocka_unit_test(it_builds_ships_and_not_works_while_independent_stars_abound),
        cmocka_unit_test(unrest_is_paid_for_sooner_by_a_builder_than_by_a_warlord),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
