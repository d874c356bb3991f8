#include "support/support.h"

#include "base/array.h"
#include "base/resource.h"
#include "empire/store/rows.h"
#include "empire/store/store.h"
#include "season.h"
#include "shown.h"
#include "stellaire/games.h"
#include "storage/history.h"

static Fixture *example(void)
{
    return fixture_new(
        "%s", read_file(path_in(SOURCE_DIR, "tests/fuzz/samples/scenario/every_key.yaml")));
}

static Db *database_for(const Fixture *game)
{
    Db *db = db_open(path_in(scratch_folder(), "game.db"),
                     SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, NULL);
    db_script(db, resource_text("schema/0001-host.sql"));
    db_script(db, resource_text("schema/0001-empire.sql"));
    db_script(db, resource_text("schema/0002-host.sql"));
    db_script(db, resource_text("schema/0002-empire.sql"));
    for (int32_t seat = 0; seat < game->setup.seat_count; seat++)
        db_run(db, "INSERT INTO players VALUES (?, ?, '', NULL, '', 'en', 'open', NULL, 0)",
               DB_INT(seat), DB_TEXT(game->seats[seat].id));
    return db;
}

static void store(Db *db, int32_t revision, const World *world)
{
    g_autoptr(Snapshot) previous = snapshot_new(empire_tables, STORED_TABLES);
    g_autoptr(Snapshot) next = snapshot_of(world);
    g_autoptr(GError) error = NULL;
    db_begin(db);
    if (revision > 1)
        history_read(db, revision - 1, true, previous);
    history_write(db, revision, previous, next);
    db_commit(db, &error);
    assert_no_error(error);
}

static World *load(Db *db, int32_t revision, const Setup *setup, GError **error)
{
    g_autoptr(Snapshot) snapshot = snapshot_new(empire_tables, STORED_TABLES);
    history_read(db, revision, false, snapshot);
    return world_restore(setup, snapshot, error);
}

TEST(every_turn_reads_back_from_the_tables)
{
    g_autoptr(Fixture) game = fixture_generate(120, 4, "stored");
    g_autoptr(Db) db = database_for(game);
    World *kept[20];
    for (int32_t turn = 0; turn < 20; turn++) {
        store(db, turn + 1, game->world);
        kept[turn] = world_restored(game->world);
        season_play(game, 1);
    }
    for (int32_t turn = 0; turn < 20; turn++) {
        g_autoptr(World) expected = kept[turn];
        g_autoptr(World) loaded = load(db, turn + 1, &game->setup, NULL);
        assert_same_worlds(expected, loaded);
    }
}

/* Else `check` could accept what the turn refuses, or `report` differ from the report that was
 * sent. */
TEST(a_seat_is_shown_the_same_from_its_own_rows_as_from_all)
{
    g_autoptr(Fixture) game = fixture_generate(180, 6, "one seat");
    g_autoptr(Db) db = database_for(game);
    guint battles = 0;
    for (int32_t revision = 1; revision <= 8; revision++) {
        season_play(game, 4);
        store(db, revision, game->world);
        battles += game->world->combatants->len;
        for (int32_t seat = 0; seat < game->setup.seat_count; seat++) {
            g_autoptr(Snapshot) rows = snapshot_new(empire_tables, STORED_TABLES);
            rows->seat = seat;
            history_read(db, revision, seat % 2 == 0, rows);
            EACH (const SightingRow, row, rows->rows[STORED_SIGHTINGS])
                assert_int_equal(row->domain, seat);
            g_autoptr(World) part = world_restore(&game->setup, rows, NULL);
            assert_non_null(part);
            g_autofree char *expected = everything_shown(game->world, seat, "");
            g_autofree char *shown = everything_shown(part, seat, "");
            assert_string_equal(shown, expected);
        }
    }
    assert_true(battles > 0);
}

TEST(a_star_that_stays_in_sight_changes_no_stored_chart)
{
    g_autoptr(Fixture) game = example();
    g_autoptr(Db) db = database_for(game);
    store(db, 1, game->world);
    game->world->turn++;
    fixture_detachment(game, "vega", NULL)->arrives++;
    fixture_star(game, "Orion b")->works.defense = 7;
    world_settle(game->world);
    store(db, 2, game->world);
    assert_true(db_integer(
        db,
        "SELECT count(*) = 2 AND count(DISTINCT rows) = 1 FROM packs WHERE name = 'sightings'"));
    g_autoptr(World) loaded = load(db, 2, &game->setup, NULL);
    assert_same_worlds(game->world, loaded);
}

static void assert_answer(Db *db, const char *sql, const char *expected)
{
    g_autofree char *answer = db_text(db, sql);
    assert_non_null(answer);
    assert_string_equal(answer, expected);
}

TEST(the_views_answer_with_names)
{
    g_autoptr(Fixture) game = example();
    g_autoptr(Db) db = database_for(game);
    store(db, 1, game->world);
    assert_answer(db, "SELECT star || '/' || sector FROM stars_now WHERE owner = 'deneb'",
                  "Céphée a/Crépuscule");
    assert_answer(db, "SELECT star || ships_cr FROM forces_now WHERE arrives = 8", "Lyre a3");
    assert_answer(db, "SELECT enemy FROM wars_now WHERE offers_peace", "altair");
    assert_answer(db, "SELECT value FROM rules WHERE name = 'production.a'", "200");
}

TEST(damage_is_refused_by_name)
{
    static const char *const cases[][2] = {
        {"DELETE FROM progress", "table progress"},
        {"DELETE FROM rules WHERE id = 3", "table rules"},
        {"UPDATE rules SET value = 0 WHERE name = 'movement.speed'", "rule movement.speed"},
        {"UPDATE sectors SET name = 'Two words'", "table sectors"},
        {"DELETE FROM constellations WHERE id = 2", "table constellations"},
        {"DELETE FROM stars WHERE id = 1", "table stars"},
        {"UPDATE stars SET letter = 0", "table stars"},
        {"DELETE FROM domains WHERE id = 3", "table domains"},
        {"UPDATE colonies SET industry = -1 WHERE star = 0", "star Orion a: its industry"},
        {"UPDATE independents SET stability = 101", "star Orion b: its population or"},
        {"DELETE FROM independents", "star 1 is in neither"},
        {"INSERT INTO colonies VALUES (99, 1, 0, 0, 0, 0, 0, 0, 100, 100, 100);"
         "UPDATE batches SET last = 99",
         "table colonies"},
        {"UPDATE domains SET planetary_ships = 41 WHERE id = 0", "vega: a budget"},
        {"UPDATE domains SET imperial_pool = -1", "vega: a pool"},
        {"UPDATE domains SET alliance = -1 WHERE id = 2", "vega: it is alone in its alliance"},
        {"UPDATE domains SET alliance = 0 WHERE id = 3", "an ally is not a contact"},
        {"UPDATE relations SET at_war = 0 WHERE domain = 1", "on one side only"},
        {"DELETE FROM relations WHERE domain = 3", "on one side only"},
        {"DELETE FROM packs WHERE name = 'fleets'", "vega: a squadron has no fleet"},
        {"DELETE FROM packs WHERE name = 'sightings'", "has not charted"},
        {"UPDATE detachments SET star = 0, arrives = 0", "vega: it has two detachments"},
        {"UPDATE detachments SET arrives = 7 WHERE arrives", "after its turn of arrival"},
        {"UPDATE detachments SET ships_ba = 1000000000001", "detachment 0: a number of ships"},
    };
    g_autoptr(Fixture) game = example();
    g_autoptr(Db) db = database_for(game);
    store(db, 1, game->world);
    for (size_t index = 0; index < G_N_ELEMENTS(cases); index++) {
        g_autoptr(GError) error = NULL;
        db_begin(db);
        db_script(db, cases[index][0]);
        if (load(db, 1, &game->setup, &error))
            fail_msg("this went unnoticed: %s", cases[index][0]);
        assert_contains(error->message, cases[index][1]);
        db_rollback(db);
    }
}

static void spoil(void *row, const Column *column, int64_t value)
{
    switch (column->type) {
    case COLUMN_BOOL:
        G_STRUCT_MEMBER(bool, row, column->offset) ^= true;
        break;
    case COLUMN_INT32:
        G_STRUCT_MEMBER(int32_t, row, column->offset) = (int32_t)CLAMP(value, INT32_MIN, INT32_MAX);
        break;
    case COLUMN_INT64:
        G_STRUCT_MEMBER(int64_t, row, column->offset) = value;
        break;
    case COLUMN_TEXT:
        G_STRUCT_MEMBER(const char *, row, column->offset) = value < 0 ? NULL : "\xFF";
    }
}

/* The sanitizers judge the rest: a world that is let through must be fit to play. */
static bool is_refused_or_playable(const Fixture *game, const Snapshot *snapshot)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(World) world = world_restore(&game->setup, snapshot, &error);
    if (!world)
        return error != NULL;
    g_free(everything_shown(world, 0, ""));
    empire_game.run_turn(world, (GameOrders *[4]){0});
    return true;
}

TEST(no_damaged_cell_gets_a_faulty_world_through)
{
    static const int64_t values[] = {INT64_MIN, -1, 0, 3, 30, INT64_MAX};
    g_autoptr(Fixture) game = example();
    g_autoptr(Snapshot) snapshot = snapshot_of(game->world);
    for (Stored stored = 0; stored < STORED_TABLES; stored++) {
        const Table *table = &empire_tables[stored];
        void *row = snapshot->rows[stored]->data;
        g_autofree void *sound = g_memdup2(row, table->row_size);
        EACH_IN (const Column, column, table->columns, table->column_count) {
            EACH_IN (const int64_t, value, values, G_N_ELEMENTS(values)) {
                spoil(row, column, *value);
                assert_true(is_refused_or_playable(game, snapshot));
                memcpy(row, sound, table->row_size);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_turn_reads_back_from_the_tables),
        cmocka_unit_test(a_seat_is_shown_the_same_from_its_own_rows_as_from_all),
        cmocka_unit_test(a_star_that_stays_in_sight_changes_no_stored_chart),
        cmocka_unit_test(the_views_answer_with_names),
        cmocka_unit_test(damage_is_refused_by_name),
        cmocka_unit_test(no_damaged_cell_gets_a_faulty_world_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
