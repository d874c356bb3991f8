#include "quadrant/match.h"

#include "quadrant/model/odds.h"
#include "quadrant/view/look.h"
#include "stellaire/games.h"

/* Without the breaks of its lines. */
static const char *unwrapped(char *text)
{
    g_autoptr(GString) line = g_string_new(text);
    g_free(text);
    g_string_replace(line, "\n  ", " ", 0);
    return format_text("%s", line->str);
}

static const char *forecast(const Match *match, const char *orders)
{
    return unwrapped(match_forecast(match, VEGA, orders, false));
}

/* The answer, or the error. */
static const char *odds(const QuadView *view, const char *question)
{
    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    bool answered = quadrant_game.odds(view, question, LANGUAGE_EN, out, &error);
    return unwrapped(g_strdup(answered ? out->str : error->message));
}

TEST(the_odds_of_a_fight_are_those_of_the_dice)
{
    static const char *const sides[][2] = {
        {"ships: [{at: C3}]", "ships: [{at: D3}]"},
        {"technologies: [lasers], ships: [{at: C3}]", "ships: [{at: D3, kind: zeus}]"},
        {"ships: [{at: C3}]", "technologies: [wrath], ships: [{at: D3, kind: trader}]"},
        {"ships: [{at: C3, kind: zeus}]", "ships: [{at: D3, kind: achilles}]"},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(sides); index++) {
        g_autoptr(Match) match = MATCH(sides[index][0], sides[index][1]);
        QuadFightOdds exact =
            quad_fight_odds(&match->state->position, empire_in(match, VEGA)->ships,
                            empire_in(match, ALTAIR)->ships);
        int32_t kills = match_chances(match, "ATTACK 1", &QUAD_EVENT_KILLED);
        int32_t dies = match_chances(
            match, "ATTACK 1", index == 2 ? &QUAD_EVENT_WRATH_SUFFERED : &QUAD_EVENT_SHIP_LOST);
        assert_true(ABS(exact.kills * 36 - kills * QUAD_CERTAIN) < QUAD_CERTAIN);
        assert_true(ABS(exact.dies * 36 - dies * QUAD_CERTAIN) < QUAD_CERTAIN);
    }
}

TEST(a_question_names_ships_cards_technologies_and_cover)
{
    assert_contains(odds(NULL, "basic vs basic"), "destroys it in 42%");
    assert_contains(odds(NULL, "2 basic ships vs trader"), "together destroy it 48%");
    assert_contains(odds(NULL, "2 корабля Лебедя против торговца"), "take it 50%");
    assert_contains(odds(NULL, "ship vs zeus"),
                    "destroys it in 17% of its attacks and is lost in 58%");
    const char *answer = odds(NULL, "zeus 2 basic Lasers vs basic achilles megapolis Shields");
    assert_contains(answer, "defence 3");
    assert_contains(answer, "(basic), with attack 2");
}

TEST(a_player_asks_with_his_own_card_and_technologies)
{
    g_autoptr(Match) match =
        MATCH("technologies: [lasers, shields]", "card: cygnus, technologies: [lasers]");
    g_autoptr(QuadView) view = quad_view_new(match->state, VEGA);
    assert_contains(odds(view, "basic vs basic"), "attack 1");
    assert_contains(odds(view, "basic altair vs basic vega"), "defence 1");
    assert_contains(odds(view, "basic altair vs basic vega"), "attack 1");
}

TEST(a_bad_question_is_told_why)
{
    assert_contains(odds(NULL, ""), "name the attacking ships");
    assert_contains(odds(NULL, "basic vs basic vs basic"), "name the attacking ships");
    assert_contains(odds(NULL, "3 vs basic"), "3 needs a kind of ship");
    assert_contains(odds(NULL, "basic move and vs basic"), "\"move\" is no kind");
    assert_contains(odds(NULL, "basic vs 2 basic"), "one target");
    assert_contains(odds(NULL, "25 basic vs basic"), "at most 24");
    assert_contains(odds(NULL, "basic horde hansa vs basic"), "one card");
    assert_contains(odds(NULL, format_text("%500s", "basic")), "longer than");
}

TEST(a_forecast_tells_moves_chances_and_sure_points)
{
    g_autoptr(Match) match =
        MATCH("ships: [{at: H4}, {at: C3}, {at: F5}]", "ships: [{at: D3}, {at: H2}]");
    const char *text = forecast(match, "MOVE 1 H2\nCOLONIZE I2\nATTACK 2\nJUMP 3 P7");
    assert_contains(text, "ship 1 gets as far as H3");
    assert_contains(text, "Ship 2 has a chance of 42% to destroy the ship of altair");
    assert_contains(text, "Ship 3 jumps to O8, with a risk of 17%");
    assert_contains(text, "you would have 0 points (now 10)");
    g_autoptr(Match) calm = MATCH("ships: [{at: H4}], planets: [{at: D5}]");
    assert_contains(forecast(calm, "MOVE 1 I2\nCOLONIZE I2"), "chance of 67% to colonise I2");
    assert_contains(forecast(calm, "MEGAPOLIS D5"), "you would have 18 points (now 13)");
    assert_contains(forecast(calm, ""), "stand still");
    assert_lacks(unwrapped(match_forecast(calm, VEGA, "MOVE 1 I2", true)), "flies");
}

TEST(the_set_up_has_a_forecast_too)
{
    g_autoptr(Match) match = match_generate(2, 1, "", "", NULL);
    const char *text = forecast(match, "HOME F1 M1\nCOLONIES S2\nCOLONIES B2");
    assert_contains(text, "Your home is F1");
    assert_contains(text, "B2 is your starting colony, worth 5 points");
    assert_lacks(text, "S2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_odds_of_a_fight_are_those_of_the_dice),
        cmocka_unit_test(a_question_names_ships_cards_technologies_and_cover),
        cmocka_unit_test(a_player_asks_with_his_own_card_and_technologies),
        cmocka_unit_test(a_bad_question_is_told_why),
        cmocka_unit_test(a_forecast_tells_moves_chances_and_sure_points),
        cmocka_unit_test(the_set_up_has_a_forecast_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
