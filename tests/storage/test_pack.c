#include "support/support.h"

#include <zstd.h>

#include "base/array.h"
#include "base/dice.h"
#include "storage/pack.h"

typedef struct {
    int32_t id;
    int64_t amount;
    bool flag;
    const char *text;
} Row;

static const Column columns[] = {COLUMN("id", Row, id), COLUMN("amount", Row, amount),
                                 COLUMN("flag", Row, flag), COLUMN("text", Row, text)};
static const Table table = TABLE("rows", KEEP_CHRONICLE, Row, columns, 0);
static const Row samples[] = {
    {-1, INT64_MIN, true, NULL}, {INT32_MAX, INT64_MAX, false, ""}, {127, 16383, true, "l'été"}};

static Db *open_db(void)
{
    return db_open(path_in(scratch_folder(), "game.db"), SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE,
                   NULL);
}

static Snapshot *sample_rows(void)
{
    Snapshot *rows = snapshot_new(&table, 1);
    g_array_append_vals(rows->rows[0], samples, G_N_ELEMENTS(samples));
    return rows;
}

static Snapshot *unpacked(Db *db, GBytes *pack)
{
    Snapshot *rows = snapshot_new(&table, 1);
    pack_read(db, pack, snapshot_sink(rows, 0), EVERY_SEAT);
    return rows;
}

TEST(extreme_values_read_back)
{
    g_autoptr(Db) db = open_db();
    g_autoptr(Snapshot) rows = sample_rows();
    g_autoptr(GBytes) pack = pack_rows(&table, rows->rows[0]);
    g_autoptr(Snapshot) read = unpacked(db, pack);
    assert_null(snapshot_difference(read, rows));
    assert_true(db_ok(db, NULL));
}

TEST(one_seat_gets_its_own_rows)
{
    static const Row items[] = {
        {0, 300, false, "a"}, {2, -9, true, "b"}, {2, 1, false, NULL}, {3, 70000, true, "c"}};
    static const guint firsts[] = {0, 1, 1, 3, 4, 4};
    g_autoptr(Db) db = open_db();
    g_autoptr(Snapshot) all = snapshot_new(&table, 1);
    g_autoptr(GBytes) pack =
        pack_rows(&table, g_array_append_vals(all->rows[0], items, G_N_ELEMENTS(items)));
    for (int32_t seat = 0; seat <= 4; seat++) {
        g_autoptr(Snapshot) expected = snapshot_new(&table, 1);
        g_array_append_vals(expected->rows[0], items + firsts[seat],
                            firsts[seat + 1] - firsts[seat]);
        g_autoptr(Snapshot) read = snapshot_new(&table, 1);
        pack_read(db, pack, snapshot_sink(read, 0), seat);
        assert_null(snapshot_difference(read, expected));
    }
    assert_true(db_ok(db, NULL));
}

TEST(sql_makes_the_same_pack)
{
    g_autoptr(Db) db = open_db();
    db_script(db, "CREATE TABLE t (id, amount, flag, text)");
    EACH_IN (const Row, row, samples, G_N_ELEMENTS(samples))
        db_run(db, "INSERT INTO t VALUES (?, ?, ?, ?)", DB_INT(row->id), DB_INT(row->amount),
               DB_INT(row->flag), DB_TEXT(row->text));
    g_autoptr(Snapshot) rows = sample_rows();
    g_autoptr(GBytes) pack = pack_rows(&table, rows->rows[0]);
    assert_true(db_integer(db, "SELECT pack(id, amount, flag, text) = ? FROM t", DB_BYTES(pack)));
    assert_true(db_integer(db, "SELECT pack(id) ISNULL FROM t WHERE id = 5"));
}

static GBytes *frame_of(const uint8_t *bytes, size_t size)
{
    uint8_t frame[256];
    return g_bytes_new(frame, ZSTD_compress(frame, sizeof frame, bytes, size, 1));
}

static void assert_damaged(Db *db, GBytes *pack)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Snapshot) read = unpacked(db, pack);
    assert_int_equal(read->rows[0]->len, 0);
    assert_false(db_ok(db, &error));
    assert_contains(error->message, "game.db is damaged");
    db_rollback(db);
}

TEST(a_pack_that_is_cut_short_or_has_bytes_to_spare_is_damaged)
{
    g_autoptr(Db) db = open_db();
    g_autoptr(Snapshot) rows = sample_rows();
    g_autoptr(GBytes) pack = pack_rows(&table, rows->rows[0]);
    uint8_t bytes[128] = {0};
    size_t size =
        ZSTD_decompress(bytes, sizeof bytes, g_bytes_get_data(pack, NULL), g_bytes_get_size(pack));
    for (size_t kept = 0; kept <= size + 1; kept++) {
        g_autoptr(GBytes) other = frame_of(bytes, kept);
        if (kept != size)
            assert_damaged(db, other);
    }
    for (size_t kept = 1; kept < g_bytes_get_size(pack); kept++) {
        g_autoptr(GBytes) start = g_bytes_new_from_bytes(pack, 0, kept);
        assert_damaged(db, start);
    }
}

/* The sanitizers judge the reading. */
TEST(random_cells_are_read_or_refused)
{
    g_autoptr(Db) db = open_db();
    Seed seed = seed_from_text("packs");
    Dice dice = dice_for(&seed, 0, 0, 0);
    int sound = 0;
    for (int trial = 0; trial < 3000; trial++) {
        uint8_t bytes[6] = {2};
        for (size_t i = 1; i < sizeof bytes; i++)
            bytes[i] = (uint8_t)dice_between(&dice, 0, dice_chance(&dice, 70) ? 3 : 255);
        g_autoptr(GBytes) pack = frame_of(bytes, sizeof bytes);
        g_autoptr(Snapshot) read = unpacked(db, pack);
        assert_int_equal(read->rows[0]->len, db_ok(db, NULL));
        sound += db_ok(db, NULL);
        db_rollback(db);
    }
    assert_in_range(sound, 100, 2900);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(extreme_values_read_back),
        cmocka_unit_test(one_seat_gets_its_own_rows),
        cmocka_unit_test(sql_makes_the_same_pack),
        cmocka_unit_test(a_pack_that_is_cut_short_or_has_bytes_to_spare_is_damaged),
        cmocka_unit_test(random_cells_are_read_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
