/* What the judge allows toward other domains. */
#include "catalogs/advice.h"
#include "catalogs/objection.h"
#include "marches.h"

static void ally_with_deneb(Fixture *game)
{
    fixture_play(game, "deneb", "ALLIANCE PROPOSER vega");
    fixture_play(game, "vega", "ALLIANCE ACCEPTER deneb");
}

static void make_vassal(Fixture *game, const char *vassal, const char *suzerain)
{
    fixture_domain(game, vassal)->suzerain = fixture_domain_id(game, suzerain);
}

TEST(diplomacy_needs_a_contact)
{
    g_autoptr(Fixture) game = marches_new();
    const char *const lines[] = {"GUERRE rigel",
                                 "PAIX rigel",
                                 "ALLEGEANCE rigel",
                                 "ALLIANCE PROPOSER rigel",
                                 "ALLIANCE ACCEPTER rigel",
                                 "ALLIANCE REFUSER rigel",
                                 "MESSAGE rigel\nSalut\nFIN_MESSAGE"};
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++)
        assert_refused(game, lines[i], OBJECTION_NO_CONTACT);
    assert_refused(game, "GUERRE vega", OBJECTION_ONESELF);
}

TEST(a_domain_that_is_out_gives_and_gets_no_orders)
{
    g_autoptr(Fixture) game = marches_new();
    fixture_domain(game, "deneb")->rank.out = true;
    assert_refused(game, "GUERRE deneb", OBJECTION_DOMAIN_OUT);
    fixture_domain(game, "vega")->rank.out = true;
    assert_refused(game, "FL_I ATTAQUER", OBJECTION_SELF_OUT);
}

TEST(there_is_no_war_on_a_suzerain_or_a_vassal)
{
    g_autoptr(Fixture) game = marches_new();
    make_vassal(game, "vega", "altair");
    make_vassal(game, "deneb", "vega");
    assert_refused(game, "GUERRE altair", OBJECTION_WAR_ON_SUZERAIN);
    assert_refused(game, "GUERRE deneb", OBJECTION_WAR_ON_VASSAL);
}

TEST(war_on_a_former_ally_waits_a_turn)
{
    g_autoptr(Fixture) game = marches_new();
    ally_with_deneb(game);
    assert_refused(game, "ALLIANCE ROMPRE\nGUERRE deneb", OBJECTION_WAR_ON_ALLY);
    fixture_play(game, "vega", "ALLIANCE ROMPRE");
    assert_accepted(game, "GUERRE deneb");
}

TEST(peace_needs_a_war)
{
    g_autoptr(Fixture) game = marches_new();
    assert_refused(game, "PAIX altair", OBJECTION_NOT_AT_WAR);
    fixture_play(game, "altair", "GUERRE vega");
    assert_true(marches_remarks(game, "PAIX altair", PHRASE(&ADVICE_PEACE_AWAITED, "altair")));
    assert_true(marches_remarks(game, "GUERRE altair", PHRASE(&ADVICE_ALREADY_AT_WAR, "altair")));
}

TEST(an_offer_of_peace_is_answered_or_withdrawn)
{
    g_autoptr(Fixture) game = marches_new();
    fixture_play(game, "vega", "GUERRE altair\nGUERRE deneb");
    fixture_orders(game, "deneb", "PAIX vega");
    fixture_play(game, "vega", "PAIX altair");
    assert_true(marches_remarks(game, "GUERRE altair", PHRASE(&ADVICE_PEACE_WITHDRAWN, "altair")));
    assert_true(marches_remarks(game, "PAIX deneb", PHRASE(&ADVICE_PEACE_AT_HAND, "deneb")));
}

TEST(of_war_and_peace_in_one_block_the_first_stands)
{
    g_autoptr(Fixture) game = marches_new();
    fixture_play(game, "vega", "GUERRE altair");
    assert_refused(game, "PAIX altair\nGUERRE altair", OBJECTION_CONTRADICTS);
    assert_null(marches_verdict(game, "PAIX altair\nGUERRE altair", 1)->refusal);
    assert_null(marches_verdict(game, "GUERRE altair\nPAIX altair", 1)->refusal);
    assert_refused(game, "GUERRE deneb\nGUERRE deneb", OBJECTION_REPEATED);
}

TEST(an_answer_needs_a_proposal_of_the_last_turn)
{
    g_autoptr(Fixture) game = marches_new();
    assert_refused(game, "ALLIANCE ACCEPTER deneb", OBJECTION_NO_PROPOSAL);
    fixture_play(game, "deneb", "ALLIANCE PROPOSER vega");
    assert_accepted(game, "ALLIANCE ACCEPTER deneb");
    assert_refused(game, "ALLIANCE REFUSER deneb\nALLIANCE ACCEPTER deneb", OBJECTION_CONTRADICTS);
    fixture_play(game, "vega", "FL_I STANDARD");
    assert_refused(game, "ALLIANCE REFUSER deneb", OBJECTION_NO_PROPOSAL);
}

TEST(a_domain_joins_one_alliance)
{
    g_autoptr(Fixture) game = marches_new();
    fixture_orders(game, "altair", "ALLIANCE PROPOSER vega");
    fixture_play(game, "deneb", "ALLIANCE PROPOSER vega");
    assert_refused(game, "ALLIANCE ACCEPTER deneb\nALLIANCE ACCEPTER altair",
                   OBJECTION_SECOND_ALLIANCE);

    fixture_orders(game, "altair", "ALLIANCE PROPOSER vega");
    fixture_play(game, "vega", "ALLIANCE ACCEPTER deneb");
    assert_refused(game, "ALLIANCE ROMPRE\nALLIANCE ACCEPTER altair",
                   OBJECTION_ALREADY_IN_ALLIANCE);
    assert_accepted(game, "ALLIANCE REFUSER altair");
}

TEST(an_enemy_is_accepted_only_with_a_hope_of_peace)
{
    g_autoptr(Fixture) game = marches_new();
    fixture_play(game, "deneb", "ALLIANCE PROPOSER vega");
    assert_refused(game, "ALLIANCE ACCEPTER deneb\nGUERRE deneb", OBJECTION_ALLIANCE_AT_WAR);
    fixture_relation(game, "vega", "deneb")->at_war = true;
    fixture_relation(game, "deneb", "vega")->at_war = true;
    assert_refused(game, "ALLIANCE ACCEPTER deneb", OBJECTION_ALLIANCE_AT_WAR);
    assert_true(marches_remarks(game, "PAIX deneb\nALLIANCE ACCEPTER deneb",
                                PHRASE(&ADVICE_PEACE_FIRST, "deneb")));
}

TEST(any_member_invites_or_leaves)
{
    g_autoptr(Fixture) game = marches_new();
    assert_refused(game, "ALLIANCE ROMPRE", OBJECTION_NO_ALLIANCE);
    ally_with_deneb(game);
    assert_true(marches_remarks(game, "ALLIANCE PROPOSER altair",
                                PHRASE(&ADVICE_ANSWER_AWAITED, "altair")));
    assert_refused(game, "ALLIANCE PROPOSER deneb", OBJECTION_ALREADY_ALLY);
    assert_accepted(game, "ALLIANCE PROPOSER deneb\nALLIANCE ROMPRE");
    assert_refused(game, "ALLIANCE ROMPRE\nALLIANCE ROMPRE", OBJECTION_REPEATED);
}

TEST(allegiance_goes_to_a_higher_title_vassals_included)
{
    g_autoptr(Fixture) game = marches_new();
    marches_entitle(game, "vega", TITLE_BARON);
    marches_entitle(game, "altair", TITLE_BARON);
    assert_refused(game, "ALLEGEANCE altair", OBJECTION_TITLE_NOT_HIGHER);
    fixture_domain(game, "altair")->rank.title_with_vassals = TITLE_VISCOUNT;
    assert_true(
        marches_remarks(game, "ALLEGEANCE altair", PHRASE(&ADVICE_ALLEGIANCE_BINDS, "altair")));

    marches_entitle(game, "vega", TITLE_KING);
    fixture_domain(game, "altair")->rank.title_with_vassals = TITLE_PRINCE_KING;
    assert_refused(game, "ALLEGEANCE altair", OBJECTION_TITLE_NOT_HIGHER);
}

TEST(a_domain_has_one_suzerain_who_is_not_its_vassal)
{
    g_autoptr(Fixture) game = marches_new();
    marches_entitle(game, "altair", TITLE_DUKE);
    marches_entitle(game, "deneb", TITLE_DUKE);
    assert_refused(game, "ALLEGEANCE altair\nALLEGEANCE deneb", OBJECTION_SECOND_ALLEGIANCE);
    make_vassal(game, "deneb", "vega");
    assert_refused(game, "ALLEGEANCE deneb", OBJECTION_ALLEGIANCE_TO_VASSAL);
    make_vassal(game, "vega", "altair");
    assert_refused(game, "ALLEGEANCE altair", OBJECTION_HAS_SUZERAIN);
}

TEST(messages_may_be_several)
{
    g_autoptr(Fixture) game = marches_new();
    assert_accepted(game, "MESSAGE deneb\nUn\nFIN_MESSAGE\nMESSAGE deneb\nDeux\nFIN_MESSAGE");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(diplomacy_needs_a_contact),
        cmocka_unit_test(a_domain_that_is_out_gives_and_gets_no_orders),
        cmocka_unit_test(there_is_no_war_on_a_suzerain_or_a_vassal),
        cmocka_unit_test(war_on_a_former_ally_waits_a_turn),
        cmocka_unit_test(peace_needs_a_war),
        cmocka_unit_test(an_offer_of_peace_is_answered_or_withdrawn),
        cmocka_unit_test(of_war_and_peace_in_one_block_the_first_stands),
        cmocka_unit_test(an_answer_needs_a_proposal_of_the_last_turn),
        cmocka_unit_test(a_domain_joins_one_alliance),
        cmocka_unit_test(an_enemy_is_accepted_only_with_a_hope_of_peace),
        cmocka_unit_test(any_member_invites_or_leaves),
        cmocka_unit_test(allegiance_goes_to_a_higher_title_vassals_included),
        cmocka_unit_test(a_domain_has_one_suzerain_who_is_not_its_vassal),
        cmocka_unit_test(messages_may_be_several),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
