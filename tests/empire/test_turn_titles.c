#include "empire/model/formulas.h"
#include "scene.h"

/* Vega, Altair and Deneb own so many constellations of one star. Titles need 1, 2... 8 of them. */
static Fixture *realms(int vega, int altair, int deneb)
{
    g_autoptr(GString) stars = g_string_new(NULL);
    const char *const owners[] = {"vega", "altair", "deneb"};
    const int counts[] = {vega, altair, deneb};
    for (int owner = 0; owner < 3; owner++)
        for (int i = 0; i < counts[owner]; i++)
            g_string_append_printf(stars, "{name: Star%c%c a, x: %d, y: %d, owner: %s},",
                                   owners[owner][0], 'a' + i, 10 * i, 10 * owner, owners[owner]);
    Fixture *game = SCENE(stars->str);
    for (int32_t title = 0; title < REAL_TITLES; title++)
        game->world->rules.titles[title] = title + 1;
    return game;
}

static void swear(Fixture *game, const char *vassal, const char *suzerain)
{
    scene_relate(game, vassal, suzerain, false);
    fixture_domain(game, vassal)->suzerain = fixture_domain_id(game, suzerain);
}

static void give(Fixture *game, const char *star, const char *owner)
{
    fixture_star(game, star)->owner = owner ? fixture_domain_id(game, owner) : NONE;
    world_settle(game->world);
}

static const Rank *rank_of(const Fixture *game, const char *domain)
{
    return &fixture_domain(game, domain)->rank;
}

static void assert_won_on_turn(Fixture *game, int32_t turn, Victory victory)
{
    while (game->world->victory == VICTORY_NONE && game->world->turn < turn)
        fixture_turn(game);
    assert_int_equal(game->world->turn, turn);
    assert_int_equal(game->world->victory, victory);
    assert_int_equal(game->world->winner, fixture_domain_id(game, "vega"));
    assert_int_equal(fixture_event(game, NULL, EVENT_VICTORY)->amount, victory);
}

TEST(ruling_7_control_is_strictly_more_than_half)
{
    g_autoptr(Fixture) game = SCENE(VEGA_HOME STAR("Orion b", 1, 0, "owner: vega")
                                        STAR("Orion c", 2, 0, "") STAR("Orion d", 3, 0, ""));
    game->world->rules.titles[0] = 1;
    fixture_turn(game);
    assert_int_equal(rank_of(game, "vega")->title, TITLE_NONE);
    give(game, "Orion d", "vega");
    fixture_turn(game);
    assert_int_equal(rank_of(game, "vega")->title, TITLE_BARON);
}

TEST(section_3_3_the_first_table)
{
    g_autoptr(Fixture) game = SCENE(VEGA_HOME);
    for (Title title = TITLE_BARON; title <= TITLE_EMPEROR; title++) {
        assert_int_equal(title_for(&game->world->rules, 1 << title), title);
        assert_int_equal(title_for(&game->world->rules, (1 << title) - 1), title - 1);
    }
}

TEST(section_3_3_the_second_table)
{
    static const struct {
        Title real;
        int32_t constellations;
        Title title;
    } rows[] = {
        {TITLE_NONE, 256, TITLE_NONE},
        {TITLE_BARON, 3, TITLE_BARON},
        {TITLE_BARON, 4, TITLE_VISCOUNT},
        {TITLE_VISCOUNT, 32, TITLE_DUKE},
        {TITLE_DUKE, 4, TITLE_DUKE},
        {TITLE_DUKE, 127, TITLE_PRINCE},
        {TITLE_PRINCE, 128, TITLE_PRINCE_KING},
        {TITLE_KING, 255, TITLE_KING},
        {TITLE_BARON, 256, TITLE_PRINCE_EMPEROR},
        {TITLE_PRINCE, 256, TITLE_PRINCE_EMPEROR},
        {TITLE_KING, 256, TITLE_KING_EMPEROR},
        {TITLE_EMPEROR, 256, TITLE_EMPEROR},
    };
    g_autoptr(Fixture) game = SCENE(VEGA_HOME);
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        assert_int_equal(
            title_with_vassals_for(&game->world->rules, rows[i].real, rows[i].constellations),
            rows[i].title);
}

TEST(ruling_9_the_real_title_never_falls_and_the_other_can)
{
    g_autoptr(Fixture) game = realms(3, 2, 1);
    swear(game, "altair", "vega");
    assert_int_equal(rank_of(game, "vega")->title, TITLE_NONE);
    fixture_turn(game);
    assert_int_equal(rank_of(game, "vega")->title_with_vassals, TITLE_DUKE);
    assert_int_equal(fixture_event(game, NULL, EVENT_TITLE)->amount, TITLE_DUKE);
    give(game, "Starvb a", NULL);
    fixture_turn(game);
    assert_int_equal(rank_of(game, "vega")->title, TITLE_COUNT);
    assert_int_equal(rank_of(game, "vega")->title_with_vassals, TITLE_MARQUIS);
}

TEST(ruling_44_only_direct_vassals_count)
{
    g_autoptr(Fixture) game = realms(3, 2, 1);
    swear(game, "altair", "vega");
    swear(game, "deneb", "altair");
    fixture_turn(game);
    assert_int_equal(rank_of(game, "vega")->title_with_vassals, TITLE_DUKE);
    assert_int_equal(rank_of(game, "altair")->title_with_vassals, TITLE_COUNT);
}

TEST(ruling_44_allegiance_ends_when_the_vassal_equals_his_suzerain_without_him)
{
    g_autoptr(Fixture) game = realms(2, 3, 1);
    swear(game, "altair", "vega");
    swear(game, "deneb", "vega");
    fixture_turn(game);
    assert_int_equal(fixture_domain(game, "altair")->suzerain, NONE);
    assert_int_equal(fixture_domain(game, "deneb")->suzerain, 0);
    assert_told(game, "vega", EVENT_ALLEGIANCE_ENDED);
    assert_int_equal(rank_of(game, "vega")->title_with_vassals, TITLE_COUNT);
}

TEST(ruling_44_allegiance_ends_when_either_is_out)
{
    g_autoptr(Fixture) game = realms(2, 1, 1);
    swear(game, "altair", "vega");
    fixture_turn(game);
    give(game, "Starva a", NULL);
    give(game, "Starvb a", NULL);
    fixture_turn(game);
    assert_int_equal(fixture_domain(game, "altair")->suzerain, NONE);
}

TEST(section_1_2_an_emperor_wins_at_once_and_of_two_the_greater)
{
    g_autoptr(Fixture) game = realms(9, 8, 1);
    assert_won_on_turn(game, 1, VICTORY_EMPEROR);
}

TEST(ruling_10_a_king_emperor_wins_five_turns_later)
{
    g_autoptr(Fixture) game = realms(7, 1, 1);
    swear(game, "altair", "vega");
    assert_won_on_turn(game, 6, VICTORY_KING_EMPEROR);
}

TEST(ruling_10_a_prince_emperor_wins_ten_turns_later)
{
    g_autoptr(Fixture) game = realms(6, 2, 1);
    swear(game, "altair", "vega");
    assert_won_on_turn(game, 11, VICTORY_PRINCE_EMPEROR);
}

TEST(ruling_10_a_rival_restarts_the_count)
{
    g_autoptr(Fixture) game = realms(7, 1, 1);
    swear(game, "altair", "vega");
    fixture_turns(game, 3);
    give(game, "Staraa a", "deneb");
    fixture_turn(game);
    assert_int_equal(rank_of(game, "vega")->imperial_since, NEVER);

    g_autoptr(Fixture) contested = realms(7, 6, 2);
    swear(contested, "altair", "vega");
    swear(contested, "deneb", "altair");
    fixture_turns(contested, 12);
    assert_int_equal(contested->world->victory, VICTORY_NONE);
    give(contested, "Starda a", NULL);
    assert_won_on_turn(contested, 13 + 5, VICTORY_KING_EMPEROR);
}

TEST(a_promoted_prince_emperor_wins_when_the_first_of_his_counts_ends)
{
    const int32_t promotions[][2] = {{3, 3 + 5}, {9, 11}};
    for (size_t i = 0; i < G_N_ELEMENTS(promotions); i++) {
        g_autoptr(Fixture) game = realms(6, 2, 2);
        swear(game, "altair", "vega");
        fixture_turns(game, promotions[i][0] - 1);
        give(game, "Starda a", "vega");
        assert_won_on_turn(game, promotions[i][1], VICTORY_KING_EMPEROR);
    }
}

TEST(ruling_10_the_last_of_several_domains_wins)
{
    g_autoptr(Fixture) game = realms(1, 1, 0);
    give(game, "Staraa a", NULL);
    assert_won_on_turn(game, 1, VICTORY_LAST_DOMAIN);

    g_autoptr(Fixture) solitaire = realms(1, 0, 0);
    fixture_turn(solitaire);
    assert_int_equal(solitaire->world->victory, VICTORY_NONE);
}

TEST(ruling_10_the_game_master_may_set_a_last_turn)
{
    g_autoptr(Fixture) game = realms(3, 2, 1);
    game->world->rules.victory.last_turn = 4;
    assert_won_on_turn(game, 4, VICTORY_LAST_TURN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ruling_7_control_is_strictly_more_than_half),
        cmocka_unit_test(section_3_3_the_first_table),
        cmocka_unit_test(section_3_3_the_second_table),
        cmocka_unit_test(ruling_9_the_real_title_never_falls_and_the_other_can),
        cmocka_unit_test(ruling_44_only_direct_vassals_count),
        cmocka_unit_test(ruling_44_allegiance_ends_when_the_vassal_equals_his_suzerain_without_him),
        cmocka_unit_test(ruling_44_allegiance_ends_when_either_is_out),
        cmocka_unit_test(section_1_2_an_emperor_wins_at_once_and_of_two_the_greater),
        cmocka_unit_test(ruling_10_a_king_emperor_wins_five_turns_later),
        cmocka_unit_test(ruling_10_a_prince_emperor_wins_ten_turns_later),
        cmocka_unit_test(ruling_10_a_rival_restarts_the_count),
        cmocka_unit_test(a_promoted_prince_emperor_wins_when_the_first_of_his_counts_ends),
        cmocka_unit_test(ruling_10_the_last_of_several_domains_wins),
        cmocka_unit_test(ruling_10_the_game_master_may_set_a_last_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
