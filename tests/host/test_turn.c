#include "host/fixture.h"

#include <string.h>
#include <sys/stat.h>

#include "host/folder/files.h"
#include "host/turn/folder_sync.h"

static json_t *status_of(const char *dir, const char *id)
{
    json_t *status = json_loads(stellaire_ok("status", dir, "--json"), 0, NULL);
    json_t *found = NULL;
    size_t index = 0;
    json_t *player = NULL;
    json_array_foreach(json_object_get(status, "players"), index, player)
    {
        if (g_str_equal(json_string_value(json_object_get(player, "id")), id))
            found = json_incref(player);
    }
    json_decref(status);
    assert_non_null(found);
    return found;
}

static const char *orders_status(const char *dir, const char *id)
{
    json_t *player = status_of(dir, id);
    const char *source = json_string_value(json_object_get(player, "orders"));
    const char *kept = format_text("%s", source ? source : "null");
    json_decref(player);
    return kept;
}

GAME_TEST(expect_runs_that_turn_once)
{
    const char *dir = fixture_game(game);
    assert_refused(stellaire("turn", dir, "--expect", "2"), 1, "the next turn is 1");
    stellaire_ok("turn", dir, "--expect", "1");
    const char *after = fixture_listing(dir);
    stellaire_ok("turn", dir, "--expect", "1");
    assert_string_equal(fixture_listing(dir), after);
    assert_int_equal(fixture_turn(dir), 1);
}

GAME_TEST(a_dry_run_shows_the_result_and_changes_nothing)
{
    const char *dir = fixture_game(game);
    fixture_file(dir, "vega.txt", fixture_orders(dir, VEGA), 0);
    const char *before = fixture_listing(dir);
    const char *shown = stellaire_ok("turn", dir, "--dry-run");
    assert_string_equal(fixture_listing(dir), before);
    assert_string_equal(strchr(shown, '\n'), strchr(stellaire_ok("turn", dir), '\n'));
}

GAME_TEST(a_locked_game_is_read_but_not_run)
{
    const char *dir = fixture_game(game);
    g_autoptr(Folder) holder = fixture_open(dir, ACCESS_WRITE);
    assert_refused(stellaire("turn", dir), 75, "locked");
    assert_refused(stellaire("rollback", dir, "--to", "0"), 75, "locked");
    assert_contains(stellaire_ok("status", dir), "vega");
    assert_int_equal(holder->latest.turn, 0);
}

GAME_TEST(any_report_is_rendered_again_as_it_was)
{
    const char *dir = fixture_game(game);
    for (int turn = 0; turn < 3; turn++) {
        fixture_file(dir, "vega.txt", format_text("%snonsense\n", fixture_orders(dir, VEGA)), 0);
        fixture_play(dir, 1);
    }
    for (int turn = 0; turn <= 3; turn++) {
        const char *report = fixture_report(dir, turn, "vega");
        assert_string_equal(stellaire_ok("report", dir, "Véga", "--turn", format_text("%d", turn)),
                            report);
        assert_lacks(report, "vega7pass");
    }
    assert_contains(stellaire_ok("report", dir, "vega", "--format", "html"), "<html");
    assert_contains(stellaire_ok("report", dir, "vega", "--format", "json"), "\"turn\"");
    assert_refused(stellaire("report", dir, "vega", "--turn", "4"), 1, "turns 0 to 3");
    assert_refused(stellaire("report", dir, "altar"), 1, "altair?");
}

GAME_TEST(the_regent_steps_in_and_orders_end_it)
{
    const char *dir = fixture_game(game);
    fixture_play(dir, 1);
    assert_int_equal(fixture_source(dir, VEGA), SOURCE_NONE);
    assert_string_equal(fixture_notices(dir, VEGA), "regent_next");
    assert_int_equal(fixture_source(dir, ROBOT), SOURCE_COMPUTER);
    assert_string_equal(fixture_notices(dir, ROBOT), "");
    fixture_play(dir, 1);
    assert_int_equal(fixture_source(dir, VEGA), SOURCE_REGENT);
    assert_string_equal(fixture_notices(dir, VEGA), "regent_played");
    assert_contains(fixture_report(dir, 2, "vega"), "regent");
    fixture_file(dir, "vega.txt", "anything\n", 0);
    fixture_play(dir, 1);
    assert_string_equal(fixture_notices(dir, VEGA), "regency_ended");
    fixture_play(dir, 1);
    assert_int_equal(fixture_source(dir, VEGA), SOURCE_NONE);
}

static void change_vega(const char *dir, const char *id, int32_t away_until)
{
    g_autoptr(Folder) folder = fixture_open(dir, ACCESS_WRITE);
    Player player = *folder_player(folder, VEGA);
    player.id = id;
    player.away_until = away_until;
    folder_set_player(folder, VEGA, &player);
    assert_true(folder_sync_refresh(folder, NULL));
}

TEST(the_last_report_warns_of_no_regent)
{
    const char *dir = path_in(scratch_folder(), "short");
    const char *rules =
        write_file(path_in(scratch_folder(), "rules.yaml"), "victory: {last_turn: 1}");
    const char *players = write_file(path_in(scratch_folder(), "players.yaml"), FIXTURE_PLAYERS);
    stellaire_ok("new", dir, "--players", players, "--rules", rules);
    stellaire_ok("turn", dir);
    assert_contains(fixture_report(dir, 1, "vega"), "No orders came");
    assert_lacks(fixture_report(dir, 1, "vega"), "regent");
}

GAME_TEST(an_announced_absence_calls_the_regent_at_once)
{
    const char *dir = fixture_game(game);
    change_vega(dir, "vega", 1);
    fixture_play(dir, 1);
    assert_int_equal(fixture_source(dir, VEGA), SOURCE_REGENT);
    fixture_play(dir, 1);
    assert_int_equal(fixture_source(dir, VEGA), SOURCE_NONE);
}

GAME_TEST(a_seat_can_take_another_id)
{
    const char *dir = fixture_game(game);
    const char *own = write_file(path_in(dir, "reports/0000/notes.txt"), "mine");
    change_vega(dir, "deneb", 0);
    assert_contains(read_file(path_in(dir, "reports/0000/deneb.orders.txt")), "deneb vega7pass");
    assert_lacks(fixture_listing(dir), "/vega");
    assert_true(file_exists(own));
}

GAME_TEST(bot_writes_what_the_turn_would_think)
{
    const char *dir = fixture_game(game);
    const char *twin = fixture_copy(dir);
    stellaire_ok("bot", dir);
    assert_string_equal(orders_status(dir, "vega"), "null");
    fixture_play(dir, 1);
    fixture_play(twin, 1);
    assert_int_equal(fixture_source(dir, ROBOT), SOURCE_FILE);
    assert_string_equal(fixture_export(dir), fixture_export(twin));
}

GAME_TEST(bot_leaves_orders_alone)
{
    const char *dir = fixture_game(game);
    const char *own = fixture_file(dir, "vega.txt", "mine\n", 0);
    const char *refused = fixture_file(dir, "altair.txt", "DOMAINE altair wrong\nx\nFIN\n", 0);
    stellaire_ok("bot", dir, "vega", "altair");
    assert_string_equal(read_file(own), "mine\n");
    assert_contains(read_file(refused), "wrong");
    assert_string_equal(orders_status(dir, "altair"), "file");
    assert_refused(stellaire("bot", dir, "--character", "nobody"), 2, REGENT);
}

GAME_TEST(play_gives_what_single_turns_give)
{
    const char *dir = fixture_game(game);
    const char *twin = fixture_copy(dir);
    stellaire_ok("play", dir, "--turns", "3");
    for (int i = 0; i < 3; i++)
        fixture_play(twin, 1);
    assert_string_equal(fixture_listing(path_in(dir, "reports")),
                        fixture_listing(path_in(twin, "reports")));
}

GAME_TEST(status_says_who_has_sent_orders)
{
    const char *dir = fixture_game(game);
    fixture_mail(dir, "one", 0);
    fixture_file(dir, "altair.txt", "DOMAINE altair wrong\ntwo\nFIN\n", 0);
    assert_string_equal(orders_status(dir, "vega"), "mail");
    assert_string_equal(orders_status(dir, "altair"), "null");
    assert_contains(stellaire("status", dir).err, "altair.txt");
}

static void assert_private(const char *path)
{
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    if (status.st_mode & (S_IRWXG | S_IRWXO))
        fail_msg("%s has mode %o", path, status.st_mode);
    g_autoptr(GPtrArray) names = directory_list(path, NULL);
    for (guint i = 0; names && i < names->len; i++)
        assert_private(path_in(path, names->pdata[i]));
}

GAME_TEST(every_file_is_for_its_owner_only)
{
    mode_t before = umask(0);
    const char *dir = fixture_game(game);
    fixture_file(dir, "vega.txt", "DOMAINE vega vega7pass\none\nFIN\n", 0);
    stellaire_ok("bot", dir);
    fixture_play(dir, 3);
    stellaire_ok("rollback", dir, "--to", "1");
    stellaire_ok("backup", dir, path_in(dir, "copy.db"));
    umask(before);
    assert_private(dir);
}

GAME_TEST(reports_emptied_by_a_power_cut_come_back)
{
    const char *dir = fixture_game(game);
    fixture_play(dir, 1);
    const char *before = fixture_listing(dir);
    write_file(path_in(dir, "reports/0001/altair.txt"), "");
    stellaire_ok("status", dir);
    assert_string_equal(fixture_listing(dir), before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(expect_runs_that_turn_once),
        cmocka_unit_test(a_dry_run_shows_the_result_and_changes_nothing),
        cmocka_unit_test(a_locked_game_is_read_but_not_run),
        cmocka_unit_test(any_report_is_rendered_again_as_it_was),
        cmocka_unit_test(the_regent_steps_in_and_orders_end_it),
        cmocka_unit_test(the_last_report_warns_of_no_regent),
        cmocka_unit_test(an_announced_absence_calls_the_regent_at_once),
        cmocka_unit_test(a_seat_can_take_another_id),
        cmocka_unit_test(bot_writes_what_the_turn_would_think),
        cmocka_unit_test(bot_leaves_orders_alone),
        cmocka_unit_test(play_gives_what_single_turns_give),
        cmocka_unit_test(status_says_who_has_sent_orders),
        cmocka_unit_test(every_file_is_for_its_owner_only),
        cmocka_unit_test(reports_emptied_by_a_power_cut_come_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
