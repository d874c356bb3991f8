/* How computer players treat their neighbours, who are people in these tests. */
#include "support/support.h"
#include "thinking.h"

/* Vega's ships stand at a star of each of its two neighbours, and no free star is left. */
static Fixture *hemmed_in(const char *altair_title, bool at_war)
{
    return fixture_new(
        "stars: [{name: Orion a, x: 0, y: 0, owner: vega},"
        " {name: Lyre a, x: 3, y: 0, owner: altair, defense: 2},"
        " {name: Cygne a, x: 0, y: 3, owner: deneb, defense: 2},"
        " {name: Aigle a, x: 50, y: 0}, {name: Aigle b, x: 52, y: 0},"
        " {name: Aigle c, x: 54, y: 0}, {name: Aigle d, x: 56, y: 0}]\n"
        "domains: [{id: vega, contacts: [altair, deneb], wars: [%s]},"
        " {id: altair, title: %s, contacts: [vega], wars: [%s]}, {id: deneb, contacts: [vega]}]\n"
        "detachments: [{owner: vega, star: Lyre a, ships: {To: 1}},"
        " {owner: vega, star: Cygne a, ships: {To: 1}}]\n",
        at_war ? "altair" : "", altair_title, at_war ? "vega" : "");
}

TEST(a_domain_with_no_room_attacks_its_weaker_neighbour_and_tells_him)
{
    g_autoptr(Fixture) game = hemmed_in("Comte", false);
    think_and_play(game, "vega", "builder", 1);
    assert_true(fixture_relation(game, "vega", "deneb")->at_war);
    assert_false(fixture_relation(game, "vega", "altair")->at_war);
    assert_non_null(fixture_event(game, "deneb", EVENT_MESSAGE));
}

TEST(between_equal_neighbours_the_order_of_seats_does_not_choose)
{
    const int game_stars = 7;
    int first_seat_attacked = 0;
    for (StarId home = 0; home < game_stars; home++) {
        g_autoptr(Fixture) game = hemmed_in("null", false);
        fixture_domain(game, "vega")->home = home;
        world_settle(game->world);
        think(game, "vega", "warlord");
        first_seat_attacked +=
            thought(game, "vega", ORDER_WAR)->other == fixture_domain_id(game, "altair");
    }
    assert_in_range(first_seat_attacked, 1, game_stars - 1);
}

TEST(the_regent_starts_no_war_and_lets_a_proposal_lapse)
{
    g_autoptr(Fixture) game = hemmed_in("Comte", false);
    fixture_play(game, "altair", "ALLIANCE PROPOSER vega");
    think_and_play(game, "vega", "regent", 1);
    assert_non_null(fixture_event(game, "altair", EVENT_ALLIANCE_LAPSED));
    assert_false(fixture_relation(game, "vega", "deneb")->at_war);
    assert_false(fixture_relation(game, "vega", "altair")->at_war);
}

static bool accepts_alliance(const char *character)
{
    g_autoptr(Fixture) game = hemmed_in("Comte", false);
    fixture_play(game, "altair", "ALLIANCE PROPOSER vega");
    think_and_play(game, "vega", character, 1);
    bool joined = fixture_event(game, "altair", EVENT_ALLIANCE_JOINED) != NULL;
    assert_true(joined || fixture_event(game, "altair", EVENT_ALLIANCE_REFUSED));
    return joined;
}

TEST(only_a_warlord_refuses_a_useful_alliance)
{
    assert_true(accepts_alliance("diplomat"));
    assert_true(accepts_alliance("builder"));
    assert_false(accepts_alliance("warlord"));
}

TEST(a_diplomat_proposes_an_alliance)
{
    g_autoptr(Fixture) game = hemmed_in("Comte", false);
    bool proposed = false;
    for (int turn = 0; turn < 12 && !proposed; turn++) {
        think_and_play(game, "vega", "diplomat", 1);
        proposed = fixture_event(game, "altair", EVENT_ALLIANCE_PROPOSED) != NULL;
    }
    assert_true(proposed);
}

static bool kneels(const char *character, const char *to_title, int32_t turn)
{
    g_autoptr(Fixture) game = hemmed_in(to_title, true);
    game->world->turn = turn;
    world_settle(game->world);
    think_and_play(game, "vega", character, 1);
    return fixture_domain(game, "vega")->suzerain == fixture_domain_id(game, "altair");
}

TEST(a_builder_kneels_sooner_than_a_warlord_and_the_regent_never)
{
    assert_false(kneels("builder", "Baron", 0));
    assert_true(kneels("builder", "Marquis", 0));
    assert_false(kneels("warlord", "Marquis", 0));
    assert_true(kneels("warlord", "Roi", 0));
    assert_false(kneels("regent", "Roi", 0));
}

TEST(a_diplomat_seeks_a_protector_and_does_not_kneel_to_its_enemy)
{
    assert_false(kneels("diplomat", "Roi", 0));

    g_autoptr(Fixture) game = hemmed_in("Roi", true);
    Rank *protector = &fixture_domain(game, "deneb")->rank;
    protector->title = protector->title_with_vassals = TITLE_MARQUIS;
    world_settle(game->world);
    think_and_play(game, "vega", "diplomat", 1);
    assert_int_equal(fixture_domain(game, "vega")->suzerain, fixture_domain_id(game, "deneb"));
}

TEST(pride_wears_away_in_a_long_game)
{
    assert_false(kneels("builder", "Vicomte", 0));
    assert_true(kneels("builder", "Vicomte", 200));
}

TEST(a_hopeless_war_is_ended_when_the_enemy_agrees)
{
    g_autoptr(Fixture) game = hemmed_in("Comte", true);
    fixture_orders(game, "altair", "PAIX vega");
    think_and_play(game, "vega", "warlord", 1);
    assert_false(fixture_relation(game, "vega", "altair")->at_war);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_domain_with_no_room_attacks_its_weaker_neighbour_and_tells_him),
        cmocka_unit_test(between_equal_neighbours_the_order_of_seats_does_not_choose),
        cmocka_unit_test(the_regent_starts_no_war_and_lets_a_proposal_lapse),
        cmocka_unit_test(only_a_warlord_refuses_a_useful_alliance),
        cmocka_unit_test(a_diplomat_proposes_an_alliance),
        cmocka_unit_test(a_builder_kneels_sooner_than_a_warlord_and_the_regent_never),
        cmocka_unit_test(a_diplomat_seeks_a_protector_and_does_not_kneel_to_its_enemy),
        cmocka_unit_test(pride_wears_away_in_a_long_game),
        cmocka_unit_test(a_hopeless_war_is_ended_when_the_enemy_agrees),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
