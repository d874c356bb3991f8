#include "host/fixture.h"

#include "host/folder/files.h"

static const char *backup_of(const char *dir)
{
    const char *backup = path_in(scratch_folder(), "copy.db");
    stellaire_ok("backup", dir, backup);
    return backup;
}

static const char *restore(const char *backup, const char *dir)
{
    fixture_copy_to(backup, path_in(dir, DATABASE_FILE));
    return dir;
}

GAME_TEST(a_backup_made_during_a_turn_restores_the_game)
{
    const char *dir = fixture_game(game);
    fixture_play(dir, 1);
    fixture_mail(dir, fixture_orders(dir, VEGA), 0);
    const char *restored = scratch_folder();
    Folder *writer = fixture_open(dir, ACCESS_WRITE);
    db_begin(writer->db);
    db_script(writer->db, "DELETE FROM stored_orders");
    stellaire_ok("backup", dir, path_in(restored, DATABASE_FILE));
    folder_close(writer);

    fixture_play(dir, 1);
    stellaire_ok("turn", restored);
    assert_string_equal(fixture_export(restored), fixture_export(dir));
    assert_string_equal(fixture_listing(path_in(restored, "reports/0002")),
                        fixture_listing(path_in(dir, "reports/0002")));
    stellaire_ok("verify", restored);
}

GAME_TEST(a_backup_restored_in_place_gets_its_orders_back)
{
    const char *dir = fixture_game(game);
    const char *backup = backup_of(dir);
    fixture_file(dir, "vega.txt", "first\n", 0);
    fixture_play(dir, 2);
    assert_true(path_replace(backup, path_in(dir, DATABASE_FILE), NULL));
    fixture_play(dir, 1);
    assert_string_equal(fixture_ran(dir, VEGA), "first");
    assert_true(file_exists(path_in(dir, "undone/reports-0002/vega.txt")));
}

TEST(a_backup_replaces_only_a_backup_of_its_game)
{
    const char *dir = fixture_game(cli_games[0]);
    const char *backup = backup_of(dir);
    stellaire_ok("backup", dir, backup);
    const char *letter = write_file(path_in(scratch_folder(), "letter"), "precious");
    assert_refused(stellaire("backup", dir, letter), 1, "not a backup");
    assert_string_equal(read_file(letter), "precious");
    assert_refused(stellaire("backup", dir, path_in(dir, DATABASE_FILE)), 1, "not a backup");
}

GAME_TEST(a_backup_holds_the_settings_and_the_waiting_files_with_their_dates)
{
    const char *dir = fixture_game(game);
    write_file(path_in(dir, SETTINGS_FILE), "address: game@example.org\n");
    fixture_file(dir, "vega.txt", "older\n", 600);
    fixture_mail(dir, "mailed", 60);
    fixture_file(dir, "altair.txt", "filed\n", 0);
    const char *restored = restore(backup_of(dir), scratch_folder());
    stellaire_ok("status", restored);
    assert_string_equal(read_file(path_in(restored, SETTINGS_FILE)), "address: game@example.org\n");
    fixture_play(restored, 1);
    assert_string_equal(fixture_ran(restored, VEGA), "mailed");
    assert_string_equal(fixture_ran(restored, ALTAIR), "filed");
    fixture_play(restored, 1);
    assert_int_equal(fixture_source(restored, ALTAIR), SOURCE_NONE);
}

GAME_TEST(a_backup_holds_the_files_that_a_turn_or_a_rollback_has_moved)
{
    const char *dir = fixture_game(game);
    fixture_play(dir, 1);
    fixture_file(dir, "vega.txt", "second\n", 0);
    stellaire_ok("rollback", dir, "--to", "0");
    Folder *running = fixture_open(dir, ACCESS_WRITE);
    write_file(path_in(dir, "orders/0001/vega.txt"), "first\n");
    const char *restored = restore(backup_of(dir), scratch_folder());
    folder_close(running);
    fixture_play(restored, 1);
    assert_string_equal(fixture_ran(restored, VEGA), "first");
    fixture_play(restored, 1);
    assert_string_equal(fixture_ran(restored, VEGA), "second");
}

GAME_TEST(a_backup_restored_in_place_runs_each_file_once_and_at_its_turn)
{
    const char *dir = fixture_game(game);
    fixture_file(dir, "vega.txt", "first\n", 60);
    const char *backup = backup_of(dir);
    fixture_play(dir, 2);
    fixture_file(dir, "vega.txt", "third\n", 0);
    write_file(path_in(dir, SETTINGS_FILE), "# changed since\n");
    assert_true(path_remove(path_in(dir, "reports/0001"), NULL));
    /* A file's dates move by the kernel's tick. */
    g_usleep(G_USEC_PER_SEC / 50);
    restore(backup, dir);
    fixture_file(dir, "altair.txt", "late\n", 0);
    fixture_play(dir, 1);
    assert_string_equal(fixture_ran(dir, VEGA), "first");
    assert_string_equal(fixture_ran(dir, ALTAIR), "late");
    assert_string_equal(fixture_notices(dir, VEGA), "");
    assert_string_equal(read_file(path_in(dir, SETTINGS_FILE)), "# changed since\n");
    fixture_play(dir, 2);
    assert_string_equal(fixture_ran(dir, VEGA), "third");
}

GAME_TEST(a_game_restored_elsewhere_rolls_back_with_its_orders)
{
    const char *dir = fixture_game(game);
    fixture_file(dir, "altair.txt", fixture_orders(dir, ALTAIR), 0);
    fixture_mail(dir, fixture_orders(dir, VEGA), 0);
    fixture_play(dir, 1);
    const char *backup = backup_of(dir);
    assert_refused(stellaire("verify", backup), 1, "give a folder");
    const char *restored = restore(backup, scratch_folder());
    stellaire_ok("rollback", restored, "--to", "0");
    fixture_play(restored, 1);
    assert_string_equal(fixture_export(restored), fixture_export(dir));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_backup_made_during_a_turn_restores_the_game),
        cmocka_unit_test(a_backup_restored_in_place_gets_its_orders_back),
        cmocka_unit_test(a_backup_replaces_only_a_backup_of_its_game),
        cmocka_unit_test(a_backup_holds_the_settings_and_the_waiting_files_with_their_dates),
        cmocka_unit_test(a_backup_holds_the_files_that_a_turn_or_a_rollback_has_moved),
        cmocka_unit_test(a_backup_restored_in_place_runs_each_file_once_and_at_its_turn),
        cmocka_unit_test(a_game_restored_elsewhere_rolls_back_with_its_orders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
