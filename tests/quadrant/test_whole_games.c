#include "quadrant/match.h"

#include <string.h>

#include "base/emit.h"
#include "base/text.h"
#include "quadrant/view/look.h"
#include "render/text_layout.h"
#include "stellaire/games.h"

/* Whole games of computer players. Each turn also asserts that no order is refused, that the
 * invariants hold and that the ledger accounts for every point. */

static void assert_fit_for_mail(const char *report)
{
    g_auto(GStrv) lines = g_strsplit(report, "\n", -1);
    for (char **line = lines; *line; line++)
        if (text_width(*line) > LAYOUT_WIDTH || strchr(*line, '{'))
            fail_msg("%s", *line);
    g_autoptr(GPtrArray) blocks = blocks_find(report, NULL);
    assert_int_equal(blocks->len, 0);
}

/* Each group of examples follows a "#" line. */
static void assert_examples_are_valid(const Match *match, QuadEmpireId id)
{
    g_autoptr(QuadView) view = quad_view_new(match->state, id);
    g_autoptr(GString) examples = g_string_new(NULL);
    quadrant_game.order_examples(view, examples);
    g_autoptr(Block) untouched = block_bare(examples->str);
    assert_int_equal(untouched->lines->len, 0);
    g_string_replace(examples, "\n; ", "\n", 0);
    g_auto(GStrv) groups = g_strsplit(examples->str, "#", -1);
    for (char **group = groups + 1; *group; group++) {
        g_autoptr(Verdicts) verdicts = match_check(match, id, strchr(*group, '\n'));
        assert_true(verdicts->items->len > 0);
        assert_int_equal(verdicts_refused(verdicts), 0);
    }
}

static void play_a_season(int32_t seats, int32_t turns)
{
    g_autoptr(Match) match = match_generate(seats, seats, "", "", NULL);
    const QuadPosition *position = &match->state->position;
    while (position->winner == QUAD_NOBODY && position->turn < turns) {
        QuadEmpireId reader = position->turn % seats + 1;
        g_autofree char *report = match_report(match, reader, REPORT_TEXT);
        assert_fit_for_mail(report);
        assert_examples_are_valid(match, reader);
        if (position->turn % 5 == 0)
            assert_round_trips(match);
        match_think(match);
    }
    assert_true(position->winner != QUAD_NOBODY || turns < 100);
    assert_round_trips(match);
}

TEST(two_computer_players_finish_a_game)
{
    play_a_season(2, 100);
}

TEST(four_computer_players_finish_a_game)
{
    play_a_season(4, 100);
}

TEST(eight_share_the_board)
{
    play_a_season(8, 16);
}

TEST(the_regent_starts_no_war_and_makes_no_pact)
{
    g_autoptr(Match) match = MATCH("ships: [{at: H1}, {at: H2}, {at: H3}, {at: F2}]",
                                   "planets: [{at: I2}], ships: [{at: G2}], offers: [{with: vega, "
                                   "give_points: 9, take_pact: true}]",
                                   .more = "turn: 90");
    g_autoptr(QuadView) view = quad_view_new(match->state, VEGA);
    g_autoptr(GString) orders = g_string_new(NULL);
    quadrant_game.think(view, "regent", orders);
    assert_contains(orders->str, "MOVE");
    assert_lacks(orders->str, "altair");
    assert_lacks(orders->str, "CAPTURE");
    quadrant_game.think(view, "raider", g_string_truncate(orders, 0));
    assert_contains(orders->str, "ATTACK");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_computer_players_finish_a_game),
        cmocka_unit_test(four_computer_players_finish_a_game),
        cmocka_unit_test(eight_share_the_board),
        cmocka_unit_test(the_regent_starts_no_war_and_makes_no_pact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
