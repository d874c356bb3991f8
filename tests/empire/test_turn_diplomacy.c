#include "empire/turn/context.h"
#include "scene.h"

#define FIVE_HOMES                                                                         \
    VEGA_HOME STAR("Lyre a", 3, 0, "owner: altair") STAR("Cygne a", 0, 20, "owner: deneb") \
        STAR("Aigle a", 20, 0, "owner: rigel") STAR("Hydre a", 20, 20, "owner: spica")

static const char *const ids[] = {"vega", "altair", "deneb", "rigel", "spica"};

/* Five domains that all know one another. */
static Fixture *council(const char *ships)
{
    Fixture *game = SCENE(FIVE_HOMES, .ships = ships);
    for (size_t one = 0; one < G_N_ELEMENTS(ids); one++)
        for (size_t other = 0; other < one; other++)
            scene_relate(game, ids[one], ids[other], false);
    return game;
}

static bool allied(const Fixture *game, const char *one, const char *other)
{
    return domains_are_allied(game->world, fixture_domain_id(game, one),
                              fixture_domain_id(game, other));
}

static bool at_war(const Fixture *game, const char *one, const char *other)
{
    return fixture_relation(game, one, other)->at_war;
}

static void invite(Fixture *game, const char *proposer, const char *guest)
{
    fixture_relation(game, proposer, guest)->offers_alliance = true;
    world_settle(game->world);
    fixture_orders(game, guest, format_text("ALLIANCE ACCEPTER %s", proposer));
}

static void entitle(Fixture *game, const char *domain, Title title, Title with_vassals)
{
    Rank *rank = &fixture_domain(game, domain)->rank;
    rank->title = title;
    rank->title_with_vassals = with_vassals;
    world_settle(game->world);
}

TEST(section_7_1_a_first_contact_is_mutual_and_peaceful)
{
    g_autoptr(Fixture) game = SCENE(FIVE_HOMES, .ships = SHIPS("vega", "Orion a", "To: 5", "")
                                                    SHIPS("deneb", "Lyre a", "To: 5", ""));
    fixture_play(game, "vega", "Orion a ATTAQUER Lyre a");
    g_autoptr(View) view = fixture_view(game, "vega");
    EACH_IN (const Event, event, view->events, 2) {
        assert_int_equal(event->kind, EVENT_CONTACT);
        assert_int_equal(event->star, fixture_star_id(game, "Lyre a"));
    }
    assert_int_not_equal(view->events[2].kind, EVENT_CONTACT);
    assert_non_null(fixture_relation(game, "altair", "vega"));
    assert_non_null(fixture_relation(game, "deneb", "vega"));
    assert_null(fixture_relation(game, "rigel", "vega"));
    assert_int_equal(game->world->combatants->len, 0);
}

TEST(ruling_40_detectors_make_no_contact)
{
    g_autoptr(Fixture) game = SCENE(FIVE_HOMES);
    fixture_turn(game);
    assert_null(fixture_relation(game, "vega", "altair"));
}

TEST(section_7_3_war_binds_both_sides)
{
    g_autoptr(Fixture) game = council(NULL);
    fixture_play(game, "vega", "GUERRE altair");
    assert_true(at_war(game, "altair", "vega"));
    assert_told(game, "vega", EVENT_WAR_DECLARED);
    assert_told(game, "altair", EVENT_WAR_SUFFERED);
    assert_not_told(game, "deneb", EVENT_WAR_SUFFERED);
}

TEST(ruling_41_the_victim_takes_no_star_in_the_turn_of_the_declaration)
{
    g_autoptr(Fixture) game = council(SHIPS("altair", "Lyre a", "To: 5", ""));
    fixture_orders(game, "altair", "Lyre a ATTAQUER Orion a");
    fixture_play(game, "vega", "GUERRE altair");
    assert_owner(game, "Orion a", "vega");
    fixture_turn(game);
    assert_owner(game, "Orion a", "altair");
}

TEST(ruling_41_the_victim_fires_back)
{
    g_autoptr(Fixture) game =
        council(SHIPS("altair", "Orion a", "To: 5", "") SHIPS("vega", "Orion a", "To: 5", ""));
    fixture_play(game, "vega", "GUERRE altair");
    assert_int_equal(scene_first_volley(game, "altair", BATTLE_SPACE)->chance, 50);
}

TEST(ruling_43_peace_needs_both_and_an_offer_stands)
{
    g_autoptr(Fixture) game = council(NULL);
    scene_relate(game, "vega", "altair", true);
    fixture_play(game, "vega", "PAIX altair");
    assert_told(game, "altair", EVENT_PEACE_OFFERED);
    fixture_turns(game, 2);
    assert_true(at_war(game, "vega", "altair"));
    fixture_play(game, "altair", "PAIX vega");
    assert_false(at_war(game, "vega", "altair"));
    assert_false(fixture_relation(game, "vega", "altair")->offers_peace);
    assert_int_equal(scene_count_events(game, "vega", EVENT_PEACE_MADE), 1);
}

TEST(ruling_43_a_new_declaration_withdraws_the_offer)
{
    g_autoptr(Fixture) game = council(NULL);
    scene_relate(game, "vega", "altair", true);
    fixture_play(game, "altair", "PAIX vega");
    fixture_orders(game, "altair", "GUERRE vega");
    fixture_play(game, "vega", "PAIX altair");
    assert_true(at_war(game, "vega", "altair"));
}

TEST(section_7_4_an_alliance_takes_a_proposal_then_an_acceptance)
{
    g_autoptr(Fixture) game = council(NULL);
    fixture_play(game, "vega", "ALLIANCE PROPOSER altair");
    assert_told(game, "altair", EVENT_ALLIANCE_PROPOSED);
    assert_false(allied(game, "vega", "altair"));
    fixture_play(game, "altair", "ALLIANCE ACCEPTER vega");
    assert_true(allied(game, "vega", "altair"));
    assert_told(game, "vega", EVENT_ALLIANCE_JOINED);
    assert_not_told(game, "vega", EVENT_ALLIANCE_LAPSED);
}

TEST(ruling_42_a_proposal_is_refused_or_lapses)
{
    g_autoptr(Fixture) game = council(NULL);
    fixture_play(game, "vega", "ALLIANCE PROPOSER altair\nALLIANCE PROPOSER deneb");
    fixture_play(game, "altair", "ALLIANCE REFUSER vega");
    assert_int_equal(fixture_event(game, "vega", EVENT_ALLIANCE_REFUSED)->other, 1);
    assert_int_equal(fixture_event(game, "vega", EVENT_ALLIANCE_LAPSED)->other, 2);
    assert_non_null(fixture_try_orders(game, "deneb", "ALLIANCE ACCEPTER vega"));
}

TEST(ruling_42_any_member_may_invite_and_new_allies_meet)
{
    g_autoptr(Fixture) game = SCENE(FIVE_HOMES);
    scene_relate(game, "deneb", "altair", false);
    scene_relate(game, "deneb", "vega", false);
    invite(game, "altair", "deneb");
    fixture_turn(game);
    invite(game, "deneb", "vega");
    fixture_turn(game);
    assert_true(allied(game, "vega", "altair"));
    assert_told(game, "altair", EVENT_ALLIANCE_JOINED);
}

TEST(ruling_42_an_enemy_of_a_member_cannot_join)
{
    g_autoptr(Fixture) game = council(NULL);
    invite(game, "vega", "altair");
    fixture_turn(game);
    invite(game, "vega", "deneb");
    fixture_play(game, "altair", "GUERRE deneb");
    assert_false(allied(game, "vega", "deneb"));
    assert_setback(game, "deneb", SETBACK_ALLIANCE_FAILED);
}

TEST(ruling_42_acceptances_that_would_ally_enemies_all_fail_and_no_other)
{
    g_autoptr(Fixture) game = council(NULL);
    scene_relate(game, "altair", "rigel", true);
    invite(game, "vega", "altair");
    invite(game, "vega", "deneb");
    invite(game, "deneb", "rigel");
    invite(game, "vega", "spica");
    fixture_turn(game);
    assert_true(allied(game, "vega", "spica"));
    for (size_t i = 1; i <= 3; i++) {
        assert_int_equal(fixture_domain(game, ids[i])->alliance, NONE);
        assert_setback(game, ids[i], SETBACK_ALLIANCE_FAILED);
    }
}

TEST(ruling_42_a_ring_of_acceptances_stands_or_falls_whole)
{
    for (int war = 0; war < 2; war++) {
        g_autoptr(Fixture) game = council(NULL);
        scene_relate(game, "vega", "deneb", war);
        for (size_t i = 0; i < 4; i++)
            invite(game, ids[(i + 1) % 4], ids[i]);
        fixture_turn(game);
        for (size_t i = 0; i < 4; i++)
            assert_int_equal(fixture_domain(game, ids[i])->alliance, war ? NONE : 0);
    }
}

TEST(section_7_4_who_leaves_is_neutral_and_the_others_stay_allied)
{
    g_autoptr(Fixture) game = council(NULL);
    invite(game, "vega", "altair");
    invite(game, "vega", "deneb");
    fixture_turn(game);
    fixture_play(game, "vega", "ALLIANCE ROMPRE");
    assert_false(allied(game, "vega", "altair"));
    assert_true(allied(game, "altair", "deneb"));
    assert_told(game, "deneb", EVENT_ALLIANCE_LEFT);
    fixture_play(game, "deneb", "ALLIANCE ROMPRE");
    assert_int_equal(fixture_domain(game, "altair")->alliance, NONE);
}

TEST(ruling_42_an_enemy_who_leaves_at_step_4_still_bars_an_acceptance)
{
    g_autoptr(Fixture) game = council(NULL);
    invite(game, "vega", "altair");
    fixture_play(game, "deneb", "GUERRE altair");
    invite(game, "vega", "deneb");
    fixture_play(game, "altair", "ALLIANCE ROMPRE");
    assert_false(allied(game, "vega", "deneb"));
    assert_setback(game, "deneb", SETBACK_ALLIANCE_FAILED);
}

TEST(ruling_44_allegiance_needs_no_consent_and_ends_even_a_new_war)
{
    g_autoptr(Fixture) game = council(SHIPS("vega", "Lyre a", "To: 5", "order: conquer"));
    entitle(game, "vega", TITLE_BARON, TITLE_BARON);
    fixture_orders(game, "altair", "ALLEGEANCE vega");
    fixture_play(game, "vega", "GUERRE altair");
    assert_int_equal(fixture_domain(game, "altair")->suzerain, 0);
    assert_false(at_war(game, "vega", "altair"));
    assert_owner(game, "Lyre a", "altair");
    assert_told(game, "vega", EVENT_VASSAL_GAINED);
    assert_not_told(game, "altair", EVENT_WAR_SUFFERED);
}

TEST(ruling_44_allegiances_that_would_form_a_cycle_all_fail)
{
    g_autoptr(Fixture) game = council(NULL);
    entitle(game, "vega", TITLE_BARON, TITLE_COUNT);
    entitle(game, "altair", TITLE_BARON, TITLE_COUNT);
    fixture_orders(game, "vega", "ALLEGEANCE altair");
    fixture_orders(game, "altair", "ALLEGEANCE vega");
    fixture_play(game, "deneb", "ALLEGEANCE vega");
    assert_setback(game, "vega", SETBACK_ALLEGIANCE_FAILED);
    assert_setback(game, "altair", SETBACK_ALLEGIANCE_FAILED);
    assert_int_equal(fixture_domain(game, "deneb")->suzerain, 0);
}

TEST(a_message_reaches_its_addressee_alone)
{
    g_autoptr(Fixture) game = council(NULL);
    fixture_play(game, "vega", "MESSAGE altair\nÀ bientôt.\nFIN_MESSAGE");
    assert_contains(fixture_event(game, "altair", EVENT_MESSAGE)->text, "À bientôt.");
    assert_not_told(game, "deneb", EVENT_MESSAGE);
}

TEST(ruling_11_a_domain_is_out_with_no_star_and_no_ship)
{
    g_autoptr(Fixture) game = council(SHIPS("vega", "Lyre a", "To: 5", "order: conquer") SHIPS(
        "vega", "Cygne a", "To: 5", "order: conquer") SHIPS("deneb", "Aigle a", "To: 1", ""));
    invite(game, "rigel", "altair");
    fixture_play(game, "vega", "GUERRE altair\nGUERRE deneb");
    assert_true(fixture_domain(game, "altair")->rank.out);
    assert_false(fixture_domain(game, "deneb")->rank.out);
    assert_int_equal(fixture_event(game, NULL, EVENT_DOMAIN_OUT)->other, 1);
    assert_int_equal(fixture_domain(game, "rigel")->alliance, NONE);
    assert_false(at_war(game, "vega", "altair"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(section_7_1_a_first_contact_is_mutual_and_peaceful),
        cmocka_unit_test(ruling_40_detectors_make_no_contact),
        cmocka_unit_test(section_7_3_war_binds_both_sides),
        cmocka_unit_test(ruling_41_the_victim_takes_no_star_in_the_turn_of_the_declaration),
        cmocka_unit_test(ruling_41_the_victim_fires_back),
        cmocka_unit_test(ruling_43_peace_needs_both_and_an_offer_stands),
        cmocka_unit_test(ruling_43_a_new_declaration_withdraws_the_offer),
        cmocka_unit_test(section_7_4_an_alliance_takes_a_proposal_then_an_acceptance),
        cmocka_unit_test(ruling_42_a_proposal_is_refused_or_lapses),
        cmocka_unit_test(ruling_42_any_member_may_invite_and_new_allies_meet),
        cmocka_unit_test(ruling_42_an_enemy_of_a_member_cannot_join),
        cmocka_unit_test(ruling_42_acceptances_that_would_ally_enemies_all_fail_and_no_other),
        cmocka_unit_test(ruling_42_a_ring_of_acceptances_stands_or_falls_whole),
        cmocka_unit_test(section_7_4_who_leaves_is_neutral_and_the_others_stay_allied),
        cmocka_unit_test(ruling_42_an_enemy_who_leaves_at_step_4_still_bars_an_acceptance),
        cmocka_unit_test(ruling_44_allegiance_needs_no_consent_and_ends_even_a_new_war),
        cmocka_unit_test(ruling_44_allegiances_that_would_form_a_cycle_all_fail),
        cmocka_unit_test(a_message_reaches_its_addressee_alone),
        cmocka_unit_test(ruling_11_a_domain_is_out_with_no_star_and_no_ship),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
