/* Who gets a link, what it opens, and when it dies. */
#include "web/visitor.h"

#include <string.h>

#include "host/folder/files.h"

#define FRIEND "friend@example.org"

static bool opens(Website *website, const char *link)
{
    HttpStatus status = visit_get(website, link, "/report.json").status;
    assert_true(status == HTTP_OK || status == HTTP_NOT_FOUND);
    return status == HTTP_OK;
}

GAME_TEST(a_link_opens_one_seat_of_one_game)
{
    const char *dir = fixture_game(game);
    g_autoptr(Website) website = website_of(dir, false);
    const char *link = link_of(dir, VEGA);
    assert_int_equal(strspn(token_in(link), "0123456789abcdef"), 32);
    assert_string_equal(visit_get(website, link, "/report.json").body,
                        stellaire_ok("report", dir, "vega", "--format", "json"));
    assert_string_equal(visit_get(website, link_of(dir, ALTAIR), "/report.json").body,
                        stellaire_ok("report", dir, "altair", "--format", "json"));
    /* The same name, seed and passwords. */
    assert_false(opens(website, link_of(fixture_game(game), VEGA)));
    assert_false(opens(website, format_text("%.*s", (int)strlen(link) - 1, link)));
    assert_false(opens(website, format_text("%s0", link)));
    assert_false(opens(website, "/trial/"));
    assert_answer(visit_get(website, "/trial/0123", "?language=en"), HTTP_NOT_FOUND,
                  "opens no seat");
}

TEST(the_command_prints_the_link_of_a_person)
{
    const char *dir = fixture_game(cli_games[0]);
    const char *link = link_of(dir, VEGA);
    assert_string_equal(stellaire_ok("player", dir, "link", "vega"),
                        format_text("http://127.0.0.1:8080%s\n", link));
    write_file(path_in(dir, SETTINGS_FILE), "web: {url: 'https://club.example.org/play/'}");
    assert_string_equal(stellaire_ok("player", dir, "link", "vega"),
                        format_text("https://club.example.org/play%s\n", link));
    stellaire_ok("player", dir, "computer", "vega");
    assert_refused(stellaire("player", dir, "link", "vega"), 1, "no person plays vega");
    write_file(path_in(dir, SETTINGS_FILE), "web: {url: club.example.org}");
    assert_refused(stellaire("player", dir, "link", "altair"), 1, "such as https://");
}

TEST(any_name_of_a_game_fits_in_a_link)
{
    NewGame new_game = fixture_new_game(cli_games[0]);
    new_game.name = "../Été ?#% Заря";
    const char *dir = fixture_create(&new_game);
    g_autoptr(Website) website = website_of(dir, false);
    assert_true(g_str_has_prefix(link_of(dir, VEGA), "/---ete-----%D0%B7"));
    assert_true(opens(website, link_of(dir, VEGA)));
}

TEST(a_link_dies_with_its_password_or_its_holder)
{
    const char *dir = fixture_game(cli_games[0]);
    g_autoptr(Website) website = website_of(dir, false);
    const char *link = link_of(dir, VEGA), *other = link_of(dir, ALTAIR);
    stellaire_ok("player", dir, "set", "vega", "--name", "Lyra");
    assert_true(opens(website, link));
    static const char *const changes[] = {"password", "replace", "computer"};
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        link = link_of(dir, VEGA);
        assert_true(opens(website, link));
        stellaire_ok("player", dir, changes[i], "vega");
        assert_false(opens(website, link));
        assert_int_equal(visit_post(website, link, "/orders", "x").status, HTTP_NOT_FOUND);
    }
    assert_true(opens(website, other));
}

TEST(a_substitute_has_his_own_link_for_his_term)
{
    Season post = post_open(fixture_game(cli_games[0]), DAILY WEB);
    appoint_substitute(post.dir, VEGA, FRIEND, 2);
    g_autoptr(Website) website = website_of(post.dir, false);
    const char *own = link_of(post.dir, VEGA), *lent = substitute_link_of(post.dir, VEGA);
    assert_answer(visit_post(website, lent, "/orders", fixture_orders(post.dir, VEGA)), HTTP_OK,
                  "by the substitute");
    assert_string_equal(post_tick(&post), "vega:receipt friend:receipt");
    assert_answer(visit_post(website, lent, "/orders", "TURN 3\nx"), HTTP_CONFLICT, "up to turn 2");
    post_next_turn(&post);
    assert_contains(post_last_body(&post, FRIEND), lent);
    assert_lacks(post_last_body(&post, FRIEND), own);
    assert_true(opens(website, lent));
    fixture_play(post.dir, 1);
    assert_false(opens(website, lent));
    assert_true(opens(website, own));
}

GAME_TEST(the_welcome_the_report_and_the_reminder_carry_it)
{
    Season post = post_open(fixture_game(game), DAILY WEB);
    const char *line = format_text("\n" WEB_URL "%s\n", link_of(post.dir, VEGA));
    assert_contains(post_last_body(&post, VEGA_MAIL), line);
    assert_lacks(post_last_body(&post, ALTAIR_MAIL), line);
    stellaire_ok("player", post.dir, "password", "vega");
    fixture_sql(post.dir, "DELETE FROM mail_out WHERE state = 'queued' AND enclosure = 'report'");
    assert_string_equal(post_tick(&post), "vega:welcome");
    line = format_text("\n" WEB_URL "%s\n", link_of(post.dir, VEGA));
    assert_contains(post_last_body(&post, VEGA_MAIL), line);
    post.now = post_deadline(&post) - 60;
    assert_contains(post_tick(&post), "vega:reminder");
    assert_contains(post_last_body(&post, VEGA_MAIL), line);

    post_configure(&post, DAILY);
    post_next_turn(&post);
    assert_lacks(post_last_body(&post, VEGA_MAIL), token_in(link_of(post.dir, VEGA)));
}

GAME_TEST(no_file_holds_it_but_the_mail_that_carries_it)
{
    Season post = post_open(fixture_game(game), DAILY WEB);
    g_autoptr(Website) website = website_of(post.dir, false);
    const char *link = link_of(post.dir, VEGA);
    const char *pasted = format_text("%s\n" WEB_URL "%s", fixture_orders(post.dir, VEGA), link);
    assert_int_equal(visit_post(website, link, "/orders", pasted).status, HTTP_OK);
    post_next_turn(&post);
    g_autoptr(ParsedMail) mail = post_last(&post, VEGA_MAIL);
    assert_contains(mail->body, link);
    stellaire_ok("site", post.dir, path_in(post.dir, "site"));
    write_file(path_in(post.dir, "page.html"),
               stellaire_ok("report", post.dir, "vega", "--format", "html"));
    write_file(path_in(post.dir, "served.html"), visit_get(website, link, "").body);
    write_file(path_in(post.dir, "export.yaml"), stellaire_ok("export", post.dir));
    assert_true(path_remove(path_in(post.dir, "outbox"), NULL));
    Outcome found =
        run_program(NULL, (const char *const[]){"grep", "-rl", token_in(link), post.dir, NULL});
    assert_string_equal(found.out, "");
    assert_int_equal(found.status, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_opens_one_seat_of_one_game),
        cmocka_unit_test(the_command_prints_the_link_of_a_person),
        cmocka_unit_test(any_name_of_a_game_fits_in_a_link),
        cmocka_unit_test(a_link_dies_with_its_password_or_its_holder),
        cmocka_unit_test(a_substitute_has_his_own_link_for_his_term),
        cmocka_unit_test(the_welcome_the_report_and_the_reminder_carry_it),
        cmocka_unit_test(no_file_holds_it_but_the_mail_that_carries_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
