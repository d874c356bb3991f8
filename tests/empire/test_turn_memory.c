/* What a domain remembers, as its view gives it. */
#include "scene.h"

#define FRONT VEGA_HOME STAR("Lyre a", 3, 0, "owner: altair") STAR("Lyre b", 4, 0, "owner: altair")

/* Copies, since the view is freed. `seen` is NEVER if the star shows no foreign ship. */
static ShipSighting sighted(const Fixture *game, const char *domain, const char *name)
{
    g_autoptr(View) view = fixture_view(game, domain);
    const KnownStar *star = view_star(view, fixture_star_id(game, name));
    assert_in_range(star->sighted_count, 0, 1);
    return star->sighted_count ? *star->sighted : (ShipSighting){.seen = NEVER};
}

static Dealings past_of(const Fixture *game, const char *domain, const char *other)
{
    g_autoptr(View) view = fixture_view(game, domain);
    return *view_contact(view, fixture_domain_id(game, other))->past;
}

#define assert_sighted(sighting, turn, how, torpedo_boats)         \
    do {                                                           \
        ShipSighting got = sighting;                               \
        assert_int_equal(got.seen, turn);                          \
        assert_int_equal(got.source, how);                         \
        assert_int_equal(got.ships.count[SHIP_TO], torpedo_boats); \
    } while (0)

TEST(ruling_6_ships_left_behind_stay_as_last_seen_until_the_star_is_seen_again)
{
    g_autoptr(Fixture) game =
        SCENE(FRONT, AT_PEACE,
              SHIPS("vega", "Lyre a", "To: 1", "") SHIPS("altair", "Lyre a", "To: 8", ""));
    fixture_turn(game);
    assert_sighted(sighted(game, "vega", "Lyre a"), 1, SEEN_BY_PRESENCE, 8);
    assert_int_equal(fixture_domain(game, "vega")->ship_sightings->len, 0);

    fixture_orders(game, "altair", "Lyre a DEPLACER Lyre b");
    fixture_play(game, "vega", "Lyre a DEPLACER Orion a");
    fixture_turn(game);
    assert_sighted(sighted(game, "vega", "Lyre a"), 1, SEEN_BY_PRESENCE, 8);
    assert_int_equal(sighted(game, "vega", "Lyre b").seen, NEVER);
    assert_int_equal(sighted(game, "altair", "Lyre a").seen, NEVER);

    fixture_play(game, "vega", "Orion a DEPLACER Lyre a");
    fixture_play(game, "vega", "Lyre a DEPLACER Orion a");
    assert_int_equal(sighted(game, "vega", "Lyre a").seen, NEVER);
}

TEST(ruling_6_a_lost_battle_shows_the_survivors_and_their_efficiency_but_not_what_came_later)
{
    g_autoptr(Fixture) game =
        SCENE(VEGA_HOME STAR("Lyre a", 3, 0, "owner: altair, industry: 1"),
              DOMAIN("vega", "wars: [altair]")
                  DOMAIN("altair", "wars: [vega], research: {ships: 170}, research_pool: 500, "
                                   "budgets: {planetary: {ships: 100}}"),
              SHIPS("vega", "Orion a", "To: 2", "") SHIPS("altair", "Lyre a", "To: 900", ""));
    fixture_play(game, "vega", "Orion a ATTAQUER Lyre a");
    int64_t survivors = 900 - scene_combatant(game, "altair", BATTLE_SPACE)->lost.count[SHIP_TO];
    assert_true(fixture_ships(game, "altair", "Lyre a").count[SHIP_TO] > survivors);
    assert_true(fixture_domain(game, "altair")->treasury.research[FIELD_SHIPS] > 170);
    fixture_turn(game);
    assert_sighted(sighted(game, "vega", "Lyre a"), 1, SEEN_BY_BATTLE, survivors);
    assert_int_equal(past_of(game, "vega", "altair").ship_efficiency, 170);
    assert_int_equal(past_of(game, "vega", "altair").efficiency_seen, 1);
    assert_int_equal(past_of(game, "vega", "altair").attacked, NEVER);
    assert_int_equal(past_of(game, "altair", "vega").attacked, 1);
}

TEST(a_star_lost_is_remembered_with_its_taker_and_his_ships)
{
    g_autoptr(Fixture) game = SCENE(FRONT, AT_WAR, SHIPS("vega", "Orion a", "To: 7", ""));
    fixture_turn(game);
    fixture_play(game, "vega", "Orion a ATTAQUER Lyre b");
    fixture_turn(game);
    assert_sighted(sighted(game, "altair", "Lyre b"), 2, SEEN_BY_BATTLE, 7);
    Dealings past = past_of(game, "altair", "vega");
    assert_int_equal(past.took_star, 2);
    assert_int_equal(past.attacked, 2);
    assert_int_equal(past.stars_taken, 1);
    assert_int_equal(past.efficiency_seen, NEVER);

    g_autoptr(View) winner = fixture_view(game, "vega");
    g_autoptr(View) loser = fixture_view(game, "altair");
    StarId star = fixture_star_id(game, "Lyre b");
    assert_int_equal(view_star(winner, star)->won, 2);
    assert_int_equal(view_star(winner, star)->lost, NEVER);
    assert_int_equal(view_star(loser, star)->lost, 2);
}

static void spy_once(Fixture *game)
{
    Treasury *treasury = &fixture_domain(game, "vega")->treasury;
    treasury->imperial_pool = 10000;
    treasury->budgets[BUDGET_IMPERIAL] = (Budget){{[IMPERIAL_ESPIONAGE] = 100}};
    fixture_turn(game);
    treasury->imperial_pool = 0;
}

TEST(ruling_6_what_spies_found_stays_until_they_find_it_gone)
{
    g_autoptr(Fixture) game =
        SCENE(FRONT STAR("Lyre c", 9, 0, "owner: altair"), AT_PEACE,
              SHIPS("altair", "Lyre a", "To: 8", "") SHIPS("altair", "Lyre c", "To: 3", ""));
    spy_once(game);
    fixture_play(game, "altair", "Lyre a DEPLACER Lyre b");
    assert_sighted(sighted(game, "vega", "Lyre a"), 1, SEEN_BY_SPIES, 8);
    assert_int_equal(fixture_domain(game, "vega")->ship_sightings->len, 1);
    spy_once(game);
    assert_int_equal(sighted(game, "vega", "Lyre a").seen, NEVER);
    assert_sighted(sighted(game, "vega", "Lyre b"), 3, SEEN_BY_SPIES, 8);
}

static void sign_peace(Fixture *game)
{
    fixture_orders(game, "altair", "PAIX vega");
    fixture_play(game, "vega", "PAIX altair");
}

TEST(ruling_43_peace_binds_both_sides_for_five_turns)
{
    g_autoptr(Fixture) game = SCENE(FRONT, AT_WAR);
    sign_peace(game);
    for (int turn = 2; turn <= 6; turn++) {
        assert_contains(fixture_try_orders(game, "altair", "GUERRE vega"), "peace_binds");
        assert_contains(fixture_try_orders(game, "vega", "GUERRE altair"), "peace_binds");
        g_autoptr(GString) said = g_string_new(NULL);
        verdict_print(said, LANGUAGE_FR, ITEMS(Verdict, game->verdicts->items));
        assert_contains(said->str, "tour 7");
        fixture_turn(game);
    }
    fixture_play(game, "vega", "GUERRE altair");
    assert_true(fixture_relation(game, "altair", "vega")->at_war);
}

TEST(wars_and_peaces_are_dated_with_who_broke_one)
{
    g_autoptr(Fixture) game = SCENE(FRONT, AT_PEACE);
    assert_int_equal(past_of(game, "altair", "vega").since, NEVER);
    fixture_play(game, "vega", "GUERRE altair");
    assert_int_equal(past_of(game, "altair", "vega").declared_war, 1);
    assert_int_equal(past_of(game, "altair", "vega").broke_peace, NEVER);
    sign_peace(game);
    assert_int_equal(past_of(game, "altair", "vega").since, 2);
    fixture_turns(game, 5);
    fixture_play(game, "vega", "GUERRE altair");
    assert_int_equal(past_of(game, "altair", "vega").broke_peace, 8);
    assert_int_equal(past_of(game, "vega", "altair").broke_peace, NEVER);
    assert_int_equal(past_of(game, "vega", "altair").since, 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ruling_6_ships_left_behind_stay_as_last_seen_until_the_star_is_seen_again),
        cmocka_unit_test(
            ruling_6_a_lost_battle_shows_the_survivors_and_their_efficiency_but_not_what_came_later),
        cmocka_unit_test(a_star_lost_is_remembered_with_its_taker_and_his_ships),
        cmocka_unit_test(ruling_6_what_spies_found_stays_until_they_find_it_gone),
        cmocka_unit_test(ruling_43_peace_binds_both_sides_for_five_turns),
        cmocka_unit_test(wars_and_peaces_are_dated_with_who_broke_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
