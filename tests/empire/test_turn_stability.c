#include "scene.h"

/* A scene whose planetary budgets move no stability. */
#define CALM_SCENE(...) calmed(SCENE(__VA_ARGS__))
#define OWN(letter, x, stability) STAR("Orion " letter, x, 0, "owner: vega, stability: " #stability)

static int32_t stability(const Fixture *game, const char *star)
{
    return fixture_star(game, star)->works.stability;
}

static Fixture *calmed(Fixture *game)
{
    game->world->rules.stability.tax_effect = 0;
    return game;
}

/* A star that makes 30 pc, with room to grow or without. */
#define GROWING "industry: 1, environment: 100, population: 59"
#define FULL "industry_level: 0, environment_level: 0, " GROWING

static int32_t drift_under(const char *works, const char *budget)
{
    g_autoptr(Fixture) game = SCENE(format_text(STAR("Orion a", 0, 0, "owner: vega, %s"), works));
    fixture_play(game, "vega", format_text("BUDGET PLANETAIRE %s", budget));
    return stability(game, "Orion a") - 70;
}

TEST(ruling_21_environment_pleases_and_taxes_and_arms_do_not)
{
    assert_int_equal(drift_under(GROWING, "ENVIRONNEMENT 100"), 8);
    assert_int_equal(drift_under(GROWING, "INDUSTRIE 100"), 0);
    assert_int_equal(drift_under(GROWING, "DEFENSE 100"), -4);
    assert_int_equal(drift_under(GROWING, "IMPERIAL 100"), -6);
    assert_int_equal(drift_under(GROWING, "ENVIRONNEMENT 50 IMPERIAL 50"), 1);
}

TEST(ruling_21_money_that_buys_nothing_is_a_tax_whichever_line_it_came_from)
{
    assert_int_equal(drift_under(FULL, "IMPERIAL 100"), -6);
    assert_int_equal(drift_under(FULL, "ENVIRONNEMENT 100"), -6);
    assert_int_equal(drift_under(FULL, "INDUSTRIE 100"), -6);
    assert_int_equal(drift_under("industry: 0", "VAISSEAUX 50 DEFENSE 50"), -6);
}

TEST(section_4_2_2_2_victories_and_defeats_move_every_star)
{
    g_autoptr(Fixture) game = CALM_SCENE(VEGA_HOME STAR("Lyre a", 8, 0, "owner: altair")
                                             STAR("Lyre b", 3, 0, "owner: altair"),
                                         DOMAIN("vega", "") DOMAIN("altair", ""),
                                         SHIPS("vega", "Lyre b", "Ba: 999", "order: conquer")
                                             SHIPS("altair", "Lyre b", "To: 1", ""));
    scene_relate(game, "vega", "altair", true);
    fixture_turn(game);
    assert_int_equal(stability(game, "Orion a"), 70 + 1 + 1);
    assert_int_equal(stability(game, "Lyre a"), 70 - 2 - 2);
}

TEST(section_4_2_2_2_the_budget_serves_the_lowest_stars_first)
{
    g_autoptr(Fixture) game = CALM_SCENE(OWN("a", 0, 70) OWN("b", 1, 30) OWN("c", 2, 34),
                                         DOMAIN("vega", "imperial_pool: 19"));
    fixture_turn(game);
    assert_int_equal(stability(game, "Orion a"), 70);
    assert_in_range(stability(game, "Orion b"), 36, 37);
    assert_int_equal(stability(game, "Orion b") + stability(game, "Orion c"), 64 + 9);
    assert_int_equal(fixture_event(game, "vega", EVENT_SPENT)->extra, 1800);
}

TEST(section_4_2_3_5_espionage_research_stretches_the_stability_budget)
{
    g_autoptr(Fixture) game =
        CALM_SCENE(VEGA_HOME, DOMAIN("vega", "imperial_pool: 20, research: {espionage: 150}"));
    fixture_turn(game);
    assert_int_equal(stability(game, "Orion a"), 85);
}

TEST(ruling_18_what_stability_cannot_use_is_lost)
{
    g_autoptr(Fixture) game = CALM_SCENE(VEGA_HOME, DOMAIN("vega", "imperial_pool: 1000"));
    fixture_turn(game);
    assert_int_equal(stability(game, "Orion a"), 100);
    assert_int_equal(fixture_event(game, "vega", EVENT_SPENT)->extra, 6000);
    assert_int_equal(fixture_domain(game, "vega")->treasury.imperial_pool, 500);
}

/* Of 500 such stars. */
static int rebels_among(const char *works, int32_t tax_effect)
{
    g_autoptr(GString) stars = g_string_new(VEGA_HOME);
    for (int i = 0; i < 500; i++)
        g_string_append_printf(stars, "{name: Star%c %c, x: %d, y: 9, owner: vega, %s},",
                               'a' + i / 25, 'a' + i % 25, i, works);
    g_autoptr(Fixture) game = SCENE(stars->str);
    game->world->rules.stability.tax_effect = tax_effect;
    game->world->rules.stability.revolt_below = 20;
    fixture_turn(game);
    return scene_count_events(game, "vega", EVENT_STAR_REBELLED);
}

TEST(ruling_21_the_lower_a_star_the_likelier_it_rebels)
{
    assert_in_range(rebels_among("stability: 0", 0), 165, 235);
    assert_in_range(rebels_among("stability: 15", 0), 30, 70);
}

TEST(no_star_rebels_in_the_turn_that_takes_it_under_the_threshold)
{
    assert_int_equal(rebels_among("stability: 20", 6), 0);
}

TEST(ruling_17_an_uninhabitable_star_never_rebels)
{
    assert_int_equal(rebels_among("stability: 0, environment: 9, population: 0", 6), 0);
}

static void make_revolt_certain(Fixture *game, int32_t rally_chance)
{
    game->world->rules.stability.revolt_below = 20;
    game->world->rules.stability.revolt_chance = 100;
    game->world->rules.stability.rally_chance = rally_chance;
}

#define BORDER                                                               \
    VEGA_HOME STAR("Orion b", 9, 0, "owner: vega, stability: 0, defense: 3") \
        STAR("Lyre a", 12, 0, "owner: altair, stability: 60")                \
            STAR("Cygne a", 9, 4, "owner: deneb, stability: 80")             \
                STAR("Aigle a", 9, 5, "owner: rigel, stability: 100")

TEST(ruling_21_a_rebel_turns_independent_and_keeps_its_defences)
{
    g_autoptr(Fixture) game = SCENE(BORDER);
    make_revolt_certain(game, 0);
    fixture_turn(game);
    assert_owner(game, "Orion b", "");
    assert_int_equal(fixture_star(game, "Orion b")->works.defense, 3);
    assert_int_equal(fixture_event(game, "vega", EVENT_PRODUCED)->amount, 5);
}

TEST(ruling_21_or_joins_the_stablest_neighbour_who_is_not_named_if_unknown)
{
    g_autoptr(Fixture) game = SCENE(BORDER);
    make_revolt_certain(game, 100);
    fixture_turn(game);
    assert_owner(game, "Orion b", "deneb");
    assert_int_equal(fixture_event(game, "vega", EVENT_STAR_REBELLED)->other, NONE);
    assert_int_equal(fixture_event(game, "deneb", EVENT_STAR_RALLIED)->other, NONE);
    g_autoptr(View) view = fixture_view(game, "vega");
    assert_int_equal(view_star(view, fixture_star_id(game, "Orion b"))->owner, NONE);
}

TEST(ships_left_at_a_rebel_star_meet_its_new_owner)
{
    g_autoptr(Fixture) game = SCENE(BORDER, .ships = SHIPS("vega", "Orion b", "To: 1", ""));
    make_revolt_certain(game, 100);
    fixture_turn(game);
    assert_non_null(fixture_relation(game, "vega", "deneb"));
}

TEST(a_rebel_star_tells_its_new_owner_nothing_of_the_battle_fought_there)
{
    g_autoptr(Fixture) game = SCENE(BORDER, .ships = SHIPS("vega", "Orion b", "To: 900", "")
                                                SHIPS("altair", "Orion b", "To: 9", ""));
    scene_relate(game, "vega", "altair", true);
    make_revolt_certain(game, 100);
    game->world->rules.stability.max_war_effect = 0;
    fixture_turn(game);
    assert_owner(game, "Orion b", "deneb");
    g_autoptr(View) former = fixture_view(game, "vega");
    g_autoptr(View) present = fixture_view(game, "deneb");
    assert_int_equal(former->battle_count, 1);
    assert_int_equal(present->battle_count, 0);
}

TEST(ruling_21_a_domain_always_keeps_one_star)
{
    g_autoptr(Fixture) game = SCENE(OWN("a", 0, 0) OWN("b", 1, 0) OWN("c", 2, 0));
    make_revolt_certain(game, 0);
    fixture_turn(game);
    assert_int_equal(scene_count_events(game, "vega", EVENT_STAR_REBELLED), 2);
    fixture_turns(game, 3);
    assert_false(fixture_domain(game, "vega")->rank.out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ruling_21_environment_pleases_and_taxes_and_arms_do_not),
        cmocka_unit_test(ruling_21_money_that_buys_nothing_is_a_tax_whichever_line_it_came_from),
        cmocka_unit_test(section_4_2_2_2_victories_and_defeats_move_every_star),
        cmocka_unit_test(section_4_2_2_2_the_budget_serves_the_lowest_stars_first),
        cmocka_unit_test(section_4_2_3_5_espionage_research_stretches_the_stability_budget),
        cmocka_unit_test(ruling_18_what_stability_cannot_use_is_lost),
        cmocka_unit_test(ruling_21_the_lower_a_star_the_likelier_it_rebels),
        cmocka_unit_test(no_star_rebels_in_the_turn_that_takes_it_under_the_threshold),
        cmocka_unit_test(ruling_17_an_uninhabitable_star_never_rebels),
        cmocka_unit_test(ruling_21_a_rebel_turns_independent_and_keeps_its_defences),
        cmocka_unit_test(ruling_21_or_joins_the_stablest_neighbour_who_is_not_named_if_unknown),
        cmocka_unit_test(ships_left_at_a_rebel_star_meet_its_new_owner),
        cmocka_unit_test(a_rebel_star_tells_its_new_owner_nothing_of_the_battle_fought_there),
        cmocka_unit_test(ruling_21_a_domain_always_keeps_one_star),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
