/* Orders from the page: checked, held, and weighed against those by mail and in files. */
#include "web/visitor.h"

#include "base/emit.h"

typedef struct {
    Season post;
    Website *website;
    const char *link;
} Club;

static Club club_open(const Game *game)
{
    Season post = post_open(fixture_game(game), DAILY WEB);
    return (Club){post, website_of(post.dir, false), link_of(post.dir, VEGA)};
}

static void club_close(Club *club)
{
    website_free(club->website);
    assert_string_equal(website_alarms(), "");
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Club, club_close)

static const char *marked(const Club *club, const char *mark)
{
    return format_text("%s\n%s", fixture_orders(club->post.dir, VEGA), mark);
}

static Answer send_orders(const Club *club, const char *query, const char *text)
{
    return visit_post(club->website, club->link, format_text("/orders%s", query), text);
}

static const char *held(const Club *club)
{
    return post_held(&club->post, VEGA, fixture_turn(club->post.dir) + 1);
}

GAME_TEST(a_check_gives_the_verdicts_and_the_forecast_and_changes_nothing)
{
    g_auto(Club) club = club_open(game);
    const char *orders = format_text("nonsense\n%s", fixture_orders(club.post.dir, VEGA));
    const char *before = fixture_listing(club.post.dir);
    Answer answer = visit_post(club.website, club.link, "/check", orders);
    assert_int_equal(answer.status, HTTP_OK);
    assert_string_equal(fixture_listing(club.post.dir), before);

    g_autoptr(json_t) reply = json_loads(answer.body, 0, NULL);
    int turn = 0, line = 0;
    const char *refusal = NULL, *forecast = NULL;
    assert_int_equal(json_unpack(reply, "{si s[{si ss} {sn}] ss}", "turn", &turn, "verdicts",
                                 "line", &line, "refusal", &refusal, "refusal", "forecast",
                                 &forecast),
                     0);
    assert_true(turn == 1 && line == 1);
    const char *file = write_file(path_in(scratch_folder(), "vega.txt"), orders);
    assert_contains(stellaire("forecast", club.post.dir, file).out, forecast);
}

GAME_TEST(orders_are_held_with_a_receipt_by_mail_and_run_at_the_deadline)
{
    g_auto(Club) club = club_open(game);
    assert_answer(send_orders(&club, "?turn=1", marked(&club, "mine")), HTTP_OK, "are recorded");
    assert_int_equal(fixture_turn(club.post.dir), 0);
    assert_string_equal(post_tick(&club.post), "vega:receipt");
    assert_contains(post_last_body(&club.post, VEGA_MAIL), "private page");
    assert_contains(post_last_body(&club.post, VEGA_MAIL), "are due by");
    post_next_turn(&club.post);
    assert_int_equal(fixture_source(club.post.dir, VEGA), SOURCE_PAGE);
    assert_contains(fixture_ran(club.post.dir, VEGA), "mine");
}

GAME_TEST(the_latest_count_by_whichever_door_and_the_page_shows_them)
{
    g_auto(Club) club = club_open(game);
    const char *dir = club.post.dir;
    assert_true(fixture_mail(dir, marked(&club, "firstmail"), 60));
    assert_contains(visit_get(club.website, club.link, "").body, "firstmail");
    send_orders(&club, "", marked(&club, "frompage"));
    assert_false(fixture_mail(dir, marked(&club, "slowmail"), 30));
    fixture_file(dir, "vega.txt", marked(&club, "oldfile"), 30);
    const char *page = visit_get(club.website, club.link, "").body;
    assert_contains(page, "frompage");
    assert_lacks(page, "firstmail");
    assert_lacks(page, "oldfile");
    fixture_file(dir, "vega.txt", marked(&club, "newfile"), 0);
    assert_contains(visit_get(club.website, club.link, "").body, "newfile");
    assert_true(fixture_mail(dir, marked(&club, "lastmail"), -5));
    assert_answer(send_orders(&club, "", marked(&club, "toolate")), HTTP_UNPROCESSABLE, "NOT");
    fixture_play(dir, 1);
    assert_contains(fixture_ran(dir, VEGA), "lastmail");
}

GAME_TEST(a_refusal_says_why_and_what_was_held_stays)
{
    g_auto(Club) club = club_open(game);
    post_next_turn(&club.post);
    const char *good = marked(&club, "other");
    send_orders(&club, "", marked(&club, "kept"));
    const char *before = fixture_listing(club.post.dir);
    assert_answer(send_orders(&club, "?turn=1", good), HTTP_CONFLICT, "which has been played");
    assert_answer(send_orders(&club, "?turn=3", good), HTTP_CONFLICT, "taken back");
    assert_answer(send_orders(&club, "?turn=two", good), HTTP_BAD_REQUEST, "one number");
    assert_answer(send_orders(&club, "", format_text("TURN 1\n%s", good)), HTTP_CONFLICT, "played");
    assert_answer(send_orders(&club, "?withdraw=yes", "nonsense"), HTTP_UNPROCESSABLE, "stand");
    const char *twice = format_text("%s%s", vega_block(good), vega_block("x"));
    assert_answer(send_orders(&club, "", twice), HTTP_UNPROCESSABLE, "several blocks");
    g_autoptr(GString) many = g_string_new(good);
    for (int i = 0; i < BLOCK_MAX_LINES; i++)
        g_string_append(many, "\nx");
    assert_answer(send_orders(&club, "", many->str), HTTP_TOO_LARGE, "10,000 lines");
    assert_answer(visit_post(club.website, club.link, "", "order=x"), HTTP_BAD_REQUEST, "form");
    assert_string_equal(fixture_listing(club.post.dir), before);
    assert_contains(held(&club), "kept");
}

TEST(a_pasted_block_is_read_and_its_password_is_not_tried)
{
    g_auto(Club) club = club_open(cli_games[0]);
    const char *orders = marked(&club, "pasted");
    assert_answer(send_orders(&club, "", block_of("vega", "wrong", orders)), HTTP_OK, "recorded");
    assert_contains(held(&club), "pasted");
    Answer right = send_orders(&club, "", block_of("altair", "altair7pass", orders));
    assert_answer(right, HTTP_FORBIDDEN, "vega alone");
    assert_string_equal(send_orders(&club, "", block_of("altair", "no", orders)).body, right.body);
    assert_string_equal(post_held(&club.post, ALTAIR, 1), "");
}

GAME_TEST(only_one_who_means_it_withdraws_his_orders)
{
    g_auto(Club) club = club_open(game);
    send_orders(&club, "", marked(&club, "kept"));
    assert_answer(send_orders(&club, "", ""), HTTP_OK, "stand");
    assert_contains(held(&club), "kept");
    assert_answer(send_orders(&club, "?withdraw=yes", ""), HTTP_OK, "CANCELLED");
    assert_false(fixture_mail(club.post.dir, marked(&club, "slowmail"), 30));
    fixture_play(club.post.dir, 1);
    assert_string_equal(fixture_ran(club.post.dir, VEGA), "");
    /* He has passed, and has not missed the turn. */
    assert_int_equal(fixture_source(club.post.dir, VEGA), SOURCE_PAGE);

    send_orders(&club, "", marked(&club, "dropped"));
    for (int i = 0; i < 2; i++)
        send_orders(&club, "?withdraw=yes", "MESSAGE ALL\nHear me.\nEND_MESSAGE");
    fixture_play(club.post.dir, 1);
    assert_string_equal(fixture_ran(club.post.dir, VEGA), "MESSAGE ALL\nHear me.\nFIN_MESSAGE");
}

GAME_TEST(the_text_form_checks_and_sends_and_never_loses_what_was_typed)
{
    g_auto(Club) club = club_open(game);
    assert_contains(visit_get(club.website, club.link, "").body, "method=post action=\"?turn=1\"");
    const char *form = form_with(marked(&club, "</textarea> é+&"));
    const char *echo = "\n&lt;/textarea&gt; é+&amp;</textarea>";
    assert_answer(visit_post(club.website, club.link, "?turn=1&page=check", form), HTTP_OK, echo);
    assert_string_equal(held(&club), "");
    assert_answer(visit_post(club.website, club.link, "?turn=1", form), HTTP_OK, "are recorded");
    assert_contains(held(&club), "</textarea> é+&");
    send_orders(&club, "", "WAIT");
    assert_contains(visit_get(club.website, club.link, "").body, "é+&amp;\nWAIT\n</textarea>");
    fixture_play(club.post.dir, 1);
    assert_answer(visit_post(club.website, club.link, "?turn=1", form), HTTP_CONFLICT, echo);
}

TEST(orders_wait_for_the_lock_and_pages_do_not)
{
    g_auto(Club) club = club_open(cli_games[0]);
    const char *orders = marked(&club, "patient");
    g_autoptr(Folder) turn = fixture_open(club.post.dir, ACCESS_WRITE);
    db_begin(turn->db);
    assert_true(send_orders(&club, "", orders).again);
    assert_answer(visit_post(club.website, club.link, "", form_with(orders)), HTTP_UNAVAILABLE,
                  "patient");
    assert_false(visit_post(club.website, "/trial/stranger", "/orders", orders).again);
    assert_int_equal(visit_get(club.website, club.link, "").status, HTTP_OK);
    assert_int_equal(visit_post(club.website, club.link, "/check", orders).status, HTTP_OK);
    g_clear_pointer(&turn, folder_close);
    assert_int_equal(send_orders(&club, "", orders).status, HTTP_OK);
}

TEST(too_many_checks_leave_a_link_its_other_uses)
{
    g_auto(Club) club = club_open(cli_games[1]);
    HttpRequest check = {.method = METHOD_POST,
                         .path = format_text("%s/check?turn=9", club.link),
                         .received_at = club.post.now};
    for (int i = 0; i < 120; i++)
        assert_int_equal(visit(club.website, check).status, HTTP_CONFLICT);
    assert_answer(visit(club.website, check), HTTP_TOO_MANY_REQUESTS, "in a minute");
    HttpRequest other = check;
    other.path = format_text("%s/orders", club.link);
    assert_int_equal(visit(club.website, other).status, HTTP_OK);
    other.path = format_text("%s/check", link_of(club.post.dir, ALTAIR));
    assert_int_equal(visit(club.website, other).status, HTTP_OK);
    check.received_at += 60;
    assert_int_equal(visit(club.website, check).status, HTTP_CONFLICT);
}

GAME_TEST(in_a_solo_game_sending_runs_one_turn_and_mails_nothing)
{
    const char *dir = fixture_game(game);
    g_autoptr(Website) website = website_of(dir, true);
    const char *link = link_of(dir, VEGA), *orders = fixture_orders(dir, VEGA);
    assert_contains(visit_get(website, link, "").body, ">End turn<");
    assert_int_equal(visit_post(website, link, "/orders?turn=1", orders).status, HTTP_OK);
    assert_int_equal(visit_post(website, link, "/orders?turn=1", orders).status, HTTP_CONFLICT);
    assert_int_equal(fixture_turn(dir), 1);
    assert_int_equal(fixture_source(dir, VEGA), SOURCE_PAGE);
    Answer answer = visit_post(website, link, "?turn=2", form_with(""));
    assert_int_equal(answer.status, HTTP_SEE_OTHER);
    assert_string_equal(answer.location, "?");
    assert_int_equal(fixture_turn(dir), 2);
    assert_int_equal(fixture_source(dir, VEGA), SOURCE_PAGE);
    assert_string_equal(fixture_sql(dir, "SELECT count(*) FROM mail_out"), "0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_check_gives_the_verdicts_and_the_forecast_and_changes_nothing),
        cmocka_unit_test(orders_are_held_with_a_receipt_by_mail_and_run_at_the_deadline),
        cmocka_unit_test(the_latest_count_by_whichever_door_and_the_page_shows_them),
        cmocka_unit_test(a_refusal_says_why_and_what_was_held_stays),
        cmocka_unit_test(a_pasted_block_is_read_and_its_password_is_not_tried),
        cmocka_unit_test(only_one_who_means_it_withdraws_his_orders),
        cmocka_unit_test(the_text_form_checks_and_sends_and_never_loses_what_was_typed),
        cmocka_unit_test(orders_wait_for_the_lock_and_pages_do_not),
        cmocka_unit_test(too_many_checks_leave_a_link_its_other_uses),
        cmocka_unit_test(in_a_solo_game_sending_runs_one_turn_and_mails_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
