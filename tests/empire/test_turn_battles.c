#include "empire/model/formulas.h"
#include "scene.h"

/* Every battle is at Cygne a, which is in range of each home. */
#define FIELD(more)                                                                       \
    VEGA_HOME STAR("Lyre a", 8, 0, "owner: altair") STAR("Aigle a", 3, 4, "owner: deneb") \
        STAR("Cygne a", 3, 0, more)
#define THERE(owner, ships, more) SHIPS(owner, "Cygne a", ships, more)
#define DENEB DOMAIN("deneb", "")
#define VEGA_AND_DENEB_ALLIED                                                    \
    DOMAIN("vega", "contacts: [altair, deneb], wars: [altair], allies: [deneb]") \
    DOMAIN("altair", "contacts: [vega], wars: [vega]")                           \
    DOMAIN("deneb", "contacts: [vega], allies: [vega]")

static void load_blanks(Fixture *game)
{
    game->world->rules.combat.min_chance = game->world->rules.combat.max_chance = 0;
}

static const Volley *opening(const Fixture *game, const char *domain)
{
    const Volley *volley = scene_first_volley(game, domain, BATTLE_SPACE);
    assert_non_null(volley);
    return volley;
}

static bool fights(const char *domains, const char *vega_order, const char *altair_order)
{
    g_autoptr(Fixture) game =
        SCENE(FIELD(""), domains,
              format_text(THERE("vega", "To: 9", "order: %s") THERE("altair", "To: 9", "order: %s"),
                          vega_order, altair_order));
    fixture_turn(game);
    return game->world->combatants->len > 0;
}

TEST(section_7_2_neutrals_never_fight)
{
    assert_false(fights(AT_PEACE DENEB, "conquer", "move"));
}

TEST(ruling_34_enemies_fight_unless_all_are_exploring_or_redeploying)
{
    assert_true(fights(AT_WAR DENEB, "standard", "standard"));
    assert_true(fights(AT_WAR DENEB, "explore", "standard"));
    assert_true(fights(AT_WAR DENEB, "move", "redeploy"));
    assert_false(fights(AT_WAR DENEB, "explore", "redeploy"));
}

TEST(ruling_34_allies_are_one_camp_and_planetary_defences_take_no_part)
{
    g_autoptr(Fixture) game = SCENE(FIELD("owner: altair, defense: 5"), VEGA_AND_DENEB_ALLIED,
                                    THERE("vega", "To: 10", "") THERE("deneb", "Es: 10", "")
                                        THERE("altair", "To: 15", ""));
    fixture_turn(game);
    assert_int_equal(opening(game, "vega")->attack, 70);
    assert_int_equal(opening(game, "deneb")->defense, 40);
    assert_int_equal(opening(game, "altair")->attack, 30);
    assert_false(fixture_relation(game, "deneb", "altair")->at_war);
}

TEST(ruling_42_an_ally_alone_inherits_no_war)
{
    g_autoptr(Fixture) game = SCENE(FIELD(""), VEGA_AND_DENEB_ALLIED,
                                    THERE("deneb", "Es: 10", "") THERE("altair", "To: 15", ""));
    fixture_turn(game);
    assert_int_equal(game->world->combatants->len, 0);
}

TEST(ruling_35_the_chance_is_against_all_hostile_camps_and_no_other)
{
    g_autoptr(Fixture) game = SCENE(FIELD(""), AT_WAR DENEB,
                                    THERE("vega", "To: 10", "") THERE("altair", "To: 20", "")
                                        THERE("deneb", "To: 970", ""));
    scene_relate(game, "altair", "deneb", true);
    fixture_turn(game);
    assert_int_equal(opening(game, "vega")->chance, 33);
    assert_int_equal(opening(game, "altair")->chance, 5);
    assert_int_equal(opening(game, "deneb")->chance, 95);
}

TEST(section_4_2_3_1_efficiency_multiplies_attack_and_defence)
{
    g_autoptr(Fixture) game =
        SCENE(FIELD(""), AT_WAR DENEB, THERE("vega", "Cr: 10", "") THERE("altair", "Cr: 10", ""));
    fixture_domain(game, "vega")->treasury.research[FIELD_SHIPS] = 200;
    fixture_turn(game);
    assert_int_equal(opening(game, "vega")->attack, 220);
    assert_int_equal(opening(game, "vega")->defense, 140);
    assert_int_equal(opening(game, "vega")->chance, 67);
}

TEST(ruling_33_bonuses_are_those_of_the_place_of_the_fight)
{
    g_autoptr(Fixture) game = SCENE(FIELD(""), AT_WAR DENEB,
                                    THERE("vega", "Es: 20", "") THERE("altair", "Es: 20", "")
                                        SHIPS("altair", "Lyre a", "To: 1", ""));
    fixture_orders(game, "altair", "ES_I_1 DEFENDRE");
    fixture_play(game, "vega", "ES_I_2 DEFENDRE");
    assert_int_equal(opening(game, "vega")->attack, 110);
    assert_int_equal(opening(game, "vega")->defense, 60);
    assert_int_equal(opening(game, "altair")->attack, 100);
}

TEST(section_6_2_1_an_attack_directive_adds_a_tenth)
{
    g_autoptr(Fixture) game =
        SCENE(FIELD(""), AT_WAR DENEB, THERE("vega", "Es: 20", "") THERE("altair", "Es: 20", ""));
    fixture_play(game, "vega", "FL_I ATTAQUER");
    assert_int_equal(opening(game, "vega")->attack, 110);
}

TEST(section_6_6_1_a_battle_lasts_ten_phases_at_most_and_each_tires)
{
    g_autoptr(Fixture) game =
        SCENE(FIELD(""), AT_WAR DENEB,
              THERE("vega", "To: 9", "order: move") THERE("altair", "To: 9", ""));
    load_blanks(game);
    fixture_turn(game);
    assert_int_equal(game->world->volleys->len, 2 * 10);
    assert_int_equal(fixture_detachment(game, "vega", "Cygne a")->fatigue, 20);
    assert_int_equal(fixture_detachment(game, "vega", "Cygne a")->mission, MISSION_MOVE);
}

TEST(section_6_6_1_an_exhausted_detachment_retreats)
{
    g_autoptr(Fixture) game =
        SCENE(FIELD(""), AT_WAR DENEB,
              THERE("vega", "To: 9", "order: move, fatigue: 95") THERE("altair", "To: 9", ""));
    load_blanks(game);
    fixture_turn(game);
    assert_int_equal(game->world->volleys->len, 2 * 3);
    assert_int_equal(fixture_detachment(game, "vega", NULL)->fatigue, 100);
}

TEST(ruling_37_a_beaten_detachment_leaves_for_its_nearest_other_star)
{
    g_autoptr(Fixture) game =
        SCENE(FIELD("owner: altair") STAR("Lyre b", 9, 0, "owner: altair"), AT_WAR DENEB,
              THERE("vega", "Cu: 5000", "") THERE("altair", "To: 10000", ""));
    fixture_turn(game);
    const Detachment *fled = fixture_detachment(game, "altair", NULL);
    assert_int_equal(fled->star, fixture_star_id(game, "Lyre a"));
    assert_int_equal(fled->mission, MISSION_REDEPLOY);
    assert_int_equal(fled->arrives, 1 + 2);
    assert_in_range(fled->ships.count[SHIP_TO], 1, 5000);
    assert_int_equal(fixture_event(game, "altair", EVENT_RETREATED)->amount, 3);
    assert_int_equal(scene_combatant(game, "altair", BATTLE_SPACE)->fate, FATE_RETREATED);
}

TEST(ruling_37_with_nowhere_to_go_it_fights_to_the_end)
{
    g_autoptr(Fixture) game =
        SCENE(VEGA_HOME STAR("Lyre a", 12, 0, "owner: altair") STAR("Cygne a", 3, 0, ""), AT_WAR,
              THERE("vega", "Cu: 5000", "") THERE("altair", "To: 10", ""));
    fixture_turns(game, 2);
    assert_ships(game, "altair", NULL, 0);
    assert_ships(game, "altair", "Cygne a", 0);
}

static const char *who_gives_way(int vassal_ships)
{
    g_autoptr(Fixture) game =
        SCENE(FIELD(""), VEGA_AND_DENEB_ALLIED,
              format_text(THERE("vega", "To: 1", "") THERE("altair", "To: 10", "")
                              THERE("deneb", "To: %d", ""),
                          vassal_ships));
    scene_relate(game, "altair", "deneb", false);
    fixture_domain(game, "deneb")->suzerain = fixture_domain_id(game, "altair");
    fixture_turn(game);
    const char *leaver = fixture_event(game, "deneb", EVENT_GAVE_WAY) ? "deneb" : "altair";
    assert_told(game, leaver, EVENT_GAVE_WAY);
    assert_non_null(fixture_detachment(game, leaver, NULL));
    assert_null(scene_combatant(game, leaver, BATTLE_SPACE));
    return leaver;
}

TEST(section_7_5_the_vassal_gives_way_unless_five_times_stronger)
{
    assert_string_equal(who_gives_way(49), "deneb");
    assert_string_equal(who_gives_way(50), "altair");
}

TEST(section_7_5_a_vassal_with_nowhere_to_go_stands_aside)
{
    g_autoptr(Fixture) game =
        SCENE(FIELD(""), VEGA_AND_DENEB_ALLIED,
              THERE("vega", "To: 1", "") THERE("altair", "To: 99", "") THERE("deneb", "To: 9", ""));
    scene_relate(game, "altair", "deneb", false);
    fixture_domain(game, "deneb")->suzerain = fixture_domain_id(game, "altair");
    fixture_star(game, "Aigle a")->owner = NONE;
    world_settle(game->world);
    fixture_turn(game);
    assert_ships(game, "deneb", "Cygne a", 9);
    assert_int_equal(opening(game, "vega")->attack, 2);
}

static bool is_drawn_in(int seed, bool acquainted)
{
    g_autoptr(Fixture) game = SCENE(FIELD(""), AT_WAR DENEB,
                                    THERE("vega", "To: 9", "") THERE("altair", "To: 9", "")
                                        SHIPS("deneb", "Aigle a", "To: 2", ""),
                                    seed);
    if (acquainted)
        scene_relate(game, "deneb", "vega", false);
    fixture_play(game, "deneb", "Aigle a EXPLORER Cygne a");
    assert_false(fixture_relation(game, "deneb", "altair")->at_war);
    bool drawn = fixture_event(game, "deneb", EVENT_DRAWN_IN) != NULL;
    assert_int_equal(scene_combatant(game, "deneb", BATTLE_SPACE) != NULL, drawn);
    assert_int_equal(opening(game, "vega")->chance, drawn ? 45 : 50);
    return drawn;
}

TEST(ruling_40_a_stranger_is_drawn_into_a_battle_one_time_in_four)
{
    int strangers = 0;
    for (int seed = 0; seed < 160; seed++)
        strangers += is_drawn_in(seed, false);
    assert_in_range(strangers, 24, 56);
    for (int seed = 0; seed < 20; seed++)
        assert_false(is_drawn_in(seed, true));
}

TEST(section_7_5_a_suzerain_and_his_vassal_drawn_in_do_not_fight_each_other)
{
#define STRANGER(owner) \
    "{owner: " owner ", destination: Cygne a, arrives: 1, order: move, ships: {To: 100}},"
    g_autoptr(Fixture) game =
        SCENE(FIELD("") STAR("Hydre a", 50, 0, "owner: rigel"),
              AT_WAR DOMAIN("deneb", "title: Baron") DOMAIN("rigel", "suzerain: deneb"),
              THERE("vega", "To: 100", "") THERE("altair", "To: 200", "") STRANGER("deneb")
                  STRANGER("rigel"));
    game->world->rules.combat.stranger_drawn_in = 100;
    fixture_turn(game);
    assert_int_equal(scene_first_volley(game, "deneb", BATTLE_SPACE)->chance, 25);
    assert_int_equal(scene_first_volley(game, "rigel", BATTLE_SPACE)->chance, 25);
}

TEST(section_6_6_2_an_undefended_star_falls_by_itself)
{
    g_autoptr(Fixture) game = SCENE(FIELD(""), .ships = THERE("vega", "To: 1", "order: conquer"));
    fixture_turn(game);
    assert_owner(game, "Cygne a", "vega");
    assert_int_equal(game->world->combatants->len, 0);
}

TEST(section_6_6_2_light_ships_cannot_assault)
{
    g_autoptr(Fixture) game =
        SCENE(FIELD("defense: 1"), .ships = THERE("vega", "To: 500, Es: 500", "order: conquer"));
    fixture_turn(game);
    assert_owner(game, "Cygne a", "");
    assert_setback(game, "vega", SETBACK_NO_SIEGE_SHIPS);
}

TEST(section_5_1_a_battlestar_removes_all_defences)
{
    g_autoptr(Fixture) game =
        SCENE(FIELD("defense: 20"), .ships = THERE("vega", "Ba: 1", "order: conquer"));
    fixture_turn(game);
    assert_owner(game, "Cygne a", "vega");
    assert_int_equal(scene_combatant(game, NULL, BATTLE_ASSAULT)->points_lost, 20);
    assert_int_equal(game->world->volleys->len, 0);
}

TEST(ruling_38_only_cruisers_and_battleships_fire_and_die_and_damage_lasts)
{
    int lost = 0;
    for (int seed = 0; seed < 10; seed++) {
        g_autoptr(Fixture) game =
            SCENE(FIELD("defense: 20"), .seed = seed,
                  .ships = THERE("vega", "To: 50, Cr: 5, Cu: 2", "order: conquer"));
        fixture_turn(game);
        const Volley *ships = scene_first_volley(game, "vega", BATTLE_ASSAULT);
        assert_int_equal(ships->attack, 5 * 6 + 2 * 13);
        assert_int_equal(ships->defense, 5 * 7 + 2 * 15);
        assert_int_equal(scene_first_volley(game, NULL, BATTLE_ASSAULT)->attack, 60);
        assert_int_equal(scene_first_volley(game, NULL, BATTLE_ASSAULT)->defense, 40);
        assert_in_range(game->world->volleys->len, 2, 2 * 5);
        assert_int_equal(fixture_ships(game, "vega", "Cygne a").count[SHIP_TO], 50);
        assert_int_equal(fixture_star(game, "Cygne a")->works.defense,
                         20 - scene_combatant(game, NULL, BATTLE_ASSAULT)->points_lost);
        lost += (int)ships_total(&scene_combatant(game, "vega", BATTLE_ASSAULT)->lost);
    }
    assert_true(lost > 0);
}

TEST(section_4_2_3_2_defences_use_their_efficiency_and_their_directive)
{
    g_autoptr(Fixture) game = SCENE(FIELD("owner: altair, defense: 5, efficiency: {defense: 200}"),
                                    AT_WAR DENEB, THERE("vega", "Cr: 1", "order: conquer"));
    fixture_play(game, "altair", "FL_I DEFENDRE");
    assert_int_equal(scene_first_volley(game, "altair", BATTLE_ASSAULT)->attack, 33);
    assert_int_equal(scene_first_volley(game, "altair", BATTLE_ASSAULT)->defense, 22);
}

TEST(section_6_6_2_an_assault_ceases_at_full_fatigue)
{
    g_autoptr(Fixture) game =
        SCENE(FIELD("defense: 5"), .ships = THERE("vega", "Cr: 1", "order: conquer, fatigue: 98"));
    load_blanks(game);
    fixture_turn(game);
    assert_int_equal(game->world->volleys->len, 2 * 2);
    fixture_turn(game);
    assert_int_equal(fixture_detachment(game, "vega", "Cygne a")->fatigue, 90);
}

TEST(ruling_38_hostile_ships_in_orbit_delay_the_assault)
{
    g_autoptr(Fixture) game =
        SCENE(FIELD(""), AT_WAR DENEB,
              THERE("vega", "To: 9", "order: conquer") THERE("altair", "To: 1", ""));
    load_blanks(game);
    fixture_turn(game);
    assert_setback(game, "vega", SETBACK_ORBIT_CONTESTED);
    fixture_play(game, "altair", "Cygne a REDEPLOYER Lyre a");
    assert_owner(game, "Cygne a", "vega");
}

TEST(section_7_4_allies_assault_together_and_the_stronger_takes_the_star)
{
    g_autoptr(Fixture) game = SCENE(FIELD("defense: 1"), VEGA_AND_DENEB_ALLIED,
                                    THERE("vega", "Cr: 50", "order: conquer")
                                        THERE("deneb", "To: 900, Cr: 10", "order: conquer"));
    fixture_turn(game);
    assert_int_equal(scene_first_volley(game, "vega", BATTLE_ASSAULT)->attack, 360);
    assert_owner(game, "Cygne a", "deneb");
    assert_setback(game, "vega", SETBACK_TAKEN_BY_ANOTHER);
}

TEST(an_ally_who_is_not_at_war_helps_but_takes_nothing)
{
    g_autoptr(Fixture) game =
        SCENE(FIELD("owner: altair, defense: 5"), VEGA_AND_DENEB_ALLIED,
              THERE("vega", "To: 1", "order: conquer") THERE("deneb", "Ba: 9", "order: conquer"));
    fixture_turn(game);
    assert_owner(game, "Cygne a", "vega");
}

TEST(ruling_39_equal_rivals_draw_lots)
{
    int vega = 0;
    for (int seed = 0; seed < 40; seed++) {
        g_autoptr(Fixture) game = SCENE(FIELD(""), .seed = seed,
                                        .ships = THERE("vega", "To: 5", "order: conquer")
                                            THERE("altair", "Es: 2", "order: conquer")
                                                THERE("deneb", "To: 4", "order: conquer"));
        fixture_turn(game);
        assert_string_not_equal(fixture_owner(game, "Cygne a"), "deneb");
        vega += g_str_equal(fixture_owner(game, "Cygne a"), "vega");
    }
    assert_in_range(vega, 10, 30);
}

TEST(ruling_39_a_taken_star_keeps_its_works_and_produces_at_once)
{
    g_autoptr(Fixture) game =
        SCENE(FIELD("owner: altair, industry: 20, environment: 40, population: 40"), AT_WAR DENEB,
              THERE("vega", "To: 1", "order: conquer"));
    fixture_turn(game);
    assert_int_equal(fixture_star(game, "Cygne a")->works.stability, 50);
    assert_int_equal(fixture_event(game, "vega", EVENT_PRODUCED)->amount, 5 + 24);
    assert_int_equal(fixture_event(game, "altair", EVENT_PRODUCED)->amount, 5);
    assert_told(game, "altair", EVENT_STAR_LOST);
    assert_told(game, "altair", EVENT_CONTROL_LOST);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(section_7_2_neutrals_never_fight),
        cmocka_unit_test(ruling_34_enemies_fight_unless_all_are_exploring_or_redeploying),
        cmocka_unit_test(ruling_34_allies_are_one_camp_and_planetary_defences_take_no_part),
        cmocka_unit_test(ruling_42_an_ally_alone_inherits_no_war),
        cmocka_unit_test(ruling_35_the_chance_is_against_all_hostile_camps_and_no_other),
        cmocka_unit_test(section_4_2_3_1_efficiency_multiplies_attack_and_defence),
        cmocka_unit_test(ruling_33_bonuses_are_those_of_the_place_of_the_fight),
        cmocka_unit_test(section_6_2_1_an_attack_directive_adds_a_tenth),
        cmocka_unit_test(section_6_6_1_a_battle_lasts_ten_phases_at_most_and_each_tires),
        cmocka_unit_test(section_6_6_1_an_exhausted_detachment_retreats),
        cmocka_unit_test(ruling_37_a_beaten_detachment_leaves_for_its_nearest_other_star),
        cmocka_unit_test(ruling_37_with_nowhere_to_go_it_fights_to_the_end),
        cmocka_unit_test(section_7_5_the_vassal_gives_way_unless_five_times_stronger),
        cmocka_unit_test(section_7_5_a_vassal_with_nowhere_to_go_stands_aside),
        cmocka_unit_test(ruling_40_a_stranger_is_drawn_into_a_battle_one_time_in_four),
        cmocka_unit_test(section_7_5_a_suzerain_and_his_vassal_drawn_in_do_not_fight_each_other),
        cmocka_unit_test(section_6_6_2_an_undefended_star_falls_by_itself),
        cmocka_unit_test(section_6_6_2_light_ships_cannot_assault),
        cmocka_unit_test(section_5_1_a_battlestar_removes_all_defences),
        cmocka_unit_test(ruling_38_only_cruisers_and_battleships_fire_and_die_and_damage_lasts),
        cmocka_unit_test(section_4_2_3_2_defences_use_their_efficiency_and_their_directive),
        cmocka_unit_test(section_6_6_2_an_assault_ceases_at_full_fatigue),
        cmocka_unit_test(ruling_38_hostile_ships_in_orbit_delay_the_assault),
        cmocka_unit_test(section_7_4_allies_assault_together_and_the_stronger_takes_the_star),
        cmocka_unit_test(an_ally_who_is_not_at_war_helps_but_takes_nothing),
        cmocka_unit_test(ruling_39_equal_rivals_draw_lots),
        cmocka_unit_test(ruling_39_a_taken_star_keeps_its_works_and_produces_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
