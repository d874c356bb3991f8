/* How orders may be spelt, and what is said of a line that cannot be understood. */
#include "catalogs/objection.h"
#include "catalogs/syntax.h"
#include "empire/orders/orders.h"
#include "marches.h"

static bool suggests(Fixture *game, const char *line, const char *nearest)
{
    return marches_remarks(game, line, PHRASE(&SYNTAX_NEAREST, nearest));
}

TEST(a_unit_has_several_addresses)
{
    g_autoptr(Fixture) game = marches_new();
    assert_understood(game, "DE_I_1_a STANDARD", "DE_I_1_a STANDARD");
    assert_understood(game, "I.1.a STANDARD", "DE_I_1_a STANDARD");
    assert_understood(game, "Détachement I.1.a STANDARD", "DE_I_1_a STANDARD");
    assert_understood(game, "Orion a STANDARD", "DE_I_1_a STANDARD");
    assert_understood(game, "Escadre II.1 DEFENDRE", "ES_II_1 DEFENDRE");
    assert_understood(game, "II.1 DEFENDRE", "ES_II_1 DEFENDRE");
    assert_understood(game, "es ii 1 DEFENDRE", "ES_II_1 DEFENDRE");
    assert_understood(game, "Flotte II ATTAQUER", "FL_II ATTAQUER");
    assert_understood(game, "II ATTAQUER", "FL_II ATTAQUER");
    assert_understood(game, "FL_2 ATTAQUER", "FL_II ATTAQUER");
    assert_understood(game, "Brume ATTAQUER", "FL_II ATTAQUER");
    assert_understood(game, "I.1.a REDEPLOYER I.1.b 50", "DE_I_1_a REDEPLOYER Orion b 50%");
}

TEST(case_accents_and_spacing_do_not_matter)
{
    g_autoptr(Fixture) game = marches_new();
    const char *echo = "DE_I_1_a DEPLACER Céphée a 50%";
    assert_understood(game, "de_i_1_A déplacer cephee_A 50", echo);
    assert_understood(game, "\tI.1.a   DEPLACER  CÉPHÉE A 50 %  ; éclaireurs", echo);
    assert_understood(game, "I.1.a DEPLACER Ce\u0301phe\u0301e a 50%", echo);
    assert_understood(game, "I.1.a : DEPLACER \"Céphée a\", 50%.", echo);
}

TEST(what_mail_clients_do_to_a_line_does_not_matter)
{
    g_autoptr(Fixture) game = marches_new();
    const char *echo = "DE_I_1_a DEPLACER Céphée a 50%";
    assert_understood(game, "Orion à DEPLACER Céphée à 50%", echo);
    assert_understood(game, "I.1.a\u00a0\u00a0DEPLACER Céphée\u00a0a 50\u202f%", echo);
    assert_understood(game, "*I.1.a* DEPLACER Céph\u200bée a *50%*", echo);
    assert_understood(game, "GUERRE Marches d\u2019Altaïr", "GUERRE altair");
}

TEST(a_missing_percentage_is_100)
{
    g_autoptr(Fixture) game = marches_new();
    assert_understood(game, "I.1.a EXPLORER Lyre b", "DE_I_1_a EXPLORER Lyre b 100%");
    assert_understood(game, "I.1 ATTAQUER Lyre", "ES_I_1 ATTAQUER Lyre 100%");
    assert_understood(game, "Orion REDEPLOYER Cygne", "Orion REDEPLOYER Cygne 100%");
}

TEST(a_percentage_is_a_whole_number_up_to_100)
{
    g_autoptr(Fixture) game = marches_new();
    const char *const wrong[] = {"0",     "101", "-5",   "12,5",
                                 "12.5%", "%",   "tout", "99999999999999999999"};
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++) {
        g_autofree char *line = g_strconcat("I.1.a EXPLORER Lyre b ", wrong[i], NULL);
        assert_refused(game, line, SYNTAX_BAD_PERCENT);
    }
}

TEST(a_misspelling_is_refused_with_the_nearest_known_thing)
{
    g_autoptr(Fixture) game = marches_new();
    assert_refused(game, "I.1.a EXPLORER Lyra b", SYNTAX_UNKNOWN_STAR);
    assert_true(suggests(game, "I.1.a EXPLORER Lyra b", "Lyre b"));
    assert_true(suggests(game, "I.1.a EXPLORER Lyreb", "Lyre b"));
    assert_true(suggests(game, "Orian a EXPLORER Lyre b", "Orion a"));
    assert_true(suggests(game, "I.1 ATTAQUER Cépée", "Céphée"));
    assert_true(suggests(game, "Brumes ATTAQUER", "Brume"));
    assert_true(suggests(game, "I.1.a ATAQUER Lyre b", "ATTAQUER"));
    assert_true(suggests(game, "I.1.a ATACK Lyre b", "ATTACK"));
    assert_true(suggests(game, "GUERE altair", "GUERRE"));
    assert_true(suggests(game, "GUERRE altaire", "altair"));
    assert_true(suggests(game, "ALLIANCE PROPOSERR deneb", "PROPOSER"));
    assert_true(suggests(game, "BUDGET PLANETERE VAISSEAUX 100", "PLANETAIRE"));
    assert_true(suggests(game, "BUDGET PLANETAIRE ENVIRONNEMMENT 100", "ENVIRONNEMENT"));
}

static const char *const translations[][2] = {
    {"DE_I_1_a ATTACK Lyre b 10%", "DE_I_1_a ATTAQUER Lyre b 10%"},
    {"DE_I_1_a MOVE Lyre b 10%", "DE_I_1_a DEPLACER Lyre b 10%"},
    {"DE_I_1_a EXPLORE Lyre b 10%", "DE_I_1_a EXPLORER Lyre b 10%"},
    {"Orion REDEPLOY Cygne 10%", "Orion REDEPLOYER Cygne 10%"},
    {"FL_I DEFEND", "FL_I DEFENDRE"},
    {"WAR altair", "GUERRE altair"},
    {"ALLIANCE PROPOSE deneb", "ALLIANCE PROPOSER deneb"},
    {"BUDGET PLANETARY INDUSTRY 30 ENVIRONMENT 30 SHIPS 40",
     "BUDGET PLANETAIRE INDUSTRIE 30 ENVIRONNEMENT 30 VAISSEAUX 40"},
    {"BUDGET IMPERIAL ESPIONAGE 10 STABILITY 30 RESEARCH 60",
     "BUDGET IMPERIAL ESPIONNAGE 10 STABILITE 30 RECHERCHE 60"},
    {"BUDGET RESEARCH SHIPS 50 DEFENSES 50", "BUDGET RECHERCHE VAISSEAUX 50 DEFENSES 50"},
};

TEST(either_language_is_understood_and_echoed_in_the_players_own)
{
    g_autoptr(Fixture) game = marches_new();
    for (size_t i = 0; i < G_N_ELEMENTS(translations); i++) {
        game->seats[0].language = LANGUAGE_FR;
        assert_understood(game, translations[i][0], translations[i][1]);
        game->seats[0].language = LANGUAGE_EN;
        assert_understood(game, translations[i][1], translations[i][0]);
    }
    assert_understood(game, "Squadron I.1 DEFEND", "ES_I_1 DEFEND");
    assert_refused(game, "Orion CANCEL_REDEPLOY", OBJECTION_NO_STANDING_ORDER);
    assert_refused(game, "PEACE altair", OBJECTION_NOT_AT_WAR);
    assert_refused(game, "ALLEGIANCE to altair", OBJECTION_TITLE_NOT_HIGHER);
    assert_refused(game, "ALLIANCE ACCEPT deneb", OBJECTION_NO_PROPOSAL);
    assert_refused(game, "ALLIANCE LEAVE", OBJECTION_NO_ALLIANCE);
    assert_refused(game, "Leave", SYNTAX_NOT_AN_ORDER);
}

TEST(an_order_may_be_written_as_people_write_it)
{
    g_autoptr(Fixture) game = marches_new();
    const char *echo = "DE_I_1_a ATTAQUER Lyre b 50%";
    assert_understood(game, "Orion-a attaque Lyre-b 50.", echo);
    assert_understood(game, "DE_I_1_a ATTAQUER vers Lyre\u2011B 50 %.", echo);
    assert_understood(game, "DE_I_1_a attack to Lyre b 50", echo);
    assert_understood(game, "I.1.a déplace vers I.1.b.", "DE_I_1_a DEPLACER Orion b 100%");
    assert_refused(game, "I.1.a DEPLACER vers", SYNTAX_MISSING_DESTINATION);
    assert_refused(game, "I.1.a DEPLACER Lyre-z", SYNTAX_UNKNOWN_STAR);
    assert_refused(game, "I.1.a DEPLACER Lyre-b c", SYNTAX_UNKNOWN_STAR);
}

TEST(a_budget_line_may_be_cut_short_while_it_is_the_only_one_that_starts_so)
{
    g_autoptr(Fixture) game = marches_new();
    const char *echo = "BUDGET PLANETAIRE INDUSTRIE 30 ENVIRONNEMENT 30 VAISSEAUX 40";
    assert_understood(game, "BUDGET PLANETAIRE IND 30 ENV 30 VAI 40", echo);
    assert_understood(game, "BUDGET PLANETARY V 40 In. 30 E 30.", echo);
    assert_understood(game, "BUDGET Brume D 60 SH 40", "BUDGET FL_II DEFENSE 60 VAISSEAUX 40");
    assert_understood(game, "BUDGET IMPERIAL ES 100", "BUDGET IMPERIAL ESPIONNAGE 100");
    assert_refused(game, "BUDGET PLANETAIRE I 100", SYNTAX_AMBIGUOUS_BUDGET_LINE);
    assert_refused(game, "BUDGET RECHERCHE E 100", SYNTAX_AMBIGUOUS_BUDGET_LINE);
    assert_refused(game, "BUDGET PLANETAIRE IND 50 INDUSTRY 50", SYNTAX_BUDGET_LINE_TWICE);
    assert_refused(game, "BUDGET PLANETAIRE IND ENV 100", SYNTAX_MISSING_SHARE);
    assert_refused(game, "PROPULSION 15", SYNTAX_STRAY_BUDGET_LINE);
}

TEST(a_place_that_is_named_like_an_english_word_keeps_its_orders)
{
    g_autoptr(Fixture) game = fixture_new(
        "sectors: [{name: Ships, constellations: [Peace, Vers, Move, Fleet, Move-a]}]\n"
        "stars: [{name: Peace a, x: 0, y: 0, owner: vega}, {name: Vers a, x: 1, y: 0},\n"
        "  {name: Move a, x: 2, y: 0}, {name: Fleet a, x: 3, y: 0}, {name: Move-a a, x: 0, y: 1}]\n"
        "detachments: [{owner: vega, star: Peace a, ships: {To: 10}}]\n");
    assert_understood(game, "Peace a DEPLACER Vers a", "DE_I_1_a DEPLACER Vers a 100%");
    assert_understood(game, "Peace a MOVE vers Vers a", "DE_I_1_a DEPLACER Vers a 100%");
    assert_understood(game, "Peace a MOVE Move a", "DE_I_1_a DEPLACER Move a 100%");
    assert_understood(game, "Peace a MOVE Fleet a", "DE_I_1_a DEPLACER Fleet a 100%");
    assert_understood(game, "I.1 ATTAQUER Move-a", "ES_I_1 ATTAQUER Move-a 100%");
    assert_understood(game, "Ships DEFENDRE", "FL_I DEFENDRE");
    assert_understood(game, "BUDGET Ships SHIPS 100", "BUDGET FL_I VAISSEAUX 100");
    assert_understood(game, "BUDGET PLANETARY SHIPS 100", "BUDGET PLANETAIRE VAISSEAUX 100");
}

TEST(a_refusal_quotes_words_as_they_were_typed)
{
    g_autoptr(Fixture) game = marches_new();
    assert_true(marches_remarks(game, "I.1.a EXPLORER Céfée D 10%",
                                PHRASE(&SYNTAX_UNKNOWN_STAR, "Céfée D")));
    assert_true(
        marches_remarks(game, "I.1.a Détruire Lyre b", PHRASE(&SYNTAX_UNKNOWN_VERB, "Détruire")));
    assert_true(
        marches_remarks(game, "GUERRE Œil Noir", PHRASE(&SYNTAX_UNKNOWN_DOMAIN, "Œil Noir")));
    assert_true(marches_remarks(game, "I.1.a STANDARD Déjà", PHRASE(&SYNTAX_EXTRA_WORDS, "Déjà")));
    assert_true(
        marches_remarks(game, "I.1.a EXPLORER * Céfée D", PHRASE(&SYNTAX_UNKNOWN_STAR, "cefee d")));
}

TEST(nothing_unknown_is_ever_suggested)
{
    g_autoptr(Fixture) game = marches_new();
    assert_false(suggests(game, "I.1.a EXPLORER Dragom a", "Dragon a"));
    assert_false(suggests(game, "I.1.a EXPLORER Orian e", "Orion e"));
    assert_false(suggests(game, "Limbe ATTAQUER", "Limbes"));
}

/* The verdict on a line, with the name that it quotes left out. */
static char *verdict_without(Fixture *game, const char *start, const char *name)
{
    g_autofree char *line = g_strconcat(start, name, NULL);
    const Verdict *verdict = marches_verdict(game, line, 1);
    assert_non_null(verdict->refusal);
    GString *text = g_string_new(verdict->remark);
    g_string_replace(text, name, "", 0);
    return g_string_free(text, FALSE);
}

TEST(an_uncharted_place_is_refused_like_one_that_does_not_exist)
{
    g_autoptr(Fixture) game = marches_new();
    const char *const cases[][3] = {{"I.1.a EXPLORER ", "orion e", "orion z"},
                                    {"I.1.a EXPLORER ", "dragon a", "kraken a"},
                                    {"I.1 ATTAQUER ", "dragon", "kraken"},
                                    {"BUDGET ", "limbes", "marais"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *uncharted = verdict_without(game, cases[i][0], cases[i][1]);
        g_autofree char *absent = verdict_without(game, cases[i][0], cases[i][2]);
        assert_string_equal(uncharted, absent);
    }
}

TEST(a_wrong_address_is_refused)
{
    g_autoptr(Fixture) game = marches_new();
    assert_refused(game, "DE_I_1 STANDARD", SYNTAX_BAD_ID);
    assert_refused(game, "ES_I_1_a STANDARD", SYNTAX_BAD_ID);
    assert_refused(game, "FL_IIII STANDARD", SYNTAX_BAD_ID);
    assert_refused(game, "FL", SYNTAX_BAD_ID);
    assert_refused(game, "FL_III STANDARD", SYNTAX_NO_SUCH_FLEET);
    assert_refused(game, "ES_I_2 STANDARD", SYNTAX_NO_SUCH_SQUADRON);
    assert_refused(game, "DE_I_1_e STANDARD", SYNTAX_NO_SUCH_DETACHMENT);
    assert_refused(game, "Kraken STANDARD", SYNTAX_UNKNOWN_UNIT);
}

TEST(each_kind_of_unit_has_its_verbs)
{
    g_autoptr(Fixture) game = marches_new();
    assert_refused(game, "FL_I EXPLORER Lyre b", SYNTAX_NOT_FOR_FLEET);
    assert_refused(game, "FL_I ATTAQUER Lyre", SYNTAX_DIRECTIVE_HAS_NO_TARGET);
    assert_refused(game, "ES_I_1 DEPLACER Lyre", SYNTAX_NOT_FOR_SQUADRON);
    assert_refused(game, "ES_I_1 ANNULER_REDEPLOYER", SYNTAX_CANCEL_BY_NAME);
    assert_refused(game, "Orion ATTAQUER Lyre", SYNTAX_NOT_FOR_CONSTELLATION);
    assert_true(suggests(game, "Orion ATTAQUER Lyre", "ES_I_1"));
    assert_refused(game, "DE_I_1_a DEFENDRE", SYNTAX_NOT_FOR_DETACHMENT);
    assert_refused(game, "DE_I_1_a VOLER Lyre b", SYNTAX_UNKNOWN_VERB);
    assert_refused(game, "Orion ANNULER", SYNTAX_UNKNOWN_VERB);
}

TEST(a_destination_is_never_guessed)
{
    g_autoptr(Fixture) game = marches_new();
    assert_refused(game, "I.1.a EXPLORER Hydre", SYNTAX_NEEDS_STAR);
    assert_refused(game, "I.1 ATTAQUER Lyre b", SYNTAX_NEEDS_CONSTELLATION);
    assert_refused(game, "I.1 ATTAQUER Brume", SYNTAX_NEEDS_CONSTELLATION);
    assert_refused(game, "I.1 ATTAQUER Kraken", SYNTAX_UNKNOWN_CONSTELLATION);
    assert_refused(game, "I.1.a EXPLORER", SYNTAX_MISSING_DESTINATION);
    assert_refused(game, "I.1.a EXPLORER 50% Lyre b", SYNTAX_MISSING_DESTINATION);
}

TEST(a_line_that_is_no_order_is_refused)
{
    g_autoptr(Fixture) game = marches_new();
    assert_refused(game, "Bonjour à tous", SYNTAX_NOT_AN_ORDER);
    assert_refused(game, "...", SYNTAX_NOT_AN_ORDER);
    assert_refused(game, "ATTAQUER Lyre b", SYNTAX_UNIT_FIRST);
    assert_refused(game, "DE_I_1_a", SYNTAX_MISSING_VERB);
    assert_refused(game, "I.1.a EXPLORER Lyre b 10% I.1.b STANDARD", SYNTAX_EXTRA_WORDS);
    assert_refused(game, "I.1.a STANDARD 50%", SYNTAX_EXTRA_WORDS);
    g_autofree char *endless = g_strnfill(100000, 'x');
    assert_refused(game, endless, SYNTAX_LINE_TOO_LONG);
}

TEST(a_budget_names_its_kind_and_its_lines)
{
    g_autoptr(Fixture) game = marches_new();
    assert_understood(game, "budget impérial recherche 60 %, stabilité 40 %",
                      "BUDGET IMPERIAL STABILITE 40 RECHERCHE 60");
    assert_understood(game, "BUDGET PLANETAIRE Brume DEFENSES 100", "BUDGET FL_II DEFENSE 100");
    assert_understood(game, "BUDGET Flotte II STANDARD", "BUDGET FL_II STANDARD");
    assert_refused(game, "BUDGET", SYNTAX_UNKNOWN_BUDGET);
    assert_refused(game, "BUDGET INDUSTRIE 100", SYNTAX_UNKNOWN_BUDGET);
    assert_refused(game, "BUDGET Orion INDUSTRIE 100", SYNTAX_BUDGET_NEEDS_SECTOR);
    assert_refused(game, "BUDGET RECHERCHE FL_I INDUSTRIE 100", SYNTAX_BUDGET_IS_DOMAIN_WIDE);
    assert_refused(game, "BUDGET IMPERIAL INDUSTRIE 100", SYNTAX_UNKNOWN_BUDGET_LINE);
    assert_refused(game, "BUDGET FL_I DEFENSE 50 DEFENSES 50", SYNTAX_BUDGET_LINE_TWICE);
    assert_refused(game, "BUDGET FL_I DEFENSE VAISSEAUX 100", SYNTAX_MISSING_SHARE);
    assert_refused(game, "BUDGET FL_I DEFENSE 110 VAISSEAUX -10", SYNTAX_BAD_PERCENT);
}

TEST(diplomacy_names_one_domain)
{
    g_autoptr(Fixture) game = marches_new();
    assert_understood(game, "Guerre Altaïr.", "GUERRE altair");
    assert_understood(game, "PROPOSER deneb", "ALLIANCE PROPOSER deneb");
    assert_refused(game, "GUERRE", SYNTAX_MISSING_DOMAIN);
    assert_refused(game, "GUERRE sirius", SYNTAX_UNKNOWN_DOMAIN);
    assert_refused(game, "GUERRE altair deneb", SYNTAX_EXTRA_WORDS);
    assert_refused(game, "ALLIANCE deneb", SYNTAX_UNKNOWN_ALLIANCE_VERB);
    assert_refused(game, "ALLIANCE ROMPRE deneb", SYNTAX_EXTRA_WORDS);
}

TEST(a_message_keeps_its_text)
{
    g_autoptr(Fixture) game = marches_new();
    assert_understood(game, "MESSAGE deneb\nÀ bientôt ; GUERRE\nGUERRE altair\nFIN_MESSAGE",
                      "MESSAGE deneb");
    const GArray *orders = game->orders[fixture_domain_id(game, "vega")]->items;
    assert_int_equal(orders->len, 1);
    assert_true(g_str_has_prefix(g_array_index(orders, Order, 0).text,
                                 "À bientôt ; GUERRE\nGUERRE altair"));
    assert_refused(game, "MESSAGE deneb\n\nFIN_MESSAGE", SYNTAX_EMPTY_MESSAGE);
    assert_refused(game, "MESSAGE deneb\nBonjour\nGUERRE altair", SYNTAX_UNCLOSED_MESSAGE);
}

TEST(a_refused_line_stops_no_other)
{
    g_autoptr(Fixture) game = marches_new();
    const char *lines = "BUDGET IMPERIAL STABILITE 100\nn'importe quoi\nGUERRE altair";
    assert_string_equal(marches_verdict(game, lines, 2)->order, "n'importe quoi");
    assert_int_equal(game->orders[fixture_domain_id(game, "vega")]->items->len, 2);
}

TEST(a_refusal_is_in_the_players_language)
{
    g_autoptr(Fixture) game = marches_new();
    fixture_try_orders(game, "altair", "hello");
    assert_string_equal(g_array_index(game->verdicts->items, Verdict, 0).remark,
                        SYNTAX_NOT_AN_ORDER.text[LANGUAGE_EN]);
}

TEST(keywords_and_ids_cannot_name_a_place)
{
    const char *const reserved[] = {"attaquer", "fin",       "domaine", "escadre", "de", "xiv",
                                    "mix",      "vaisseaux", "42",      "a_b",     "a.b"};
    for (size_t i = 0; i < G_N_ELEMENTS(reserved); i++)
        assert_true(is_reserved_word(reserved[i]));
    const char *const usable[] = {"lyre", "mimi", "vivid", "grande-ourse", "m31"};
    for (size_t i = 0; i < G_N_ELEMENTS(usable); i++)
        assert_false(is_reserved_word(usable[i]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_unit_has_several_addresses),
        cmocka_unit_test(case_accents_and_spacing_do_not_matter),
        cmocka_unit_test(what_mail_clients_do_to_a_line_does_not_matter),
        cmocka_unit_test(a_missing_percentage_is_100),
        cmocka_unit_test(a_percentage_is_a_whole_number_up_to_100),
        cmocka_unit_test(a_misspelling_is_refused_with_the_nearest_known_thing),
        cmocka_unit_test(either_language_is_understood_and_echoed_in_the_players_own),
        cmocka_unit_test(an_order_may_be_written_as_people_write_it),
        cmocka_unit_test(a_budget_line_may_be_cut_short_while_it_is_the_only_one_that_starts_so),
        cmocka_unit_test(a_place_that_is_named_like_an_english_word_keeps_its_orders),
        cmocka_unit_test(a_refusal_quotes_words_as_they_were_typed),
        cmocka_unit_test(nothing_unknown_is_ever_suggested),
        cmocka_unit_test(an_uncharted_place_is_refused_like_one_that_does_not_exist),
        cmocka_unit_test(a_wrong_address_is_refused),
        cmocka_unit_test(each_kind_of_unit_has_its_verbs),
        cmocka_unit_test(a_destination_is_never_guessed),
        cmocka_unit_test(a_line_that_is_no_order_is_refused),
        cmocka_unit_test(a_budget_names_its_kind_and_its_lines),
        cmocka_unit_test(diplomacy_names_one_domain),
        cmocka_unit_test(a_message_keeps_its_text),
        cmocka_unit_test(a_refused_line_stops_no_other),
        cmocka_unit_test(a_refusal_is_in_the_players_language),
        cmocka_unit_test(keywords_and_ids_cannot_name_a_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
