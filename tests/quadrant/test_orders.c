#include "quadrant/match.h"

#include "quadrant/model/order.h"

static Match *busy(void)
{
    return MATCH(
        "technologies: [crypto], planets: [{at: D5, base: true}, {at: J8}, {at: P4}, {at: M7}],"
        "ships: [{at: H2}, {at: H3}, {}, {at: F5}]");
}

static void assert_understood(const Match *match, const char *typed, const char *meant)
{
    g_autoptr(Verdicts) verdicts = match_check(match, VEGA, typed);
    const Verdict *verdict = ITEMS(Verdict, verdicts->items);
    if (verdict->refusal)
        fail_msg("%s: %s", typed, verdict->remark);
    assert_string_equal(verdict->order, meant);
}

TEST(russian_and_english_keywords_mean_the_same)
{
    static const char *const orders[][2] = {
        {"ВЗЛЁТ 3 D5", "LAUNCH 3 D5"},
        {"ЛЕТЕТЬ 1 2 K3", "MOVE 1 2 K3"},
        {"ПРЫЖОК 4 P7", "JUMP 4 P7"},
        {"КОЛОНИЗИРОВАТЬ I2 1", "COLONIZE I2 1"},
        {"ЗАХВАТИТЬ I2", "CAPTURE I2"},
        {"АТАКОВАТЬ 1 G2 altair", "ATTACK 1 G2 altair"},
        {"КРИПТОАТАКА 1", "CRYPTO 1"},
        {"АБОРДАЖ 1 2", "BOARD 1 2"},
        {"СТРОИТЬ 2 КОРАБЛЯ", "BUILD 2 SHIPS"},
        {"СТРОИТЬ 1 ТОРГОВЫЙ", "BUILD 1 TRADER"},
        {"СТРОИТЬ ЗЕВС", "BUILD ZEUS"},
        {"РАЗРАБОТАТЬ Атака через клетку", "RESEARCH Attack across a cell"},
        {"БАЗА J8 С D5", "BASE J8 FROM D5"},
        {"МЕГАПОЛИС P4", "MEGAPOLIS P4"},
        {"ПОКИНУТЬ M7 P4", "ABANDON M7 P4"},
        {"ПРЕДЛОЖИТЬ deneb M7, Криптоатака ЗА 5 ОЧКОВ, ПАКТ, СОЮЗ",
         "OFFER deneb M7, Crypto-attack FOR 5 POINTS, PACT, ALLIANCE"},
        {"РАЗРЕШИТЬ ВСЕМ", "ALLOW ALL"},
        {"ЗАПРЕТИТЬ rigel", "DENY rigel"},
        {"ПРОТЕСТ ВСЕМ", "PROTEST ALL"},
        {"ТЕРПЕТЬ rigel", "TOLERATE rigel"},
        {"ШПИОНИТЬ rigel КРАСТЬ", "SPY rigel STEAL"},
    };
    g_autoptr(Match) match = busy();
    for (size_t index = 0; index < G_N_ELEMENTS(orders); index++) {
        match->seats[0].language = LANGUAGE_EN;
        assert_understood(match, orders[index][0], orders[index][1]);
        match->seats[0].language = LANGUAGE_RU;
        assert_understood(match, orders[index][1], orders[index][0]);
    }
}

TEST(a_cyrillic_letter_is_taken_for_its_latin_twin)
{
    g_autoptr(Match) match = busy();
    assert_understood(match, "MOVE 1 А1 В1 С1 Е1 Н1 К1 М2 О1", "MOVE 1 A1 B1 C1 E1 H1 K1 M2 O1");
    assert_understood(match, "лететь 1 р2 т1", "MOVE 1 P2 T1");
    assert_refused(match, "ЛЕТЕТЬ 1 Ж2", "not_latin");
    assert_refused(match, "АТАКОВАТЬ 1 Б2", "not_latin");
}

TEST(orders_may_be_typed_loosely)
{
    g_autoptr(Match) match = busy();
    assert_understood(match, "\tлететь 1,2\u00a0на  k3. ; разведка", "MOVE 1 2 K3");
    assert_understood(match, "Взлет 3 с d5", "LAUNCH 3 D5");
    assert_understood(match, "*Move* 1 to K3", "MOVE 1 K3");
    assert_understood(match, "построить базу на P4", "BASE P4");
    assert_understood(match, "строить 2 торговых корабля", "BUILD 2 TRADERS");
    assert_understood(match, "строить «Ахилл»", "BUILD ACHILLES");
    assert_understood(match, "лететь корабли 1 и 2 на K3", "MOVE 1 2 K3");
    assert_understood(match, "abandon M7 and P4", "ABANDON M7 P4");
    assert_understood(match, "предложить deneb пакт и союз за 2 очка",
                      "OFFER deneb PACT, ALLIANCE FOR 2 POINTS");
    assert_understood(match, "research LASERS", "RESEARCH Lasers");
}

TEST(each_refusal_names_its_one_reason)
{
    static const char *const cases[][2] = {
        {"FLEE 1", "unknown_verb"},
        {"...", "unknown_verb"},
        {"MOVE 1", "incomplete"},
        {"MOVE K3", "incomplete"},
        {"MOVE 1 K3 fast", "unexpected"},
        {"MOVE 1 K3 and", "unexpected"},
        {"MOVE -1 K3", "unexpected"},
        {"MOVE 99999999999 K3", "unexpected"},
        {"MOVE 9 K3", "no_such_ship"},
        {"MOVE 900 K3", "no_such_ship"},
        {"MOVE 1 U3", "off_board"},
        {"MOVE 1 A0", "off_board"},
        {"MOVE 1 A21", "off_board"},
        {"MOVE 1 1 K3", "repeated"},
        {"ATTACK 1 altar", "unknown_empire"},
        {"ATTACK 1 vega", "yourself"},
        {"ATTACK 1 в 5", "unknown_empire"},
        {"BASE D5 TO J8", "unexpected"},
        {"BUILD", "incomplete"},
        {"BUILD 0", "unexpected"},
        {"BUILD 1 ZEUS TRADER", "unexpected"},
        {"RESEARCH magic", "unknown_technology"},
        {"ALLOW", "incomplete"},
        {"OFFER altair love FOR 1", "unknown_goods"},
        {"OFFER altair M7 P4 FOR 1", "one_of_each"},
        {"COLONIZE C3", "no_planet"},
        {"MESSAGE altair\nHello", "unclosed"},
        {"MESSAGE altair\nEND_MESSAGE", "empty_message"},
        {"MESSAGE altair\nA\nEND_MESSAGE\nMESSAGE altair\nB\nEND_MESSAGE", "one_message"},
    };
    g_autoptr(Match) match = busy();
    for (size_t index = 0; index < G_N_ELEMENTS(cases); index++) {
        g_autoptr(Verdicts) verdicts = match_check(match, VEGA, cases[index][0]);
        const char *key = ITEMS(Verdict, verdicts->items)[verdicts->items->len - 1].refusal;
        if (g_strcmp0(key, cases[index][1]) != 0)
            fail_msg("%s: %s", cases[index][0], key ? key : "accepted");
    }
}

TEST(a_misspelling_is_refused_with_the_nearest_word)
{
    g_autoptr(Match) match = busy();
    g_autoptr(Verdicts) verdicts =
        match_check(match, VEGA, "ЛИТЕТЬ 1 K3\nSPY altar\nRESEARCH лазер");
    assert_int_equal(verdicts_refused(verdicts), 3);
    assert_contains(ITEMS(Verdict, verdicts->items)[0].remark, "ЛЕТЕТЬ");
    assert_contains(ITEMS(Verdict, verdicts->items)[1].remark, "altair");
    assert_contains(ITEMS(Verdict, verdicts->items)[2].remark, "Лазеры");
}

TEST(what_may_yet_change_is_accepted_with_a_caution)
{
    g_autoptr(Match) match = busy();
    g_autoptr(Verdicts) verdicts = match_check(match, VEGA, "ATTACK 1\nMOVE 2 T20");
    EACH (const Verdict, verdict, verdicts->items) {
        assert_null(verdict->refusal);
        assert_non_null(verdict->remark);
    }
    assert_contains(verdicts->quotas->str, "logistics 2");
}

TEST(a_refused_line_spends_nothing)
{
    g_autoptr(Match) match = busy();
    g_autoptr(Verdicts) verdicts = match_check(match, VEGA, "COLONIZE I2 8 9\nBUILD 1");
    assert_int_equal(verdicts_refused(verdicts), 1);
}

TEST(orders_and_messages_have_limits)
{
    g_autoptr(Match) match = busy();
    g_autoptr(GString) many = g_string_new(NULL);
    for (int32_t line = 0; line <= QUAD_MAX_ORDERS; line++)
        g_string_append(many, "ALLOW ALL\n");
    assert_refused(match, many->str, "too_many");
    g_autofree char *text = g_strnfill(QUAD_MAX_MESSAGE + 1, 'a');
    assert_refused(match, format_text("MESSAGE altair\n%s\nEND_MESSAGE", text), "long_message");
}

TEST(the_receipt_says_what_an_attack_would_cost)
{
    static const char *const cases[][2] = {
        {"ATTACK 1 rigel", "fine is 5"},  {"ATTACK 1 deneb", "bonus of 10"},
        {"ATTACK 1", "bonus of 10"},      {"CAPTURE I2", "bonus of 10"},
        {"BOARD 1 2 rigel", "fine is 5"},
    };
    g_autoptr(Match) match = MATCH(
        "ships: [{at: H1}, {at: H2}], relations: [{with: rigel, pact: true}]",
        "ships: [{at: G2}], relations: [{with: vega, strike: unprovoked}]", "planets: [{at: I2}]");
    for (size_t index = 0; index < G_N_ELEMENTS(cases); index++) {
        g_autoptr(Verdicts) verdicts = match_check(match, VEGA, cases[index][0]);
        assert_contains(ITEMS(Verdict, verdicts->items)->remark, cases[index][1]);
    }
    g_autoptr(Verdicts) answer = match_check(match, VEGA, "ATTACK 2 altair");
    assert_null(ITEMS(Verdict, answer->items)->remark);
}

TEST(orders_may_be_written_as_sentences)
{
    static const char *const cases[][2] = {
        {"ШПИОНИТЬ ЗА altair", "SPY altair"},
        {"Шпионить за империей rigel и красть.", "SPY rigel STEAL"},
        {"spy on rigel", "SPY rigel"},
        {"ПРОТЕСТ ПРОТИВ deneb", "PROTEST deneb"},
        {"Протест против всех.", "PROTEST ALL"},
        {"РАЗРАБОТАТЬ технологию Лазеры", "RESEARCH Lasers"},
        {"Разработать технологию «Атаку через клетку».", "RESEARCH Attack across a cell"},
        {"предложить deneb Криптоатаку и планету M7 за технологию Щиты",
         "OFFER deneb M7, Crypto-attack FOR Shields"},
        {"Колонизировать планету I2.", "COLONIZE I2"},
        {"ПРОПУСК", "SKIP"},
        {"Пропуск хода.", "SKIP"},
    };
    g_autoptr(Match) match = busy();
    for (size_t index = 0; index < G_N_ELEMENTS(cases); index++)
        assert_understood(match, cases[index][0], cases[index][1]);
    assert_refused(match, "ШПИОНИТЬ ЗА", "incomplete");
    assert_refused(match, "ПРОТЕСТ ПРОТИВ", "incomplete");
    assert_refused(match, "РАЗРЕШИТЬ ПРОТИВ deneb", "unknown_empire");
    assert_refused(match, "РАЗРАБОТАТЬ технологию", "incomplete");
    assert_refused(match, "ПРОПУСК 2", "unexpected");
    assert_refused(match, "ПРОПУСК\nЛЕТЕТЬ 1 K3", "skipping");
}

TEST(a_russian_name_may_be_declined_but_is_never_guessed)
{
    g_autoptr(Match) match = busy();
    const char **ids = match->state->names.empires;
    ids[ALTAIR] = "орда";
    ids[DENEB] = "лебедь";
    assert_understood(match, "АТАКОВАТЬ 1 Орду", "ATTACK 1 орда");
    assert_understood(match, "ШПИОНИТЬ ЗА Ордой", "SPY орда");
    assert_understood(match, "ПРОТЕСТ ПРОТИВ Лебедя", "PROTEST лебедь");
    assert_refused(match, "АТАКОВАТЬ 1 Орден", "unknown_empire");
    ids[RIGEL] = "орд";
    assert_refused(match, "АТАКОВАТЬ 1 Орду", "unknown_empire");
    assert_understood(match, "АТАКОВАТЬ 1 Орда", "ATTACK 1 орда");
}

TEST(one_bad_ship_is_left_out_of_its_line)
{
    g_autoptr(Match) match = busy();
    assert_understood(match, "MOVE 1 9 3 2 K3", "MOVE 1 2 K3");
    assert_understood(match, "LAUNCH 1 3", "LAUNCH 3");
    assert_understood(match, "JUMP 1 4 P7", "JUMP 4 P7");
    assert_understood(match, "COLONIZE I2 4 1", "COLONIZE I2 1");
    assert_refused(match, "MOVE 9 3 K3", "no_such_ship");
    assert_refused(match, "BOARD 1 3", "in_reserve");
    g_autoptr(Match) crowd = MATCH("ships: [{}, {}, {}, {}]");
    g_autoptr(Verdicts) verdicts = match_check(crowd, VEGA, "LAUNCH 1 2 3 4");
    assert_contains(ITEMS(Verdict, verdicts->items)->remark, "Ship 4 is left out");
    assert_contains(ITEMS(Verdict, verdicts->items)->remark, "logistics of 3");
    PLAY(crowd, "LAUNCH 1 2 3 4");
    assert_ship(crowd, VEGA, 3, "G1");
    assert_ship(crowd, VEGA, 4, "reserve");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(russian_and_english_keywords_mean_the_same),
        cmocka_unit_test(a_cyrillic_letter_is_taken_for_its_latin_twin),
        cmocka_unit_test(orders_may_be_typed_loosely),
        cmocka_unit_test(each_refusal_names_its_one_reason),
        cmocka_unit_test(a_misspelling_is_refused_with_the_nearest_word),
        cmocka_unit_test(what_may_yet_change_is_accepted_with_a_caution),
        cmocka_unit_test(a_refused_line_spends_nothing),
        cmocka_unit_test(orders_and_messages_have_limits),
        cmocka_unit_test(the_receipt_says_what_an_attack_would_cost),
        cmocka_unit_test(orders_may_be_written_as_sentences),
        cmocka_unit_test(a_russian_name_may_be_declined_but_is_never_guessed),
        cmocka_unit_test(one_bad_ship_is_left_out_of_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
