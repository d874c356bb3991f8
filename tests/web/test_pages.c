/* What GET gives, to a player and to anybody, and what other sites are refused. */
#include "web/visitor.h"

#include "base/array.h"
#include "host/folder/files.h"

static const char *const private_pages[] = {
    "", "/", "?turn=0", "?page=letters", "/report.json", "/report.json?turn=0"};
static const char *const public_pages[] = {"/", "/trial/", "/trial/rules.html"};

static const char *neighbours(void)
{
    return fixture_create(&(NewGame){.path = path_in(scratch_folder(), "trial"),
                                     .scenario_file = SOURCE_DIR "/tests/mail/neighbours.yaml"});
}

GAME_TEST(the_page_has_the_deadline_and_earlier_turns)
{
    Season post = post_open(fixture_game(game), DAILY);
    g_autoptr(Website) website = website_of(post.dir, false);
    const char *link = link_of(post.dir, VEGA);
    post_next_turn(&post);
    Answer page = visit_get(website, link, "");
    assert_answer(page, HTTP_OK, "Orders for turn 2 are due by");
    assert_contains(page.body, "href=\"?turn=0\"");
    assert_contains(page.body, "id=send");
    assert_lacks(page.body, "id=password");
    page = visit_get(website, link, "?turn=0");
    assert_answer(page, HTTP_OK, "an earlier turn");
    assert_lacks(page.body, "id=send");
    assert_lacks(page.body, "<form");
    assert_string_equal(
        visit_get(website, link, "/report.json?turn=0").body,
        stellaire_ok("report", post.dir, "vega", "--turn", "0", "--format", "json"));
    assert_answer(visit_get(website, link, "?turn=2"), HTTP_NOT_FOUND, "turns 0 to 1");
    assert_answer(visit_get(website, link, "/report.json?turn=-1"), HTTP_NOT_FOUND, "\"error\"");
    stellaire_ok("pause", post.dir);
    assert_contains(visit_get(website, link, "").body, "The game is paused");
}

GAME_TEST(a_get_changes_nothing)
{
    Season post = post_open(fixture_game(game), DAILY);
    g_autoptr(Website) website = website_of(post.dir, true);
    const char *link = link_of(post.dir, VEGA);
    fixture_file(post.dir, "vega.txt", fixture_orders(post.dir, VEGA), 0);
    const char *before = fixture_listing(post.dir);
    EACH_IN (const char *const, page, private_pages, G_N_ELEMENTS(private_pages))
        assert_int_equal(visit_get(website, link, *page).status, HTTP_OK);
    EACH_IN (const char *const, page, public_pages, G_N_ELEMENTS(public_pages))
        assert_int_equal(visit_get(website, *page, "").status, HTTP_OK);
    assert_int_equal(visit_get(website, link, "/orders").status, HTTP_METHOD_NOT_ALLOWED);
    assert_int_equal(visit_get(website, link, "?turn=0&orders=x&page=check").status, HTTP_OK);
    assert_string_equal(fixture_listing(post.dir), before);
}

static void check_letters(const char *dir)
{
    Season post = post_open(dir, DAILY);
    g_autoptr(Website) website = website_of(dir, false);
    fixture_file(dir, "vega.txt", "MESSAGE altair\nPeace <b>now</b>?\nEND_MESSAGE", 0);
    post_next_turn(&post);
    fixture_file(dir, "altair.txt", "MESSAGE Vega\nNever.\nEND_MESSAGE", 0);
    post_next_turn(&post);
    post_write(&post, ALTAIR_MAIL,
               block_of("altair", "altair7pass", "MESSAGE vega NOW\nOr maybe.\nEND_MESSAGE"));
    fixture_file(dir, "altair.txt", "MESSAGE vega\nNot yet sent.\nEND_MESSAGE", 0);
    const char *page = visit_get(website, link_of(dir, VEGA), "?page=letters").body;
    assert_true(
        g_regex_match_simple("Never.*Peace &lt;b&gt;now.*Or maybe", page, G_REGEX_DOTALL, 0));
    assert_lacks(page, "Not yet sent");
    assert_contains(visit_get(website, link_of(dir, ALTAIR), "?page=letters").body, "Peace");
    stellaire_ok("player", dir, "replace", "vega", "new@example.org");
    assert_lacks(visit_get(website, link_of(dir, VEGA), "?page=letters").body, "Or maybe");
}

TEST(a_player_reads_his_letters_of_all_turns)
{
    check_letters(neighbours());
    const char *dir = fixture_game(cli_games[1]);
    fixture_play(dir, 1);
    check_letters(dir);
}

GAME_TEST(the_public_pages_are_those_of_the_site_and_follow_the_game)
{
    NewGame new_game = fixture_new_game(game);
    new_game.computers = 0;
    new_game.open_seats = 1;
    const char *dir = fixture_create(&new_game), *site = path_in(scratch_folder(), "site");
    write_file(path_in(dir, SETTINGS_FILE), "public_address: join@example.org");
    g_autoptr(Website) website = website_of(dir, false);
    Answer root = visit(website, (HttpRequest){.path = "/", .languages = "de-CH, en;q=0.9, fr"});
    assert_answer(root, HTTP_OK, "1 seat out of 3 is free");
    assert_contains(root.body, "mailto:join@example.org");
    assert_contains(root.body, "href=\"trial/\"");
    assert_string_equal(visit_get(website, "/trial", "").location, "trial/");
    for (int change = 0; change < 3; change++) {
        if (change == 1)
            stellaire_ok("player", dir, "add", "--name", "Orion");
        if (change == 2)
            fixture_play(dir, 1);
        stellaire_ok("site", dir, site);
        assert_string_equal(visit_get(website, "/trial/", "").body,
                            read_file(path_in(site, "index.html")));
    }
    assert_string_equal(visit_get(website, "/trial/rules.html", "").body,
                        read_file(path_in(site, "rules.html")));
}

TEST(a_finished_game_is_read_and_takes_no_orders)
{
    const char *dir = fixture_finished_game(cli_games[1]);
    g_autoptr(Website) website = website_of(dir, true);
    Answer page = visit_get(website, link_of(dir, VEGA), "");
    assert_answer(page, HTTP_OK, "Your game has ended");
    assert_lacks(page.body, "id=send");
    assert_answer(visit_post(website, link_of(dir, VEGA), "/orders", "x"), HTTP_CONFLICT,
                  "is over");
    page = visit_get(website, "/trial/", "?language=en");
    assert_answer(page, HTTP_OK, "The game ended");
    assert_lacks(page.body, "href=\"reports/");
    assert_lacks(page.body, "href=\"record.json");
}

TEST(no_path_reaches_a_file)
{
    static const char *const paths[] = {"/game.db",
                                        "/trial/game.db",
                                        "/trial/game.yaml",
                                        "/trial/reports/0000/vega.txt",
                                        "/trial/../trial/game.db",
                                        "/trial/%2e%2e%2fgame.db",
                                        "//",
                                        "trial/",
                                        "/other/"};
    const char *dir = fixture_game(cli_games[0]);
    g_autoptr(Website) website = website_of(dir, false);
    EACH_IN (const char *const, path, paths, G_N_ELEMENTS(paths)) {
        assert_int_equal(visit_get(website, *path, "").status, HTTP_NOT_FOUND);
        assert_int_equal(visit_get(website, link_of(dir, VEGA), *path).status, HTTP_NOT_FOUND);
    }
}

TEST(another_site_can_neither_read_nor_post)
{
    static const struct {
        const char *host, *origin;
        HttpStatus status;
    } cases[] = {
        {"127.0.0.1:8080", "http://127.0.0.1:8080", HTTP_OK},
        {"localhost:8080", "http://localhost:8080", HTTP_OK},
        {"[::1]:8080", NULL, HTTP_OK},
        {WEB_HOST, WEB_URL, HTTP_OK},
        {"127.0.0.1:8080", WEB_URL ":443", HTTP_OK},
        {"other.example", NULL, HTTP_MISDIRECTED},
        {"other.example:8080", "http://other.example:8080", HTTP_MISDIRECTED},
        {"localhost.other.example", NULL, HTTP_MISDIRECTED},
        {"other.example@localhost", NULL, HTTP_MISDIRECTED},
        {"", NULL, HTTP_MISDIRECTED},
        {"127.0.0.1:8080", "https://other.example", HTTP_FORBIDDEN},
        {"127.0.0.1:8080", "http://127.0.0.1:8081", HTTP_FORBIDDEN},
        {"127.0.0.1:8080", "null", HTTP_FORBIDDEN},
        {WEB_HOST, "http://" WEB_HOST, HTTP_FORBIDDEN},
        {WEB_HOST, WEB_URL ".other.example", HTTP_FORBIDDEN},
    };
    const char *dir = fixture_game(cli_games[1]);
    write_file(path_in(dir, SETTINGS_FILE), WEB);
    const char *link = link_of(dir, VEGA);
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(cases); i++) {
        g_autoptr(Website) website = website_of(dir, i % 2 == 1);
        HttpStatus status = cases[i / 2].status;
        HttpRequest request = {
            .path = link, .host = cases[i / 2].host, .origin = cases[i / 2].origin};
        assert_int_equal(visit(website, request).status, status);
        request.path = "/";
        assert_int_equal(visit(website, request).status == HTTP_MISDIRECTED,
                         status == HTTP_MISDIRECTED);
        const char *before = fixture_listing(dir);
        request.method = METHOD_POST;
        request.path = format_text("%s/orders", link);
        assert_int_equal(visit(website, request).status, status);
        if (status != HTTP_OK)
            assert_string_equal(fixture_listing(dir), before);
    }
}

TEST(it_keeps_serving_through_a_rollback_and_a_restore)
{
    const char *dir = fixture_game(cli_games[0]), *copy = path_in(scratch_folder(), "backup.db");
    g_autoptr(Website) website = website_of(dir, false);
    const char *link = link_of(dir, VEGA);
    fixture_play(dir, 1);
    stellaire_ok("backup", dir, copy);
    fixture_play(dir, 2);
    assert_contains(visit_get(website, link, "").body, "action=\"?turn=4\"");
    stellaire_ok("rollback", dir, "--to", "2");
    assert_contains(visit_get(website, link, "").body, "action=\"?turn=3\"");

    assert_true(path_remove(path_in(dir, DATABASE_FILE), NULL));
    Answer answer = visit_get(website, link, "");
    assert_answer(answer, HTTP_UNAVAILABLE, "Try again");
    assert_lacks(answer.body, dir);
    const char *alarms = website_alarms();
    assert_contains(alarms, "holds no game");
    assert_lacks(alarms, token_in(link));
    fixture_copy_to(copy, path_in(dir, DATABASE_FILE));
    assert_contains(visit_get(website, link, "").body, "action=\"?turn=2\"");
    assert_int_equal(visit_post(website, link, "/orders", "").status, HTTP_OK);
}

TEST(two_games_of_one_name_are_not_served_together)
{
    g_autoptr(Website) website = website_of(fixture_game(cli_games[1]), false);
    g_autoptr(Folder) folder = fixture_open(fixture_game(cli_games[1]), ACCESS_READ);
    assert_false(website_add_game(website, folder, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_page_has_the_deadline_and_earlier_turns),
        cmocka_unit_test(a_get_changes_nothing),
        cmocka_unit_test(a_player_reads_his_letters_of_all_turns),
        cmocka_unit_test(the_public_pages_are_those_of_the_site_and_follow_the_game),
        cmocka_unit_test(a_finished_game_is_read_and_takes_no_orders),
        cmocka_unit_test(no_path_reaches_a_file),
        cmocka_unit_test(another_site_can_neither_read_nor_post),
        cmocka_unit_test(it_keeps_serving_through_a_rollback_and_a_restore),
        cmocka_unit_test(two_games_of_one_name_are_not_served_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
