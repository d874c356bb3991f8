/* All that players and the game master can do besides giving orders. */
#include "mail/post.h"

#include <string.h>

#include "base/resource.h"
#include "catalogs/request.h"
#include "host/orders/order_check.h"
#include "mail/requests/request.h"

#define NEWCOMER "new@example.net"
#define FRIEND "friend@example.net"

static const char *game_with_open_seats(const Game *game, int32_t count)
{
    NewGame new_game = fixture_new_game(game);
    new_game.computers = 0;
    new_game.open_seats = count;
    new_game.stars *= 2;
    return fixture_create(&new_game);
}

/* The ready block that came with the last mail to an address, with these lines in it. */
static const char *filled_block(const Season *post, const char *to, const char *lines)
{
    g_autoptr(ParsedMail) parsed = post_last(post, to);
    const char *block = parsed->attachments[0];
    assert_non_null(block);
    const char *end = g_strrstr_len(block, (gssize)strlen(block) - 1, "\n");
    return format_text("%.*s\n%s%s", (int)(end - block), block, lines, end);
}

GAME_TEST(a_stranger_signs_up_and_plays_from_his_welcome)
{
    Season post = post_open(game_with_open_seats(game, 1), DAILY);
    assert_int_equal(post_deadline(&post), 0);
    assert_string_equal(post_write(&post, NEWCOMER, "Help!\n"), "new:help");
    assert_string_equal(post_write(&post, NEWCOMER, "\nJoin Ligue d’Éridan\n\n-- \nme"),
                        "new:confirm");
    const char *confirmation = post_confirmation(&post, NEWCOMER);
    post_write(&post, NEWCOMER, post_last_body(&post, NEWCOMER));
    post_write(&post, FRIEND, confirmation);
    assert_string_equal(post_write(&post, NEWCOMER, "CONFIRM 12345\n"), "new:answer");
    assert_contains(stellaire_ok("player", post.dir), ", open, ");

    assert_string_equal(post_write(&post, NEWCOMER, confirmation),
                        "new:welcome vega:report altair:report new:report");
    assert_contains(stellaire_ok("player", post.dir),
                    "eridan: Ligue d’Éridan, person, en, " NEWCOMER);
    assert_true(post_deadline(&post) > post.now);
    assert_contains(fixture_report(post.dir, 0, "eridan"), "Éridan");
    assert_string_equal(
        post_write(&post, NEWCOMER, filled_block(&post, NEWCOMER, fixture_orders(post.dir, 2))),
        "new:receipt");
    post_write(&post, FRIEND, "JOIN\n");
    assert_contains(post_last_body(&post, FRIEND), "waiting");
    post_next_turn(&post);
    assert_int_equal(fixture_source(post.dir, 2), SOURCE_MAIL);
    stellaire_ok("verify", post.dir);
}

GAME_TEST(a_sign_up_is_in_the_language_of_its_keyword)
{
    Season post = post_open(game_with_open_seats(game, 2), DAILY);
    Language language = game->languages[0] == LANGUAGE_EN ? game->languages[1] : game->languages[0];
    post_drop(&post, post_mail(&post, NEWCOMER,
                               format_text("Subject: %s\n", REQUEST_JOIN.text[language]), "", 0));
    post_tick(&post);
    assert_string_equal(post_write(&post, NEWCOMER, post_confirmation(&post, NEWCOMER)),
                        "new:welcome new:report");
    assert_contains(stellaire_ok("player", post.dir),
                    format_text("%s, " NEWCOMER, language_codes[language]));
    post_write(&post, NEWCOMER, "JOIN Again\n");
    assert_string_equal(post_outcome(&post), "request address_taken");

    assert_int_equal(post_deadline(&post), 0);
    stellaire_ok("resume", post.dir);
    assert_string_equal(post_tick(&post), "vega:report altair:report new:report");
    post_next_turn(&post);
    assert_int_equal(fixture_turn(post.dir), 1);
}

TEST(keywords_are_read_as_people_type_them)
{
    static const char *const typed[] = {"aide",         "Règles.", "*REGLES*", "« mot de passe »",
                                        "MOT_DE_PASSE", "Отчет 3", "помощь",   "rapport\u00A03"};
    for (size_t i = 0; i < G_N_ELEMENTS(typed); i++) {
        g_autofree char *body = g_strdup(typed[i]);
        g_autoptr(Request) request = request_of_mail(&(ParsedMail){.body = body, .subject = body},
                                                     &(Folder){.setup.name = "trial"});
        assert_non_null(request);
    }
    static const char *const prose[] = {"Help me please", "> HELP", "[trial] Report of turn 3"};
    for (size_t i = 0; i < G_N_ELEMENTS(prose); i++) {
        g_autofree char *body = g_strdup(prose[i]);
        assert_null(request_of_mail(&(ParsedMail){.body = body, .subject = body},
                                    &(Folder){.setup.name = "trial"}));
    }
}

GAME_TEST(rules_password_and_past_reports_come_to_the_registered_address)
{
    Season post = post_open(fixture_game(game), DAILY);
    post_next_turn(&post);
    assert_string_equal(
        post_write(&post, VEGA_MAIL,
                   "PASSWORD\n\nThe password on your\nDOMAIN line is wrong.\nSorry\n"),
        "vega:password master:words vega:answer");
    post_write(&post, VEGA_MAIL, "PASSWORD\n");
    assert_contains(post_last_body(&post, VEGA_MAIL), "vega7pass");
    assert_string_equal(post_write(&post, FRIEND, vega_block("REPORT 0")), "vega:report");
    assert_string_equal(post_last_body(&post, VEGA_MAIL),
                        stellaire_ok("report", post.dir, "vega", "--turn", "0"));
    const char *full = stellaire_ok("report", post.dir, "vega", "--turn", "0", "--full");
    assert_string_equal(post_write(&post, FRIEND, vega_block("Отчет 0 полный")), "vega:report");
    assert_string_equal(post_last_body(&post, VEGA_MAIL), full);
    assert_string_equal(post_write(&post, VEGA_MAIL, "Rapport complet\n"), "vega:report");
    assert_contains(post_last_body(&post, VEGA_MAIL),
                    stellaire_ok("report", post.dir, "vega", "--full"));
    post_write(&post, VEGA_MAIL, "REPORT 2\n");
    assert_string_equal(post_outcome(&post), "request bad_number");
    post_write(&post, VEGA_MAIL, "RESIGN\n");
    assert_string_equal(post_outcome(&post), "request needs_password");

    assert_string_equal(post_write(&post, VEGA_MAIL, "RULES\n"), "vega:rules");
    g_autoptr(ParsedMail) rules = post_last(&post, VEGA_MAIL);
    assert_non_null(rules->attachments[0]);
    const char *manual = resource_text(format_text("docs/%s/manual.en.md", game->name));
    assert_contains(rules->attachments[0], format_text("%.*s", (int)strcspn(manual, "\n"), manual));
    assert_contains(rules->attachments[0], g_strrstr(manual, "\n## "));
    assert_lacks(rules->attachments[0], "<!--");
}

GAME_TEST(a_report_is_the_body_with_the_block_and_the_page_attached)
{
    Season post = post_open(fixture_game(game), DAILY);
    post_write(&post, VEGA_MAIL, vega_block("html non"));
    assert_string_equal(post_next_turn(&post), "vega:report altair:report master:digest");
    g_autoptr(ParsedMail) report = post_last(&post, ALTAIR_MAIL);
    assert_true(g_str_has_suffix(report->body, fixture_report(post.dir, 1, "altair")));
    assert_lacks(report->body, "altair7pass");
    assert_string_equal(report->attachments[0],
                        read_file(path_in(post.dir, "reports/0001/altair.orders.txt")));
    assert_contains(post_last_raw(&post, ALTAIR_MAIL), "Content-Type: text/html");
    assert_lacks(post_last_raw(&post, VEGA_MAIL), "Content-Type: text/html");
}

GAME_TEST(a_player_changes_language)
{
    Season post = post_open(fixture_game(game), DAILY);
    post_write(&post, ALTAIR_MAIL, block_of("altair", "altair7pass", "LANGUAGE xx"));
    assert_string_equal(post_outcome(&post), "request bad_language");
    post_write(&post, ALTAIR_MAIL, block_of("altair", "altair7pass", "LANGUAGE EN"));
    assert_contains(read_file(path_in(post.dir, "reports/0000/altair.orders.txt")),
                    "\nDOMAIN altair");
}

GAME_TEST(odds_come_by_mail_where_the_game_has_them)
{
    Season post = post_open(fixture_game(game), DAILY);
    post_write(&post, VEGA_MAIL, "ODDS nonsense\n");
    assert_string_equal(post_outcome(&post), game->odds ? "request bad_odds" : "request no_odds");
    if (!g_str_equal(game->name, "empire"))
        return;
    assert_string_equal(post_write(&post, VEGA_MAIL, "ODDS 10 To vs 2 Es\n"), "vega:answer");
    assert_string_equal(post_outcome(&post), "request");
    assert_contains(post_last_body(&post, VEGA_MAIL), "%");
}

GAME_TEST(an_address_is_confirmed_from_the_new_and_announced_to_the_old)
{
    Season post = post_open(fixture_game(game), DAILY);
    assert_string_equal(
        post_write(&post, VEGA_MAIL, vega_block("ADDRESS " NEWCOMER "<mailto:" NEWCOMER ">")),
        "new:confirm vega:answer");
    post_write(&post, VEGA_MAIL, post_confirmation(&post, NEWCOMER));
    assert_string_equal(post_outcome(&post), "request bad_code");
    assert_string_equal(post_write(&post, NEWCOMER, post_confirmation(&post, NEWCOMER)),
                        "vega:address new:answer");
    assert_string_equal(post_next_turn(&post), "new:report altair:report master:digest");
    assert_string_equal(post_write(&post, VEGA_MAIL, "PASSWORD\n"), "");
}

TEST(an_address_may_be_neither_an_opponents_nor_a_header_nor_late)
{
    Season post = post_open(fixture_game(cli_games[0]), DAILY);
    post_write(&post, VEGA_MAIL, vega_block("ADDRESS a@example.org,b@example.org"));
    assert_string_equal(post_outcome(&post), "request bad_address");
    post_write(&post, VEGA_MAIL, vega_block("ADDRESS " ALTAIR_MAIL));
    post_write(&post, ALTAIR_MAIL, post_confirmation(&post, ALTAIR_MAIL));
    assert_string_equal(post_outcome(&post), "request address_taken");
    post_write(&post, VEGA_MAIL, vega_block("ADDRESS " NEWCOMER));
    post.now += 8 * (int64_t)DAY;
    post_write(&post, NEWCOMER, post_confirmation(&post, NEWCOMER));
    assert_string_equal(post_outcome(&post), "request bad_code");
    assert_contains(stellaire_ok("player", post.dir), VEGA_MAIL);
}

GAME_TEST(the_regent_plays_for_one_who_is_away_and_he_is_not_reminded)
{
    Season post = post_open(fixture_game(game), DAILY);
    post_write(&post, VEGA_MAIL, vega_block("ABSENCE 1"));
    post.now = post_deadline(&post) - HOUR;
    assert_string_equal(post_tick(&post), "altair:reminder");
    post_next_turn(&post);
    assert_int_equal(fixture_source(post.dir, VEGA), SOURCE_REGENT);
    post.now = post_deadline(&post) - HOUR;
    assert_string_equal(post_tick(&post), "vega:reminder altair:reminder");
}

/* Gives his password. */
static const char *appoint_friend(Season *post, int turns)
{
    post_write(post, VEGA_MAIL, vega_block(format_text("SUBSTITUTE " FRIEND " %d", turns)));
    assert_string_equal(post_write(post, FRIEND, post_confirmation(post, FRIEND)),
                        "friend:welcome friend:report vega:substitute");
    return fixture_sql(post->dir, "SELECT password FROM substitutes");
}

GAME_TEST(a_substitute_plays_with_his_own_password_until_it_expires)
{
    Season post = post_open(fixture_game(game), DAILY);
    const char *password = appoint_friend(&post, 2);
    const char *block = filled_block(&post, FRIEND, fixture_orders(post.dir, VEGA));
    assert_lacks(block, "vega7pass");
    assert_string_equal(post_write(&post, FRIEND, block), "friend:receipt vega:receipt");
    post_write(&post, FRIEND, "PASSWORD\n");
    assert_lacks(post_last_body(&post, FRIEND), "vega7pass");
    post_write(&post, FRIEND, block_of("vega", password, "ADDRESS " FRIEND));
    assert_string_equal(post_outcome(&post), "request not_for_substitute");
    post_write(&post, FRIEND, block_of("vega", password, "TURN 3\nx"));
    assert_string_equal(post_outcome(&post), "refused past_mandate");

    assert_string_equal(post_next_turn(&post),
                        "vega:report friend:report altair:report master:digest");
    assert_string_equal(post_next_turn(&post),
                        "friend:substitute vega:report altair:report master:digest");
    assert_string_equal(post_write(&post, FRIEND, block_of("vega", password, "x")), "");
    assert_string_equal(post_held(&post, VEGA, 3), "");
}

TEST(a_substitute_can_be_dismissed)
{
    Season post = post_open(fixture_game(cli_games[0]), DAILY);
    const char *password = appoint_friend(&post, 5);
    assert_string_equal(post_write(&post, VEGA_MAIL, vega_block("remplacant non")),
                        "friend:substitute vega:answer");
    assert_string_equal(post_write(&post, FRIEND, block_of("vega", password, "REPORT")), "");
}

GAME_TEST(resigning_needs_a_confirmation)
{
    Season post = post_open(fixture_game(game), DAILY);
    assert_string_equal(post_write(&post, VEGA_MAIL, vega_orders(&post, "RESIGN")),
                        "vega:confirm vega:receipt");
    const char *code = fixture_sql(post.dir, "SELECT code FROM confirmations");
    assert_string_equal(post_write(&post, VEGA_MAIL, format_text("CONFIRM %s\n", code)),
                        "master:players vega:answer");
    assert_string_equal(post_write(&post, VEGA_MAIL, vega_block("REPORT")), "");
    assert_string_equal(post_next_turn(&post), "altair:report master:digest");
    assert_int_equal(fixture_source(post.dir, VEGA), SOURCE_COMPUTER);
}

static bool vega_knows_altair(const char *dir)
{
    g_autoptr(Folder) folder = fixture_open(dir, ACCESS_READ);
    g_autoptr(LoadedState) loaded = loaded_state_load(folder, folder->latest, NULL);
    g_autoptr(OrderCheck) check = order_check_open(loaded, VEGA);
    return folder->game->knows(check->view, ALTAIR);
}

#define LETTER(to) "MESSAGE " to " NOW\nPeace?\nDOMAIN deneb x\nEND_MESSAGE"

GAME_TEST(a_letter_goes_only_to_a_known_seat)
{
    Season post = post_open(fixture_game(game), DAILY);
    assert_string_equal(post_write(&post, VEGA_MAIL, vega_block(LETTER("altair"))),
                        vega_knows_altair(post.dir) ? "altair:letter vega:answer" : "vega:answer");
    post_write(&post, VEGA_MAIL, vega_block(LETTER("nobody")));
    assert_string_equal(post_outcome(&post), "request letter_unknown");
}

TEST(a_letter_shows_neither_address_and_reads_as_no_order)
{
    const char *dir = path_in(scratch_folder(), "trial");
    stellaire_ok("new", dir, "--from", path_in(SOURCE_DIR, "tests/mail/neighbours.yaml"));
    Season post = post_open(dir, DAILY);
    assert_string_equal(post_write(&post, VEGA_MAIL, vega_block(LETTER("Altair"))),
                        "altair:letter vega:answer");
    assert_contains(post_last_body(&post, ALTAIR_MAIL), "| Peace?\n| DOMAIN deneb x\n");
    assert_lacks(post_last_raw(&post, ALTAIR_MAIL), VEGA_MAIL);
    assert_lacks(post_last_raw(&post, ALTAIR_MAIL), "@client");
    assert_lacks(post_last_raw(&post, VEGA_MAIL), ALTAIR_MAIL);
    assert_string_equal(post_held(&post, VEGA, 1), "");
}

GAME_TEST(a_replaced_player_loses_everything)
{
    /* Weekly, so that no deadline is put off for the newcomer, whatever the hour. */
    Season post =
        post_open(fixture_game(game), "schedule: {days: monday, hour: '20:00', zone: UTC}\n");
    appoint_friend(&post, 5);
    post_write(&post, VEGA_MAIL, vega_orders(&post, "TURN 2"));
    post_write(&post, VEGA_MAIL, vega_block("ADDRESS old@example.net"));
    const char *pending = post_confirmation(&post, "old@example.net");
    stellaire_ok("turn", post.dir);
    stellaire_ok("player", post.dir, "replace", "vega", NEWCOMER, "--name", "Нова");
    assert_string_equal(
        post_write(&post, "old@example.net", pending),
        "altair:report master:digest friend:substitute vega:unseated new:welcome new:report");
    assert_string_equal(post_held(&post, VEGA, 2), "");
    assert_string_equal(post_write(&post, VEGA_MAIL, vega_block("REPORT")), "");
    assert_contains(fixture_report(post.dir, 1, "vega"), "Нова");
}

TEST(the_game_master_adds_changes_and_removes_players)
{
    Season post = post_open(game_with_open_seats(cli_games[0], 1), DAILY);
    assert_refused(stellaire("player", post.dir, "add", VEGA_MAIL), 1, "already gets");
    assert_refused(stellaire("player", post.dir, "add", "a b"), 2, "bare address");
    assert_refused(stellaire("player", post.dir, "set"), 2, "usage");
    assert_refused(stellaire("player", post.dir, "computer", "vegga"), 1, "vega");
    assert_contains(stellaire_ok("player", post.dir, "add", NEWCOMER, "--name", "Orion"), "orion:");
    assert_refused(stellaire("player", post.dir, "add", FRIEND), 1, "no seat is open");
    post_tick(&post);

    stellaire_ok("player", post.dir, "set", "altair", "--email", FRIEND);
    stellaire_ok("player", post.dir, "password", "vega");
    assert_contains(stellaire_ok("player", post.dir, "computer", "orion"), "computer");
    assert_string_equal(post_tick(&post), "altair:address vega:welcome vega:report new:unseated");
    post_write(&post, VEGA_MAIL, vega_block("x"));
    assert_string_equal(post_outcome(&post), "wrong_password wrong_password");
    assert_string_equal(post_write(&post, FRIEND, "REPORT\n"), "friend:report");
}

TEST(a_request_may_follow_a_greeting_or_a_quote)
{
    Season post = post_open(game_with_open_seats(cli_games[0], 1), DAILY);
    assert_string_equal(post_write(&post, NEWCOMER, "Bonjour à tous,\n\nINSCRIPTION Lyre\n\nZoé\n"),
                        "new:confirm");
    const char *confirmation = post_confirmation(&post, NEWCOMER);
    const char *quote =
        format_text("On Monday, the game wrote:\n> Reply with:\n> %s>\n", confirmation);
    assert_string_equal(post_write(&post, NEWCOMER, format_text("Yes!\n\n%s", quote)),
                        "new:refusal");
    assert_string_equal(post_outcome(&post), "unattributed unconfirmed");
    assert_string_equal(post_confirmation(&post, NEWCOMER), confirmation);
    assert_string_equal(post_write(&post, NEWCOMER, post_last_body(&post, NEWCOMER)),
                        "new:refusal");
    assert_contains(post_write(&post, NEWCOMER, format_text("%s\n%s", quote, confirmation)),
                    "new:welcome");
}

TEST(a_request_hides_no_wrong_password)
{
    Season post = post_open(fixture_game(cli_games[0]), DAILY);
    post_write(&post, FRIEND, "HELP\nDOMAIN vega guess\nRESIGN\n");
    assert_string_equal(post_outcome(&post), "wrong_password wrong_password");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stranger_signs_up_and_plays_from_his_welcome),
        cmocka_unit_test(a_sign_up_is_in_the_language_of_its_keyword),
        cmocka_unit_test(keywords_are_read_as_people_type_them),
        cmocka_unit_test(rules_password_and_past_reports_come_to_the_registered_address),
        cmocka_unit_test(a_report_is_the_body_with_the_block_and_the_page_attached),
        cmocka_unit_test(a_player_changes_language),
        cmocka_unit_test(odds_come_by_mail_where_the_game_has_them),
        cmocka_unit_test(an_address_is_confirmed_from_the_new_and_announced_to_the_old),
        cmocka_unit_test(an_address_may_be_neither_an_opponents_nor_a_header_nor_late),
        cmocka_unit_test(the_regent_plays_for_one_who_is_away_and_he_is_not_reminded),
        cmocka_unit_test(a_substitute_plays_with_his_own_password_until_it_expires),
        cmocka_unit_test(a_substitute_can_be_dismissed),
        cmocka_unit_test(resigning_needs_a_confirmation),
        cmocka_unit_test(a_letter_goes_only_to_a_known_seat),
        cmocka_unit_test(a_letter_shows_neither_address_and_reads_as_no_order),
        cmocka_unit_test(a_replaced_player_loses_everything),
        cmocka_unit_test(the_game_master_adds_changes_and_removes_players),
        cmocka_unit_test(a_request_may_follow_a_greeting_or_a_quote),
        cmocka_unit_test(a_request_hides_no_wrong_password),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
