/* No text costs more than its size warrants, on its whole way from blocks to a receipt. */
#include "host/fixture.h"

#include <string.h>

#include "base/text.h"
#include "host/orders/extract.h"
#include "host/orders/receipt.h"
#include "support/proportion.h"

enum { RANDOM_PIECES = 12, MAX_PIECE_LINES = 4 };

static void take_text(const char *bytes, void *data)
{
    g_autofree char *text = text_decode(bytes, strlen(bytes), NULL);
    const LoadedState *loaded = data;
    const Folder *folder = loaded->folder;
    g_autoptr(GArray) found = extract_blocks_or_bare(folder, (OrderText){.text = text});
    identify_blocks(folder, found, (Sender){.source = SOURCE_MAIL, .seat = VEGA});
    const FoundBlock *best = found_blocks_best(found);
    if (best->owner.status != OWNER_GOOD)
        return;
    g_autoptr(OrderCheck) check = order_check_open(loaded, VEGA);
    g_autoptr(GString) receipt = g_string_new("");
    db_begin(folder->db);
    g_auto(Submission) submission = submit_orders(check, best, SOURCE_MAIL, 1);
    receipt_print(&submission, check, NULL, receipt);
    db_rollback(folder->db);
}

static void assert_in_proportion(LoadedState *loaded, const char *head, const char *piece)
{
    if (!work_is_in_proportion((Repetition){head, piece, "\nEND_MESSAGE\nEND\n"}, take_text,
                               loaded))
        fail_msg("out of proportion in %s: %s", loaded->folder->game->name, piece);
}

static void do_square_work(const char *text, void *unused G_GNUC_UNUSED)
{
    for (const char *line = text; (line = strchr(line, '\n')); line++)
        g_free(g_strdup(line));
}

TEST(quadratic_work_is_noticed)
{
    assert_false(
        work_is_in_proportion((Repetition){"", "a line of text\n", ""}, do_square_work, NULL));
}

GAME_TEST(repeated_lines_and_words_cost_in_proportion)
{
    const char *dir = fixture_game(game);
    const char *orders = fixture_orders(dir, VEGA);
    g_autoptr(Folder) folder = fixture_open(dir, ACCESS_WRITE);
    g_autoptr(LoadedState) loaded = loaded_state_load(folder, folder->latest, NULL);
    const char *const pieces[] = {"DOMAIN a b c\nMESSAGE x y\n",
                                  "DOMAIN vega guess\nx\n",
                                  "MESSAGE altair\n",
                                  "MESSAGE altair\nHello\nEND_MESSAGE\n",
                                  "GAME x\n",
                                  "From: x\n> y\n",
                                  "vega7pass nonsense\n",
                                  "1. ",
                                  "word ",
                                  "e\u0301\u0316",
                                  "<mailto:",
                                  orders};
    for (size_t i = 0; i < G_N_ELEMENTS(pieces); i++)
        assert_in_proportion(loaded, "", pieces[i]);

    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < RANDOM_PIECES; i++) {
        const char *piece = "";
        for (int line = g_rand_int_range(random, 1, MAX_PIECE_LINES); line >= 0; line--)
            piece = format_text("%s%s", piece,
                                pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
        assert_in_proportion(loaded, "DOMAIN vega vega7pass\n", piece);
    }
}

TEST(a_letter_of_stacked_accents_costs_in_proportion)
{
    g_autoptr(Folder) folder = fixture_open(fixture_game(cli_games[0]), ACCESS_WRITE);
    g_autoptr(LoadedState) loaded = loaded_state_load(folder, folder->latest, NULL);
    assert_in_proportion(loaded, "MESSAGE altair\ne", "\u0301\u0316");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quadratic_work_is_noticed),
        cmocka_unit_test(repeated_lines_and_words_cost_in_proportion),
        cmocka_unit_test(a_letter_of_stacked_accents_costs_in_proportion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
