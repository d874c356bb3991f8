/* What the usual text report sums up, and the full one keeps. */
#include <string.h>

#include "empire/view/view.h"
#include "reporting.h"
#include "scene.h"

#define ENGLISH_VEGA DOMAIN("vega", "language: en")

static const char *usual(const Fixture *game)
{
    return report_for(game, "vega", REPORT_TEXT);
}

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static void assert_matches(const char *text, const char *pattern)
{
    if (!g_regex_match_simple(pattern, text, G_REGEX_MULTILINE, 0))
        fail_msg("no \"%s\" in:\n%s", pattern, text);
}

TEST(a_failed_assault_is_bad_news_and_its_force_is_called_siege)
{
    g_autoptr(Fixture) game = SCENE(VEGA_HOME STAR("Orion b", 2, 0, "defense: 20"), ENGLISH_VEGA,
                                    SHIPS("vega", "Orion a", "To: 50, Cr: 2", ""));
    fixture_play(game, "vega", "Orion a ATTAQUER Orion b");
    const char *report = usual(game);
    assert_matches(report, "(?s)What happened.*× Your assault on Orion b has failed.*The front");
    assert_matches(report, "^  Orion b +independent +52 +\\d +20 def +\\S+ the assault fails$");
    assert_matches(report, "Phase Side +Siege");
    assert_contains(report, "× Side 1 (vega)");
}

TEST(only_crews_with_no_siege_under_way_are_told_to_rest)
{
    g_autoptr(Fixture) game =
        SCENE(VEGA_HOME STAR("Orion b", 2, 0, "defense: 20"), ENGLISH_VEGA,
              SHIPS("vega", "Orion a", "Cr: 9", "fatigue: 60")
                  SHIPS("vega", "Orion b", "Cr: 9", "fatigue: 60, order: conquer"));
    assert_matches(usual(game), "1 detachment needs rest .*: Orion a\\.");
    assert_contains(usual(game), "From Orion b (attack 99), 1 target in range");
    assert_lacks(usual(game), "From Orion a");
}

TEST(quiet_stars_share_a_row_and_a_strong_detachment_keeps_its_own)
{
    g_autoptr(GString) stars = g_string_new(NULL);
    for (int i = 0; i < 40; i++)
        g_string_append_printf(stars, "{name: Ara%c %c, x: %d, y: %d, owner: vega},", 'a' + i / 5,
                               'a' + i % 5, i / 5, i % 5);
    g_autoptr(Fixture) game =
        SCENE(stars->str, ENGLISH_VEGA,
              SHIPS("vega", "Araa a", "To: 1000", "") SHIPS("vega", "Araa b", "To: 7", "")
                  SHIPS("vega", "Araa e", "To: 2, Cr: 1", ""));
    assert_matches(usual(game), "^  Araa a +0 +0 +5 +1,000( +-){4} +2,000\n"
                                "  b,c,d,e +20 +9 +- +1 +- +- +29$");
    assert_lacks(usual(game), "Arab c");
    assert_contains(full_report_for(game, "vega"), "Arab c");
    assert_contains(report_for(game, "vega", REPORT_HTML), "Arab c");
}

TEST(every_battle_has_a_line_and_the_full_report_has_every_star_and_phase)
{
    g_autoptr(Fixture) game = fixture_generate(150, 4, "short");
    game->seats[0].language = LANGUAGE_EN;
    int most = 0;
    for (int turn = 0; turn < 24; turn += 3) {
        play_by_computer(game, 3);
        g_autoptr(View) view = fixture_view(game, "p0");
        const char *report = report_for(game, "p0", REPORT_TEXT);
        const char *full = full_report_for(game, "p0");
        assert_in_range(count_of(report, "Phase Side"), 0, 2);
        assert_int_equal(count_of(full, "§ Space battle") + count_of(full, "§ Assault"),
                         view->battle_count);
        EACH_IN (const Battle, battle, view->battles, view->battle_count)
            assert_contains(strstr(report, "\nBattles\n"), view_star(view, battle->star)->name);
        EACH_IN (const KnownStar, star, view->stars, view->star_count)
            assert_contains(full, star->name);
        most = MAX(most, view->battle_count);
    }
    assert_true(most > 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_assault_is_bad_news_and_its_force_is_called_siege),
        cmocka_unit_test(only_crews_with_no_siege_under_way_are_told_to_rest),
        cmocka_unit_test(quiet_stars_share_a_row_and_a_strong_detachment_keeps_its_own),
        cmocka_unit_test(every_battle_has_a_line_and_the_full_report_has_every_star_and_phase),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
