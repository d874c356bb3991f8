#include "quadrant/match.h"

#include "quadrant/orders/judge.h"
#include "quadrant/turn/turn.h"
#include "quadrant/view/look.h"

#define RAIDER "card: dud, ships: [{at: C3}, {at: C4}]"
#define VICTIM "card: dud, ships: [{at: D3}]"
#define AHEAD "points: {awards: 60}"

TEST(a_protest_follows_the_first_attempt_stops_the_next_and_pays_15)
{
    g_autoptr(Match) match = MATCH(RAIDER, VICTIM, AHEAD);
    PLAY(match, .altair = "PROTEST ALL");
    assert_false(empire_in(match, ALTAIR)->relations[VEGA].bans);
    PLAY(match, "ATTACK 1 2");
    assert_told(match, VEGA, MISSED);
    assert_told(match, VEGA, ATTACK_BANNED);
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_SUPERIORITY), 15);
}

TEST(a_protest_ordered_later_acts_as_the_round_opens_and_guards_planets_too)
{
    g_autoptr(Match) match =
        MATCH("card: dud, ships: [{at: H1}, {at: H2}]", "planets: [{at: I2}]", AHEAD);
    PLAY(match, "CAPTURE I2");
    PLAY(match, "CAPTURE I2", "PROTEST vega");
    assert_told(match, VEGA, ATTACK_BANNED);
    assert_not_told(match, VEGA, CAPTURE_FAILED);
}

TEST(superiority_is_paid_once_an_attacker)
{
    g_autoptr(Match) match = MATCH(RAIDER, VICTIM, AHEAD, "ships: [{at: B4}]");
    PLAY(match, "ATTACK 1 altair\nATTACK 2 rigel", "PROTEST ALL", .rigel = "PROTEST ALL");
    assert_told(match, RIGEL, YOU_PROTESTED);
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_SUPERIORITY), 15);
}

TEST(a_sole_leader_cannot_protest_but_a_joint_one_can)
{
    g_autoptr(Match) sole = MATCH(RAIDER, VICTIM ", " AHEAD);
    PLAY(sole, "ATTACK 1", "PROTEST ALL");
    assert_not_told(sole, VEGA, PROTESTED);
    g_autoptr(Match) joint = MATCH(RAIDER, VICTIM ", " AHEAD, AHEAD);
    PLAY(joint, "ATTACK 1", "PROTEST ALL");
    assert_told(joint, VEGA, PROTESTED);
}

TEST(a_past_aggressor_cannot_protest)
{
    g_autoptr(Match) match = MATCH(
        VICTIM ", relations: [{with: rigel, strike: unprovoked}, {with: altair, protests: true}]",
        RAIDER, AHEAD);
    assert_refused(match, "PROTEST ALL", "aggressor_cannot_protest");
    PLAY(match, .altair = "ATTACK 1");
    assert_not_told(match, ALTAIR, PROTESTED);
}

TEST(the_ban_is_suspended_while_the_protester_leads)
{
    g_autoptr(Match) match = MATCH(RAIDER, VICTIM, AHEAD);
    PLAY(match, "ATTACK 1", "PROTEST ALL");
    quad_award(match->state, ALTAIR, 70, NULL);
    PLAY(match, "ATTACK 1");
    assert_told(match, VEGA, MISSED);
    quad_award(match->state, DENEB, 20, NULL);
    PLAY(match, "ATTACK 1");
    assert_told(match, VEGA, ATTACK_BANNED);
}

TEST(a_protest_ends_when_the_protester_attacks)
{
    g_autoptr(Match) match = MATCH(RAIDER, VICTIM, AHEAD);
    PLAY(match, "ATTACK 1", "PROTEST ALL\nATTACK 1");
    assert_told(match, VEGA, PROTEST_ENDED);
    PLAY(match, "ATTACK 1");
    assert_told(match, VEGA, MISSED);
}

TEST(a_deal_is_an_offer_and_next_turn_its_acceptance)
{
    g_autoptr(Match) match = MATCH("planets: [{at: D5, base: true}]", "technologies: [lasers]");
    assert_refused(match, "ACCEPT altair", "no_offer");
    PLAY(match, "OFFER altair D5 FOR 4 POINTS, lasers");
    assert_int_equal(planet_in(match, "D5")->owner, VEGA);
    PLAY(match, .altair = "ACCEPT vega");
    assert_int_equal(planet_in(match, "D5")->owner, ALTAIR);
    assert_int_equal(empire_in(match, VEGA)->score, 10 + 4);
    assert_int_equal(empire_in(match, ALTAIR)->score, 10 - 4 + 3);
    assert_true(empire_in(match, VEGA)->technologies[4] &&
                empire_in(match, ALTAIR)->technologies[4]);
    assert_int_equal(match->state->position.holders[4], 2);
    assert_told(match, VEGA, GOT_TECHNOLOGY);
    assert_told(match, ALTAIR, GOT_PLANET);
}

TEST(an_offer_lapses_and_cannot_be_switched_under_its_reader)
{
    g_autoptr(Match) match = MATCH(NULL);
    PLAY(match, "OFFER altair PACT FOR 1\nOFFER deneb PACT FOR 1");
    PLAY(match, "OFFER altair ALLIANCE FOR 9", "ACCEPT vega");
    assert_int_equal(points_of(match, ALTAIR, QUAD_FOR_DEALS), -1);
    assert_true(quad_goods_are_empty(&empire_in(match, VEGA)->offers[DENEB].give));
    assert_refused(match, "OFFER deneb PACT FOR 1\nOFFER deneb PACT FOR 2", "one_offer");
}

TEST(gifts_are_forbidden)
{
    g_autoptr(Match) match = MATCH("planets: [{at: D5}], relations: [{with: deneb, pact: true}]");
    assert_refused(match, "OFFER altair D5", "no_gifts");
    assert_refused(match, "OFFER altair FOR 5", "no_gifts");
    assert_refused(match, "OFFER altair 9 FOR 1", "no_gifts");
    assert_refused(match, "OFFER deneb PACT FOR 5", "already_promised");
}

TEST(nobody_offers_what_he_lacks)
{
    g_autoptr(Match) match = MATCH(NULL);
    assert_refused(match, "OFFER altair 11 FOR PACT", "too_few_points");
    assert_refused(match, "OFFER altair D5 FOR PACT", "not_yours");
    assert_refused(match, "OFFER altair F1 FOR PACT", "is_home");
    assert_refused(match, "OFFER altair PACT FOR C3", "no_planet");
    assert_refused(match, "OFFER altair lasers FOR PACT", "technology_unknown");
    assert_refused(match, "OFFER altair PEACE FOR PEACE", "no_war");
}

TEST(a_deal_runs_whole_or_not_at_all)
{
    g_autoptr(Match) match = MATCH("planets: [{at: D5}]");
    PLAY(match, "OFFER altair D5 PACT FOR 4");
    PLAY(match, "ABANDON D5", "ACCEPT vega");
    assert_told(match, ALTAIR, PARTNER_CANNOT);
    assert_told(match, VEGA, DEAL_FAILED);
    assert_int_equal(empire_in(match, ALTAIR)->score, 10);
    assert_false(quad_has_promised(empire_in(match, VEGA), ALTAIR));
}

TEST(a_traded_technology_counts_toward_both_ceilings)
{
    const char *offer =
        "technologies: [lasers], offers: [{with: vega, give_technology: lasers, take_points: 1}]";
    g_autoptr(Match) learned = MATCH("technologies: [drive, supply, shields]", offer);
    assert_refused(learned, "ACCEPT altair", "too_many_technologies");
    g_autoptr(Match) common =
        MATCH(NULL, offer, "technologies: [lasers]", "technologies: [lasers]");
    assert_refused(common, "ACCEPT altair", "too_many_holders");
}

TEST(no_deal_hands_anyone_the_win)
{
    g_autoptr(Match) match = MATCH("planets: [{at: J8}]", "points: {awards: 135}");
    PLAY(match, "OFFER altair J8 FOR PACT");
    PLAY(match, "OFFER altair J8 FOR 1", "ACCEPT vega");
    assert_told(match, ALTAIR, DEAL_WOULD_WIN);
    PLAY(match, .altair = "ACCEPT vega");
    assert_int_equal(empire_in(match, ALTAIR)->score, 149);
}

TEST(breaking_a_pact_costs_5_once_and_takes_naming_the_victim)
{
    g_autoptr(Match) match = MATCH(RAIDER, VICTIM);
    PLAY(match, "OFFER altair PACT FOR PACT");
    PLAY(match, .altair = "ACCEPT vega");
    PLAY(match, "ATTACK 1\nATTACK 2 D3");
    assert_not_told(match, VEGA, MISSED);
    PLAY(match, "ATTACK 1 2 altair", "ATTACK 1 vega");
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_FINES), -5);
    assert_int_equal(points_of(match, ALTAIR, QUAD_FOR_FINES), 5);
}

TEST(a_peace_ends_a_war_and_binds_both)
{
    g_autoptr(Match) match = MATCH(RAIDER, VICTIM);
    PLAY(match, "ATTACK 1");
    PLAY(match, "OFFER altair PEACE FOR PEACE");
    PLAY(match, .altair = "ACCEPT vega");
    PLAY(match, .altair = "ATTACK 1 vega");
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_FINES), 5);
}

#define ALLY "card: dud, ships: [{at: B3}], relations: [{with: altair, alliance: true}]"

TEST(an_ally_who_strikes_the_aggressor_keeps_his_bonus_and_pays_nothing)
{
    g_autoptr(Match) match = MATCH(RAIDER, VICTIM, ALLY);
    PLAY(match, "ATTACK 1 altair");
    assert_told(match, DENEB, CALLED_TO_ARMS);
    match_wait(match, 2);
    PLAY(match, .deneb = "ATTACK 1 vega");
    PLAY(match, "ATTACK 1 altair");
    match_wait(match, 4);
    assert_int_equal(empire_in(match, DENEB)->score, 10);
}

TEST(an_ally_who_lets_three_rounds_pass_pays_5_once)
{
    g_autoptr(Match) match = MATCH(RAIDER, VICTIM, ALLY);
    PLAY(match, "ATTACK 1 altair");
    match_wait(match, 2);
    assert_int_equal(points_of(match, DENEB, QUAD_FOR_FINES), 0);
    match_wait(match, 1);
    assert_int_equal(points_of(match, DENEB, QUAD_FOR_FINES), -5);
    match_wait(match, 4);
    assert_int_equal(points_of(match, ALTAIR, QUAD_FOR_FINES), 5);
}

TEST(an_alliance_made_after_the_attack_does_not_save_the_bonus)
{
    g_autoptr(Match) match =
        MATCH(RAIDER ", relations: [{with: altair, strike: unprovoked}]", VICTIM, ALLY);
    PLAY(match, "ATTACK 1 altair", .deneb = "ATTACK 1 vega");
    assert_told(match, DENEB, DUTY_DONE);
    assert_int_equal(points_of(match, DENEB, QUAD_FOR_PEACEMAKER), 0);
}

TEST(a_message_reaches_its_addressee_alone)
{
    g_autoptr(Match) match = MATCH(NULL);
    PLAY(match, "MESSAGE altair\nLet us <b>share</b> it.\nEND_MESSAGE");
    assert_string_equal(event_in(match, ALTAIR, &QUAD_EVENT_MESSAGE)->text,
                        "Let us <b>share</b> it.");
    assert_not_told(match, DENEB, MESSAGE);
    assert_round_trips(match);
    g_autofree char *page = match_report(match, ALTAIR, REPORT_HTML);
    assert_contains(page, "&lt;b&gt;share");
}

TEST(a_fine_hands_nobody_the_win)
{
    g_autoptr(Match) match =
        MATCH(RAIDER ", relations: [{with: altair, pact: true}]", VICTIM ", points: {awards: 137}");
    PLAY(match, "ATTACK 1 altair");
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_FINES), -5);
    assert_int_equal(empire_in(match, ALTAIR)->score, 149);
}

TEST(nor_does_a_deal_hand_over_the_win_through_a_bonus)
{
    const char *offer =
        "planets: [{at: B19}], offers: [{with: vega, give_planet: B19, take_pact: true}]";
    g_autoptr(Match) achieving =
        MATCH("card: pioneers, planets: [{at: A5}, {at: I2}], points: {awards: 127}", offer);
    PLAY(achieving, "ACCEPT altair");
    assert_told(achieving, VEGA, DEAL_WOULD_WIN);
    assert_int_equal(empire_in(achieving, VEGA)->score, 139);
    g_autoptr(Match) influential =
        MATCH("planets: [{at: B19}], offers: [{with: altair, give_planet: B19, take_pact: true}]",
              "planets: [{at: B2}, {at: S2}], points: {awards: 110}, influence_lost: 5",
              .more = "turn: 5");
    PLAY(influential, .altair = "ACCEPT vega");
    assert_told(influential, ALTAIR, DEAL_WOULD_WIN);
    assert_int_equal(empire_in(influential, ALTAIR)->score, 130);
}

TEST(a_capture_too_breaks_a_treaty_only_by_naming_the_victim)
{
    g_autoptr(Match) match = MATCH(
        "card: sure, ships: [{at: H1}, {at: H2}], relations: [{with: altair, pact: true}]",
        .deneb = "planets: [{at: I2}], offers: [{with: altair, give_planet: I2, take_points: 1}]");
    PLAY(match, .altair = "ACCEPT deneb");
    PLAY(match, "CAPTURE I2");
    assert_told(match, VEGA, PARTNERS_PLANET);
    PLAY(match, "CAPTURE I2 deneb");
    assert_told(match, VEGA, OTHER_OWNER);
    assert_int_equal(empire_in(match, VEGA)->score, 10);
    PLAY(match, "CAPTURE I2 altair");
    assert_told(match, VEGA, CAPTURED);
    assert_int_equal(points_of(match, VEGA, QUAD_FOR_FINES), -5);
}

#define BANNING "card: dud, ships: [{at: D3}], relations: [{with: altair, bans: true}]"

TEST(a_protest_outlasts_an_answer_to_a_third_empire_but_not_a_first_strike)
{
    g_autoptr(Match) match =
        MATCH(BANNING, RAIDER, AHEAD ", card: dud, ships: [{at: E3}]", "ships: [{at: D2}]");
    PLAY(match, .deneb = "ATTACK 1 vega");
    PLAY(match, "ATTACK 1 deneb", "ATTACK 1 vega");
    assert_told(match, ALTAIR, ATTACK_BANNED);
    PLAY(match, "ATTACK 1 rigel", "ATTACK 1 vega");
    assert_told(match, ALTAIR, PROTEST_ENDED);
    assert_told(match, ALTAIR, MISSED);
}

TEST(an_answer_to_a_third_empire_does_not_bar_a_later_protest)
{
    g_autoptr(Match) match = MATCH(VICTIM, RAIDER, AHEAD ", card: dud, ships: [{at: E3}]");
    PLAY(match, .altair = "ATTACK 1 vega", .deneb = "ATTACK 1 vega");
    PLAY(match, "ATTACK 1 deneb");
    PLAY(match, "PROTEST altair");
    assert_told(match, ALTAIR, PROTESTED);
}

TEST(deals_move_at_most_10_points_net_from_one_empire_to_another)
{
    g_autoptr(Match) match = MATCH(AHEAD ", planets: [{at: J8}, {at: D5}]", AHEAD);
    assert_refused(match, "OFFER altair 64 FOR PACT", "gives_too_much");
    assert_refused(match, "OFFER altair PACT FOR 11", "takes_too_much");
    assert_refused(match, "OFFER altair J8 6 FOR PACT", "gives_too_much");
    assert_accepted(match, "OFFER altair J8 FOR 15");
    PLAY(match, "OFFER altair J8 3 FOR PACT");
    PLAY(match, .altair = "ACCEPT vega");
    assert_round_trips(match);
    assert_refused(match, "OFFER altair D5 FOR ALLIANCE", "gives_too_much");
    assert_accepted(match, "OFFER altair D5 FOR 1");
    assert_accepted(match, "OFFER altair PACT FOR 18");
    assert_accepted(match, "OFFER deneb 10 FOR PACT");
}

TEST(two_offers_in_one_turn_share_that_limit)
{
    g_autoptr(Match) match = MATCH(AHEAD, AHEAD);
    PLAY(match, "OFFER altair 8 FOR PACT", "OFFER vega ALLIANCE FOR 8");
    PLAY(match, "ACCEPT altair", "ACCEPT vega");
    assert_int_equal(points_of(match, ALTAIR, QUAD_FOR_DEALS), 8);
    assert_told(match, VEGA, DEAL_FAILED);
}

TEST(the_maker_hears_that_an_offer_was_declined)
{
    g_autoptr(Match) match = MATCH(NULL);
    PLAY(match, "OFFER altair PACT FOR 1\nOFFER deneb PACT FOR 1");
    assert_not_told(match, VEGA, OFFER_DECLINED);
    PLAY(match, .altair = "ACCEPT vega");
    assert_int_equal(event_in(match, VEGA, &QUAD_EVENT_OFFER_DECLINED)->other, DENEB);
}

TEST(an_offer_that_its_maker_can_no_longer_keep_is_not_shown)
{
    g_autoptr(Match) match =
        MATCH("planets: [{at: I2}]", .deneb = "card: sure, ships: [{at: H1}, {at: H2}]");
    PLAY(match, "OFFER altair I2 FOR 1", .deneb = "CAPTURE I2");
    assert_told(match, VEGA, OFFER_VOID);
    assert_true(quad_goods_are_empty(&empire_in(match, VEGA)->offers[ALTAIR].give));
}

TEST(an_offer_that_cannot_close_is_known_as_such)
{
    static const char *const cases[][2] = {
        {"give_pact: true, take_planet: D5", "not_yours"},
        {"give_planet: I2, take_points: 1", "partner_lacks_planet"},
        {"give_points: 5, take_pact: true", "deal_would_win"},
        {"give_pact: true, take_points: 74", "gives_too_much"},
        {"give_points: 4, take_pact: true", NULL},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(cases); index++) {
        g_autoptr(Match) match = MATCH("points: {awards: 135}, ships: [{at: H2}]",
                                       format_text("offers: [{with: vega, %s}]", cases[index][0]));
        g_autoptr(QuadView) view = quad_view_new(match->state, VEGA);
        const Message *why = quad_offer_obstacle(view, ALTAIR).what;
        assert_int_equal(g_strcmp0(why ? why->key : NULL, cases[index][1]), 0);
    }
    g_autoptr(Match) match = MATCH(NULL, "points: {peacemaker: 2}");
    g_autoptr(Verdicts) verdicts = match_check(match, VEGA, "OFFER altair PACT FOR 3");
    assert_contains(ITEMS(Verdict, verdicts->items)->remark, "altair does not have 3 points");
}

TEST(an_attack_after_a_deal_is_remembered_as_betrayal_and_the_answer_is_not)
{
    g_autoptr(Match) match = MATCH(RAIDER ", planets: [{at: D5}]", VICTIM);
    PLAY(match, "OFFER altair D5 FOR 3");
    PLAY(match, .altair = "ACCEPT vega");
    PLAY(match, "ATTACK 1", "ATTACK 1");
    assert_int_equal(empire_in(match, ALTAIR)->relations[VEGA].trust, QUAD_BETRAYED);
    assert_int_equal(empire_in(match, VEGA)->relations[ALTAIR].trust, QUAD_NO_TRUST);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_protest_follows_the_first_attempt_stops_the_next_and_pays_15),
        cmocka_unit_test(a_protest_ordered_later_acts_as_the_round_opens_and_guards_planets_too),
        cmocka_unit_test(superiority_is_paid_once_an_attacker),
        cmocka_unit_test(a_sole_leader_cannot_protest_but_a_joint_one_can),
        cmocka_unit_test(a_past_aggressor_cannot_protest),
        cmocka_unit_test(the_ban_is_suspended_while_the_protester_leads),
        cmocka_unit_test(a_protest_ends_when_the_protester_attacks),
        cmocka_unit_test(a_deal_is_an_offer_and_next_turn_its_acceptance),
        cmocka_unit_test(an_offer_lapses_and_cannot_be_switched_under_its_reader),
        cmocka_unit_test(gifts_are_forbidden),
        cmocka_unit_test(nobody_offers_what_he_lacks),
        cmocka_unit_test(a_deal_runs_whole_or_not_at_all),
        cmocka_unit_test(a_traded_technology_counts_toward_both_ceilings),
        cmocka_unit_test(no_deal_hands_anyone_the_win),
        cmocka_unit_test(breaking_a_pact_costs_5_once_and_takes_naming_the_victim),
        cmocka_unit_test(a_peace_ends_a_war_and_binds_both),
        cmocka_unit_test(an_ally_who_strikes_the_aggressor_keeps_his_bonus_and_pays_nothing),
        cmocka_unit_test(an_ally_who_lets_three_rounds_pass_pays_5_once),
        cmocka_unit_test(an_alliance_made_after_the_attack_does_not_save_the_bonus),
        cmocka_unit_test(a_message_reaches_its_addressee_alone),
        cmocka_unit_test(a_fine_hands_nobody_the_win),
        cmocka_unit_test(nor_does_a_deal_hand_over_the_win_through_a_bonus),
        cmocka_unit_test(a_capture_too_breaks_a_treaty_only_by_naming_the_victim),
        cmocka_unit_test(a_protest_outlasts_an_answer_to_a_third_empire_but_not_a_first_strike),
        cmocka_unit_test(an_answer_to_a_third_empire_does_not_bar_a_later_protest),
        cmocka_unit_test(deals_move_at_most_10_points_net_from_one_empire_to_another),
        cmocka_unit_test(two_offers_in_one_turn_share_that_limit),
        cmocka_unit_test(the_maker_hears_that_an_offer_was_declined),
        cmocka_unit_test(an_offer_that_its_maker_can_no_longer_keep_is_not_shown),
        cmocka_unit_test(an_offer_that_cannot_close_is_known_as_such),
        cmocka_unit_test(an_attack_after_a_deal_is_remembered_as_betrayal_and_the_answer_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
