/* Whole games of computer players: the fixture fails on a refused order or a broken invariant. */
#include "empire/bot/bot.h"
#include "support/support.h"
#include "thinking.h"

enum { CHARACTERS = 3 };

static void play_round(Fixture *game, const char *const *characters)
{
    for (int32_t seat = 0; seat < game->setup.seat_count; seat++)
        think(game, game->seats[seat].id, characters[seat % CHARACTERS]);
    fixture_turn(game);
}

TEST(a_small_game_ends_with_an_emperor)
{
    g_autoptr(Fixture) game = fixture_generate(350, 4, "emperor");
    while (game->world->victory == VICTORY_NONE && game->world->turn < 200)
        play_round(game, bot_characters);
    assert_in_range(game->world->victory, VICTORY_EMPEROR, VICTORY_PRINCE_EMPEROR);
}

TEST(the_same_view_gives_the_same_orders_and_each_character_its_own)
{
    g_autoptr(Fixture) game = fixture_generate(350, 3, "twice");
    for (int turn = 0; turn < 10; turn++)
        play_round(game, bot_characters);
    g_autoptr(GHashTable) texts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < 2 * CHARACTERS; i++) {
        g_autoptr(View) view = fixture_view(game, "p0");
        GString *lines = g_string_new(NULL);
        bot_think(view, bot_characters[i % CHARACTERS], lines);
        g_hash_table_add(texts, g_string_free(lines, FALSE));
    }
    assert_int_equal(g_hash_table_size(texts), CHARACTERS);
}

TEST(a_regent_takes_over_in_mid_war_and_signs_nothing)
{
    static const char *const with_regent[CHARACTERS] = {"regent", "warlord", "diplomat"};
    static const OrderKind pacts[] = {ORDER_WAR,
                                      ORDER_PEACE,
                                      ORDER_ALLEGIANCE,
                                      ORDER_ALLIANCE_ACCEPT,
                                      ORDER_ALLIANCE_REFUSE,
                                      ORDER_ALLIANCE_LEAVE,
                                      ORDER_ALLIANCE_PROPOSE,
                                      ORDER_MESSAGE};
    g_autoptr(Fixture) game = fixture_generate(120, 3, "regent");
    while (!fixture_event(game, "p0", EVENT_WAR_DECLARED) && game->world->turn < 60)
        play_round(game, bot_characters);
    assert_non_null(fixture_event(game, "p0", EVENT_WAR_DECLARED));
    for (int turn = 0; turn < 15 && game->world->victory == VICTORY_NONE; turn++) {
        think(game, "p0", "regent");
        for (size_t i = 0; i < G_N_ELEMENTS(pacts); i++)
            assert_null(thought(game, "p0", pacts[i]));
        play_round(game, with_regent);
    }
}

TEST(a_domain_with_ships_and_no_star_plays_on)
{
    g_autoptr(Fixture) game =
        fixture_new("stars: [{name: Orion a, x: 0, y: 0}]\n"
                    "domains: [{id: vega, home: Orion a}]\n"
                    "detachments: [{owner: vega, star: Orion a, ships: {To: 1}}]\n");
    think_and_play(game, "vega", "diplomat", 1);
    assert_string_equal(fixture_owner(game, "Orion a"), "vega");
}

TEST(every_character_copes_with_extreme_rules)
{
    static const char *const rules[] = {
        "production: {a: 10, b: 100, ceiling_per_level: 1000}",
        "production: {a: 0, b: 0}",
        "quotas: {detachments: 0, squadrons: {untitled: 0}}",
        "movement: {speed: 1, range_turns: 1, detector_radius: 0}",
        "movement: {speed: 50, range_turns: 10, detector_radius: 50}",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rules) * CHARACTERS; i++) {
        g_autoptr(Fixture) game =
            fixture_new("rules: {%s}\n"
                        "stars: [{name: Orion a, x: 0, y: 0, owner: vega, industry_level: 100,"
                        " environment_level: 100, industry: 3000, environment: 3000,"
                        " efficiency: {industry: 10000}}, {name: Lyre a, x: 3, y: 0, defense: 2}]\n"
                        "detachments: [{owner: vega, star: Orion a, ships: {Cr: 9}}]\n",
                        rules[i / CHARACTERS]);
        think_and_play(game, "vega", bot_characters[i % CHARACTERS], 4);
        assert_int_equal(game->world->turn, 4);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_game_ends_with_an_emperor),
        cmocka_unit_test(the_same_view_gives_the_same_orders_and_each_character_its_own),
        cmocka_unit_test(a_regent_takes_over_in_mid_war_and_signs_nothing),
        cmocka_unit_test(a_domain_with_ships_and_no_star_plays_on),
        cmocka_unit_test(every_character_copes_with_extreme_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
