#include "support/support.h"

#include "base/array.h"
#include "base/order_block.h"

static const char *lines_of(const Block *block)
{
    g_autoptr(GString) out = g_string_new(NULL);
    EACH (const OrderLine, line, block->lines) {
        g_string_append_printf(out, "%d %s", line->number, line->folded);
        if (line->body || line->unclosed)
            g_string_append_printf(out, " <%s>", line->unclosed ? "unclosed" : line->body);
        g_string_append_c(out, ';');
    }
    return format_text("%s", out->str);
}

/* Also checks that the stored form of the orders gives the same lines. */
static void assert_lines(const char *text, const char *expected)
{
    g_autoptr(GPtrArray) blocks = blocks_find(text);
    assert_int_equal(blocks->len, 1);
    assert_string_equal(lines_of(blocks->pdata[0]), expected);
    g_autofree char *stored = block_orders_text(blocks->pdata[0]);
    g_autoptr(Block) again = block_bare(stored);
    assert_string_equal(lines_of(again), expected);
    assert_lacks(stored, "Secret");
}

TEST(the_heading_is_read_however_it_is_typed)
{
    g_autoptr(GPtrArray) blocks = blocks_find(
        "Salut\nPartie Été\n\n*Domaine*\u00A0VÉGA  Secret ; moi\nTour : 3\nFin.\nMerci");
    const Block *block = blocks->pdata[0];
    assert_string_equal(block->game, "ete");
    assert_string_equal(block->id, "vega");
    assert_string_equal(block->password, "Secret");
    assert_int_equal(block->turn, 3);
    assert_true(block->closed);
    assert_int_equal(block->lines->len, 0);
}

TEST(a_turn_is_one_clear_number)
{
    g_autoptr(Block) word = block_bare("TOUR trois");
    g_autoptr(Block) two = block_bare("TOUR 3\nTOUR 4");
    assert_int_equal(word->turn, BLOCK_BAD_TURN);
    assert_int_equal(two->turn, BLOCK_BAD_TURN);
}

TEST(comments_quotes_and_greetings_are_no_orders)
{
    assert_lines("> DOMAINE vega old\nDomaine de Véga, bonjour à tous\nDOMAINE vega Secret\n"
                 "# rien\nA  B ; c\n> X\nFIN\nY\nDomaine de Véga",
                 "5 a b;");
    assert_lines("ИМПЕРИЯ lebed Secret\nХОД 2\nПРОПУСК\nКОНЕЦ", "3 пропуск;");
}

TEST(a_block_without_its_end_stops_at_the_next)
{
    g_autoptr(GPtrArray) blocks = blocks_find("DOMAINE a p\nX\nDOMAINE b q\nY");
    assert_int_equal(blocks->len, 2);
    assert_false(((Block *)blocks->pdata[0])->closed);
    assert_string_equal(lines_of(blocks->pdata[0]), "2 x;");
    assert_string_equal(lines_of(blocks->pdata[1]), "4 y;");
}

TEST(a_message_may_hold_anything)
{
    assert_lines(
        "DOMAINE a Secret\nMESSAGE b\nMessage reçu\n\nFIN\n; Domaine de Véga\nfin message\nX\nFIN",
        "2 message b <Message reçu\n\nFIN\n; Domaine de Véga>;8 x;");
}

TEST(a_message_left_open_delivers_and_orders_nothing)
{
    assert_lines("DOMAINE a Secret\nMESSAGE b\nHello\nGUERRE b\nMESSAGE c\nHi\nFIN_MESSAGE\nFIN",
                 "2 message b <unclosed>;5 message c <Hi>;");
    assert_lines("DOMAINE a Secret\nX\nMESSAGE b\nHello\nFIN\nY", "2 x;3 message b <unclosed>;");
}

TEST(the_search_gives_up_on_a_flood_of_open_messages)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < 1000; i++)
        g_string_append(text, "DOMAINE a b\nMessage a b\nFIN\n");
    g_autoptr(GPtrArray) blocks = blocks_find(text->str);
    assert_int_equal(blocks->len, 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_heading_is_read_however_it_is_typed),
        cmocka_unit_test(a_turn_is_one_clear_number),
        cmocka_unit_test(comments_quotes_and_greetings_are_no_orders),
        cmocka_unit_test(a_block_without_its_end_stops_at_the_next),
        cmocka_unit_test(a_message_may_hold_anything),
        cmocka_unit_test(a_message_left_open_delivers_and_orders_nothing),
        cmocka_unit_test(the_search_gives_up_on_a_flood_of_open_messages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
