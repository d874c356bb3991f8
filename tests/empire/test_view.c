/* What a view shows of the world, and what it does not. */
#include "base/array.h"
#include "marches.h"

static const KnownStar *known(const Fixture *game, const View *view, const char *star)
{
    return view_star(view, fixture_star_id(game, star));
}

static void station_altair(Fixture *game, const char *star)
{
    Detachment ships = {.owner = fixture_domain_id(game, "altair"),
                        .star = fixture_star_id(game, star),
                        .origin = NONE,
                        .mission = MISSION_MOVE,
                        .fatigue = 35,
                        .ships.count[SHIP_CU] = 3};
    g_array_append_val(game->world->detachments, ships);
    world_settle(game->world);
}

TEST(positions_are_relative_to_home)
{
    g_autoptr(Fixture) game = marches_new();
    g_autoptr(View) view = fixture_view(game, "altair");
    assert_int_equal(known(game, view, "Lyre a")->at.x, 0);
    assert_int_equal(known(game, view, "Orion b")->at.x, -6);
    assert_int_equal(known(game, view, "Orion b")->at.y, -1);
}

TEST(detectors_reach_4_units_inclusive)
{
    g_autoptr(Fixture) game = fixture_new(
        "stars: [{name: Orion a, x: 0, y: 0, owner: vega}, {name: Orion b, x: 4, y: 0},\n"
        "        {name: Lyre a, x: 4, y: 1}]\n");
    g_autoptr(View) view = fixture_view(game, "vega");
    assert_string_equal(known(game, view, "Orion b")->name, "Orion b");
    assert_null(known(game, view, "Lyre a"));
    assert_null(view_constellation(view, fixture_constellation_id(game, "Lyre")));
}

TEST(detectors_show_levels_and_defence_alone)
{
    g_autoptr(Fixture) game = marches_new();
    fixture_star(game, "Lyre b")->works.defense = 3;
    station_altair(game, "Lyre b");
    g_autoptr(View) view = fixture_view(game, "vega");
    const KnownStar *star = known(game, view, "Lyre b");
    const Works expected = {.industry_level = 5, .environment_level = 5, .defense = 3};
    assert_memory_equal(&star->works, &expected, sizeof expected);
    assert_int_equal(star->owner, NONE);
    assert_int_equal(star->surveyed, NEVER);
    assert_int_equal(star->sighted_count, 0);
}

TEST(a_star_that_is_owned_shows_foreign_ships)
{
    g_autoptr(Fixture) game = marches_new();
    station_altair(game, "Orion b");
    g_autoptr(View) view = fixture_view(game, "vega");
    const KnownStar *star = known(game, view, "Orion b");
    assert_int_equal(star->detachment->ships.count[SHIP_TO], 7);
    assert_int_equal(star->sighted_count, 1);
    assert_int_equal(star->sighted->ships.count[SHIP_CU], 3);
    assert_int_equal(star->sighted->seen, view->turn);
}

TEST(ships_see_all_of_the_star_where_they_are)
{
    g_autoptr(Fixture) game = marches_new();
    fixture_play(game, "vega", "I.1.b DEPLACER Lyre b");
    g_autoptr(View) view = fixture_view(game, "vega");
    const KnownStar *star = known(game, view, "Lyre b");
    assert_int_equal(star->owner, fixture_domain_id(game, "altair"));
    assert_memory_equal(&star->works, &fixture_star(game, "Lyre b")->works, sizeof(Works));
}

TEST(a_star_that_was_left_is_shown_as_it_was)
{
    g_autoptr(Fixture) game = marches_new();
    fixture_play(game, "vega", "I.1.a DEPLACER Orion d");
    fixture_turn(game);
    fixture_play(game, "vega", "Orion d REDEPLOYER Orion a");
    fixture_turn(game);
    Star *truth = fixture_star(game, "Orion d");
    truth->owner = fixture_domain_id(game, "altair");
    truth->works.defense = 4;
    truth->works.industry = 9;
    station_altair(game, "Orion d");

    g_autoptr(View) view = fixture_view(game, "vega");
    const KnownStar *star = known(game, view, "Orion d");
    assert_int_equal(star->seen, 2);
    assert_int_equal(star->owner, NONE);
    assert_int_equal(star->works.population, 10);
    assert_int_equal(star->works.defense + star->works.industry + star->sighted_count, 0);
}

TEST(only_explorers_chart_around_them)
{
    const char *const lines[] = {"I.1.a DEPLACER Orion d", "I.1.a EXPLORER Orion d"};
    for (int explores = 0; explores <= 1; explores++) {
        g_autoptr(Fixture) game = marches_new();
        fixture_play(game, "vega", lines[explores]);
        fixture_turn(game);
        g_autoptr(View) view = fixture_view(game, "vega");
        assert_int_equal(known(game, view, "Orion e") != NULL, explores);
    }
}

TEST(places_nest_and_are_found_by_id)
{
    g_autoptr(Fixture) game = marches_new();
    g_autoptr(View) view = fixture_view(game, "vega");
    assert_int_equal(view->sector_count, 3);
    assert_int_equal(view->constellation_count, 5);
    assert_int_equal(view->star_count, 10);
    EACH_IN (const KnownSector, sector, view->sectors, view->sector_count) {
        assert_ptr_equal(view_sector(view, sector->id), sector);
        EACH_IN (const KnownConstellation, part, sector->constellations,
                 sector->constellation_count) {
            assert_ptr_equal(part->sector, sector);
            EACH_IN (const KnownStar, star, part->stars, part->star_count)
                assert_ptr_equal(view_star(view, star->id)->constellation, part);
        }
    }
}

TEST(control_counts_uncharted_stars_too)
{
    g_autoptr(Fixture) game = marches_new();
    fixture_star(game, "Orion a")->owner = NONE;
    fixture_star(game, "Orion c")->owner = fixture_domain_id(game, "vega");
    world_settle(game->world);
    g_autoptr(View) view = fixture_view(game, "vega");
    const KnownConstellation *orion = known(game, view, "Orion a")->constellation;
    assert_int_equal(orion->size, 5);
    assert_int_equal(orion->owned, 2);
    assert_false(constellation_is_controlled(orion));
    assert_string_equal(constellation_primary(view, orion)->name, "Orion b");
    assert_true(constellation_is_controlled(known(game, view, "Cygne a")->constellation));
}

TEST(contacts_show_both_sides_of_a_relation)
{
    g_autoptr(Fixture) game = marches_new();
    fixture_orders(game, "deneb", "ALLIANCE PROPOSER vega");
    fixture_play(game, "vega", "GUERRE altair");
    g_autoptr(View) view = fixture_view(game, "vega");
    const Contact *deneb = view_contact(view, fixture_domain_id(game, "deneb"));
    assert_true(deneb->they_offer_alliance);
    assert_false(deneb->we_offer_alliance || deneb->ally || deneb->at_war);
    assert_true(view_contact(view, fixture_domain_id(game, "altair"))->at_war);
    assert_null(view_contact(view, fixture_domain_id(game, "rigel")));
}

TEST(an_id_outlives_its_ships)
{
    g_autoptr(Fixture) game = marches_new();
    fixture_play(game, "vega", "I.1.b EXPLORER Lyre b");
    fixture_play(game, "vega", "DE_I_2_b EXPLORER Céphée b");
    fixture_turn(game);
    g_autoptr(View) view = fixture_view(game, "vega");
    assert_string_equal(squadron_id(known(game, view, "Lyre b")->constellation).text, "ES_I_2");
    assert_string_equal(detachment_id(known(game, view, "Céphée b")).text, "DE_I_3_b");
}

TEST(fleet_numbers_are_roman_as_far_as_numerals_go)
{
    Fleet fleet = {.number = 1994};
    const KnownSector sector = {.fleet = &fleet};
    assert_string_equal(fleet_id(&sector).text, "FL_MCMXCIV");
    for (fleet.number = 1; fleet.number < 4000; fleet.number++) {
        g_autofree char *folded = g_ascii_strdown(fleet_id(&sector).text, -1);
        assert_int_equal(fleet_number_parse(folded + sizeof "fl"), fleet.number);
    }
    assert_string_equal(fleet_id(&sector).text, "FL_4000");
    assert_int_equal(fleet_number_parse("iiii") + fleet_number_parse("vx") + fleet_number_parse(""),
                     0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(positions_are_relative_to_home),
        cmocka_unit_test(detectors_reach_4_units_inclusive),
        cmocka_unit_test(detectors_show_levels_and_defence_alone),
        cmocka_unit_test(a_star_that_is_owned_shows_foreign_ships),
        cmocka_unit_test(ships_see_all_of_the_star_where_they_are),
        cmocka_unit_test(a_star_that_was_left_is_shown_as_it_was),
        cmocka_unit_test(only_explorers_chart_around_them),
        cmocka_unit_test(places_nest_and_are_found_by_id),
        cmocka_unit_test(control_counts_uncharted_stars_too),
        cmocka_unit_test(contacts_show_both_sides_of_a_relation),
        cmocka_unit_test(an_id_outlives_its_ships),
        cmocka_unit_test(fleet_numbers_are_roman_as_far_as_numerals_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
