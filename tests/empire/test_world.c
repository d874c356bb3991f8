/* What settling works out: charts, unit numbers and the index. */
#include "support/support.h"

#include "base/array.h"
#include "base/emit.h"
#include "empire/model/formulas.h"
#include "empire/model/grid.h"
#include "empire/model/index.h"
#include "empire/model/overview.h"
#include "season.h"

static const Sighting *sighting(const Fixture *game, const char *domain, const char *star)
{
    return domain_sighting(fixture_domain(game, domain), fixture_star_id(game, star));
}

static void let_a_turn_pass(Fixture *game)
{
    game->world->turn++;
    world_settle(game->world);
}

static void check_search(const Grid *grid, const Star *stars, int32_t count, Point at,
                         int32_t radius)
{
    g_autoptr(GArray) found = ARRAY_OF(StarId);
    grid_within(grid, at, radius, found);
    g_autofree int *times = g_new0(int, (size_t)count);
    EACH (const StarId, star, found)
        times[*star]++;
    for (StarId star = 0; star < count; star++)
        assert_int_equal(times[star], within(at, stars[star].at, radius));
}

TEST(the_grid_finds_each_near_star_once)
{
    enum { COUNT = 400 };
    static const int32_t corners[] = {-MAX_COORDINATE, -30, MAX_COORDINATE - 60};
    Seed seed = seed_from_text("grid");
    Dice dice = dice_for(&seed, 0, 0, 0);
    Star stars[COUNT];
    EACH_IN (Star, star, stars, COUNT) {
        int32_t corner = corners[dice_below(&dice, 3)];
        star->at.x = corner + dice_between(&dice, 0, 60);
        star->at.y = corner + dice_between(&dice, 0, 60);
    }
    Grid *grid = grid_new(stars, COUNT);
    EACH_IN (const Star, star, stars, COUNT)
        check_search(grid, stars, COUNT, star->at, dice_between(&dice, 0, 12));
    check_search(grid, stars, COUNT, (Point){0}, 2 * MAX_COORDINATE);
    grid_free(grid);
}

static Fixture *lookout(const char *more)
{
    return fixture_new("stars: [{name: Orion a, x: 0, y: 0, owner: vega},"
                       " {name: Orion b, x: 4, y: 0, defense: 3, owner: altair},"
                       " {name: Orion c, x: 4, y: 1}, {name: Lyre a, x: 20, y: 0, owner: altair},"
                       " {name: Lyre b, x: 21, y: 0}]\n%s",
                       more);
}

TEST(ruling_6_detectors_reach_four_units_and_show_no_owner)
{
    g_autoptr(Fixture) game = lookout("");
    const Sighting *near = sighting(game, "vega", "Orion b");
    assert_int_equal(near->sight, SIGHT_DETECTED);
    assert_int_equal(near->defense, 3);
    assert_int_equal(near->owner, NONE);
    assert_int_equal(near->population, 0);
    assert_null(sighting(game, "vega", "Orion c"));
}

TEST(ruling_20_espionage_widens_the_detectors)
{
    g_autoptr(Fixture) game =
        lookout("domains: [{id: vega, research: {espionage: 200}}, {id: altair}]");
    assert_non_null(sighting(game, "vega", "Orion c"));
}

TEST(ruling_6_ships_in_orbit_see_their_star_and_nothing_around)
{
    g_autoptr(Fixture) game = lookout("detachments: [{owner: vega, star: Lyre a, ships: {To: 1}}]");
    assert_int_equal(sighting(game, "vega", "Lyre a")->sight, SIGHT_PRESENT);
    assert_int_equal(sighting(game, "vega", "Lyre a")->owner, fixture_domain_id(game, "altair"));
    assert_null(sighting(game, "vega", "Lyre b"));
}

TEST(ships_in_flight_see_nothing)
{
    g_autoptr(Fixture) game =
        lookout("detachments: [{owner: vega, destination: Lyre a, arrives: 5, ships: {To: 1}}]");
    assert_int_equal(sighting(game, "vega", "Lyre a")->sight, SIGHT_NONE);
    assert_int_equal(sighting(game, "vega", "Lyre a")->surveyed, NEVER);
    assert_int_equal(fixture_domain(game, "vega")->squadrons->len, 1);
}

TEST(ruling_6_a_charted_star_stays_as_it_was_last_seen)
{
    g_autoptr(Fixture) game = lookout("detachments: [{owner: vega, star: Lyre a, ships: {To: 1}}]");
    let_a_turn_pass(game);
    g_array_set_size(game->world->detachments, 0);
    fixture_star(game, "Lyre a")->owner = NONE;
    fixture_star(game, "Lyre a")->works.defense = 9;
    let_a_turn_pass(game);
    const Sighting *old = sighting(game, "vega", "Lyre a");
    assert_int_equal(old->seen, 1);
    assert_int_equal(old->defense, 0);
    assert_int_equal(old->owner, fixture_domain_id(game, "altair"));
    assert_int_equal(sighting(game, "vega", "Orion b")->seen, 2);
}

TEST(a_scan_charts_what_is_around_without_keeping_it_in_sight)
{
    g_autoptr(Fixture) game = lookout("");
    world_scan(game->world, fixture_domain_id(game, "vega"), fixture_star_id(game, "Lyre a"));
    let_a_turn_pass(game);
    assert_int_equal(sighting(game, "vega", "Lyre b")->seen, 0);
    assert_int_equal(sighting(game, "vega", "Lyre b")->surveyed, NEVER);
}

static int32_t squadron_number(const Fixture *game, const char *constellation)
{
    return fixture_squadron(game, constellation)->number;
}

static int32_t fleet_number(const Fixture *game, const char *sector)
{
    return domain_fleet(fixture_domain(game, "vega"), fixture_sector_id(game, sector))->number;
}

TEST(ruling_23_numbers_go_home_first_then_by_name_and_are_never_reused)
{
    g_autoptr(Fixture) game = fixture_new(
        "sectors: [{name: Nuit, constellations: [Paon]}, {name: Midi, constellations: [Loup]},"
        " {name: Soir, constellations: [Fourneau, Éridan, Orion, Aigle]}]\n"
        "stars: [{name: Orion a, x: 0, y: 0, owner: vega}, {name: Paon a, x: 1, y: 0, owner: vega},"
        " {name: Loup a, x: 2, y: 0, owner: vega}, {name: Fourneau a, x: 3, y: 0, owner: vega},"
        " {name: Éridan a, x: 4, y: 0, owner: vega}, {name: Aigle a, x: 5, y: 0}]");
    assert_int_equal(fleet_number(game, "Soir"), 1);
    assert_int_equal(fleet_number(game, "Midi"), 2);
    assert_int_equal(fleet_number(game, "Nuit"), 3);
    assert_int_equal(squadron_number(game, "Orion"), 1);
    assert_int_equal(squadron_number(game, "Éridan"), 2);
    assert_int_equal(squadron_number(game, "Fourneau"), 3);
    assert_int_equal(squadron_number(game, "Loup"), 1);

    fixture_star(game, "Éridan a")->owner = NONE;
    fixture_star(game, "Aigle a")->owner = 0;
    let_a_turn_pass(game);
    assert_int_equal(squadron_number(game, "Aigle"), 4);
    assert_int_equal(squadron_number(game, "Éridan"), 2);
}

TEST(a_gap_in_a_scenarios_numbers_is_filled_first)
{
    g_autoptr(Fixture) game = fixture_new(
        "stars: [{name: Orion a, x: 0, y: 0, owner: vega}, {name: Paon a, x: 1, y: 0, owner: vega},"
        " {name: Loup a, x: 2, y: 0, owner: vega}]\n"
        "domains: [{id: vega, squadrons: [{constellation: Paon, number: 2}]}]");
    assert_int_equal(squadron_number(game, "Orion"), 1);
    assert_int_equal(squadron_number(game, "Loup"), 3);
}

static Fixture *liege_and_vassal(void)
{
    return fixture_new(
        "stars: [{name: Orion a, x: 0, y: 0, owner: vega}, {name: Orion b, x: 1, y: 0},"
        " {name: Paon a, x: 2, y: 0, owner: vega}, {name: Lyre a, x: 4, y: 6, owner: altair}]\n"
        "domains: [{id: vega, title: Baron}, {id: altair, suzerain: vega}]\n"
        "detachments: [{owner: vega, star: Orion a, ships: {To: 2, Cr: 1}},"
        " {owner: vega, origin: Orion a, destination: Lyre a, arrives: 2, ships: {Es: 1}}]");
}

TEST(ruling_7_control_takes_more_than_half_and_vassals_add_theirs)
{
    g_autoptr(Fixture) game = liege_and_vassal();
    const Holdings *holdings = game->world->index->holdings;
    assert_int_equal(holdings[0].constellations, 1);
    assert_int_equal(holdings[0].constellations_with_vassals, 2);
    assert_int_equal(holdings[1].constellations_with_vassals, 1);
}

TEST(a_standing_counts_constellations_stars_production_and_ships)
{
    g_autoptr(Fixture) game = liege_and_vassal();
    Standing standing = world_standing(game->world, 0);
    assert_string_equal(standing.rank, "Baron");
    assert_memory_equal(standing.measures, ((int64_t[]){1, 2, 10, 2 * 2 + 11 + 5}),
                        sizeof standing.measures);
    assert_string_equal(world_standing(game->world, 1).rank, "");
}

TEST(a_battle_is_told_to_fighters_and_to_whoever_held_its_star)
{
    g_autoptr(Fixture) game = fixture_new(
        "stars: [{name: Orion a, x: 0, y: 0, owner: holder}, {name: Orion b, x: 1, y: 0, owner: "
        "one},"
        " {name: Orion c, x: 2, y: 0, owner: two}, {name: Orion d, x: 3, y: 0, owner: loser},"
        " {name: Orion e, x: 4, y: 0, owner: onlooker}]\n"
        "last_turn: {events: [{domain: loser, kind: star_lost, star: Orion a, other: holder}],"
        " combatants: [{star: Orion a, kind: space, camp: 1, domain: two},"
        " {star: Orion a, kind: space, domain: one}, {star: Orion b, kind: assault, domain: one}],"
        " volleys: [{star: Orion b, kind: assault, phase: 1}]}");
    const Holdings *holdings = game->world->index->holdings;
    static const int32_t told[] = {1, 2, 1, 1, 0};
    for (DomainId domain = 0; domain < 5; domain++)
        assert_int_equal(holdings[domain].battle_count, told[domain]);
    assert_int_equal(holdings[1].battles[0].combatant_count, 2);
    assert_int_equal(holdings[1].battles[0].volley_count, 0);
    assert_int_equal(holdings[1].battles[1].volley_count, 1);
}

TEST(a_star_that_rallies_does_not_bring_its_battles)
{
    g_autoptr(Fixture) game =
        fixture_new("stars: [{name: Orion a, x: 0, y: 0, owner: vega}, {name: Orion b, x: 1, y: 0, "
                    "owner: one}]\n"
                    "last_turn: {events: [{domain: vega, kind: star_rallied, star: Orion a}],"
                    " combatants: [{star: Orion a, kind: space, domain: one}]}");
    assert_int_equal(game->world->index->holdings[0].battle_count, 0);
    assert_int_equal(game->world->index->holdings[1].battle_count, 1);
}

TEST(settling_a_settled_world_changes_nothing)
{
    g_autoptr(Fixture) game = fixture_generate(120, 4, "settled");
    season_play(game, 15);
    g_autoptr(World) before = world_restored(game->world);
    world_settle(game->world);
    assert_same_worlds(before, game->world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_grid_finds_each_near_star_once),
        cmocka_unit_test(ruling_6_detectors_reach_four_units_and_show_no_owner),
        cmocka_unit_test(ruling_20_espionage_widens_the_detectors),
        cmocka_unit_test(ruling_6_ships_in_orbit_see_their_star_and_nothing_around),
        cmocka_unit_test(ships_in_flight_see_nothing),
        cmocka_unit_test(ruling_6_a_charted_star_stays_as_it_was_last_seen),
        cmocka_unit_test(a_scan_charts_what_is_around_without_keeping_it_in_sight),
        cmocka_unit_test(ruling_23_numbers_go_home_first_then_by_name_and_are_never_reused),
        cmocka_unit_test(a_gap_in_a_scenarios_numbers_is_filled_first),
        cmocka_unit_test(ruling_7_control_takes_more_than_half_and_vassals_add_theirs),
        cmocka_unit_test(a_standing_counts_constellations_stars_production_and_ships),
        cmocka_unit_test(a_battle_is_told_to_fighters_and_to_whoever_held_its_star),
        cmocka_unit_test(a_star_that_rallies_does_not_bring_its_battles),
        cmocka_unit_test(settling_a_settled_world_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
