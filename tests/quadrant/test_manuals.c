#include "quadrant/match.h"

#include <string.h>

#include "base/text.h"
#include "quadrant/orders/syntax.h"

/* The manuals say what the program does. An indented block is an example of orders. */
enum { MANUAL_WIDTH = 80, LEAST_EXAMPLES = 14 };

static const char *const manuals[LANGUAGE_COUNT] = {
    [LANGUAGE_EN] = SOURCE_DIR "/docs/quadrant/manual.en.md",
    [LANGUAGE_RU] = SOURCE_DIR "/docs/quadrant/manual.ru.md",
};
static const Language languages[] = {LANGUAGE_EN, LANGUAGE_RU};

static Match *midgame(void)
{
    return MATCH(
        "technologies: [crypto], planets: [{at: P4, base: true}, {at: J8}, {at: M7}, {at: A5}],"
        "ships: [{at: H3}, {at: K2}, {at: E8}, {at: G2}, {}, {}, {}]",
        .deneb = "offers: [{with: vega, give_points: 2, take_pact: true}]");
}

/* A whole block is the set-up; any other example is for the middle of a game. */
static void play_example(const char *example)
{
    g_autoptr(GPtrArray) blocks = blocks_find(example, NULL);
    g_autoptr(Match) match = blocks->len > 0 ? match_generate(2, 1, "", "", NULL) : midgame();
    g_autofree char *orders =
        blocks->len > 0 ? block_orders_text(blocks->pdata[0]) : g_strdup(example);
    PLAY(match, orders);
}

TEST(every_example_is_accepted_and_played)
{
    g_autoptr(GRegex) indented = g_regex_new("(?:^    .*\n)+", G_REGEX_MULTILINE, 0, NULL);
    EACH_IN (const Language, language, languages, G_N_ELEMENTS(languages)) {
        g_autoptr(GMatchInfo) match = NULL;
        int32_t count = 0;
        g_regex_match(indented, read_file(manuals[*language]), 0, &match);
        for (; g_match_info_matches(match); g_match_info_next(match, NULL), count++) {
            g_autofree char *example = g_match_info_fetch(match, 0);
            play_example(example);
        }
        assert_true(count >= LEAST_EXAMPLES);
    }
}

TEST(every_order_card_and_technology_is_described)
{
    g_autoptr(QuadRules) rules = quad_rules_read(NULL);
    EACH_IN (const Language, language, languages, G_N_ELEMENTS(languages)) {
        const char *manual = read_file(manuals[*language]);
        EACH_IN (const QuadSyntax, syntax, quad_syntax, QUAD_VERBS) {
            const char *spellings = syntax->keyword->text[*language];
            assert_contains(manual, format_text("%.*s", (int)strcspn(spellings, " "), spellings));
        }
        EACH_IN (const QuadCard, card, rules->cards, rules->card_count)
            assert_contains(manual, format_text("\n- %s: ", card->entry.names[*language]));
        for (QuadTechnologyId id = QUAD_FIRST_TECHNOLOGY; id < QUAD_TECHNOLOGY_SLOTS; id++)
            assert_contains(
                manual, format_text("| %d | %s |", id, rules->technologies[id].names[*language]));
    }
}

TEST(the_manuals_read_as_plain_text)
{
    EACH_IN (const Language, language, languages, G_N_ELEMENTS(languages)) {
        g_auto(GStrv) lines = g_strsplit(read_file(manuals[*language]), "\n", -1);
        for (char **line = lines; *line; line++)
            if (text_width(*line) > MANUAL_WIDTH)
                fail_msg("too wide: %s", *line);
    }
}

/* The game master's page holds a rules file, then a scenario. */
TEST(the_game_masters_examples_start_a_game)
{
    g_auto(GStrv) parts = g_regex_split_simple(
        "^```(?:yaml)?\n", read_file(SOURCE_DIR "/docs/quadrant/game-master.md"), G_REGEX_MULTILINE,
        0);
    const char *folder = scratch_folder();
    stellaire_ok("new", path_in(folder, "custom"), "--game", "quadrant", "--bots", "2", "--rules",
                 write_file(path_in(folder, "rules.yaml"), parts[1]));
    stellaire_ok("play", path_in(folder, "custom"), "--turns", "3");
    stellaire_ok("new", path_in(folder, "staged"), "--from",
                 write_file(path_in(folder, "scenario.yaml"), parts[3]));
    stellaire_ok("award", path_in(folder, "staged"), "vega", "3", "--reason", "a quest");
    assert_contains(stellaire_ok("report", path_in(folder, "staged"), "vega"), "+3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_example_is_accepted_and_played),
        cmocka_unit_test(every_order_card_and_technology_is_described),
        cmocka_unit_test(the_manuals_read_as_plain_text),
        cmocka_unit_test(the_game_masters_examples_start_a_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
