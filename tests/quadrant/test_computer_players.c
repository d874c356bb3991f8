#include "quadrant/match.h"

#include <string.h>

#include "quadrant/view/look.h"
#include "stellaire/games.h"

static const char *const dealt[] = {"settler", "raider", "diplomat"};

/* What that character would order in vega's seat. */
static const char *thoughts(const Match *match, const char *character)
{
    g_autoptr(QuadView) view = quad_view_new(match->state, VEGA);
    g_autoptr(GString) orders = g_string_new(NULL);
    quadrant_game.think(view, character, orders);
    return format_text("%s", orders->str);
}

/* How many of the three dealt characters would give an order with that text. */
static int32_t who_would(const Match *match, const char *order)
{
    int32_t count = 0;
    EACH_IN (const char *const, character, dealt, G_N_ELEMENTS(dealt))
        count += strstr(thoughts(match, *character), order) != NULL;
    return count;
}

static int32_t who_accepts(const char *vega, const char *altair, const char *terms)
{
    g_autoptr(Match) match =
        MATCH(vega, format_text("offers: [{with: vega, %s}], %s", terms, altair));
    return who_would(match, "ACCEPT altair");
}

#define MUTUAL_PEACE "give_peace: true, take_peace: true"
#define AT_WAR "relations: [{with: vega, strike: unprovoked}]"

TEST(they_give_no_treaty_for_nothing_and_pay_for_no_promise)
{
    assert_int_equal(who_accepts("", "", "give_pact: true, take_pact: true"), 0);
    assert_int_equal(who_accepts("", "", "give_points: 4, take_pact: true"), 0);
    assert_int_equal(who_accepts("", "", "give_pact: true, give_alliance: true, take_points: 1"),
                     0);
    assert_int_equal(who_accepts("", "", "give_points: 9, take_pact: true"), 3);
}

TEST(they_make_peace_to_face_the_leader_but_not_with_him)
{
    const char *offer = "offers: [{with: vega, " MUTUAL_PEACE "}], " AT_WAR;
    g_autoptr(Match) third = MATCH(NULL, offer, "points: {awards: 80}");
    assert_int_equal(who_would(third, "ACCEPT altair"), 3);
    assert_int_equal(who_accepts("", AT_WAR ", points: {awards: 80}", MUTUAL_PEACE), 0);
}

TEST(they_keep_a_key_planet_and_sell_a_spare_one_at_a_price)
{
    const char *vega = "planets: [{at: M10}, {at: I2}, {at: D5}]";
    assert_int_equal(who_accepts(vega, "points: {awards: 5}", "give_points: 15, take_planet: M10"),
                     0);
    assert_int_equal(who_accepts(vega, "planets: [{at: A5}]", "give_points: 1, take_planet: I2"),
                     0);
    assert_int_equal(who_accepts(vega, "planets: [{at: A5}]", "give_points: 6, take_planet: I2"),
                     3);
}

TEST(they_buy_no_planet_that_the_seller_can_take_straight_back)
{
    const char *terms = "give_planet: J5, take_points: 2";
    const char *vega = "ships: [{at: I3}]";
    assert_int_equal(who_accepts(vega, "planets: [{at: J5}]", terms), 3);
    assert_int_equal(
        who_accepts(vega, "planets: [{at: J5}], ships: [{at: J4}, {at: K4}, {at: K5}]", terms), 0);
}

TEST(they_never_deal_again_with_a_betrayer)
{
    assert_int_equal(who_accepts("relations: [{with: altair, trust: betrayed}]", "",
                                 "give_points: 9, take_pact: true"),
                     0);
}

#define SETTLED "technologies: [crypto, scanners, shipyards], ships: [{at: C3}, {at: C4}, {}, {}]"

TEST(they_raid_the_trader_of_a_close_rival)
{
    g_autoptr(Match) match = MATCH(SETTLED ", points: {awards: 62}",
                                   "ships: [{at: E4, kind: trader}], points: {awards: 62}");
    assert_int_equal(who_would(match, "BOARD 1 2 altair"), 3);
    assert_lacks(thoughts(match, "gentle"), "BOARD");
}

TEST(they_turn_on_the_leader_and_leave_the_others_be)
{
    g_autoptr(Match) match =
        MATCH(SETTLED, "ships: [{at: E3}], points: {awards: 81}", "ships: [{at: B4}]");
    assert_int_equal(who_would(match, "ATTACK 1 altair"), 3);
    assert_lacks(thoughts(match, "settler"), "ATTACK 2 deneb");
    assert_lacks(thoughts(match, "gentle"), "ATTACK");
}

TEST(they_guard_a_threatened_planet)
{
    g_autoptr(Match) match = MATCH("planets: [{at: J5, base: true, megapolis: true}], " SETTLED,
                                   AT_WAR ", ships: [{at: M5}, {at: M6}, {at: L7}]");
    empire_in(match, VEGA)->ships[0].cell = quad_cell_parse("H3");
    assert_int_equal(who_would(match, "MOVE 1 J5"), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_give_no_treaty_for_nothing_and_pay_for_no_promise),
        cmocka_unit_test(they_make_peace_to_face_the_leader_but_not_with_him),
        cmocka_unit_test(they_keep_a_key_planet_and_sell_a_spare_one_at_a_price),
        cmocka_unit_test(they_buy_no_planet_that_the_seller_can_take_straight_back),
        cmocka_unit_test(they_never_deal_again_with_a_betrayer),
        cmocka_unit_test(they_raid_the_trader_of_a_close_rival),
        cmocka_unit_test(they_turn_on_the_leader_and_leave_the_others_be),
        cmocka_unit_test(they_guard_a_threatened_planet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
