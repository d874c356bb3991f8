#include "quadrant/match.h"

#include "base/emit.h"
#include "quadrant/archive/archive.h"

#define INVADER "card: sure, ships: [{at: H1}, {at: H2}, {at: F5}]"

/* Plays a turn, and gives its news, one item a line. */
static const char *news_of(Match *match, const Texts *orders, bool tells_secrets)
{
    g_autofree QuadState *before = g_memdup2(match->state, sizeof *match->state);
    match_play(match, orders);
    g_auto(Gazette) gazette = gazette_new(LANGUAGE_EN, tells_secrets);
    quad_archive_gazette(before, match->state, &gazette);
    const char *text = "";
    EACH (const GazetteItem, item, gazette.items)
        text = format_text("%s%s\n", text, item->text);
    return text;
}

TEST(a_capture_is_told_by_name_once_the_game_is_over_and_a_jump_never)
{
    g_autoptr(Match) over = MATCH(INVADER, "planets: [{at: I2}]");
    over->seats[0].name = "League";
    const char *story = news_of(over, TEXTS("CAPTURE I2\nJUMP 3 P7"), true);
    assert_contains(story, "League captures I2 from altair.\n");
    assert_contains(story, "League attacks altair without cause.\n");
    assert_lacks(story, "P7");

    g_autoptr(Match) running = MATCH(INVADER, "planets: [{at: I2}]");
    const char *gazette = news_of(running, TEXTS("CAPTURE I2"), false);
    assert_lacks(gazette, "I2");
    assert_lacks(gazette, "attacks");
}

TEST(a_treaty_is_told_once_with_its_terms)
{
    g_autoptr(Match) match = MATCH("card: plain");
    PLAY(match, "OFFER altair PACT FOR ALLIANCE");
    assert_string_equal(news_of(match, TEXTS(.altair = "ACCEPT vega"), true),
                        "vega and altair strike a deal. vega gives a promise not to attack; altair "
                        "gives a promise of alliance.\n");
}

TEST(the_atlas_is_the_board_with_its_portals_and_buildings_and_row_1_at_the_top)
{
    g_autoptr(Match) match = MATCH("planets: [{at: I2, base: true}], ships: [{at: C18}]");
    g_autoptr(json_t) atlas = quad_archive_atlas(match->state, LANGUAGE_EN);
    g_autoptr(GString) text = g_string_new(NULL);
    emit_script_json(text, atlas);
    assert_contains(text->str, "[\"I2, level 1, base\",9,-2,0,1,\"■\"]");
    assert_contains(text->str, "[\"P7, portal\",16,-7,-1,0,\"\"]");
    assert_contains(text->str, "[\"C18, ship 1 (basic)\",3,-18,0,\"▲\"]");
    assert_contains(text->str, "[\"II\",11,-1,10]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_capture_is_told_by_name_once_the_game_is_over_and_a_jump_never),
        cmocka_unit_test(a_treaty_is_told_once_with_its_terms),
        cmocka_unit_test(
            the_atlas_is_the_board_with_its_portals_and_buildings_and_row_1_at_the_top),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
