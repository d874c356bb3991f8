/* Each game's own test shows that a view tells nothing that its player cannot know. Here two games
 * differ in all the rest that is not his, and every reply to him or to a visitor must be the same.
 */
#include "web/visitor.h"

#include "base/array.h"
#include "host/folder/links.h"

static const char *all_replies(const char *dir, const char *orders)
{
    static const char *const gets[] = {
        "",        "?turn=0", "?turn=9", "?page=letters", "/report.json", "/report.json?turn=0",
        "/orders", "/nothing"};
    static const char *const public[] = {"/", "/trial/", "/trial/rules.html", "/trial/stranger"};
    const char *const texts[] = {orders, "nonsense", "MESSAGE altair\nHello\nEND_MESSAGE",
                                 block_of("altair", "altair7pass", orders), ""};
    g_autoptr(Website) website = website_of(dir, false);
    const char *link = link_of(dir, VEGA);
    g_autoptr(GString) all = g_string_new(NULL);
    EACH_IN (const char *const, text, texts, G_N_ELEMENTS(texts)) {
        g_string_append(all, visit_post(website, link, "/check", *text).body);
        g_string_append(all, visit_post(website, link, "/orders", *text).body);
        g_string_append(all, visit_post(website, link, "?page=check", form_with(*text)).body);
        g_string_append(all, visit_post(website, link, "", form_with(*text)).body);
    }
    EACH_IN (const char *const, rest, gets, G_N_ELEMENTS(gets))
        g_string_append(all, visit_get(website, link, *rest).body);
    EACH_IN (const char *const, path, public, G_N_ELEMENTS(public))
        g_string_append(all, visit_get(website, *path, "").body);
    assert_string_equal(website_alarms(), "");

    g_autoptr(Folder) folder = fixture_open(dir, ACCESS_READ);
    assert_lacks(all->str, seed_reveal(&folder->setup.seed).digits);
    assert_lacks(all->str, token_in(link));
    assert_lacks(all->str, "vega7pass");
    assert_lacks(all->str, dir);
    return format_text("%s", all->str);
}

static void assert_same_text(const char *one, const char *other)
{
    size_t same = 0;
    while (one[same] && one[same] == other[same])
        same++;
    size_t start = same - MIN(same, 200);
    if (one[same] != other[same])
        fail_msg("%.300s\n\ndiffers from\n\n%.300s", one + start, other + start);
}

static const char *game_with_secrets(const Game *game, const char *secret)
{
    const char *dir = fixture_game(game);
    fixture_play(dir, 1);
    const char *robot = fixture_sql(dir, "SELECT id FROM players WHERE seat = 2");
    fixture_file(dir, "altair.txt",
                 format_text("MESSAGE %s\n%s\nEND_MESSAGE\n%s", robot, secret, secret), 0);
    fixture_play(dir, 1);
    fixture_sql(dir,
                format_text("UPDATE players SET email = '%s@example.org' WHERE seat = 1", secret));
    return dir;
}

GAME_TEST(no_reply_depends_on_another_seats_secrets)
{
    const char *one = game_with_secrets(game, "apple"), *other = game_with_secrets(game, "pear");
    g_autoptr(Website) website = website_of(other, false);
    const char *link = link_of(other, ALTAIR);
    assert_int_equal(visit_post(website, link, "/orders", fixture_orders(other, ALTAIR)).status,
                     HTTP_OK);
    fixture_file(other, "altair.txt", "ADD\nplum", 0);
    assert_contains(visit_get(website, link, "").body, "plum");
    appoint_substitute(other, ALTAIR, "friend@example.org", 5);
    fixture_sql(other, "UPDATE players SET password = 'changed' WHERE seat = 1");
    const char *orders = fixture_orders(one, VEGA);
    assert_same_text(all_replies(one, orders), all_replies(other, orders));
}

TEST(nor_on_what_a_stranger_has_built)
{
    const char *one = fixture_game(cli_games[0]), *other = fixture_game(cli_games[0]);
    fixture_file(one, "altair.txt", "BUDGET PLANETARY SHIPS 100", 0);
    fixture_file(other, "altair.txt", "BUDGET PLANETARY DEFENSE 100", 0);
    fixture_play(one, 1);
    fixture_play(other, 1);
    assert_string_not_equal(fixture_export(one), fixture_export(other));
    const char *orders = fixture_orders(one, VEGA);
    assert_same_text(all_replies(one, orders), all_replies(other, orders));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_reply_depends_on_another_seats_secrets),
        cmocka_unit_test(nor_on_what_a_stranger_has_built),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
