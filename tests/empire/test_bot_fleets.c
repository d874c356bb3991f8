/* What computer players do with their ships. */
#include "support/support.h"
#include "thinking.h"

#define HOME "{name: Orion a, x: 0, y: 0, owner: vega}"
#define AT_WAR                                                  \
    "domains: [{id: vega, contacts: [altair], wars: [altair]}," \
    " {id: altair, contacts: [vega], wars: [vega]}]\n"

TEST(light_ships_take_the_open_stars_and_leave_the_defended_one)
{
    g_autoptr(Fixture) game =
        fixture_new("stars: [" HOME ", {name: Orion b, x: 2, y: 0}, {name: Orion c, x: 0, y: 2},"
                    " {name: Orion d, x: 2, y: 2, defense: 2}]\n"
                    "detachments: [{owner: vega, star: Orion a, ships: {To: 2}}]\n");
    think(game, "vega", "builder");
    assert_null(thought_toward(game, "vega", "Orion d"));
    fixture_turn(game);
    assert_string_equal(fixture_owner(game, "Orion b"), "vega");
    assert_string_equal(fixture_owner(game, "Orion c"), "vega");
}

TEST(a_siege_is_given_to_the_cruisers_and_not_to_the_nearer_ships)
{
    g_autoptr(Fixture) game =
        fixture_new("stars: [" HOME ", {name: Orion b, x: 5, y: 0, owner: vega},"
                    " {name: Orion c, x: 6, y: 0, defense: 2}]\n"
                    "detachments: [{owner: vega, star: Orion a, ships: {Cr: 8}},"
                    " {owner: vega, star: Orion b, ships: {To: 500}}]\n");
    think(game, "vega", "builder");
    const Order *siege = thought_toward(game, "vega", "Orion c");
    assert_non_null(siege);
    assert_int_equal(siege->mission, MISSION_CONQUER);
    assert_int_equal(siege->star, fixture_star_id(game, "Orion a"));
}

TEST(a_siege_that_cannot_end_is_lifted)
{
    g_autoptr(Fixture) game =
        fixture_new("stars: [{name: Orion a, x: 30, y: 0, owner: vega},"
                    " {name: Lyre a, x: 0, y: 0, defense: 20}]\n"
                    "detachments: [{owner: vega, star: Lyre a, ships: {Cr: 1}, order: conquer}]\n");
    think(game, "vega", "builder");
    const Order *order = thought(game, "vega", ORDER_DETACHMENT);
    assert_non_null(order);
    assert_int_equal(order->mission, MISSION_STANDARD);
}

TEST(tired_ships_rest_before_they_conquer)
{
    g_autoptr(Fixture) game =
        fixture_new("stars: [" HOME ", {name: Orion b, x: 2, y: 0}]\n"
                    "detachments: [{owner: vega, star: Orion a, ships: {To: 4}, fatigue: 60}]\n");
    think_and_play(game, "vega", "warlord", 1);
    assert_string_equal(fixture_owner(game, "Orion b"), "");
    think_and_play(game, "vega", "warlord", 1);
    assert_string_equal(fixture_owner(game, "Orion b"), "vega");
}

TEST(a_campaign_does_what_the_detachment_quota_cannot)
{
    g_autoptr(Fixture) game =
        fixture_new("rules: {quotas: {detachments: 1}}\n"
                    "stars: [" HOME ", {name: Lyre a, x: 3, y: 0}, {name: Lyre b, x: 4, y: 0},"
                    " {name: Lyre c, x: 3, y: 1}, {name: Lyre d, x: 3, y: 2},"
                    " {name: Lyre e, x: 2, y: 2}]\n"
                    "detachments: [{owner: vega, star: Orion a, ships: {To: 20}}]\n");
    think(game, "vega", "warlord");
    const Order *campaign = thought(game, "vega", ORDER_SQUADRON_ATTACK);
    assert_non_null(campaign);
    assert_int_equal(campaign->destination, fixture_constellation_id(game, "Lyre"));
}

/* Orion is the interior, Cygne the front, and Aigle still to take. */
static Fixture *long_domain(void)
{
    return fixture_new("stars: [" HOME ", {name: Lyre a, x: 7, y: 0, owner: vega},"
                       " {name: Cygne a, x: 14, y: 0, owner: vega},"
                       " {name: Aigle a, x: 18, y: 0, defense: 2}]\n"
                       "detachments: [{owner: vega, star: Orion a, ships: {Ba: 5}}]\n");
}

TEST(the_interior_supplies_the_front)
{
    g_autoptr(Fixture) game = long_domain();
    think(game, "vega", "builder");
    const Order *supply = thought(game, "vega", ORDER_STANDING_SET);
    assert_non_null(supply);
    assert_int_equal(supply->constellation, fixture_constellation_id(game, "Orion"));
    assert_int_equal(supply->destination, fixture_constellation_id(game, "Lyre"));
    think_and_play(game, "vega", "builder", 8);
    assert_string_equal(fixture_owner(game, "Aigle a"), "vega");
}

TEST(the_regent_moves_ships_up_but_leaves_no_standing_order)
{
    g_autoptr(Fixture) game = long_domain();
    for (int turn = 0; turn < 8; turn++) {
        think(game, "vega", "regent");
        assert_null(thought(game, "vega", ORDER_STANDING_SET));
        fixture_turn(game);
    }
    assert_string_equal(fixture_owner(game, "Aigle a"), "vega");
}

TEST(a_blockaded_star_is_relieved_by_every_character)
{
    static const char *const characters[] = {"warlord", "builder", "diplomat", "regent"};
    for (size_t i = 0; i < G_N_ELEMENTS(characters); i++) {
        g_autoptr(Fixture) game =
            fixture_new("stars: [" HOME ", {name: Orion b, x: 3, y: 0, owner: vega, defense: 2},"
                        " {name: Lyre a, x: 40, y: 0, owner: altair}]\n" AT_WAR
                        "detachments: [{owner: vega, star: Orion a, ships: {Es: 100}},"
                        " {owner: altair, star: Orion b, ships: {Es: 10}}]\n");
        think(game, "vega", characters[i]);
        const Order *relief = thought_toward(game, "vega", "Orion b");
        assert_non_null(relief);
        assert_int_equal(relief->mission, MISSION_MOVE);
    }
}

static Fixture *facing_an_enemy(void)
{
    return fixture_new("stars: [" HOME ", {name: Lyre a, x: 3, y: 0, owner: altair}]\n" AT_WAR
                       "detachments: [{owner: vega, star: Orion a, ships: {Cr: 100}},"
                       " {owner: vega, star: Lyre a, ships: {To: 1}, fatigue: 90}]\n");
}

TEST(the_regent_leaves_alone_the_enemy_that_a_warlord_invades)
{
    g_autoptr(Fixture) invaded = facing_an_enemy();
    think_and_play(invaded, "vega", "warlord", 1);
    assert_string_equal(fixture_owner(invaded, "Lyre a"), "vega");

    g_autoptr(Fixture) spared = facing_an_enemy();
    think_and_play(spared, "vega", "regent", 3);
    assert_string_equal(fixture_owner(spared, "Lyre a"), "altair");
}

/* Vega saw 100 escorts at Lyre a in the last turn, and has left since. */
static Fixture *facing_a_fleet(int escorts)
{
    Fixture *game =
        fixture_new("rules: {quotas: {squadrons: {untitled: 0}}}\n"
                    "stars: [" HOME ", {name: Orion b, x: 0, y: 2, owner: vega}, {name: Lyre a, x: "
                    "3, y: 0, owner: altair}]\n" AT_WAR
                    "detachments: [{owner: vega, star: Orion a, ships: {Es: %d}}, {owner: vega, "
                    "star: Orion b, ships: {Es: %d}},"
                    " {owner: vega, star: Lyre a, ships: {To: 1}, order: move}, {owner: altair, "
                    "star: Lyre a, ships: {Es: 100}}]\n",
                    escorts, escorts);
    fixture_turn(game);
    assert_int_equal(fixture_ships(game, "vega", "Lyre a").count[SHIP_TO], 0);
    think(game, "vega", "warlord");
    return game;
}

TEST(a_fleet_that_it_remembers_is_attacked_from_two_stars_at_once_or_left_alone)
{
    g_autoptr(Fixture) weak = facing_a_fleet(80);
    assert_null(thought_toward(weak, "vega", "Lyre a"));

    g_autoptr(Fixture) strong = facing_a_fleet(180);
    fixture_turn(strong);
    assert_string_equal(fixture_owner(strong, "Lyre a"), "vega");
    assert_true(fixture_ships(strong, "vega", "Lyre a").count[SHIP_ES] > 180);
}

TEST(the_largest_fleets_do_not_overflow)
{
    g_autoptr(Fixture) game =
        fixture_new("stars: [" HOME ", {name: Orion b, x: 2, y: 0, defense: 4}]\n"
                    "detachments: [{owner: vega, star: Orion a, ships: {To: 1000000000000, Ba: "
                    "1000000000000}}]");
    think_and_play(game, "vega", "warlord", 1);
    assert_string_equal(fixture_owner(game, "Orion b"), "vega");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(light_ships_take_the_open_stars_and_leave_the_defended_one),
        cmocka_unit_test(a_siege_is_given_to_the_cruisers_and_not_to_the_nearer_ships),
        cmocka_unit_test(a_siege_that_cannot_end_is_lifted),
        cmocka_unit_test(tired_ships_rest_before_they_conquer),
        cmocka_unit_test(a_campaign_does_what_the_detachment_quota_cannot),
        cmocka_unit_test(the_interior_supplies_the_front),
        cmocka_unit_test(the_regent_moves_ships_up_but_leaves_no_standing_order),
        cmocka_unit_test(a_blockaded_star_is_relieved_by_every_character),
        cmocka_unit_test(the_regent_leaves_alone_the_enemy_that_a_warlord_invades),
        cmocka_unit_test(
            a_fleet_that_it_remembers_is_attacked_from_two_stars_at_once_or_left_alone),
        cmocka_unit_test(the_largest_fleets_do_not_overflow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
