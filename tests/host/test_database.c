#include "host/fixture.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/resource.h"
#include "host/folder/database.h"

static void assert_left_alone(const char *dir, const char *cause)
{
    const char *before = fixture_listing(dir);
    Outcome turn = stellaire("turn", dir);
    assert_refused(turn, 1, cause);
    assert_contains(turn.err, DATABASE_FILE);
    assert_refused(stellaire("status", dir), 1, cause);
    assert_string_equal(fixture_listing(dir), before);
}

GAME_TEST(a_newer_format_is_refused)
{
    const char *dir = fixture_game(game);
    fixture_sql(dir, "PRAGMA user_version = 999");
    assert_left_alone(dir, "format 999");
}

TEST(another_programs_file_is_refused)
{
    const char *dir = scratch_folder();
    assert_left_alone(dir, "holds no game");
    write_file(path_in(dir, DATABASE_FILE), "");
    assert_left_alone(dir, "empty");
    fixture_sql(dir, "CREATE TABLE game (kind)");
    assert_left_alone(dir, "another program");
    write_file(path_in(dir, DATABASE_FILE), FIXTURE_PLAYERS);
    assert_left_alone(dir, "not a database");
}

GAME_TEST(a_damaged_file_is_refused)
{
    const char *dir = fixture_game(game);
    const char *path = path_in(dir, DATABASE_FILE);
    g_autofree char *bytes = NULL;
    size_t size = 0;
    assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    write_bytes(path, bytes, size / 2);
    assert_left_alone(dir, "malformed");
    write_bytes(path, bytes, size);
    fixture_sql(dir, "DELETE FROM revisions");
    assert_left_alone(dir, "damaged");
}

GAME_TEST(a_damaged_file_replaces_no_backup)
{
    const char *dir = fixture_game(game);
    const char *path = path_in(dir, DATABASE_FILE);
    const char *shelf = scratch_folder();
    stellaire_ok("backup", dir, path_in(shelf, "copy.db"));
    const char *before = fixture_listing(shelf);
    const char *sql = "SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size "
                      "WHERE name = 'rollbacks'";
    size_t offset = g_ascii_strtoull(fixture_sql(dir, sql), NULL, 10);
    g_autofree char *bytes = NULL;
    size_t size = 0;
    assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    memset(bytes + offset, 0xff, 16);
    write_bytes(path, bytes, size);
    assert_refused(stellaire("backup", dir, path_in(shelf, "copy.db")), 1, DATABASE_FILE);
    assert_refused(stellaire("verify", dir), 1, DATABASE_FILE);
    assert_string_equal(fixture_listing(shelf), before);
}

static const char *with_two_more_formats(const char *path, const char *last)
{
    int32_t latest = schema_latest_format((Schema){resource_text, cli_games[0]->name});
    if (g_str_equal(path, format_text("schema/%04d-host.sql", latest + 1)))
        return "ALTER TABLE game ADD COLUMN motto TEXT";
    if (g_str_equal(path, format_text("schema/%04d-%s.sql", latest + 2, cli_games[0]->name)))
        return last;
    return resource_text(path);
}

static const char *sound_future(const char *path)
{
    return with_two_more_formats(
        path, "UPDATE game SET motto = 'onward'; UPDATE revisions SET digest = 'stale'");
}

static const char *faulty_future(const char *path)
{
    return with_two_more_formats(path, "UPDATE no_such_table SET motto = 1");
}

/* As a mere reader, since any command may be the first to meet an old game. */
static bool migrate(const char *dir, SchemaFinder find)
{
    g_autoptr(Folder) folder = folder_open_with(dir, ACCESS_READ, cli_games, find, NULL);
    return folder != NULL;
}

TEST(a_migration_is_whole_or_nothing_and_follows_a_backup)
{
    const char *dir = fixture_game(cli_games[0]);
    const char *format = fixture_sql(dir, "PRAGMA user_version");
    const char *export = fixture_export(dir);
    const char *digest = fixture_sql(dir, "SELECT digest FROM revisions");
    assert_false(migrate(dir, faulty_future));
    assert_string_equal(fixture_sql(dir, "PRAGMA user_version"), format);
    assert_lacks(fixture_sql(dir, "SELECT sql FROM sqlite_schema WHERE name = 'game'"), "motto");

    assert_true(migrate(dir, sound_future));
    assert_string_equal(fixture_sql(dir, "SELECT motto FROM game"), "onward");
    assert_string_equal(fixture_sql(dir, "SELECT digest FROM revisions"), digest);
    assert_left_alone(dir, "newer");
    const char *backup = format_text("%s/" DATABASE_FILE ".format-%s", dir, format);
    assert_int_equal(rename(backup, path_in(dir, DATABASE_FILE)), 0);
    assert_string_equal(fixture_export(dir), export);
}

/* These dumps stand for the games that users keep: a new format must open them as they are. */
GAME_TEST(a_stored_game_of_the_first_format_plays_on)
{
    const char *dir = fixture_stored_game(game);
    assert_contains(stellaire_ok("report", dir, "vega", "--turn", "1"), "Véga");
    stellaire_ok("turn", dir, "--expect", "3");
    stellaire_ok("rollback", dir, "--to", "1");
    assert_int_equal(fixture_turn(dir), 1);
}

/* A migration is the one way to change rows and have their digests follow. */
static const char *without_a_rule(const char *path)
{
    return with_two_more_formats(
        path, "CREATE TEMP TABLE gone AS SELECT id FROM rules WHERE name = 'population.growth';"
              "DELETE FROM rules WHERE id IN gone;"
              "UPDATE rules SET id = id - 1 WHERE id > (SELECT id FROM gone)");
}

TEST(a_game_stored_before_a_rule_existed_plays_on_and_verifies)
{
    const char *dir = fixture_finished_game(cli_games[0]);
    const char *format = fixture_sql(dir, "PRAGMA user_version");
    const char *end = fixture_export(dir);
    assert_true(migrate(dir, without_a_rule));
    fixture_sql(dir, format_text("PRAGMA user_version = %s", format));
    assert_lacks(fixture_sql(dir, "SELECT name FROM rules"), "population.growth");
    assert_string_equal(fixture_export(dir), end);
    stellaire_ok("verify", dir);
    stellaire_ok("verify", write_file(path_in(dir, "record.json"), stellaire_ok("record", dir)));

    stellaire_ok("rollback", dir, "--to", "1");
    stellaire_ok("play", dir);
    assert_contains(fixture_sql(dir, "SELECT name FROM rules"), "population.growth");
    assert_string_equal(fixture_export(dir), end);
    stellaire_ok("verify", dir);
}

TEST(root_writes_nothing_in_another_users_game)
{
    const char *dir = fixture_game(cli_games[0]);
    if (geteuid() != 0 || chown(path_in(dir, DATABASE_FILE), 1, 1) != 0)
        skip();
    const char *before = fixture_listing(dir);
    assert_refused(stellaire("turn", dir), 1, "as that user");
    const char *mail = write_file(path_in(scratch_folder(), "mail"), "From: a@example.org\n\nHi\n");
    assert_refused(stellaire_fed(mail, "receive", dir), 75, "as that user");
    stellaire_ok("status", dir);
    assert_string_equal(fixture_listing(dir), before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_newer_format_is_refused),
        cmocka_unit_test(another_programs_file_is_refused),
        cmocka_unit_test(a_damaged_file_is_refused),
        cmocka_unit_test(a_damaged_file_replaces_no_backup),
        cmocka_unit_test(a_migration_is_whole_or_nothing_and_follows_a_backup),
        cmocka_unit_test(a_stored_game_of_the_first_format_plays_on),
        cmocka_unit_test(a_game_stored_before_a_rule_existed_plays_on_and_verifies),
        cmocka_unit_test(root_writes_nothing_in_another_users_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
