/* The players' manuals say what the program does. An indented block is an example of orders. */
#include "base/emit.h"
#include "base/text.h"
#include "empire/orders/orders.h"
#include "marches.h"

enum { MANUAL_WIDTH = 80, LEAST_EXAMPLES = 12, LEAST_DEFAULTS = 20 };

static const char *const manuals[] = {SOURCE_DIR "/docs/empire/manual.fr.md",
                                      SOURCE_DIR "/docs/empire/manual.en.md"};

/* Each call moves the game on, so that some examples become valid and others cease to be. */
static bool advance_story(Fixture *game, int chapter)
{
    switch (chapter) {
    case 0:
        return true;
    case 1:
        fixture_orders(game, "deneb", "ALLIANCE PROPOSER vega");
        fixture_play(game, "vega", "GUERRE altair\nOrion REDEPLOYER Cygne 10%");
        marches_entitle(game, "deneb", TITLE_DUKE);
        world_settle(game->world);
        return true;
    case 2:
        fixture_play(game, "vega", "ALLIANCE ACCEPTER deneb");
        return true;
    default:
        return false;
    }
}

static void assert_example_is_valid(const char *example)
{
    g_autoptr(GPtrArray) blocks = blocks_find(example, NULL);
    g_autofree char *lines =
        blocks->len > 0 ? block_orders_text(blocks->pdata[0]) : g_strdup(example);
    g_autoptr(Fixture) game = marches_new();
    for (int chapter = 0; advance_story(game, chapter); chapter++) {
        if (!fixture_try_orders(game, "vega", lines) && game->verdicts->items->len > 0)
            return;
        g_clear_pointer(&game->orders[fixture_domain_id(game, "vega")], orders_free);
    }
    fail_msg("this example is always refused:\n%s", example);
}

/* Calls `check` on each match, and returns how many there are. */
static int each_match(const char *pattern, const char *text, void (*check)(const char *))
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int count = 0;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *found = g_match_info_fetch(match, 0);
        check(found);
        count++;
    }
    return count;
}

TEST(every_example_is_accepted)
{
    for (size_t i = 0; i < G_N_ELEMENTS(manuals); i++)
        assert_true(each_match("(?:^    .*\n)+", read_file(manuals[i]), assert_example_is_valid) >=
                    LEAST_EXAMPLES);
}

/* `row` is "| section.key | value |". */
static void assert_default_is_quoted(const char *row)
{
    g_auto(GStrv) cells = g_strsplit(row, "|", -1);
    g_auto(GStrv) path = g_strsplit(g_strstrip(cells[1]), ".", 2);
    Rules rules = rules_read(NULL);
    g_autoptr(json_t) tree = rules_write(&rules);
    const json_t *value = json_object_get(json_object_get(tree, path[0]), path[1]);
    double quoted = g_ascii_strtod(g_strdelimit(cells[2], ",", '.'), NULL);
    if (!json_is_number(value) || ABS(json_number_value(value) - quoted) > 1e-9)
        fail_msg("the default rules do not say %s", row);
}

TEST(the_table_of_defaults_follows_the_rules)
{
    const char *row = "^\\| [a-z]+\\.[a-z_]+ +\\|[^|]+\\|";
    for (size_t i = 0; i < G_N_ELEMENTS(manuals); i++)
        assert_true(each_match(row, read_file(manuals[i]), assert_default_is_quoted) >=
                    LEAST_DEFAULTS);
}

static void assert_fits_a_mail(const char *line)
{
    if (text_width(line) > MANUAL_WIDTH)
        fail_msg("too wide: %s", line);
}

TEST(every_line_fits_a_mail)
{
    for (size_t i = 0; i < G_N_ELEMENTS(manuals); i++)
        assert_true(each_match("^.+$", read_file(manuals[i]), assert_fits_a_mail) > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_example_is_accepted),
        cmocka_unit_test(the_table_of_defaults_follows_the_rules),
        cmocka_unit_test(every_line_fits_a_mail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
