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

static GHashTable *players(void)
{
    static GHashTable *set;
    static const char *const names[] = {"a", "b", "c", "vega", "ligue de vega"};
    if (!set) {
        set = g_hash_table_new(g_str_hash, g_str_equal);
        for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
            g_hash_table_add(set, (char *)names[i]);
    }
    return set;
}

static GPtrArray *find(const char *text)
{
    return blocks_find(text, players());
}

/* Also checks that the stored form of the orders gives the same lines. */
static void assert_lines(const char *text, const char *expected)
{
    g_autoptr(GPtrArray) blocks = find(text);
    assert_int_equal(blocks->len, 1);
    assert_string_equal(lines_of(blocks->pdata[0]), expected);
    g_autofree char *stored = block_orders_text(blocks->pdata[0]);
    g_autoptr(Block) again = block_bare_among(stored, players());
    assert_string_equal(lines_of(again), expected);
    assert_lacks(stored, "Secret");
}

TEST(the_heading_is_read_however_it_is_typed)
{
    g_autoptr(GPtrArray) blocks =
        find("Salut\nPartie Été\n\n*Domaine*\u00A0VÉGA  Secret ; moi\nTour : 3\nFin.\nMerci");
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

TEST(a_block_without_its_end_stops_at_the_next)
{
    g_autoptr(GPtrArray) blocks = find("DOMAINE a p\nX\nDOMAINE b q\nY");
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

TEST(comments_and_quotes_are_no_orders)
{
    assert_lines("DOMAINE vega Secret\n# rien\nA  B ; c\n> X\nFIN\nY", "3 a b;");
    assert_lines("ИМПЕРИЯ lebed Secret\nХОД 2\nПРОПУСК\nКОНЕЦ", "3 пропуск;");
}

TEST(list_numbers_and_bullets_are_no_part_of_an_order)
{
    assert_lines("- DOMAINE a Secret\n1. A\n12) B\n3.C\n•D\n– E\n* F\n1. - G\n*H*\n4. FIN",
                 "2 a;3 b;4 c;5 d;6 e;7 f;8 g;9 h;");
    assert_lines("DOMAINE a Secret\n1.5 A\n74 B\n-1\nI.1.a C\nFIN",
                 "2 1.5 a;3 74 b;4 -1;5 i.1.a c;");
}

TEST(add_and_wait_are_lines_of_their_own)
{
    g_autoptr(Block) both = block_bare("Ajouter\nЖДАТЬ.\nX");
    g_autoptr(Block) neither = block_bare("ADD X\nWAIT 2");
    assert_true(both->adds && both->waits && both->lines->len == 1);
    assert_true(!neither->adds && !neither->waits && neither->lines->len == 2);
}

TEST(a_line_of_a_letter_is_text_unless_it_names_a_player)
{
    assert_lines("DOMAINE a Secret\nMESSAGE b\nMESSAGE REÇU\n- oui\nFIN_MESSAGE.\nFIN",
                 "2 message b <MESSAGE REÇU\n- oui>;");
    assert_lines("DOMAINE a Secret\nMESSAGE b\nX\nMessage Ligue de Véga\nHi\nFIN_MESSAGE",
                 "2 message b <unclosed>;4 message ligue de vega <Hi>;");
    g_autoptr(GPtrArray) blocks =
        find("DOMAINE a p\nMESSAGE b\nHi\nFIN\nDOMAINE a Secret\nFIN_MESSAGE");
    assert_string_equal(lines_of(blocks->pdata[0]), "2 message b <unclosed>;");
}

TEST(headings_belong_to_the_block_below_them)
{
    g_autoptr(GPtrArray) blocks =
        find("Domaine de Véga, bonjour\nPARTIE x\nTOUR 4.\nDOMAINE a p\nX\nFIN");
    assert_int_equal(((Block *)blocks->pdata[0])->turn, BLOCK_NO_TURN);
    assert_int_equal(((Block *)blocks->pdata[1])->turn, 4);
    assert_true(block_names_game(blocks->pdata[1], "X"));
}

TEST(a_game_line_names_one_game_whatever_marks_its_name_has)
{
    static const struct {
        const char *line, *name;
        bool same;
    } cases[] = {
        {"Orion #2", "Orion #2", true},
        {"Orion #3", "Orion #2", false},
        {"Orion #2", "Orion", false},
        {"Orion #21", "Orion #2", false},
        {"orion  #2 ; moi", "Orion #2", true},
        {"Orion # moi", "Orion", true},
        {"*A;B*", "A;B", true},
        {"A;C", "A;B", false},
        {"Orion bis", "Orion", false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Block) block = block_bare(format_text("PARTIE %s", cases[i].line));
        assert_int_equal(block_names_game(block, cases[i].name), cases[i].same);
    }
}

static bool is_returned_under(const char *above)
{
    g_autoptr(GPtrArray) blocks = find(format_text("Merci\n%s\nDOMAINE a p\nX\nFIN", above));
    return ((Block *)blocks->pdata[0])->returned;
}

TEST(the_headers_of_replies_and_forwards_are_known)
{
    static const char *const headers[] = {
        "-----Original Message-----",
        "---------- Forwarded message ---------",
        "----- Mail original -----",
        "________________________________\nDe : Véga <v@example.org>\nEnvoyé : lundi",
        "*From:* Vega",
        "On Monday, March 1, 2027, 10:00, Vega <v@example.org> wrote:",
        "Le lundi 1 mars 2027, Véga a écrit :",
        "Понедельник, 1 марта 2027, от Веги <v@example.org>:",
        "Begin forwarded message:",
        "От кого: Вега",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(headers); i++)
        assert_true(is_returned_under(headers[i]));
    static const char *const own_words[] = {"Voici mes ordres :", "----------",
                                            "De toute façon : oui", "Véga a écrit :\n> Rapport\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(own_words); i++)
        assert_false(is_returned_under(own_words[i]));
}

static const char *fingerprint_of(const char *text)
{
    g_autoptr(GPtrArray) blocks = find(text);
    return format_text("%s", ((Block *)blocks->pdata[0])->fingerprint);
}

TEST(a_fingerprint_follows_edits_and_not_what_clients_do)
{
    const char *sent = fingerprint_of("TOUR 3\nDOMAINE a p\n; X Y\nADRESSE a@b.org\nFIN");
    assert_string_equal(
        sent,
        fingerprint_of(
            "Hi\nTOUR\u00A03\n\n*DOMAINE* a p\n; X\nY\nADRESSE a@b.org<mailto:a@b.org>\nFIN\nBye"));
    assert_string_not_equal(sent, fingerprint_of("TOUR 3\nDOMAINE a p\nX Y\nADRESSE a@b.org\nFIN"));
    assert_string_not_equal(sent,
                            fingerprint_of("TOUR 4\nDOMAINE a p\n; X Y\nADRESSE a@b.org\nFIN"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_heading_is_read_however_it_is_typed),
        cmocka_unit_test(a_turn_is_one_clear_number),
        cmocka_unit_test(a_block_without_its_end_stops_at_the_next),
        cmocka_unit_test(a_message_may_hold_anything),
        cmocka_unit_test(a_message_left_open_delivers_and_orders_nothing),
        cmocka_unit_test(comments_and_quotes_are_no_orders),
        cmocka_unit_test(list_numbers_and_bullets_are_no_part_of_an_order),
        cmocka_unit_test(add_and_wait_are_lines_of_their_own),
        cmocka_unit_test(a_line_of_a_letter_is_text_unless_it_names_a_player),
        cmocka_unit_test(headings_belong_to_the_block_below_them),
        cmocka_unit_test(a_game_line_names_one_game_whatever_marks_its_name_has),
        cmocka_unit_test(the_headers_of_replies_and_forwards_are_known),
        cmocka_unit_test(a_fingerprint_follows_edits_and_not_what_clients_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
