#include "support/support.h"

#include "base/array.h"
#include "base/dice.h"
#include "base/error.h"
#include "storage/history.h"

typedef struct {
    int32_t id;
    int64_t amount;
    bool flag;
    const char *text;
} Row;

static const Column columns[] = {COLUMN("id", Row, id), COLUMN("amount", Row, amount),
                                 COLUMN("flag", Row, flag), COLUMN("text", Row, text)};
static const Table tables[] = {TABLE("kept", KEEP_CHANGES, Row, columns, 1),
                               TABLE("chronicle", KEEP_CHRONICLE, Row, columns, 0),
                               TABLE("whole", KEEP_WHOLE, Row, columns, 0),
                               TABLE("latest", KEEP_LATEST, Row, columns, 0)};

enum { REVISIONS = 12, EMPTY_BATCH = 5 };

static Db *open_db(const char *path)
{
    Db *db = db_open(path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, NULL);
    db_script(db, "CREATE TABLE IF NOT EXISTS kept (until, since, id, amount, flag, text,"
                  " PRIMARY KEY (until, id)) WITHOUT ROWID;"
                  "CREATE TABLE IF NOT EXISTS whole (position INTEGER PRIMARY KEY,"
                  " id, amount, flag, text);"
                  "CREATE TABLE IF NOT EXISTS latest (position INTEGER PRIMARY KEY,"
                  " id, amount, flag, text);"
                  "CREATE TABLE IF NOT EXISTS packs (revision, name, rows);"
                  "CREATE TABLE IF NOT EXISTS batches (revision, name, first, last)");
    return db;
}

/* Revision 0 is empty. Rows come, go, change and stay from one revision to the next. */
static Snapshot *state_at(int32_t revision)
{
    Seed seed = seed_from_text("history");
    Dice dice = dice_for(&seed, revision, 0, 0);
    Snapshot *snapshot = snapshot_new(tables, G_N_ELEMENTS(tables));
    for (int32_t id = 0; revision > 0 && id < 150; id++) {
        Row row = {id, dice_chance(&dice, 20) ? INT64_MIN : id, dice_chance(&dice, 10),
                   dice_chance(&dice, 10) ? NULL : "l'été"};
        for (size_t table = 0; table < G_N_ELEMENTS(tables); table++)
            if (dice_chance(&dice, 80) && (table == 0 || revision != EMPTY_BATCH))
                g_array_append_val(snapshot->rows[table], row);
    }
    return snapshot;
}

static void write_revisions(Db *db, int32_t first, int32_t last)
{
    db_begin(db);
    for (int32_t revision = first; revision <= last; revision++) {
        g_autoptr(Snapshot) previous = state_at(0);
        history_read(db, revision - 1, true, previous);
        g_autoptr(Snapshot) next = state_at(revision);
        history_write(db, revision, previous, next);
    }
    assert_true(db_commit(db, NULL));
}

static void assert_reads_back(Db *db, int32_t last)
{
    g_autoptr(HistoryWalk) walk = history_walk_new(db, tables, G_N_ELEMENTS(tables));
    for (int32_t revision = 1; revision <= last; revision++) {
        g_autoptr(Snapshot) expected = state_at(revision);
        assert_null(snapshot_difference(history_walk_next(walk), expected));
        g_autoptr(Snapshot) stored = state_at(0);
        history_read(db, revision, revision == last, stored);
        assert_null(snapshot_difference(stored, expected));
        g_autofree char *digest = snapshot_digest(stored);
        g_autofree char *expected_digest = snapshot_digest(expected);
        assert_string_equal(digest, expected_digest);
    }
}

TEST(every_revision_reads_back_also_after_a_rewind)
{
    g_autoptr(Db) db = open_db(path_in(scratch_folder(), "game.db"));
    write_revisions(db, 1, REVISIONS);
    assert_reads_back(db, REVISIONS);
    history_rewind(db, 5, tables, G_N_ELEMENTS(tables));
    assert_reads_back(db, 5);
    write_revisions(db, 6, REVISIONS);
    assert_reads_back(db, REVISIONS);
}

TEST(a_rewind_and_its_undoing_leave_the_latest_rows_for_sql)
{
    g_autoptr(Db) db = open_db(path_in(scratch_folder(), "game.db"));
    g_autoptr(Snapshot) third = state_at(3);
    g_autoptr(Snapshot) last = state_at(REVISIONS);
    write_revisions(db, 1, REVISIONS);
    assert_int_equal(db_integer(db, "SELECT count(*) FROM latest"), last->rows[3]->len);
    history_rewind(db, 3, tables, G_N_ELEMENTS(tables));
    assert_int_equal(db_integer(db, "SELECT count(*) FROM latest"), third->rows[3]->len);
    history_undo_rewind(db, REVISIONS, tables, G_N_ELEMENTS(tables));
    assert_int_equal(db_integer(db, "SELECT count(*) FROM latest"), last->rows[3]->len);
    assert_reads_back(db, REVISIONS);
    assert_true(db_ok(db, NULL));
}

TEST(a_row_that_stays_is_not_written_again)
{
    g_autoptr(Db) db = open_db(path_in(scratch_folder(), "game.db"));
    g_autoptr(Snapshot) same = state_at(0);
    write_revisions(db, 1, 1);
    history_read(db, 1, true, same);
    history_write(db, 2, same, same);
    assert_int_equal(db_integer(db, "SELECT count(*) FROM kept"), same->rows[0]->len);
}

TEST(a_difference_is_named_and_changes_the_digest)
{
    g_autoptr(Snapshot) one = state_at(0);
    g_autoptr(Snapshot) other = state_at(0);
    g_array_append_vals(one->rows[0], &(Row){.id = 7, .amount = 1}, 1);
    g_array_append_vals(other->rows[0], &(Row){.id = 7, .amount = -1}, 1);
    g_autofree char *difference = snapshot_difference(one, other);
    assert_string_equal(difference, "table kept, id 7: amount is 1 but should be -1");
    g_autofree char *digest = snapshot_digest(one);
    g_autofree char *other_digest = snapshot_digest(other);
    assert_string_not_equal(digest, other_digest);
}

TEST(a_state_read_without_its_chronicle_has_the_first_half_of_the_digest)
{
    g_autoptr(Db) db = open_db(path_in(scratch_folder(), "game.db"));
    write_revisions(db, 1, 2);
    g_autoptr(Snapshot) whole = state_at(2);
    g_autoptr(Snapshot) part = state_at(0);
    part->extent = WITHOUT_CHRONICLE;
    history_read(db, 2, true, part);
    assert_int_equal(part->rows[1]->len, 0);

    g_autofree char *digest = snapshot_digest(whole);
    g_autofree char *half = snapshot_digest(part);
    assert_int_equal(2 * strlen(half), strlen(digest));
    assert_true(g_str_has_prefix(digest, half));
    ITEMS(Row, whole->rows[1])[0].amount++;
    g_autofree char *retold = snapshot_digest(whole);
    assert_string_not_equal(retold, digest);
}

TEST(a_failed_statement_undoes_its_transaction)
{
    g_autoptr(Db) db = open_db(path_in(scratch_folder(), "game.db"));
    g_autoptr(GError) error = NULL;
    db_begin(db);
    for (int i = 0; i < 2; i++)
        db_run(db, "INSERT INTO kept (until, id) VALUES (0, ?)", DB_INT(1));
    db_run(db, "INSERT INTO kept (until, id) VALUES (0, 2)");
    assert_false(db_commit(db, &error));
    assert_contains(error->message, "game.db: UNIQUE");
    assert_int_equal(db_integer(db, "SELECT count(*) + 10 FROM kept"), 10);
}

TEST(a_locked_database_is_to_be_tried_later)
{
    const char *path = path_in(scratch_folder(), "game.db");
    g_autoptr(Db) holder = open_db(path);
    g_autoptr(Db) db = open_db(path);
    g_autoptr(GError) error = NULL;
    sqlite3_busy_timeout(db_handle(db), 0);
    db_begin(holder);
    db_begin(db);
    assert_false(db_ok(db, &error));
    assert_int_equal(failure_of(error), FAILURE_TRY_LATER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_revision_reads_back_also_after_a_rewind),
        cmocka_unit_test(a_rewind_and_its_undoing_leave_the_latest_rows_for_sql),
        cmocka_unit_test(a_row_that_stays_is_not_written_again),
        cmocka_unit_test(a_difference_is_named_and_changes_the_digest),
        cmocka_unit_test(a_state_read_without_its_chronicle_has_the_first_half_of_the_digest),
        cmocka_unit_test(a_failed_statement_undoes_its_transaction),
        cmocka_unit_test(a_locked_database_is_to_be_tried_later),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
