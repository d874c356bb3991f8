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

/* Altair, who holds that title, has declared war. If `overrun`, he has taken one of vega's stars.
 */
static Fixture *attacked_by(const char *title, bool overrun)
{
    Fixture *game = fixture_new(
        "stars: [{name: Orion a, x: 0, y: 0, owner: vega}, {name: Orion b, x: 2, y: 0, owner: "
        "vega},"
        " {name: Cygne a, x: -2, y: 0, owner: vega}, {name: Lyre a, x: 4, y: 0, owner: altair}]\n"
        "domains: [{id: vega, contacts: [altair]}, {id: altair, title: %s, contacts: [vega]}]\n"
        "detachments: [{owner: altair, star: Lyre a, ships: {Es: 50}}]\n",
        title);
    fixture_play(game, "altair", overrun ? "GUERRE vega\nLyre a ATTAQUER Orion b" : "GUERRE vega");
    return game;
}

static bool kneels_in(Fixture *game, const char *character)
{
    think(game, "vega", character);
    bool swears = thought(game, "vega", ORDER_ALLEGIANCE) != NULL;
    fixture_free(game);
    return swears;
}

TEST(it_kneels_only_to_a_far_larger_enemy_who_is_taking_its_stars)
{
    assert_true(kneels_in(attacked_by("Marquis", true), "warlord"));
    assert_false(kneels_in(attacked_by("Marquis", false), "diplomat"));
    assert_false(kneels_in(attacked_by("Baron", true), "warlord"));
    assert_false(kneels_in(attacked_by("Marquis", true), "regent"));
}

TEST(the_calendar_makes_nobody_kneel)
{
    Fixture *game = attacked_by("Roi", false);
    game->world->turn = 500;
    world_settle(game->world);
    assert_false(kneels_in(game, "diplomat"));
}

static void crown(Fixture *game, const char *domain)
{
    fixture_domain(game, domain)->rank.title_with_vassals = TITLE_KING_EMPEROR;
    world_settle(game->world);
}

TEST(a_domain_whose_victory_count_runs_gets_no_oath_and_no_peace)
{
    Fixture *game = attacked_by("Roi", true);
    crown(game, "altair");
    think(game, "vega", "diplomat");
    assert_null(thought(game, "vega", ORDER_PEACE));
    assert_null(thought(game, "vega", ORDER_ALLEGIANCE));
    fixture_free(game);
}

TEST(it_turns_on_that_domain_and_not_on_the_weaker_one)
{
    g_autoptr(Fixture) game = hemmed_in("Roi", false);
    crown(game, "altair");
    think(game, "vega", "builder");
    assert_int_equal(thought(game, "vega", ORDER_WAR)->other, fixture_domain_id(game, "altair"));
}

TEST(a_war_that_is_being_lost_is_ended_when_the_enemy_agrees)
{
    g_autoptr(Fixture) game = attacked_by("Baron", true);
    fixture_orders(game, "altair", "PAIX vega");
    think_and_play(game, "vega", "warlord", 1);
    assert_false(fixture_relation(game, "vega", "altair")->at_war);
}

/* Deneb is the main foe, and altair, who is out of reach, offers peace at turn 30. */
static bool makes_peace_after(const char *dealings)
{
    g_autoptr(Fixture) game =
        fixture_new("turn: 30\n"
                    "stars: [{name: Orion a, x: 0, y: 0, owner: vega}, {name: Cygne a, x: 0, y: 3, "
                    "owner: deneb, defense: 2},"
                    " {name: Lyre a, x: 50, y: 0, owner: altair}]\n"
                    "domains: [{id: vega, contacts: [altair, deneb], wars: [altair, deneb], "
                    "dealings: [{with: altair, %s}]},"
                    " {id: altair, contacts: [vega], wars: [vega]}, {id: deneb, contacts: [vega], "
                    "wars: [vega]}]\n"
                    "detachments: [{owner: vega, star: Cygne a, ships: {To: 1}}]\n",
                    dealings);
    fixture_play(game, "altair", "PAIX vega");
    think(game, "vega", "builder");
    return thought(game, "vega", ORDER_PEACE) != NULL;
}

TEST(it_remembers_who_attacked_it_and_who_broke_a_peace)
{
    assert_true(makes_peace_after("declared_war: 20"));
    assert_false(makes_peace_after("declared_war: 29"));
    assert_false(makes_peace_after("declared_war: 20, broke_peace: 20, peace_signed: 10"));
}

/* Vega has free stars to spare, so nothing else would make it declare war. */
static Fixture *visited_by(int escorts)
{
    Fixture *game = fixture_new(
        "rules: {quotas: {detachments: 1, squadrons: {untitled: 0}}}\n"
        "stars: [{name: Orion a, x: 0, y: 0, owner: vega}, {name: Orion b, x: 2, y: 0, owner: "
        "vega},"
        " {name: Cygne a, x: -2, y: 0, defense: 9}, {name: Cygne b, x: -2, y: 2, defense: 9},"
        " {name: Lyre a, x: 30, y: 0, owner: altair}]\n"
        "domains: [{id: vega, contacts: [altair]}, {id: altair, contacts: [vega]}]\n"
        "detachments: [{owner: vega, star: Orion a, ships: {Es: 90}}, {owner: altair, star: Orion "
        "b, ships: {Es: %d}}]\n",
        escorts);
    think(game, "vega", "builder");
    return game;
}

TEST(a_neutrals_fleet_at_its_star_is_a_threat_and_a_scout_is_none)
{
    g_autoptr(Fixture) parked = visited_by(30);
    assert_non_null(thought(parked, "vega", ORDER_WAR));
    assert_non_null(thought_toward(parked, "vega", "Orion b"));
    g_autoptr(Fixture) scouted = visited_by(1);
    assert_null(thought(scouted, "vega", ORDER_WAR));
    assert_null(thought_toward(scouted, "vega", "Orion b"));
}

TEST(the_gentle_character_starts_no_war_and_offers_peace_in_any)
{
    g_autoptr(Fixture) cramped = hemmed_in("Baron", false);
    think(cramped, "vega", "gentle");
    assert_null(thought(cramped, "vega", ORDER_WAR));
    g_autoptr(Fixture) attacked = attacked_by("Baron", false);
    think(attacked, "vega", "gentle");
    assert_non_null(thought(attacked, "vega", ORDER_PEACE));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_domain_with_no_room_attacks_its_weaker_neighbour_and_tells_him),
        cmocka_unit_test(between_equal_neighbours_the_order_of_seats_does_not_choose),
        cmocka_unit_test(the_regent_starts_no_war_and_lets_a_proposal_lapse),
        cmocka_unit_test(only_a_warlord_refuses_a_useful_alliance),
        cmocka_unit_test(a_diplomat_proposes_an_alliance),
        cmocka_unit_test(it_kneels_only_to_a_far_larger_enemy_who_is_taking_its_stars),
        cmocka_unit_test(the_calendar_makes_nobody_kneel),
        cmocka_unit_test(a_domain_whose_victory_count_runs_gets_no_oath_and_no_peace),
        cmocka_unit_test(it_turns_on_that_domain_and_not_on_the_weaker_one),
        cmocka_unit_test(a_war_that_is_being_lost_is_ended_when_the_enemy_agrees),
        cmocka_unit_test(it_remembers_who_attacked_it_and_who_broke_a_peace),
        cmocka_unit_test(a_neutrals_fleet_at_its_star_is_a_threat_and_a_scout_is_none),
        cmocka_unit_test(the_gentle_character_starts_no_war_and_offers_peace_in_any),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
