/* The marks in the manuals name the constants that their numbers stand for. */
#include "host/fixture.h"

#include "base/resource.h"
#include "host/turn/manual.h"

GAME_TEST(with_the_default_rules_a_manual_is_its_source_without_the_marks)
{
    NewGame new_game = {
        .path = path_in(scratch_folder(), "trial"), .game = game, .seed = "manual", .computers = 2};
    if (game == cli_games[0]) /* whose titles would be scaled */
        new_game.rules_file = SOURCE_DIR "/data/empire/rules.yaml";
    g_autoptr(Folder) folder = fixture_open(fixture_create(&new_game), ACCESS_READ);
    g_autoptr(LoadedState) loaded = loaded_state_load(folder, folder->latest, NULL);
    g_autoptr(GRegex) marks = g_regex_new("<!-- figures:[^>]*>\n*", 0, 0, NULL);
    for (size_t i = 0; i < game->language_count; i++) {
        const char *source = resource_text(
            format_text("docs/%s/manual.%s.md", game->name, language_codes[game->languages[i]]));
        g_autofree char *expected = g_regex_replace_literal(marks, source, -1, 0, "", 0, NULL);
        g_autoptr(GString) manual = g_string_new("");
        render_manual(loaded, game->languages[i], manual);
        assert_string_not_equal(expected, source);
        g_auto(GStrv) got = g_strsplit(manual->str, "\n", -1),
                      wanted = g_strsplit(expected, "\n", -1);
        assert_int_equal(g_strv_length(got), g_strv_length(wanted));
        for (size_t line = 0; wanted[line]; line++)
            assert_string_equal(got[line], wanted[line]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_the_default_rules_a_manual_is_its_source_without_the_marks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
