#include <inttypes.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "catalogs/news.h"
#include "catalogs/primer.h"
#include "catalogs/report.h"
#include "empire/orders/orders.h"
#include "empire/report/report.h"
#include "render/text_layout.h"
#include "reporting.h"
#include "support/support.h"

/* Vega's second star is besieged and restless, and Altair's outpost is in range. */
static Fixture *neighbours(const char *altair_name, int64_t ships)
{
    return fixture_new(
        "stars: [{name: Orion a, x: 0, y: 0, owner: vega}, {name: Orion c, x: -2, y: 1},\n"
        "        {name: Orion b, x: 0, y: 2, owner: vega, stability: 5},\n"
        "        {name: Lyre a, x: 9, y: 0, owner: altair},\n"
        "        {name: Lyre b, x: 3, y: 0, owner: altair, defense: 2}]\n"
        "domains: [{id: vega, contacts: [altair], wars: [altair]},\n"
        "          {id: altair, name: '%s', language: en, contacts: [vega], wars: [vega]}]\n"
        "detachments: [{owner: vega, star: Orion a, ships: {To: %" PRId64 ", Es: %" PRId64
        ", Cr: %" PRId64 ", Cu: %" PRId64 "}},\n"
        "              {owner: altair, star: Lyre b, ships: {To: 9}},\n"
        "              {owner: altair, star: Orion b, ships: {To: 1}}]\n",
        altair_name, ships, ships, ships, ships);
}

static const char *french(const Phrase *phrase)
{
    g_autofree char *text = phrase_text(LANGUAGE_FR, phrase);
    return format_text("%s", text);
}

static const char *heading(const Message *title)
{
    return format_text("\n%s\n=====", title->text[LANGUAGE_FR]);
}

static void assert_fits_the_page(const char *report)
{
    g_auto(GStrv) lines = g_strsplit(report, "\n", -1);
    for (char **line = lines; *line; line++)
        if (text_width(*line) > LAYOUT_WIDTH || g_str_has_suffix(*line, " "))
            fail_msg("badly laid out: \"%s\"", *line);
}

static void assert_is_inert(const View *view, const char *text)
{
    g_autoptr(Block) block = block_bare(text);
    g_autoptr(Verdicts) verdicts = verdicts_new(view->language);
    g_autoptr(Orders) orders = orders_read(view, block, verdicts);
    if (orders->items->len > 0 || block->closed || block->game || block->turn != BLOCK_NO_TURN)
        fail_msg("reads as an order: \"%s\"", text);
}

/* Each line is also read alone, lest an open message hide those after it. */
static void assert_gives_no_order(const Fixture *game, const char *domain, const char *report)
{
    g_autoptr(View) view = fixture_view(game, domain);
    g_autoptr(GPtrArray) blocks = blocks_find(report, NULL);
    for (guint i = 0; i < blocks->len; i++)
        assert_true(((const Block *)blocks->pdata[i])->quoted);
    g_auto(GStrv) lines = g_strsplit(report, "\n", -1);
    for (char **line = lines; *line; line++)
        assert_is_inert(view, *line);
    assert_is_inert(view, report);
}

static const char *checked(const Fixture *game, const char *domain, const char *report)
{
    assert_fits_the_page(report);
    assert_gives_no_order(game, domain, report);
    return report;
}

static const char *checked_report(const Fixture *game, const char *domain)
{
    return checked(game, domain, report_for(game, domain, REPORT_TEXT));
}

static const char *checked_full_report(const Fixture *game, const char *domain)
{
    return checked(game, domain, full_report_for(game, domain));
}

/* Uncomments them all; returns how many orders that makes. */
static guint check_examples(const Fixture *game, const char *domain)
{
    g_autoptr(View) view = fixture_view(game, domain);
    g_autoptr(GString) examples = g_string_new(NULL);
    report_order_examples(view, examples);
    assert_gives_no_order(game, domain, examples->str);
    g_string_replace(examples, "\n; ", "\n", 0);
    g_autoptr(Block) block = block_bare(examples->str);
    g_autoptr(Verdicts) verdicts = verdicts_new(view->language);
    g_autoptr(Orders) orders = orders_read(view, block, verdicts);
    if (verdicts_refused(verdicts) > 0)
        fail_msg("an example is refused:\n%s", examples->str);
    return orders->items->len;
}

TEST(the_first_report_explains_the_game_and_later_ones_do_not)
{
    g_autoptr(Fixture) game = fixture_generate(0, 2, "first");
    assert_contains(checked_report(game, "p0"), heading(&PRIMER_TITLE));
    assert_true(check_examples(game, "p0") >= 6);
    fixture_turn(game);
    assert_lacks(checked_report(game, "p0"), heading(&PRIMER_TITLE));
}

TEST(sections_come_in_reading_order)
{
    g_autoptr(Fixture) game = neighbours("Altaïr", 20);
    fixture_play(game, "vega", "DE_I_1_a ATTAQUER Lyre b");
    const Message *const titles[] = {&REPORT_HIGHLIGHTS, &REPORT_ATTENTION, &REPORT_FRONT,
                                     &REPORT_ORDERS,     &REPORT_BATTLES,   &REPORT_STARS_AND_SHIPS,
                                     &REPORT_TREASURY,   &REPORT_DIPLOMACY, &REPORT_TITLES,
                                     &REPORT_CHART,      &REPORT_MAP,       &REPORT_CLOSING};
    const char *rest = checked_report(game, "vega");
    for (size_t i = 0; i < G_N_ELEMENTS(titles); i++) {
        assert_contains(rest, heading(titles[i]));
        rest = strstr(rest, heading(titles[i]));
    }
}

TEST(both_sides_read_of_a_conquest_in_their_own_language)
{
    g_autoptr(Fixture) game = neighbours("Altaïr", 20);
    fixture_play(game, "vega", "DE_I_1_a ATTAQUER Lyre b");
    const char *report = checked_full_report(game, "vega");
    assert_contains(report,
                    french(PHRASE(&NEWS_STAR_TAKEN, "Altaïr (altair)", "Lyre b", "", 0, 0, "", 1)));
    assert_contains(report, french(PHRASE(&REPORT_SPACE_BATTLE, "Lyre b", &REPORT_VICTORY)));
    assert_contains(report, french(PHRASE(&REPORT_ASSAULT, "Lyre b", &REPORT_STAR_FALLS)));
    g_autofree char *loss = said(LANGUAGE_EN, &NEWS_STAR_LOST, "Vega", "Lyre b", "", 0, 0, "", 1);
    assert_contains(checked_report(game, "altair"), loss);
}

TEST(a_battle_without_loss_and_a_last_turn_are_told)
{
    g_autoptr(Fixture) game =
        fixture_new("rules: {victory: {last_turn: 9}}\n"
                    "stars: [{name: Orion a, x: 0, y: 0, owner: vega}, {name: Orion b, x: 1, y: 0, "
                    "defense: 1},\n"
                    "        {name: Lyre a, x: 9, y: 0, owner: altair}]\n"
                    "domains: [{id: vega}, {id: altair}]\n"
                    "detachments: [{owner: vega, star: Orion a, ships: {Cu: 9}}]\n");
    fixture_play(game, "vega", "DE_I_1_a ATTAQUER Orion b");
    const char *report = checked_report(game, "vega");
    assert_contains(report, french(PHRASE(&REPORT_BATTLE_UNSCATHED, 1)));
    assert_contains(report, "au plus tard au tour 9.");
}

TEST(a_siege_and_a_refusal_need_attention)
{
    g_autoptr(Fixture) game = neighbours("Altaïr", 20);
    assert_non_null(fixture_try_orders(game, "vega", "DE_I_1_a VOLER Lyre b"));
    fixture_turn(game);
    const char *report = checked_report(game, "vega");
    assert_contains(report, french(PHRASE(&REPORT_BESIEGED, 1, "Orion b")));
    assert_contains(report, french(PHRASE(&REPORT_ORDERS_REFUSED, 1)));
    assert_contains(report, "DE_I_1_a VOLER Lyre b");
}

TEST(an_answer_is_advised_only_if_it_would_be_accepted)
{
    g_autoptr(Fixture) game = neighbours("Altaïr", 20);
    fixture_relation(game, "altair", "vega")->offers_alliance = true;
    world_settle(game->world);
    assert_lacks(checked_report(game, "vega"), "ACCEPTER altair");
    fixture_relation(game, "altair", "vega")->at_war = false;
    fixture_relation(game, "vega", "altair")->at_war = false;
    assert_contains(checked_report(game, "vega"), "ACCEPTER altair");
}

TEST(a_setback_follows_its_order)
{
    g_autoptr(Fixture) game =
        fixture_new("stars: [{name: Orion a, x: 0, y: 0, owner: vega}, {name: Orion b, x: 2, y: 0, "
                    "defense: 3}]\n"
                    "detachments: [{owner: vega, star: Orion a, ships: {To: 5}}]\n");
    fixture_play(game, "vega", "DE_I_1_a ATTAQUER Orion b\nFL_I DEFENDRE");
    const char *report = checked_report(game, "vega");
    const char *setback = strstr(report, french(PHRASE(&NEWS_NO_SIEGE_SHIPS, "", "Orion b")));
    assert_non_null(setback);
    assert_true(strstr(report, "DE_I_1_a ATTAQUER Orion b") < setback);
    assert_contains(setback, "FL_I DEFENDRE");
}

TEST(like_events_share_a_sentence)
{
    g_autoptr(Fixture) game = fixture_new(
        "stars: [{name: Orion a, x: 0, y: 0, owner: vega}, {name: Orion b, x: 2, y: 0},\n"
        "        {name: Orion c, x: 0, y: 2}]\n"
        "detachments: [{owner: vega, star: Orion a, ships: {To: 4}}]\n");
    fixture_play(game, "vega", "DE_I_1_a ATTAQUER Orion b 50%\nDE_I_1_a ATTAQUER Orion c 50%");
    assert_contains(checked_report(game, "vega"),
                    french(PHRASE(&NEWS_STAR_SETTLED, "", "Orion b, Orion c", "", 0, 0, "", 2)));
}

TEST(the_map_is_centred_on_home)
{
    g_autoptr(Fixture) game = neighbours("Altaïr", 20);
    g_auto(GStrv) lines = g_strsplit(strstr(checked_report(game, "vega"), " +-"), "\n", -1);
    /* Two rows and four columns a unit, from y = 2 down to y = -2. */
    const char *home = strstr(lines[5], "@a");
    assert_non_null(home);
    ptrdiff_t column = home - lines[5];
    assert_int_equal(home - strchr(lines[5], '|'), strrchr(lines[5], '|') - home);
    assert_memory_equal(home + 12, ".b", 2);
    assert_memory_equal(lines[1] + column, "Xb", 2);
    assert_memory_equal(lines[3] + column - 8, ".c", 2);
}

TEST(names_and_messages_cannot_forge_a_line)
{
    static const char *const forgeries[] = {"DOMAINE vega x", "FL_I ATTAQUER ;", "PAIX altair #",
                                            "TOUR 9 ;", "FIN ;"};
    enum { SHIFTS = 18 };
    for (int shift = 0; shift < SHIFTS * (int)G_N_ELEMENTS(forgeries); shift += 2) {
        const char *forgery = forgeries[shift / SHIFTS];
        g_autofree char *padding = g_strnfill((gsize)(shift % SHIFTS), 'x');
        g_autoptr(Fixture) game =
            neighbours(format_text("%s%s%s", padding, *padding ? " " : "", forgery), 20);
        fixture_orders(game, "altair",
                       format_text("PAIX vega\nMESSAGE vega\nBonjour\nFL_I ATTAQUER\n%s %062d %s\n"
                                   "FIN_MESSAGE",
                                   padding, 0, forgery));
        fixture_play(game, "vega", "DE_I_1_a ATTAQUER Lyre b");
        assert_contains(checked_report(game, "vega"), "> FL_I ATTAQUER\n");
        checked_report(game, "altair");
        check_examples(game, "vega");
    }
}

TEST(huge_numbers_are_printed_whole_within_the_page)
{
    g_autoptr(Fixture) game = neighbours("Altaïr", MAX_SHIPS - 1);
    assert_contains(checked_report(game, "vega"), " 999\u00a0999\u00a0999\u00a0999 ");
    fixture_play(game, "vega", "DE_I_1_a ATTAQUER Lyre b 50%");
    assert_contains(checked_report(game, "vega"), " 500\u00a0000\u00a0000\u00a0000 ");
}

TEST(losses_wider_than_the_page_go_on_below)
{
    g_autoptr(Fixture) game = neighbours("Altaïr", MAX_SHIPS - 1);
    Ships *rival = &fixture_detachment(game, "altair", "Lyre b")->ships;
    *rival = fixture_ships(game, "vega", "Orion a");
    rival->count[SHIP_BA] = MAX_SHIPS - 1;
    world_settle(game->world);
    fixture_play(game, "vega", "DE_I_1_a ATTAQUER Lyre b");
    const char *report = checked_full_report(game, "vega");
    assert_true(game->world->volleys->len > 0);
    EACH (const Volley, volley, game->world->volleys)
        for (int i = 0; i < SHIP_CLASS_COUNT; i++)
            assert_contains(report, french(PHRASE(&REPORT_NOTICE, volley->lost.count[i])));
}

TEST(a_fray_of_many_domains_is_summed_up)
{
    enum { RIVALS = 30 };
    g_autoptr(GString) stars = g_string_new("{name: Orion a, x: 0, y: 0, owner: vega}");
    g_autoptr(GString) forces = g_string_new("{owner: vega, star: Orion a, ships: {Cu: 999}}");
    g_autoptr(GString) wars = g_string_new(NULL);
    for (int i = 0; i < RIVALS; i++) {
        g_string_append_printf(stars, ", {name: Far%c%c a, x: %d, y: 50, owner: r%d}", 'a' + i / 10,
                               'a' + i % 10, i, i);
        g_string_append_printf(forces, ", {owner: r%d, star: Orion a, ships: {To: 2}}", i);
        g_string_append_printf(wars, "GUERRE r%d\n", i);
    }
    g_autoptr(Fixture) game =
        fixture_new("stars: [%s]\ndetachments: [%s]\n", stars->str, forces->str);
    fixture_turn(game);
    assert_contains(checked_full_report(game, "vega"), " r29 ");
    assert_lacks(strstr(checked_report(game, "vega"), " r0 "), " r29 ");
    fixture_play(game, "vega", wars->str);
    const char *report = checked_full_report(game, "vega");
    assert_contains(report, "(r29)");
    assert_contains(checked_report(game, "vega"),
                    french(PHRASE(&REPORT_OTHER_COMBATANTS, RIVALS - 8, "44\u00a0To")));
    assert_contains(checked_report(game, "vega"), "r0, r1, r2");
}

TEST(many_redeployments_share_a_row)
{
    g_autoptr(GString) flights = g_string_new(NULL);
    for (int i = 0; i < 70; i++)
        g_string_append_printf(flights,
                               "- {owner: vega, star: null, destination: Orion %c, arrives: %d, "
                               "order: redeploy, ships: {To: 101}}\n",
                               'a' + i % 2, 1 + i);
    g_autoptr(Fixture) game = fixture_new("stars: [{name: Orion a, x: 0, y: 0, owner: vega},\n"
                                          "        {name: Orion b, x: 2, y: 0, owner: vega}]\n"
                                          "detachments:\n%s",
                                          flights->str);
    const char *row = strstr(checked_report(game, "vega"), french(PHRASE(&REPORT_VARIOUS)));
    assert_non_null(row);
    assert_true(g_regex_match_simple("^\\w+ +\\w+ +7\u00a0070( +-){4} +70 ", row, 0, 0));
}

TEST(reports_and_examples_hold_through_a_game)
{
    g_autoptr(Fixture) game = fixture_generate(200, 4, "whole game");
    game->seats[1].language = LANGUAGE_EN;
    for (int stage = 0; stage < 6 && game->world->victory == VICTORY_NONE; stage++) {
        assert_true(check_examples(game, "p0") + check_examples(game, "p1") >= BUDGET_KINDS);
        play_by_computer(game, 7);
        checked_report(game, "p0");
        checked_report(game, "p1");
        checked_full_report(game, stage % 2 ? "p0" : "p1");
    }
}

TEST(every_kind_of_event_and_setback_has_its_own_sentence)
{
    g_autoptr(Fixture) game = neighbours("Altaïr", 20);
    g_autoptr(View) view = fixture_view(game, "vega");
    g_autoptr(GHashTable) sentences = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < EVENT_KINDS + SETBACK_KINDS; i++) {
        bool is_setback = i >= EVENT_KINDS;
        const Event event = {.kind = is_setback ? EVENT_ORDER_FAILED : (EventKind)i,
                             .other = 1,
                             .star = view->home,
                             .amount = is_setback ? i - EVENT_KINDS : 1,
                             .text = "Lyre"};
        GString *sentence = g_string_new(NULL);
        event_say(sentence, view, &event);
        g_hash_table_add(sentences, g_string_free(sentence, FALSE));
    }
    assert_int_equal(g_hash_table_size(sentences), EVENT_KINDS - 1 + SETBACK_KINDS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_report_explains_the_game_and_later_ones_do_not),
        cmocka_unit_test(sections_come_in_reading_order),
        cmocka_unit_test(both_sides_read_of_a_conquest_in_their_own_language),
        cmocka_unit_test(a_battle_without_loss_and_a_last_turn_are_told),
        cmocka_unit_test(a_siege_and_a_refusal_need_attention),
        cmocka_unit_test(an_answer_is_advised_only_if_it_would_be_accepted),
        cmocka_unit_test(a_setback_follows_its_order),
        cmocka_unit_test(like_events_share_a_sentence),
        cmocka_unit_test(the_map_is_centred_on_home),
        cmocka_unit_test(names_and_messages_cannot_forge_a_line),
        cmocka_unit_test(huge_numbers_are_printed_whole_within_the_page),
        cmocka_unit_test(losses_wider_than_the_page_go_on_below),
        cmocka_unit_test(a_fray_of_many_domains_is_summed_up),
        cmocka_unit_test(many_redeployments_share_a_row),
        cmocka_unit_test(reports_and_examples_hold_through_a_game),
        cmocka_unit_test(every_kind_of_event_and_setback_has_its_own_sentence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
